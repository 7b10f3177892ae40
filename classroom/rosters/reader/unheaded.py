"""Finding the names in a list that has no headings."""

import re
from collections import Counter
from dataclasses import replace

from classroom.rosters.reader.cells import name_in
from classroom.rosters.reader.furniture import furniture, heads_a_block, is_title
from classroom.rosters.reader.groups import group_in_title
from classroom.rosters.reader.headings import Columns, kinds_in
from classroom.rosters.reader.ids import are_ids
from classroom.rosters.reader.names import HAN, could_be_name, is_chinese, tidy_name
from classroom.rosters.reader.roles import is_pupil_role, names_an_adult
from classroom.rosters.reader.roster import Doubt
from classroom.rosters.reader.rows import Row, Sheet

_SEXES = {"m", "f", "male", "female", "boy", "girl", "男", "女"}
_SAMPLE_ROWS = 500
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


def unknown_heading(rows: list[Row]) -> Row | None:
    """A row of headings of which none is a name's. It has two known words, or one and numbers below."""
    body = _body(rows)
    if not body:
        return None
    first, rest = body[0], body[1:]
    if any(map(str.isdecimal, first.cells)):
        return None
    is_over_numbers = len(rest) > 1 and any(
        cell.isalpha() and all(row.cell(place)[:1].isdigit() for row in rest)
        for place, cell in enumerate(first.cells)
    )
    return first if len(kinds_in(first)) >= (1 if is_over_numbers else min(2, len(first.filled))) else None


def guess_columns(rows: list[Row], heading: Row | None, is_typed: bool) -> tuple[list[Columns], set[Doubt]]:
    if heading and kinds_in(heading)[min(1, len(heading.filled) - 1) :]:
        # A school's export without names. A guess could take user names or ethnicities for them.
        return [Columns()], set()
    body = _body(rows)
    counts = Counter(place for row in body for place, cell in enumerate(row.cells) if cell)
    filled = {place: [row.cell(place) for row in body if row.cell(place)] for place in sorted(counts)}
    if heading:
        filled = {place: cells for place, cells in filled.items() if not names_an_adult(heading.cell(place))}
    wordy = [place for place, cells in filled.items() if sum(map(_is_name, cells)) * 2 > len(cells)]
    if _are_blocks(wordy, filled, rows):
        return [Columns(name=place, id=_ids_among(filled, [place - 1])) for place in wordy], set()
    common = [place for place in filled if counts[place] * 2 >= len(body)]
    role = next((place for place in common if _are_roles(filled[place])), None)
    named = [place for place in wordy if place in common and place != role]
    named = [place for place in named if _are_varied(filled[place])] or named
    if not named:
        return [Columns()], set()
    group = next((place for place in common if all(map(group_in_title, filled[place]))), None)
    rest = Columns(id=_ids_among(filled, common), group=group, role=role)
    left, right = named[0], named[0] + 1
    if right in named and _are_halves(filled[left], filled[right]):
        if is_typed or is_chinese(filled[left][0]):
            return [replace(rest, last=left, first=right)], {Doubt.LAST_NAME_FIRST}
        return [replace(rest, first=left, last=right)], {Doubt.FIRST_NAME_FIRST}
    return [replace(rest, name=left)], {Doubt.OTHER_COLUMNS} if named[1:] or heading else set()


def _body(rows: list[Row]) -> list[Row]:
    return [row for row in rows[:_SAMPLE_ROWS] if not furniture(row, [])]


def _are_blocks(named: list[int], filled: dict[int, list[str]], rows: list[Row]) -> bool:
    """Columns of children side by side are each under a title such as “1B”, or numbered on from the last."""
    if len(named) < 2:
        return False
    if all(heads_a_block(rows[0].cell(place)) for place in named):
        return True
    numbers = [cell for place in named for cell in filled.get(place - 1, [""])]
    if not all(cell.isdecimal() and len(cell) < 20 for cell in numbers):
        return False
    return sorted(map(int, numbers)) == list(range(int(numbers[0]), int(numbers[0]) + len(numbers)))


def _ids_among(filled: dict[int, list[str]], places: list[int]) -> int | None:
    return next((place for place in places if are_ids(filled.get(place, []))), None)


def _are_roles(cells: list[str]) -> bool:
    are_words = all(cell.isalpha() and (is_pupil_role(cell) or names_an_adult(cell)) for cell in cells)
    return are_words and any(map(is_pupil_role, cells))


def _is_name(cell: str) -> bool:
    is_detail = cell.casefold() in _SEXES or re.fullmatch(r"\d+\w?|\w{0,2}\d+", cell)
    return could_be_name(name_in(cell)) and not is_detail and not is_title(cell)


def _are_varied(cells: list[str]) -> bool:
    return len(cells) < 3 or len(set(cells)) * 2 > len(cells)


def _are_halves(left: list[str], right: list[str]) -> bool:
    if any(map(is_chinese, left + right)):
        return sum(len(tidy_name(cell)) == 1 for cell in left) * 2 > len(left)
    return sum(" " in cell for cell in left) * 2 <= len(left)
