"""Three weeks of lessons: a session each school day, assigned, seated and played."""

import random
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from classroom.assignments.services import Plan, assign_session
from classroom.demo.learners import Learner
from classroom.demo.playing import play_to_end
from classroom.home.groups import Group
from classroom.home.steps import play_step
from classroom.models import Classroom, User

DAYS_OF_HISTORY = 21
LESSON_BEGINS = time(9, 30)
ABSENCE = 0.07
SATURDAY = 5


def play_history(classroom: Classroom, teacher: User, today: date, rng: random.Random) -> None:
    first_day = today - timedelta(days=DAYS_OF_HISTORY)
    classroom.enrolments.update(started_at=datetime.combine(first_day, time(), classroom.zone))
    children = list(User.objects.enrolled_in(classroom).order_by("pk"))
    for elapsed in range(DAYS_OF_HISTORY):
        day = first_day + timedelta(days=elapsed)
        if day.weekday() < SATURDAY:
            # The first child is the one whom visitors follow, so she misses no lesson.
            present = children[:1] + [child for child in children[1:] if rng.random() >= ABSENCE]
            learners = {child: Learner.named(child.name, elapsed / DAYS_OF_HISTORY, rng) for child in present}
            _play_lesson(classroom, teacher, day, learners, rng)


def _play_lesson(
    classroom: Classroom, teacher: User, day: date, learners: dict[User, Learner], rng: random.Random
) -> None:
    now = datetime.combine(day, LESSON_BEGINS, classroom.zone)
    plan = replace(Plan.usual_for(classroom), rounds=1, minutes=None)
    step = assign_session(classroom, teacher, plan, day, now).assignment.steps.get()
    arrivals = rng.sample(list(learners), len(learners))
    tables = [play_step(Group([child], classroom, f"demo-{child.pk}"), step, now, rng) for child in arrivals]
    for table in dict.fromkeys(tables):
        play_to_end(table, {child.pk: learner for child, learner in learners.items()}, now, rng)
