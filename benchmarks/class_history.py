"""Fills a class's answer log with simulated children's school days, for benchmarks/dashboard.py."""

import random
import uuid
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from django.db import transaction

from benchmarks.simulated_children import PROFILES, Child
from classroom.models import Classroom, User
from practice.answers import Attempt, record_answers
from practice.checks import form_of
from practice.facts import Fact, facts_within
from practice.learning.checks import FOUR_MINUTES_MS
from practice.learning.observations import Question
from practice.models import Answer, Sitting
from practice.models.sittings import CHECK, DRILL
from practice.paces import record_warm_up

DRILL_LENGTH = 40
FRIDAY = 4


def fill_log(classroom: Classroom, children: Sequence[User], today: date, weeks: int) -> None:
    """A drill every weekday, and each Friday a warm-up and a check."""
    days = [day for ago in range(7 * weeks) if (day := today - timedelta(ago)).weekday() <= FRIDAY][::-1]
    facts = facts_within(classroom.within)
    for number, user in enumerate(children):
        child, rng = Child(PROFILES[number % len(PROFILES)], number), random.Random(number)
        with transaction.atomic():
            for day in days:
                at = datetime.combine(day, time(), classroom.zone)
                drill = _sitting(classroom, user, DRILL, at)
                _answer(child, drill, Answer.Source.DRILL, rng.sample(facts, DRILL_LENGTH))
                if day == days[0] or day.weekday() == FRIDAY:
                    record_warm_up(drill, uuid.uuid4(), child.warm_up(), at, at)
                if day.weekday() == FRIDAY:
                    check = _sitting(classroom, user, CHECK, at + timedelta(minutes=10))
                    _answer(child, check, Answer.Source.CHECK, form_of(check))
                child.sleep()


def _sitting(classroom: Classroom, child: User, activity: str, at: datetime) -> Sitting:
    return Sitting.objects.create(
        child=child,
        activity=activity,
        within=classroom.within,
        asks_questions=True,
        time_zone=classroom.time_zone,
        started_at=at,
        finished_at=at + timedelta(minutes=5),
    )


def _answer(child: Child, sitting: Sitting, source: Answer.Source, facts: Sequence[Fact]) -> None:
    attempts, clock_ms = [], 0
    for fact in facts:
        right, ms = child.answer(Question(fact))
        clock_ms += ms
        if sitting.activity == CHECK and clock_ms > FOUR_MINUTES_MS:
            break
        at, given = sitting.started_at + timedelta(milliseconds=clock_ms), fact.result + (not right)
        attempts.append(Attempt(uuid.uuid4(), source, fact, given, at, submit_ms=ms, clock_ms=clock_ms))
    record_answers(sitting, attempts, sitting.started_at)
