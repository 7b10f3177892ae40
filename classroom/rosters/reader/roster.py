"""What reading a class list gives. Reasons are codes; the pages choose the words."""

from dataclasses import dataclass
from enum import StrEnum

MOST_BYTES = 10_000_000
MOST_ROWS = 20_000
MOST_CELLS = 500_000
LONGEST_NAME = 100
LONGEST_ID = 64


@dataclass(frozen=True)
class Pupil:
    name: str
    id: str = ""
    # Filled only where the list itself says which part of the name comes first.
    first_name: str = ""


class Reason(StrEnum):
    TITLE = "title"
    HEADER = "header"
    TOTAL = "total"
    NO_NAME = "no_name"
    NOT_A_NAME = "not_a_name"
    ADULT = "adult"
    REPEATED = "repeated"


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    reason: Reason


class Doubt(StrEnum):
    ENCODING = "encoding"
    FIRST_NAME_FIRST = "first_name_first"
    LAST_NAME_FIRST = "last_name_first"
    OTHER_COLUMNS = "other_columns"
    DAMAGED_IDS = "damaged_ids"
    SHARED_IDS = "shared_ids"
    LOST_LETTERS = "lost_letters"
    SEVERAL_CLASSES = "several_classes"


@dataclass(frozen=True)
class Roster:
    pupils: tuple[Pupil, ...]
    skipped: tuple[Skipped, ...]
    doubts: frozenset[Doubt]


class Refusal(StrEnum):
    TOO_BIG = "too_big"
    TOO_MANY_ROWS = "too_many_rows"
    SPREADSHEET = "spreadsheet"
    NOT_TEXT = "not_text"
    BROKEN_QUOTES = "broken_quotes"
    NO_NAMES = "no_names"


class RosterError(Exception):
    def __init__(self, code: Refusal) -> None:
        super().__init__(code)
        self.code = code
