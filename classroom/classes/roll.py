"""Who is in a class now, in the order of their names."""

from classroom.models import Classroom, Enrolment, User


def roll_of(classroom: Classroom) -> list[Enrolment]:
    enrolments = classroom.enrolments.current().select_related("child")
    return sorted(enrolments, key=lambda each: (each.child.name.casefold(), each.child_id))


def children_by_name(classroom: Classroom) -> list[User]:
    return [enrolment.child for enrolment in roll_of(classroom)]
