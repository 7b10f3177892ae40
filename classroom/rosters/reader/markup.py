"""The web pages and Excel 2003 XML that school systems save as ".xls".

html.parser takes quadratic time on broken pages in some Pythons that we run on, so tags are found here.
"""

import email
import html
import re
from dataclasses import dataclass, field

from classroom.rosters.reader.names import tidy
from classroom.rosters.reader.roster import MOST_CELLS, MOST_COLUMNS, MOST_SHEETS, Refusal, RosterError
from classroom.rosters.reader.rows import LONGEST_CELL, Allowance, Row, Sheet

_START = re.compile(r"\s*<(!doctype|!--|\?xml|html|table|meta|head|body|div|style|workbook)", re.IGNORECASE)
_TABLE = re.compile(r"<table[\s>].*?<t[rdh][\s>]", re.IGNORECASE | re.DOTALL)
_TOKEN = re.compile(
    r"<!--.*?(?:-->|\Z)"
    r"|<(?P<unseen>script|style|title|(?:ss:)?comment)[\s>].*?(?:</(?P=unseen)|\Z)[^<>]*+>?"
    r"|<!\[CDATA\[(?P<literal>.*?)(?:\]\]>|\Z)"
    r"|<(?P<closes>/?)(?:ss:)?(?P<tag>[a-z!?][^\s<>/]*+)(?P<attributes>[^<>]*+)>"
    r"|(?P<text><?[^<]*+)",
    re.IGNORECASE | re.DOTALL,
)
_NUMBER = re.compile(r"""\b(colspan|rowspan|mergeacross|index)\s*+=\s*+["']?(\d{1,7})""", re.IGNORECASE)
_NAME = re.compile(r'\bName="([^"]*)"')
_BLOCKS = {"p", "div", "li", "br", "caption", "h1", "h2", "h3", "h4"}


def unwrap(data: bytes) -> bytes:
    """The pages inside a "single file web page". Anything else comes back as it is."""
    if not data[:40].lstrip(b"\xef\xbb\xbf \r\n").lower().startswith(b"mime-version:"):
        return data
    try:
        parts = email.message_from_bytes(data.lstrip(b"\xef\xbb\xbf \r\n")).walk()
        pages = [part.get_payload(decode=True) for part in parts if part.get_content_type() == "text/html"]
    except RecursionError as error:
        raise RosterError(Refusal.DAMAGED) from error
    return b"".join(page for page in pages if isinstance(page, bytes))


def is_markup(text: str) -> bool:
    return bool(_START.match(text) or _TABLE.search(text[:LONGEST_CELL]))


def tables_in(text: str, allowance: Allowance) -> list[Sheet]:
    """A web page is one sheet, with the lines between its tables as rows of one cell."""
    if text.count("<") > MOST_CELLS:
        raise RosterError(Refusal.TOO_MANY_ROWS)
    page = _Page(allowance)
    for token in _TOKEN.finditer(text):
        if token["tag"]:
            page.meet(token["tag"].lower(), bool(token["closes"]), token["attributes"])
        elif len(page.text) < LONGEST_CELL:
            words = token["literal"] or html.unescape((token["text"] or "")[:LONGEST_CELL])
            page.text += words if page.text else words.lstrip()
    page.end_row()
    if not page.has_table and text.lstrip().startswith("<?xml") and "<html" not in text:
        raise RosterError(Refusal.NOT_A_LIST)
    return page.sheets


@dataclass
class _Page:
    allowance: Allowance
    sheets: list[Sheet] = field(default_factory=lambda: [Sheet([])])
    line: int = 1
    cells: list[str] = field(default_factory=list)
    text: str = ""
    # The columns that the open cell spans, or 0 outside a cell.
    span: int = 0
    # For each column, the last line that a cell from above covers.
    covered: dict[int, int] = field(default_factory=dict)
    has_table: bool = False

    def meet(self, tag: str, closes: bool, attributes: str) -> None:
        numbers = {name.lower(): int(number) for name, number in _NUMBER.findall(attributes)}
        if tag in ("td", "th", "cell"):
            self._end_cell()
            if not closes:
                self._start_cell(numbers)
        elif tag in ("tr", "row", "table"):
            is_blank_row = closes and tag != "table" and not self.cells and not self.span
            self.end_row()
            self.line = numbers.get("index", self.line + is_blank_row)
            if tag == "table":
                self.has_table, self.covered = True, {}
        elif tag == "worksheet" and not closes:
            self._start_sheet(attributes)
        elif tag in _BLOCKS and self.span:
            self.text += " " if self.text[-1:].strip() else ""
        elif tag in _BLOCKS:
            self.end_row()

    def end_row(self) -> None:
        is_page = not self.sheets[-1].name
        if not self.span and not self.cells and self.text and is_page:
            self.span = 1
        self._end_cell()
        if self.cells:
            self.allowance.add(self.sheets[-1].rows, self.line, self.cells)
            self.line, self.cells = self.line + 1, []

    def _start_sheet(self, attributes: str) -> None:
        if len(self.sheets) > MOST_SHEETS:
            raise RosterError(Refusal.TOO_MANY_SHEETS)
        name = _NAME.search(attributes[:LONGEST_CELL])
        rows: list[Row] = []
        self.sheets = [sheet for sheet in self.sheets if sheet.name]
        self.sheets.append(Sheet(rows, (tidy(html.unescape(name[1])) if name else "") or "Sheet"))
        self.line, self.cells, self.text, self.span = 1, [], "", 0

    def _start_cell(self, numbers: dict[str, int]) -> None:
        self._pad(numbers.get("index", 0) - 1)
        while self.covered.get(len(self.cells), 0) >= self.line:
            self.cells.append("")
        self.span = max(numbers.get("colspan", 1), numbers.get("mergeacross", 0) + 1)
        if numbers.get("rowspan", 1) > 1:
            for column in range(len(self.cells), min(len(self.cells) + self.span, MOST_COLUMNS)):
                self.covered[column] = self.line + numbers["rowspan"] - 1

    def _end_cell(self) -> None:
        if self.span:
            self.cells.append(self.text)
            self._pad(len(self.cells) + self.span - 1)
        self.text, self.span = "", 0

    def _pad(self, width: int) -> None:
        self.cells += [""] * (min(width, MOST_COLUMNS) - len(self.cells))
