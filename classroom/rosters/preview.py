"""What an import would do. The list travels inside the page, so nothing is stored until it is confirmed."""

from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass

from django.core import signing

from classroom.models import Classroom, User
from classroom.rosters.matching import match
from classroom.rosters.reader import Pupil
from classroom.rosters.reader.names import name_key


@dataclass(frozen=True)
class Line:
    pupil: Pupil
    child: User | None
    is_taken_out: bool
    has_namesake: bool


def preview(classroom: Classroom, pupils: Sequence[Pupil]) -> list[Line]:
    here = set(User.objects.enrolled_in(classroom))
    children = match(pupils, User.objects.ever_in(classroom))
    names = [name_key(pupil.name) for pupil in pupils] + [name_key(one.name) for one in here - set(children)]
    return [
        Line(pupil, child, child is not None and child not in here, names.count(name_key(pupil.name)) > 1)
        for pupil, child in zip(pupils, children, strict=True)
    ]


def seal(classroom: Classroom, pupils: Sequence[Pupil]) -> str:
    return signing.dumps([astuple(pupil) for pupil in pupils], salt=_salt(classroom), compress=True)


def unseal(classroom: Classroom, sealed: str, chosen: Collection[str]) -> list[Pupil]:
    """The pupils at the chosen places. Raises BadSignature unless it was previewed for this class."""
    rows = signing.loads(sealed, salt=_salt(classroom))
    return [Pupil(*row) for place, row in enumerate(rows) if str(place) in chosen]


def _salt(classroom: Classroom) -> str:
    return f"class list {classroom.pk}"
