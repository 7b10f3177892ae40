"""From rows to children. Each row ends up as a child or as a skipped row with its reason."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from classroom.rosters.reader.cells import pupil_in
from classroom.rosters.reader.furniture import furniture, is_title
from classroom.rosters.reader.headings import Columns, Kind, columns_under, kinds_in
from classroom.rosters.reader.names import could_be_name, name_key
from classroom.rosters.reader.roster import (
    LONGEST_ID,
    Doubt,
    Pupil,
    Reason,
    Refusal,
    Roster,
    RosterError,
    Skipped,
)
from classroom.rosters.reader.rows import Row, Sheet
from classroom.rosters.reader.unheaded import guess_columns, one_name_a_row

_ROUNDED_BY_EXCEL = re.compile(r"\d([.,]\d+)?e\+\d+", re.IGNORECASE)
_PUPIL_ROLE = re.compile("student|pupil|learner|child|[学學][生员員]|幼[儿兒]|少先", re.IGNORECASE)
_MOST_TITLE_ROWS = 30
_LONGEST_QUOTATION = 80


def read_sheet(sheet: Sheet) -> Roster:
    if not sheet.rows:
        raise RosterError(Refusal.NO_NAMES)
    found = _Findings()
    if (start := _heading_row(sheet.rows)) is not None:
        for title in sheet.rows[:start]:
            found.skip(title, Reason.TITLE)
        rows, blocks = sheet.rows[start:], columns_under(sheet.rows[start])
    else:
        rows = one_name_a_row(sheet)
        columns, found.doubts = guess_columns(rows, sheet.is_typed)
        blocks = [columns]
    for row in rows:
        # Each page or class of a long list may bring its headings again, in another order.
        if _is_heading(row) or (start is not None and row is rows[0]):
            blocks = columns_under(row)
            found.skip(row, Reason.HEADER)
        else:
            found.read(row, blocks)
    return found.roster()


def _heading_row(rows: list[Row]) -> int | None:
    """The first row that heads names. A lone word such as "Students" may be only the title above it."""
    heads = [place for place, row in enumerate(rows[:_MOST_TITLE_ROWS]) if columns_under(row)]
    if sure := [place for place in heads if _is_heading(rows[place])]:
        is_one_column = all(len(row.filled) == 1 for row in rows[sure[0] :])
        return None if is_one_column and sure[0] else sure[0]
    # With unknown words beside it, a heading is told from a cell such as "Student" by not recurring.
    return heads[0] if len(heads) == 1 or (heads and rows[heads[0]].cells == rows[heads[1]].cells) else None


def _is_heading(row: Row) -> bool:
    kinds = kinds_in(row)
    is_mostly_headings = len(kinds) >= 3 or len(kinds) * 2 > len(row.filled)
    return is_mostly_headings and bool({Kind.NAME, Kind.FIRST} & set(kinds)) and bool(columns_under(row))


@dataclass
class _Findings:
    pupils: list[tuple[int, Pupil]] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    doubts: set[Doubt] = field(default_factory=set)
    groups: set[str] = field(default_factory=set)
    seen: set[tuple[str, str]] = field(default_factory=set)

    def skip(self, row: Row, reason: Reason, text: str = "") -> None:
        self.skipped.append(Skipped(row.line, (text or ", ".join(row.filled))[:_LONGEST_QUOTATION], reason))

    def read(self, row: Row, blocks: list[Columns]) -> None:
        pupils = [pupil_in(row, columns) for columns in blocks]
        if reason := furniture(row, [pupil.name for pupil in pupils]):
            self.skip(row, reason)
        elif not any(pupil.name for pupil in pupils):
            self.skip(row, Reason.NO_NAME, row.filled[0])
        else:
            for block, (pupil, columns) in enumerate(zip(pupils, blocks, strict=True)):
                if reason := self._fault(pupil, row.cell(columns.role)) if pupil.name else None:
                    self.skip(row, reason, pupil.name)
                elif pupil.name:
                    self._add(block, pupil, row.cell(columns.group))

    def _fault(self, pupil: Pupil, role: str) -> Reason | None:
        if role and not _PUPIL_ROLE.search(role):
            return Reason.ADULT
        if not pupil.id and is_title(pupil.name) and not pupil.first_name:
            return Reason.TITLE
        if not could_be_name(pupil.name):
            return Reason.NOT_A_NAME
        return Reason.REPEATED if (pupil.id, name_key(pupil.name)) in self.seen else None

    def _add(self, block: int, pupil: Pupil, group: str) -> None:
        if _ROUNDED_BY_EXCEL.fullmatch(pupil.id) or len(pupil.id) > LONGEST_ID:
            self.doubts.add(Doubt.DAMAGED_IDS)
            pupil = replace(pupil, id="")
        if "?" in pupil.name or "\ufffd" in pupil.name:
            self.doubts.add(Doubt.LOST_LETTERS)
        if pupil.id:
            self.seen.add((pupil.id, name_key(pupil.name)))
        if group:
            self.groups.add(group.casefold())
        self.pupils.append((block, pupil))

    def roster(self) -> Roster:
        if not self.pupils:
            raise RosterError(Refusal.NO_NAMES)
        pupils = [pupil for _, pupil in sorted(self.pupils, key=lambda pair: pair[0])]
        uses = Counter(pupil.id for pupil in pupils if pupil.id)
        if any(count > 1 for count in uses.values()):
            self.doubts.add(Doubt.SHARED_IDS)
            pupils = [replace(pupil, id="") if uses[pupil.id] > 1 else pupil for pupil in pupils]
        if len(self.groups) > 1:
            self.doubts.add(Doubt.SEVERAL_CLASSES)
        return Roster(tuple(pupils), tuple(self.skipped), frozenset(self.doubts))
