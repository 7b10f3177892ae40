"""Finding the names in a list that has no headings."""

import re
from collections import Counter

from classroom.rosters.reader.furniture import furniture, is_title
from classroom.rosters.reader.headings import Columns, kinds_in
from classroom.rosters.reader.names import HAN, could_be_name, is_chinese, tidy_name
from classroom.rosters.reader.roster import Doubt, Refusal, RosterError
from classroom.rosters.reader.rows import Row, Sheet

_SEXES = {"m", "f", "male", "female", "boy", "girl", "男", "女"}
_ID = re.compile(r"[A-Za-z]{0,4}-?\d+")
_SPACED_CHINESE_NAMES = re.compile(f"[{HAN}]{{2,4}}( [{HAN}]{{2,4}}){{2,}}")


def one_name_a_row(sheet: Sheet) -> list[Row]:
    """Unfolds names that were typed several to a line, as in "Mia, Leo, Ava"."""
    rows = [
        Row(row.line, tuple(row.filled[0].split()))
        if len(row.filled) == 1 and _SPACED_CHINESE_NAMES.fullmatch(row.filled[0])
        else row
        for row in sheet.rows
    ]
    cells = [cell for row in rows for cell in row.filled]
    widest = max(len(row.filled) for row in rows)
    is_run_on = sheet.is_typed or len(rows) == 1 or rows != sheet.rows
    # Two cells may be one child's last and first name, unless each is a whole name.
    are_whole = len(rows) == 1 and all(" " in cell or (is_chinese(cell) and cell[1:]) for cell in cells)
    if is_run_on and (widest > 2 or are_whole) and all(map(_is_name, cells)) and _are_varied(cells):
        return [Row(row.line, (cell,)) for row in rows for cell in row.filled]
    if sheet.is_typed and sum(len(row.filled) == 1 for row in rows) * 2 > len(rows):
        # In a list of whole names, the odd comma is part of one.
        return [Row(row.line, (", ".join(row.filled),)) for row in sheet.rows]
    return sheet.rows


def guess_columns(rows: list[Row], is_typed: bool) -> tuple[Columns, set[Doubt]]:
    body = [row for row in rows if not furniture(row, [])]
    if body and len(kinds_in(body[0])) >= min(2, len(body[0].filled)):
        # There are headings, and none of them is a name's.
        raise RosterError(Refusal.NO_NAMES)
    counts = Counter(place for row in body for place, cell in enumerate(row.cells) if cell)
    columns = {
        place: [row.cell(place) for row in body if row.cell(place)]
        for place in sorted(counts)
        if counts[place] * 2 >= len(body)
    }
    named = [place for place, cells in columns.items() if sum(map(_is_name, cells)) * 2 > len(cells)]
    named = [place for place in named if _are_varied(columns[place])] or named
    if not named:
        raise RosterError(Refusal.NO_NAMES)
    ids = next((place for place, cells in columns.items() if _are_ids(cells)), None)
    left, right = named[0], named[0] + 1
    if right in named and _are_halves(columns[left], columns[right]):
        if is_typed or is_chinese(columns[left][0]):
            return Columns(last=left, first=right, id=ids), {Doubt.LAST_NAME_FIRST}
        return Columns(first=left, last=right, id=ids), {Doubt.FIRST_NAME_FIRST}
    return Columns(name=left, id=ids), {Doubt.OTHER_COLUMNS} if named[1:] else set()


def _is_name(cell: str) -> bool:
    is_detail = cell.casefold() in _SEXES or re.fullmatch(r"\d+\w?|\w{0,2}\d+", cell)
    return could_be_name(cell) and not is_detail and not is_title(cell)


def _are_varied(cells: list[str]) -> bool:
    return len(cells) < 3 or len(set(cells)) * 2 > len(cells)


def _are_ids(cells: list[str]) -> bool:
    """Bare short numbers are places in the list, ages or marks, and would match the wrong child later."""
    are_long = all(len(cell) > 3 or cell.startswith("0") or cell[0].isalpha() for cell in cells)
    return are_long and all(map(_ID.fullmatch, cells)) and len(set(cells)) == len(cells) > 1


def _are_halves(left: list[str], right: list[str]) -> bool:
    if any(map(is_chinese, left + right)):
        return sum(len(tidy_name(cell)) == 1 for cell in left) * 2 > len(left)
    return sum(" " in cell for cell in left) * 2 <= len(left)
