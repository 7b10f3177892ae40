"""Finding the columns of a list by their headings."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from classroom.rosters.reader.roles import names_an_adult
from classroom.rosters.reader.roster import Part
from classroom.rosters.reader.rows import Row


class Kind(Enum):
    NAME = auto()
    FIRST = auto()
    LAST = auto()
    ID = auto()
    ROLE = auto()
    POSITION = auto()
    STATUS = auto()
    CLASS = auto()
    CLASSES = auto()
    GRADE = auto()
    PATH = auto()
    OTHER = auto()


def _whose(*things: str) -> list[str]:
    owners = ["student", "students", "pupil", "pupils", "child", "childs", "learner", ""]
    return [owner + thing for thing in things for owner in owners]


# Where a list has several headings of one kind, the earliest here wins.
_HEADINGS = {
    Kind.NAME: [
        *("学生姓名", "學生姓名", "幼儿姓名", "幼兒姓名", "儿童姓名", "兒童姓名", "孩子姓名", "学员姓名"),
        *("學員姓名", "學童姓名", "学生名字", "學生名字", *_whose("fullname", "name", "names")),
        *("姓名", "中文姓名", "中文名", "chinesename", "学生", "學生", "nameofstudent", "nameofpupil"),
        *("nameofchild", "lastnamefirstname", "lastfirst", "surnameforename", "firstandlastname"),
        *("displayname", "legalname", "英文姓名", "英文名", "englishname", "preferredname"),
        *("student", "students", "pupil", "pupils", "child", "children", "learner", "learners"),
    ],
    # A preferred name is filled in for only a few children, so it comes last.
    Kind.FIRST: [
        *_whose("firstname", "forename", "givenname", "first", "legalfirstname"),
        *("firstnames", "forenames", "givennames", "legalforename", "christianname", "fname"),
        *("名", "名字", "preferredfirstname", "preferredforename"),
    ],
    Kind.LAST: [
        *_whose("lastname", "surname", "familyname", "last", "legallastname"),
        *("legalsurname", "lname", "姓", "姓氏", "preferredlastname", "preferredsurname"),
    ],
    Kind.ID: [
        *("学号", "學號", "学生学号", "學生學號", "学生编号", "學生編號", "学生id", "學生id", "studentid"),
        *("pupilid", "childid", "learnerid", "sisid", "sourcedid", "sisuserid", "studentidnumber"),
        *("studentnumber", "studentno", "pupilnumber", "pupilno", "admissionnumber", "admissionno"),
        *("admno", "adno", "localid", "id", "identifier"),
    ],
    Kind.ROLE: ["role", "roles", "usertype", "userrole", "角色", "用户类型", "人员类型"],
    # Unlike a role, these may hold anything. Only a plain word for an adult counts.
    Kind.POSITION: [
        "身份",
        "身分",
        "type",
        "position",
        "类型",
        "類型",
        "类别",
        "類別",
        "职务",
        "職務",
        "職稱",
    ],
    Kind.STATUS: ["status", "enrollmentstatus", "enrolmentstatus", "学籍状态", "學籍狀態", "状态", "狀態"],
    Kind.CLASS: [
        *("class", "classname", "homeroom", "reggroup", "registrationgroup", "reg", "form", "classroom"),
        *("班级", "班級", "班级名称", "班級名稱", "所在班级", "班别", "班別", "行政班", "班"),
        *("tutorgroup", "sectionname", "section"),
    ],
    Kind.CLASSES: ["learnerenrollment", "enrolledin", "classes"],
    Kind.GRADE: ["grade", "gradelevel", "yeargroup", "year", "年级", "年級"],
    Kind.PATH: ["orgunitpath"],
    # Never read. They only show that a row is a row of headings.
    Kind.OTHER: [
        *("no", "number", "gender", "sex", "age", "dob", "dateofbirth", "birthdate", "birthday"),
        *(
            "middlename",
            "email",
            "emailaddress",
            "username",
            "password",
            "score",
            "notes",
            "phone",
            "address",
        ),
        *("height", "heightcm", "school", "schoolid", "teacher", "parent", "parentname", "contactname"),
        *("序号", "序號", "座号", "座號", "编号", "編號", "性别", "性別", "年龄", "年齡", "身份证号"),
        *("备注", "備註", "出生日期", "民族", "电话", "電話", "家长姓名", "家長姓名", "总分", "總分"),
    ],
}
_MEANINGS = {word: (kind, rank) for kind, words in _HEADINGS.items() for rank, word in enumerate(words)}
_NAMING = (Kind.NAME, Kind.FIRST)
_OF_A_PERSON = (*_NAMING, Kind.LAST, Kind.ID)
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】")
_NOT_A_LETTER = re.compile(r"[\W_]+")
_LONGEST_HEADING = 80
_MOST_BLOCKS = 12

Meanings = dict[int, tuple[Kind, int]]


@dataclass(frozen=True)
class Columns:
    """Where one child's details are in a row."""

    name: int | None = None
    first: int | None = None
    last: int | None = None
    id: int | None = None
    group: int | None = None
    grade: int | None = None
    # Google's "/Students/1A".
    path: int | None = None
    role: int | None = None
    position: int | None = None
    status: int | None = None
    # Whether a cell of `group` is a list of classes.
    lists_groups: bool = False
    # Whether another column could hold the names.
    has_rival: bool = False

    @property
    def parts(self) -> dict[Part, int | None]:
        return dict(zip(Part, (self.name, self.first, self.last, self.id, self.group), strict=True))

    @property
    def start(self) -> int:
        return min((place for place in (self.name, self.first, self.last) if place is not None), default=0)


def bare(cell: str) -> str:
    """A heading without its case, spaces, punctuation and asides."""
    if cell.isascii() and cell.isalnum():
        return cell.lower()
    return _NOT_A_LETTER.sub("", _ASIDE.sub("", unicodedata.normalize("NFKC", cell))).casefold()


def kinds_in(row: Row) -> list[Kind]:
    return [meaning[0] for cell in row.filled if (meaning := _meaning(cell))]


def is_heading(row: Row) -> bool:
    kinds = kinds_in(row)
    is_mostly_headings = len(set(kinds)) >= 3 or len(kinds) * 2 > len(row.filled)
    return is_mostly_headings and any(kind in _NAMING for kind in kinds)


def plainly_heads_names(row: Row) -> bool:
    """By a word such as "Name". A row of children may hold "Student" as a role, or "Child" as a surname."""
    naming = (cell for cell in row.filled if (meaning := _meaning(cell)) and meaning[0] in _NAMING)
    return any(re.search("name|first|名", cell, re.IGNORECASE) for cell in naming)


def columns_under(row: Row, above: Row | None = None) -> list[Columns]:
    """One for each block of names side by side, or none if this row heads no names."""
    adults = _headed_as_adults(above, len(row.cells)) if above else set()
    meanings = {place: meaning for place, cell in enumerate(row.cells) if (meaning := _meaning(cell))}
    naming = [place for place, (kind, _) in meanings.items() if kind in _NAMING]
    if adults & set(naming) and set(naming) - adults:
        meanings = {place: meaning for place, meaning in meanings.items() if place not in adults}
        naming = [place for place in naming if place not in adults]
    if not naming:
        return []
    repeats = [place for place in naming if meanings[place] == meanings[naming[0]]][:_MOST_BLOCKS]
    if len(repeats) == 1 or (lead := _lead_of_blocks(row, *repeats[:2])) is None:
        return [_columns(meanings)]
    starts = [place - lead for place in repeats]
    shared = {place: one for place, one in meanings.items() if place < starts[0] and one[0] is not Kind.ID}
    blocks = [
        _columns(shared | {place: meaning for place, meaning in meanings.items() if start <= place < end})
        for start, end in zip(starts, [*starts[1:], len(row.cells)], strict=True)
    ]
    return [block for block in blocks if block.name is not None or block.first is not None]


def _headed_as_adults(above: Row, width: int) -> set[int]:
    """The columns under a word such as "Parent", which is merged across them."""
    places, is_adult = set(), False
    for place in range(width):
        if cell := above.cell(place):
            is_adult = names_an_adult(cell) and not re.search("[:：]", cell)
        if is_adult:
            places.add(place)
    return places


def _lead_of_blocks(row: Row, first: int, second: int) -> int | None:
    """How many columns of a block come before its names. None if the second "Name" is somebody else's."""
    words, period = [bare(cell) for cell in row.cells], second - first
    lead = 0
    while lead < min(first, period - 1) and words[first - lead - 1] == words[second - lead - 1]:
        lead += 1
    rest = zip(words[first + 1 : second - lead], words[second + 1 :], strict=False)
    return lead if all(one == other or not one for one, other in rest) else None


def _columns(meanings: Meanings) -> Columns:
    best: dict[Kind, int] = {}
    for place, (kind, _) in sorted(meanings.items(), key=lambda item: item[1][1]):
        best.setdefault(kind, place)
    name, first, last = best.get(Kind.NAME), best.get(Kind.FIRST), best.get(Kind.LAST)
    if first is None and last is not None:
        # Beside "Surname", a plain "Name" is the first name.
        name, first = None, name
    return Columns(
        name,
        first,
        last,
        id=best.get(Kind.ID),
        group=best.get(Kind.CLASS, best.get(Kind.CLASSES)),
        grade=best.get(Kind.GRADE),
        path=best.get(Kind.PATH),
        role=best.get(Kind.ROLE),
        position=best.get(Kind.POSITION, best.get(Kind.PATH)),
        status=best.get(Kind.STATUS),
        lists_groups=Kind.CLASS not in best,
        has_rival=last is None and sum(kind is Kind.NAME for kind, _ in meanings.values()) > 1,
    )


def _meaning(cell: str) -> tuple[Kind, int] | None:
    if len(cell) > _LONGEST_HEADING or cell[:1].isdigit():
        return None
    word = bare(cell)
    meaning = _MEANINGS.get(word) or (None if word.isascii() else _in_both_languages(word))
    # "Name (parent)" is not the child's.
    return (Kind.OTHER, 0) if meaning and names_an_adult(cell) and meaning[0] in _OF_A_PERSON else meaning


def _in_both_languages(word: str) -> tuple[Kind, int] | None:
    """A heading such as "姓名 Name" counts if its halves agree."""
    chinese = _MEANINGS.get("".join(letter for letter in word if not letter.isascii()))
    english = _MEANINGS.get("".join(letter for letter in word if letter.isascii()))
    return chinese if chinese and english and chinese[0] is english[0] else None
