"""Which children on a list are in the class already."""

from collections.abc import Callable, Iterable, Sequence

from classroom.models import User
from classroom.rosters.reader import Pupil
from classroom.rosters.reader.names import name_key


def match(pupils: Sequence[Pupil], children: Iterable[User]) -> list[User | None]:
    """For each pupil, the child they already are. No child is matched twice, so namesakes stay apart."""
    matches: list[User | None] = [None] * len(pupils)
    free = list(children)
    for is_same in _SUREST_FIRST:
        for place, pupil in enumerate(pupils):
            if not matches[place] and (child := next((one for one in free if is_same(pupil, one)), None)):
                matches[place] = child
                free.remove(child)
    return matches


def _same_name(pupil: Pupil, child: User) -> bool:
    return name_key(pupil.name) == name_key(child.name)


_SUREST_FIRST: list[Callable[[Pupil, User], bool]] = [
    lambda pupil, child: pupil.id == child.school_id_number and _same_name(pupil, child),
    lambda pupil, child: not (pupil.id and child.school_id_number) and _same_name(pupil, child),
    # The teacher may have renamed the child since.
    lambda pupil, child: bool(pupil.id) and pupil.id == child.school_id_number,
]
