"""Drills that a child starts by themselves."""

from datetime import datetime

from classroom.home.groups import Group
from classroom.models import User
from practice.drills import USUAL_DRILL_MINUTES, start_practice
from practice.models import Sitting
from practice.models.sittings import DRILL


def start_own_drill(group: Group, child: User, now: datetime) -> Sitting:
    plan = group.plan_for(child, DRILL, minutes=USUAL_DRILL_MINUTES)
    return start_practice(child.pk, group.device_id, plan, now)
