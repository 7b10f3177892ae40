"""The names of classes, as columns, titles and sheets give them."""

import re
from collections.abc import Iterable

from classroom.rosters.reader.names import is_chinese, name_key
from classroom.rosters.reader.roster import LONGEST_CLASS_NAME, Pupil

_NUMERAL = r"[\d一二三四五六七八九十]"
_IN_A_TITLE = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"^(?:class|homeroom|form|班[级級别別]) ?[:：] ?([^,;，；:：]+?)(?: \S+ ?[:：].*|[,;，；].*)?$",
        rf"((?:{_NUMERAL}{{1,4}}[年级級]{{0,2}}|[大中小]) ?"
        rf"[(（]?(?:{_NUMERAL}{{1,2}}|[A-Z甲乙丙丁忠孝仁愛])?[)）]? ?班)(?!主任)",
        r"\bclass (\d{1,2} ?[A-Z]{1,2}|[A-Z]?\d{1,3}|[A-Z])\b",
        r"^((?:grade|year|room) \d{1,3} ?[A-Z]?|\d{1,2}[A-Z])$",
    )
]
_NEEDS_A_GRADE = re.compile(rf"[(（]?(?:{_NUMERAL}{{1,2}}|[A-Za-z甲乙丙丁])[)）]?班?")
_UNNAMED_SHEET = re.compile(r"(sheet|table|page|工作表|表格?)? ?\d*", re.IGNORECASE)


def group_in_title(text: str) -> str:
    return next((found[1].strip() for pattern in _IN_A_TITLE if (found := pattern.search(text[:200]))), "")


def group_of_sheet(name: str) -> str:
    return "" if _UNNAMED_SHEET.fullmatch(name) and not name.isdecimal() else name


def with_grade(group: str, grade: str) -> str:
    """Every grade has a class 1 or a class A."""
    if not grade or not _NEEDS_A_GRADE.fullmatch(group):
        return group
    if is_chinese(grade + group):
        grade += "" if re.search("[年级級]", grade) else "年"
        return grade + group + ("" if group.endswith("班") else "班")
    return f"{grade}-{group}" if group.isdecimal() else grade + group


def group_key(name: str) -> str:
    """Equal for "Class 1B" and "1 b"."""
    return re.sub(r"^class\b(?=.)| ", "", name_key(name))


def distinct_groups(names: Iterable[str]) -> tuple[str, ...]:
    found: dict[str, str] = {}
    for name in names:
        if name := name.strip()[:LONGEST_CLASS_NAME].strip():
            found.setdefault(group_key(name), name)
    return tuple(found.values())


def groups_among(pupils: Iterable[Pupil]) -> tuple[str, ...]:
    return distinct_groups(dict.fromkeys(group for pupil in pupils for group in pupil.groups))
