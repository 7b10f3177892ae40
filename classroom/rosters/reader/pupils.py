"""From one sheet's rows to children. Each row ends up as a child or as a skipped row with its reason."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from classroom.rosters.reader.cells import groups_in, pupil_in
from classroom.rosters.reader.furniture import furniture, introduces_adults, is_title
from classroom.rosters.reader.groups import distinct_groups, group_in_title
from classroom.rosters.reader.headings import Columns
from classroom.rosters.reader.layout import Section, lay_out
from classroom.rosters.reader.names import could_be_name
from classroom.rosters.reader.roles import has_left, is_pupil_role, names_an_adult
from classroom.rosters.reader.roster import (
    EXPORT_HEADINGS,
    LONGEST_NAME,
    Doubt,
    Options,
    Part,
    Pupil,
    Reason,
    Skipped,
)
from classroom.rosters.reader.rows import Row, Sheet

_LONGEST_QUOTATION = 80


@dataclass
class Reading:
    sheet: Sheet
    options: Options
    has_headings: bool
    doubts: set[Doubt]
    # Each with its line.
    pupils: list[tuple[int, Pupil]] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def skip(self, line: int, reason: Reason, text: str) -> None:
        """`text` is a title, name or id: the rest of a row may be private."""
        self.skipped.append(Skipped(line, text[:_LONGEST_QUOTATION], reason, self.sheet.name))


def read_sheet(sheet: Sheet, chosen: Mapping[Part, int | None]) -> Reading:
    layout = lay_out(sheet, chosen)
    reader = _Reader(Reading(sheet, layout.options, layout.has_headings, layout.doubts))
    for section in layout.sections:
        reader.read(section)
    return reader.reading


@dataclass
class _Reader:
    reading: Reading
    # What the latest title said: the class named over each column, and whether adults follow.
    titled: dict[int, str] = field(default_factory=dict)
    are_adults: bool = False
    is_title_fresh: bool = False
    waiting: list[tuple[int, int, Pupil]] = field(default_factory=list)

    def read(self, section: Section) -> None:
        if heading := section.heading:
            self.are_adults &= self.is_title_fresh
            used = [heading.cell(place) for block in section.blocks[:1] for place in block.parts.values()]
            self.reading.skip(heading.line, Reason.HEADER, ", ".join(filter(None, used)) or heading.filled[0])
        is_export = bool(heading and heading.cells in EXPORT_HEADINGS.values())
        strict = [_roles_are_marked(section.rows, block) for block in section.blocks]
        for row in section.rows:
            if is_export and row.cell(3) and 0 < len(row.cell(0)) <= LONGEST_NAME:
                pupil = Pupil(row.cell(0), row.cell(1), groups=distinct_groups([row.cell(2)]))
                self.waiting.append((0, row.line, pupil))
            else:
                self._read_row(row, section.blocks, strict)
        self._take_waiting()

    def _read_row(self, row: Row, blocks: list[Columns], strict: list[bool]) -> None:
        pupils = [pupil_in(row, columns) for columns in blocks]
        reason = furniture(row, [pupil.name for pupil in pupils]) if blocks else Reason.TITLE
        if reason:
            self.reading.skip(row.line, reason, row.filled[0])
            self._heed_title(row)
        elif not any(pupil.name for pupil in pupils):
            self.reading.skip(row.line, Reason.NO_NAME, pupils[0].id)
        else:
            self.is_title_fresh = False
            for block, (pupil, columns) in enumerate(zip(pupils, blocks, strict=True)):
                if not pupil.name:
                    continue
                if reason := self._fault(pupil, row, columns, strict[block]):
                    self.reading.skip(row.line, reason, pupil.name)
                else:
                    groups = groups_in(row, columns) or self._titled_group(columns)
                    self.waiting.append((block, row.line, replace(pupil, groups=groups)))

    def _heed_title(self, row: Row) -> None:
        titled = {place: group for place, cell in enumerate(row.cells) if (group := group_in_title(cell))}
        if titled:
            self._take_waiting()
            self.titled = titled
        if introduces_adults(row):
            self.are_adults, self.is_title_fresh = True, len(row.filled) == 1
        elif titled or is_pupil_role(row.filled[0]):
            self.are_adults = False

    def _titled_group(self, columns: Columns) -> tuple[str, ...]:
        over = [group for place, group in self.titled.items() if place <= columns.start]
        return distinct_groups(over[-1:] or list(self.titled.values())[:1])

    def _fault(self, pupil: Pupil, row: Row, columns: Columns, is_strict: bool) -> Reason | None:
        role = row.cell(columns.role)
        if self.are_adults or names_an_adult(role or row.cell(columns.position)):
            return Reason.ADULT
        if role and is_strict and not is_pupil_role(role):
            return Reason.ADULT
        if has_left(row.cell(columns.status)):
            return Reason.LEFT
        if not pupil.id and is_title(pupil.name) and not pupil.first_name:
            return Reason.TITLE
        return None if could_be_name(pupil.name) else Reason.NOT_A_NAME

    def _take_waiting(self) -> None:
        """Blocks side by side are read downwards, one after the other."""
        self.waiting.sort(key=lambda entry: entry[0])
        self.reading.pupils += [(line, pupil) for _, line, pupil in self.waiting]
        self.waiting = []


def _roles_are_marked(rows: list[Row], columns: Columns) -> bool:
    """Where some are marked as pupils, any other role is an adult's. Elsewhere it may be "monitor"."""
    return columns.role is not None and any(is_pupil_role(row.cell(columns.role)) for row in rows)
