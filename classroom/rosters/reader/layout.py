"""Cuts a sheet into sections, each with its own columns: every page or class may bring new headings."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest

from classroom.rosters.reader.furniture import furniture
from classroom.rosters.reader.headings import Columns, bare, columns_under, is_heading, plainly_heads_names
from classroom.rosters.reader.names import is_chinese
from classroom.rosters.reader.roles import names_an_adult
from classroom.rosters.reader.roster import Doubt, Options, Part
from classroom.rosters.reader.rows import Row, Sheet
from classroom.rosters.reader.unheaded import guess_columns, one_name_a_row, unknown_heading

_MOST_TITLE_ROWS = 30
_LONGEST_LABEL = 30
_NAMING = {Part.NAME, Part.FIRST, Part.LAST}
_SETTLED_BY_CHOOSING = {Doubt.FIRST_NAME_FIRST, Doubt.LAST_NAME_FIRST, Doubt.OTHER_COLUMNS}


@dataclass
class Section:
    heading: Row | None
    # One for each block of names side by side. Titles above the first headings have none.
    blocks: list[Columns]
    rows: list[Row] = field(default_factory=list)


@dataclass(frozen=True)
class Layout:
    sections: list[Section]
    has_headings: bool
    doubts: set[Doubt]
    options: Options


def lay_out(sheet: Sheet, chosen: Mapping[Part, int | None]) -> Layout:
    if (start := _heading_row(sheet.rows)) is not None:
        sections = [Section(None, [], sheet.rows[:start])]
        rows = sheet.rows[start:]
        if sheet.is_typed and len(rows[0].cells) == 1:
            # A single column is pasted without quotation marks, so "Stone, Mia" was cut in two.
            rows = [Row(row.line, (", ".join(row.filled),)) if _is_two_words(row) else row for row in rows]
        _extend(sections, rows, starts_with_heading=True)
        main = next((section for section in sections[1:] if section.rows), sections[1])
        doubts = _doubts_about(main)
    else:
        rows = sheet.rows if chosen.keys() & _NAMING else one_name_a_row(sheet)
        heading = unknown_heading(rows)
        below = rows.index(heading) + 1 if heading else 0
        blocks, doubts = guess_columns(rows[below:], heading, sheet.is_typed)
        main = Section(heading, blocks)
        sections = [Section(None, [], rows[: max(below - 1, 0)]), main]
        _extend(sections, rows[below:], starts_with_heading=False)
    options = Options(columns=_labels(main), guessed=main.blocks[0].parts)
    for section in sections[1:]:
        section.blocks = _overruled(section.blocks, chosen)
        _fill_merged_classes(section)
    if chosen.keys() & _NAMING:
        doubts -= _SETTLED_BY_CHOOSING
    return Layout(sections, start is not None, doubts, options)


def _is_two_words(row: Row) -> bool:
    return len(row.cells) == 2 and all(cell[:1].isalpha() and not is_chinese(cell) for cell in row.cells)


def _heading_row(rows: list[Row]) -> int | None:
    """The first row that heads names. A word such as "Students" may be only a title, or somebody's role."""
    heads = [place for place, row in enumerate(rows[:_MOST_TITLE_ROWS]) if columns_under(row)]
    plain = [place for place in heads if plainly_heads_names(rows[place])]
    sure = [place for place in heads if is_heading(rows[place])]
    if plain:
        return sure[0] if set(plain) & set(sure) else plain[0]
    if sure:
        is_one_column = all(len(row.filled) == 1 for row in rows[sure[0] :])
        return None if is_one_column and sure[0] else sure[0]
    if not heads:
        return None
    # With unknown words beside it, a heading is told from a role by what stands under it.
    place = columns_under(rows[heads[0]])[0].name
    below = [row.cell(place) for row in rows[heads[0] + 1 : _MOST_TITLE_ROWS]]
    is_once = len(heads) == 1 or rows[heads[0]].cells == rows[heads[1]].cells
    return heads[0] if is_once and sum(map(names_an_adult, below)) * 2 < len(below) else None


def _extend(sections: list[Section], rows: list[Row], starts_with_heading: bool) -> None:
    first = rows[0] if starts_with_heading else None
    for row in rows:
        last = sections[-1]
        if last.heading and row.cells == last.heading.cells:
            sections.append(Section(row, last.blocks))
        elif row is first or (first and row.cells == first.cells) or _is_new_heading(row):
            above = last.rows[-1] if last.rows else last.heading
            heading = row
            if last.heading and not last.rows and len(last.heading.filled) > 1:
                # Headings on two rows: "Name" over "First" and "Last", with "Id" beside them.
                pairs = zip_longest(row.cells, last.heading.cells, fillvalue="")
                heading = Row(row.line, tuple(lower or upper for lower, upper in pairs))
            sections.append(Section(heading, columns_under(heading, above) or columns_under(row)))
        else:
            last.rows.append(row)


def _is_new_heading(row: Row) -> bool:
    return is_heading(row) and plainly_heads_names(row) and bool(columns_under(row))


def _doubts_about(section: Section) -> set[Doubt]:
    columns, headings = section.blocks[0], section.heading.cells if section.heading else ()
    doubts = {Doubt.OTHER_COLUMNS} if columns.has_rival else set()
    if columns.role is None and "sourcedid" in map(bare, headings):
        doubts.add(Doubt.NO_ROLES)
    return doubts


def _labels(section: Section) -> dict[int, str]:
    labels: dict[int, str] = {}
    body = [row for row in section.rows[:_MOST_TITLE_ROWS] if not furniture(row, [])]
    for row in [section.heading] if section.heading else body:
        labels = {place: cell[:_LONGEST_LABEL] for place, cell in enumerate(row.cells) if cell} | labels
    unlabelled = {place: "" for row in body for place, cell in enumerate(row.cells) if cell}
    return dict(sorted((unlabelled | labels).items()))


def _overruled(blocks: list[Columns], chosen: Mapping[Part, int | None]) -> list[Columns]:
    if chosen.keys() & _NAMING:
        blocks = blocks[:1]
    results = []
    for block in blocks:
        shift = block.start - blocks[0].start
        parts = block.parts
        if chosen.get(Part.NAME) is not None:
            parts |= {Part.FIRST: None, Part.LAST: None}
        elif chosen.get(Part.FIRST) is not None:
            parts[Part.NAME] = None
        parts |= {part: None if place is None else place + shift for part, place in chosen.items()}
        name, first, last, pupil_id, group = (parts[part] for part in Part)
        if first is None and last is not None and Part.LAST in chosen:
            name, first = None, name
        block = replace(block, name=name, first=first, last=last, id=pupil_id, group=group)
        results.append(replace(block, grade=None, path=None) if Part.CLASS in chosen else block)
    return results


def _fill_merged_classes(section: Section) -> None:
    """A class that is merged down its children's rows is written only in the first of them."""
    for place in {place for block in section.blocks for place in (block.group, block.grade)} - {None}:
        body = [number for number, row in enumerate(section.rows) if not furniture(row, [])]
        cells = [section.rows[number].cell(place) for number in body]
        is_in_each_row = any(cell and cell == below for cell, below in pairwise(cells))
        if place is None or not cells or not cells[0] or is_in_each_row or cells.count("") * 2 < len(cells):
            continue
        latest = ""
        for number, cell in zip(body, cells, strict=True):
            row, latest = section.rows[number], cell or latest
            before = map(row.cell, range(place))
            section.rows[number] = Row(row.line, (*before, latest, *row.cells[place + 1 :]))
