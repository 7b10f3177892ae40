"""Which class each child on a list goes to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from classroom.models import Classroom, School, User
from classroom.rosters.matching import match
from classroom.rosters.reader import Pupil
from classroom.rosters.reader.groups import group_key, groups_among


class Into(StrEnum):
    THIS_CLASS = "this"
    THEIR_CLASSES = "theirs"


@dataclass(frozen=True)
class Placing:
    into: Into
    # The list's classes to take. "" stands for the children to whom it gives none.
    groups: tuple[str, ...]


class Hindrance(StrEnum):
    NOT_TAUGHT = "not_taught"
    CANNOT_MAKE = "cannot_make"


@dataclass(frozen=True)
class Destination:
    name: str
    # None if it has to be made, or is hindered.
    classroom: Classroom | None = None
    hindrance: Hindrance | None = None


class Destinations:
    """The classes that a list's names for them mean, to this teacher on this class's page."""

    def __init__(self, teacher: User, classroom: Classroom) -> None:
        self.here = Destination(classroom.name, classroom)
        in_school = Classroom.objects.in_use().filter(school=classroom.school)
        self.taught = [*in_school.managed_by(teacher).exclude(pk=classroom.pk).order_by("pk"), classroom]
        self._by_name = {group_key(one.name): one for one in self.taught}
        self._in_school = {group_key(name) for name in in_school.values_list("name", flat=True)}
        self._may_make = School.objects.staffed_by(teacher).filter(pk=classroom.school_id).exists()

    def of(self, group: str) -> Destination:
        if not group:
            return self.here
        if taught := self._by_name.get(group_key(group)):
            return Destination(taught.name, taught)
        if group_key(group) in self._in_school:
            return Destination(group, hindrance=Hindrance.NOT_TAUGHT)
        return Destination(group, hindrance=None if self._may_make else Hindrance.CANNOT_MAKE)

    def sort(self, pupils: Sequence[Pupil]) -> dict[Destination, list[int]]:
        """The places in the list of those who go to each class."""
        found = {group: self.of(group) for group in dict.fromkeys(pupil.group for pupil in pupils)}
        places: dict[Destination, list[int]] = {}
        for place, pupil in enumerate(pupils):
            places.setdefault(found[pupil.group], []).append(place)
        return places


def groups_to_choose_from(pupils: Sequence[Pupil]) -> tuple[str, ...]:
    return groups_among(pupils) + (() if all(pupil.groups for pupil in pupils) else ("",))


def usual_placing(pupils: Sequence[Pupil], classroom: Classroom, destinations: Destinations) -> Placing:
    """Of several classes, a teacher wants those that they teach, or else those taken from before."""
    groups = groups_to_choose_from(pupils)
    if len(groups_among(pupils)) < 2:
        return Placing(Into.THIS_CLASS, groups)
    taught = {group: one for group in groups if group and (one := destinations.of(group).classroom)}
    if taught:
        return Placing(
            Into.THIS_CLASS if {*taught.values()} == {classroom} else Into.THEIR_CLASSES, (*taught,)
        )
    children = match(pupils, User.objects.enrolled_in(classroom))
    before = {group_key(pupil.group) for pupil, child in zip(pupils, children, strict=True) if child}
    return Placing(Into.THIS_CLASS, tuple(group for group in groups if group_key(group) in before) or groups)


def take(pupils: Sequence[Pupil], placing: Placing) -> list[Pupil]:
    """The children of the chosen classes. One who is in several keeps the first of those."""
    chosen = {group_key(group): group for group in placing.groups}
    taken = []
    for pupil in pupils:
        if keys := [key for key in map(group_key, pupil.groups or ("",)) if key in chosen]:
            taken.append(replace(pupil, groups=(chosen[keys[0]],) if keys[0] else ()))
    return taken


def addressed(pupils: Sequence[Pupil], into: Into) -> list[Pupil]:
    """A pupil with no class goes to the class whose page this is."""
    return [replace(pupil, groups=()) if into is Into.THIS_CLASS else pupil for pupil in pupils]
