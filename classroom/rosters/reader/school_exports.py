"""OneRoster, School Data Sync and Clever zips: people in one table, their roles and classes in others."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from classroom.rosters.reader.headings import bare
from classroom.rosters.reader.roles import has_left, is_pupil_role
from classroom.rosters.reader.roster import MOST_ROWS, Refusal, RosterError
from classroom.rosters.reader.rows import Row, Sheet

# Each tuple is what the standards call one table or column.
_PEOPLE = ("users", "student", "students")
_ENROLMENTS = ("enrollments", "enrolments", "studentenrollment", "studentenrollments")
_CLASSES = ("classes", "section", "sections")
_PERSON_KEY = ("sourcedid", "sisid", "studentid")
_PERSON_REFERENCE = ("usersourcedid", "sisid", "studentid")
_CLASS_KEY = ("sourcedid", "sisid", "sectionid")
_CLASS_REFERENCE = ("classsourcedid", "sectionsisid", "sectionid")
_CLASS_TITLE = ("title", "sectionname", "name")

Record = dict[str, str]


def people_in(paths: Sequence[str], open_table: Callable[[str], Sheet]) -> list[Sheet]:
    """Each folder's people, with a column of roles and one of classes. Empty for any other zip."""
    folders: dict[PurePosixPath, dict[str, str]] = defaultdict(dict)
    for path in map(PurePosixPath, paths):
        if path.suffix.lower() == ".csv":
            folders[path.parent][bare(path.stem)] = next(one for one in paths if PurePosixPath(one) == path)
    sheets: list[Sheet] = []
    for tables in folders.values():
        found = [
            next((tables[name] for name in names if name in tables), "")
            for names in (_PEOPLE, ("roles",), _ENROLMENTS, _CLASSES)
        ]
        if found[0] and (people := open_table(found[0])).rows:
            if sum(len(sheet.rows) for sheet in [*sheets, people]) > MOST_ROWS + 1:
                raise RosterError(Refusal.TOO_MANY_ROWS)
            roles, enrolments, classes = (list(_records(open_table(one))) if one else [] for one in found[1:])
            if set(map(bare, people.rows[0].cells)) & set(_PERSON_KEY):
                sheets.append(_joined(people, roles, enrolments, classes))
    return sheets


def _records(sheet: Sheet) -> Iterator[Record]:
    headings = [bare(cell) for cell in sheet.rows[0].cells] if sheet.rows else []
    return (dict(zip(headings, row.cells, strict=False)) for row in sheet.rows[1:])


def _field(record: Record, names: Sequence[str]) -> str:
    return next((record[name] for name in names if record.get(name)), "")


def _current(records: list[Record]) -> list[Record]:
    return [record for record in records if not has_left(record.get("status", ""))]


def _joined(people: Sheet, roles: list[Record], enrolments: list[Record], classes: list[Record]) -> Sheet:
    header = people.rows[0]
    width, headings = len(header.cells), [bare(cell) for cell in header.cells]
    added: dict[str, list[str]] = {}
    keys = [_field(person, _PERSON_KEY) for person in _records(people)]
    # A table of people with its own roles needs no other. An enrolment's role is the last resort.
    has_roles = any(person.get("role") for person in _records(people))
    if not has_roles and (held := roles or [one for one in enrolments if one.get("role")]):
        pupils = {
            _field(one, _PERSON_REFERENCE) for one in _current(held) if is_pupil_role(one.get("role", ""))
        }
        added["role"] = ["student" if key in pupils else "adult" for key in keys]
    if groups := _classes_by_person(enrolments, classes):
        # Never an empty cell, which could be taken for part of a merged one.
        added["class"] = ["\n".join(groups.get(key, ())) + "\n" for key in keys]
    kept = ["" if heading in added else cell for heading, cell in zip(headings, header.cells, strict=True)]
    rows = [Row(header.line, (*kept, *added))]
    for place, row in enumerate(people.rows[1:]):
        extra = (column[place] for column in added.values())
        rows.append(Row(row.line, (*map(row.cell, range(width)), *extra)))
    return replace(people, rows=rows, is_typed=False)


def _classes_by_person(enrolments: list[Record], classes: list[Record]) -> dict[str, list[str]]:
    current = {_field(one, _CLASS_KEY): one for one in _current(classes)}
    titles = {key: _field(one, _CLASS_TITLE) or key for key, one in current.items()}
    uses = Counter(titles.values())
    homerooms = {key for key, one in current.items() if one.get("classtype", "").lower() == "homeroom"}
    found = defaultdict(list)
    for one in sorted(_current(enrolments), key=lambda one: _field(one, _CLASS_REFERENCE) not in homerooms):
        key = _field(one, _CLASS_REFERENCE)
        if title := titles.get(key, "" if classes else key):
            # Two classes with one title must not become one class.
            found[_field(one, _PERSON_REFERENCE)].append(f"{title} ({key})" if uses[title] > 1 else title)
    return found
