"""From text to rows of tidy cells."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from classroom.rosters.reader.names import tidy
from classroom.rosters.reader.roster import MOST_CELLS, MOST_ROWS, Refusal, RosterError

# On a tie the earlier wins: a comma may be part of a name, but a tab never is.
_SEPARATORS = "\t;|,，；、"
_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'(\d+)""")
_SAMPLE_LINES = 200
_MOST_COLUMNS = 256
# Spreadsheets export their empty rows too.
_MOST_LINES = 5 * MOST_ROWS


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    # People put a space after a comma, and programs do not.
    is_typed: bool


def split_rows(text: str) -> Sheet:
    text = _LINE_END.sub("\n", text.lstrip("\ufeff"))
    if hint := _EXCEL_HINT.match(text):
        text = text[hint.end() - 1 :]
    separator = hint[1] if hint and hint[1] in _SEPARATORS else _find_separator(text)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line, cells_read = [], 1, 0
    try:
        for cells in reader:
            row = Row(line, tuple(_tidy_cell(cell) for cell in cells[:_MOST_COLUMNS]))
            line, cells_read = reader.line_num + 1, cells_read + len(row.cells)
            if row.filled:
                rows.append(row)
                _refuse_open_quote(cells, text)
            if len(rows) > MOST_ROWS or cells_read > MOST_CELLS or line > _MOST_LINES:
                raise RosterError(Refusal.TOO_MANY_ROWS)
    except csv.Error as error:
        raise RosterError(Refusal.BROKEN_QUOTES) from error
    return Sheet(rows, is_typed=separator in "，；、" or (separator in ",;" and f"{separator} " in text))


def _refuse_open_quote(cells: list[str], text: str) -> None:
    """A quotation mark that never closes swallows every child below it."""
    last = cells[-1]
    if "\n" in last.strip() and text.endswith(last[-200:]):
        raise RosterError(Refusal.BROKEN_QUOTES)


def _find_separator(text: str) -> str:
    """The one that cuts the most lines into the same number of cells."""
    lines = [_QUOTED.sub("", line) for line in islice(io.StringIO(text), _SAMPLE_LINES)]

    def agreement(separator: str) -> int:
        widths = Counter(line.count(separator) for line in lines if separator in line)
        return max(widths.values(), default=0)

    return max(_SEPARATORS, key=agreement)


def _tidy_cell(cell: str) -> str:
    cell = tidy(cell)
    kept = _KEPT_AS_TEXT.fullmatch(cell)
    return (kept[1] or kept[2] or "") if kept else cell
