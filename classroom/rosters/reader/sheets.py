"""From a file's sheets to one list, with each child on it once."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from classroom.rosters.reader.groups import distinct_groups, group_in_title, group_key, group_of_sheet
from classroom.rosters.reader.ids import is_damaged
from classroom.rosters.reader.names import name_key
from classroom.rosters.reader.pupils import Reading, read_sheet
from classroom.rosters.reader.roles import names_an_adult
from classroom.rosters.reader.roster import (
    MOST_ROWS,
    Choices,
    Doubt,
    Pupil,
    Reason,
    Refusal,
    Roster,
    RosterError,
    Skipped,
)
from classroom.rosters.reader.rows import Sheet

_ADVICE = re.compile(
    r"instruction|read ?me|\b(help|guide|notes?|about|cover|examples?|samples?|lookups?|how to)\b"
    r"|[说說]明|[须須]知|注意|[帮幫]助|示例|[范範样樣]例|封面|字典",
    re.IGNORECASE,
)
_MOST_CLASSES_OF_A_CHILD = 20


def read_sheets(sheets: list[Sheet], choices: Choices) -> Roster:
    sheets = [sheet for sheet in sheets if sheet.rows]
    if not sheets:
        raise RosterError(Refusal.NO_NAMES)
    names = tuple(sheet.name for sheet in sheets) if len(sheets) > 1 else ()
    if choices.sheet and not (sheets := [sheet for sheet in sheets if sheet.name == choices.sheet]):
        raise RosterError(Refusal.NO_SUCH_SHEET)
    readings = [read_sheet(sheet, choices.columns) for sheet in sheets]
    lists, passed_over = _lists_among(readings)
    encodings = next((sheet.encodings for sheet in sheets if sheet.encodings), ())
    options = replace((lists or readings)[0].options, encodings=encodings, sheets=names)
    if not lists:
        reasons = {row.reason for reading in readings for row in reading.skipped}
        has_people = bool(reasons & {Reason.ADULT, Reason.LEFT})
        raise RosterError(Refusal.NO_PUPILS if has_people else Refusal.NO_NAMES, options)
    doubts = {doubt for reading in lists for doubt in reading.doubts}
    if encodings and not choices.encoding:
        doubts.add(Doubt.ENCODING)
    pupils = _without_shared_ids(_each_once(lists, doubts), doubts)
    if len(pupils) > MOST_ROWS:
        raise RosterError(Refusal.TOO_MANY_ROWS)
    if any("?" in pupil.name or "\ufffd" in pupil.name for pupil in pupils):
        doubts.add(Doubt.LOST_LETTERS)
    skipped = [row for reading in lists for row in sorted(reading.skipped, key=lambda row: row.line or 0)]
    skipped = [row if names else replace(row, sheet="") for row in skipped + passed_over]
    return Roster(tuple(pupils), tuple(skipped), frozenset(doubts), options)


def _lists_among(readings: list[Reading]) -> tuple[list[Reading], list[Skipped]]:
    """The sheets that list children, and why each of the others is passed over."""
    best = max((_standing(reading) for reading in readings if reading.pupils), default=None)
    lists, passed_over = [], []
    listed: set[tuple[str, str]] = set()
    for reading in readings:
        children = {(name_key(pupil.name), pupil.id) for _, pupil in reading.pupils}
        if not children or _standing(reading) != best:
            reason = Reason.HIDDEN_SHEET if reading.sheet.is_hidden else Reason.OTHER_SHEET
        elif len(children) > 1 and children <= listed and not _names_a_class(reading):
            reason = Reason.REPEATED_SHEET
        else:
            lists.append(reading)
            listed |= children | {(name, "") for name, _ in children}
            continue
        passed_over.append(Skipped(None, "", reason, reading.sheet.name))
    return lists, passed_over


def _standing(reading: Reading) -> tuple[bool, bool, bool]:
    name = reading.sheet.name
    is_aside = bool(_ADVICE.search(name) or names_an_adult(name)) and not _names_a_class(reading)
    return not reading.sheet.is_hidden, not is_aside, reading.has_headings or _names_a_class(reading)


def _names_a_class(reading: Reading) -> bool:
    group = group_in_title(reading.sheet.name)
    return bool(group) and group_key(group) == group_key(reading.sheet.name)


def _each_once(lists: list[Reading], doubts: set[Doubt]) -> list[Pupil]:
    """Rows with one name and id are one child, who has a row for each parent or each class."""
    entries = []
    for reading in lists:
        sheet_group = distinct_groups([group_of_sheet(reading.sheet.name)] if len(lists) > 1 else [])
        for line, pupil in reading.pupils:
            if is_damaged(pupil.id):
                doubts.add(Doubt.DAMAGED_IDS)
                pupil = replace(pupil, id="")
            entries.append((reading, line, replace(pupil, groups=pupil.groups or sheet_group)))
    holders = defaultdict(set)
    for _, _, pupil in entries:
        holders[pupil.id].add(name_key(pupil.name))
    # Where each class numbers its children from 01, one name and number in two classes is two children.
    is_by_class = any(len(names) > 1 for pupil_id, names in holders.items() if pupil_id)
    pupils: dict[object, Pupil] = {}
    for place, (reading, line, pupil) in enumerate(entries):
        key = (pupil.id, name_key(pupil.name), is_by_class and group_key(pupil.group)) if pupil.id else place
        if known := pupils.get(key):
            reading.skip(line, Reason.REPEATED, pupil.name)
            pupil = replace(known, groups=distinct_groups(known.groups + pupil.groups))
        pupils[key] = replace(pupil, groups=pupil.groups[:_MOST_CLASSES_OF_A_CHILD])
    return list(pupils.values())


def _without_shared_ids(pupils: list[Pupil], doubts: set[Doubt]) -> list[Pupil]:
    keys = [(pupil.id, group_key(pupil.group)) for pupil in pupils]
    shared = {key for key, uses in Counter(keys).items() if key[0] and uses > 1}
    if shared:
        doubts.add(Doubt.SHARED_IDS)
    return [
        replace(pupil, id="") if key in shared else pupil for pupil, key in zip(pupils, keys, strict=True)
    ]
