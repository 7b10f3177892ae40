"""From the cells of one row to a child's name, id and classes."""

import re

from classroom.rosters.reader.furniture import is_title
from classroom.rosters.reader.groups import distinct_groups, with_grade
from classroom.rosters.reader.headings import Columns
from classroom.rosters.reader.ids import is_private, tidy_id
from classroom.rosters.reader.names import HAN, is_chinese, join_name, tidy_name
from classroom.rosters.reader.roster import Pupil
from classroom.rosters.reader.rows import Row

_LIST_MARK = re.compile(r"^[(（#]?\d{1,3}(?: ?[.)）、．:：-] ?| |(?=[^\x00-\x7f]))|^[-–—•*·▪◦●①-⑳] ?")
# Columns copied from a PDF or a chat arrive with only a space between them.
_LEADING_ID = re.compile(r"^(\d{4,}) ")
_TRAILING_NUMBER = re.compile(r" \d{4,}[Xx]?$")
_TRAILING_SEX = re.compile(f"(?:(?<=[{HAN}]{{2}})|(?<=[{HAN}] [{HAN}])) [男女]$")
_SUFFIX = re.compile(r", ?(jr|sr|ii|iii|iv)\.?$", re.IGNORECASE)


def pupil_in(row: Row, columns: Columns) -> Pupil:
    name, first, last = (name_in(row.cell(place)) for place in (columns.name, columns.first, columns.last))
    if not (first and last) and _is_last_name_first(name):
        last, first = (half.strip() for half in name.split(","))
    if first and last and ("," in name or first not in name or last not in name):
        name = join_name(first, last)
    # A lone "First name" column may hold whole names, and classmates must not see those.
    first_name = first if last or name else ""
    return Pupil(name or join_name(first, last), _id_in(row, columns), first_name)


def groups_in(row: Row, columns: Columns) -> tuple[str, ...]:
    cell, path = row.cell(columns.group), row.cell(columns.path).strip("/")
    if not cell:
        return distinct_groups(path.split("/")[1:][-1:])
    names = re.split("[,;\n]" if columns.lists_groups else "\n", cell)
    return distinct_groups(with_grade(name.strip(), row.cell(columns.grade)) for name in names)


def _is_last_name_first(name: str) -> bool:
    if name.startswith("="):
        return False
    return name.count(",") == 1 and not (is_chinese(name) or is_title(name) or _SUFFIX.search(name))


def name_in(cell: str) -> str:
    if not cell or cell.startswith("="):
        return cell
    for extra in (_LIST_MARK, _LEADING_ID, _TRAILING_NUMBER, _TRAILING_SEX):
        cell = extra.sub("", cell)
    return tidy_name(cell).rstrip("。、，；,;")


def _id_in(row: Row, columns: Columns) -> str:
    leading = _LEADING_ID.match(_LIST_MARK.sub("", row.cell(columns.name)))
    pupil_id = row.cell(columns.id) or (leading[1] if leading and not is_private(leading[1]) else "")
    return tidy_id(pupil_id)
