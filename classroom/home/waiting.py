"""What is waiting for the children on a tablet."""

from datetime import datetime

from classroom.home.play import GATHERING_TIME, Group
from classroom.models import Assignment, Classroom, Step, User
from games.blacksheep.records import GAME
from games.models import Occupancy, Table
from games.tables.seating import children_at
from practice.devices import Device
from practice.models import Sitting


def group_on(device: Device) -> Group | None:
    """The first child's class decides what is played, and friends from that class join in."""
    for child in device.children:
        if classroom := Classroom.objects.attended_by(child).order_by("-pk").first():
            enrolled = set(User.objects.enrolled_in(classroom).values_list("pk", flat=True))
            return Group([each for each in device.children if each.pk in enrolled], classroom, device.id)
    return None


def waiting_step(group: Group, now: datetime) -> Step | None:
    """The first step, of the newest session, that one of the children has yet to finish."""
    assignments = Assignment.objects.given_to(group.children[0]).open_at(now)
    steps = Step.objects.filter(assignment__in=assignments, assignment__classroom=group.classroom)
    finished = Occupancy.objects.filter(
        sitting__child__in=group.child_ids,
        seat__table__phase=Table.Phase.FINISHED,
        seat__table__assigned__step__in=steps,
    )
    done = set(finished.values_list("seat__table__assigned__step", "sitting__child"))
    in_order = steps.order_by("-assignment__opens_at", "number")
    return next((step for step in in_order if any((step.pk, pk) not in done for pk in group.child_ids)), None)


def unfinished_table(group: Group, now: datetime) -> Table | None:
    """The game that the children last sat down to, if it is theirs alone or others may still be at it."""
    latest = Table.objects.played_by(*group.child_ids).filter(game=GAME).order_by("-created_at").first()
    if latest is None or latest.moved_at is None or latest.phase == Table.Phase.FINISHED:
        return None
    seated, here = children_at(latest), set(group.child_ids)
    others_are_playing = bool(seated - here) and now - latest.moved_at < GATHERING_TIME
    return latest if seated == here or others_are_playing else None


def last_finished_seat(child: User) -> Occupancy | None:
    finished = Occupancy.objects.filter(
        sitting__child=child, seat__table__phase=Table.Phase.FINISHED, seat__table__game=GAME
    )
    return finished.select_related("seat").order_by("-seat__table__finished_at").first()


def needs_tutorial(group: Group) -> bool:
    return not Sitting.objects.filter(child__in=group.child_ids).exists()
