"""Finding the columns of a list by their headings."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from classroom.rosters.reader.rows import Row


class Kind(Enum):
    NAME = auto()
    FIRST = auto()
    LAST = auto()
    ID = auto()
    ROLE = auto()
    CLASS = auto()
    OTHER = auto()


def _whose(*things: str) -> list[str]:
    owners = ["student", "students", "pupil", "pupils", "child", "childs", "learner", ""]
    return [owner + thing for thing in things for owner in owners]


# Where a list has several headings of one kind, the earliest here wins.
_HEADINGS = {
    Kind.NAME: [
        *_whose("fullname", "name", "names"),
        *("学生姓名", "學生姓名", "姓名", "幼儿姓名", "幼兒姓名", "中文姓名", "中文名", "学生", "學生"),
        *("nameofstudent", "nameofpupil", "nameofchild", "displayname", "legalname", "英文姓名", "英文名"),
        *("student", "students", "pupil", "pupils", "child", "children", "learner", "learners"),
    ],
    Kind.FIRST: [
        *("preferredfirstname", "preferredforename", *_whose("firstname", "forename", "givenname")),
        *("firstnames", "forenames", "givennames", "legalfirstname", "legalforename", "first", "fname"),
        *("名", "名字"),
    ],
    Kind.LAST: [
        *("preferredlastname", "preferredsurname", *_whose("lastname", "surname", "familyname")),
        *("legallastname", "legalsurname", "last", "lname", "姓", "姓氏"),
    ],
    Kind.ID: [
        *("学号", "學號", "学生编号", "學生編號", "studentid", "pupilid", "childid", "learnerid", "sisid"),
        *("sourcedid", "studentnumber", "studentno", "pupilnumber", "admissionnumber", "admissionno"),
        *("adno", "localid", "id", "identifier"),
    ],
    Kind.ROLE: ["role", "usertype", "角色", "身份", "身分"],
    Kind.CLASS: ["class", "classname", "homeroom", "reggroup", "form", "班级", "班級", "班别", "班別"],
    # Never read. They only show that a row is a row of headings.
    Kind.OTHER: [
        *("no", "number", "gender", "sex", "age", "dob", "dateofbirth", "birthdate", "birthday", "grade"),
        *("year", "email", "emailaddress", "username", "password", "score", "notes", "phone", "address"),
        *("height", "heightcm", "school", "schoolid", "teacher", "parent", "parentname", "contactname"),
        *("序号", "序號", "座号", "座號", "编号", "編號", "性别", "性別", "年龄", "年齡", "年级", "年級"),
        *("备注", "備註", "出生日期", "民族", "电话", "電話", "家长姓名", "家長姓名", "总分", "總分"),
    ],
}
_MEANINGS = {word: (kind, rank) for kind, words in _HEADINGS.items() for rank, word in enumerate(words)}
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_LONGEST_HEADING = 80
_MOST_BLOCKS = 12


@dataclass(frozen=True)
class Columns:
    """Where one child's details are in a row."""

    name: int | None = None
    first: int | None = None
    last: int | None = None
    id: int | None = None
    role: int | None = None
    group: int | None = None


def kinds_in(row: Row) -> list[Kind]:
    return [meaning[0] for cell in row.filled if (meaning := _meaning(cell))]


def columns_under(row: Row) -> list[Columns]:
    """One for each block of names side by side, or none if this row heads no names."""
    meanings = {place: meaning for place, cell in enumerate(row.cells) if (meaning := _meaning(cell))}
    naming = [place for place, (kind, _) in meanings.items() if kind in (Kind.NAME, Kind.FIRST)]
    repeats = [place - naming[0] for place in naming if meanings[place] == meanings[naming[0]]]
    blocks = [
        _columns({place: meaning for place, meaning in meanings.items() if start <= place < end})
        for start, end in zip(repeats[:_MOST_BLOCKS], [*repeats[1:], len(row.cells)], strict=False)
    ]
    return [block for block in blocks if block.name is not None or block.first is not None]


def _columns(meanings: dict[int, tuple[Kind, int]]) -> Columns:
    best: dict[Kind, int] = {}
    for place, (kind, _) in sorted(meanings.items(), key=lambda item: item[1][1]):
        best.setdefault(kind, place)
    name, first, last = best.get(Kind.NAME), best.get(Kind.FIRST), best.get(Kind.LAST)
    if first is None and last is not None:
        # Beside "Surname", a plain "Name" is the first name.
        name, first = None, name
    return Columns(name, first, last, best.get(Kind.ID), best.get(Kind.ROLE), best.get(Kind.CLASS))


def _meaning(cell: str) -> tuple[Kind, int] | None:
    if len(cell) > _LONGEST_HEADING:
        return None
    word = "".join(filter(str.isalnum, _ASIDE.sub("", unicodedata.normalize("NFKC", cell)))).casefold()
    if word in _MEANINGS:
        return _MEANINGS[word]
    # A heading in both languages, such as "姓名 Name", counts if its halves agree.
    chinese = _MEANINGS.get("".join(letter for letter in word if not letter.isascii()))
    english = _MEANINGS.get("".join(letter for letter in word if letter.isascii()))
    return chinese if chinese and english and chinese[0] is english[0] else None
