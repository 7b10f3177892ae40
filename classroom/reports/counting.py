"""Counting one child's day from the answer log."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any, assert_never

from django.db.models import QuerySet

from classroom.models import DailyTotal
from classroom.reports.figures import ASKED_KINDS, Figure, Kind
from practice.answers import ASKED_SOURCES
from practice.facts import RANGES, Missing, range_of
from practice.learning.observations import Form, Question, is_possible_time
from practice.models import Answer
from practice.models.log import QUESTION_COLUMNS, counted_rows, question_in

_COLUMNS = ("first_try", "source", "correct", "helped", "submit_ms", "pictured", *QUESTION_COLUMNS)
# Others take longer than their fact does, so their times would say nothing of it.
_TIMED_FORMS = (Form.SUM, Form.SPLIT)


def count_day(child_id: int, day: date, now: datetime) -> DailyTotal | None:
    """Unsaved, or None if the child has no counted answer on that day."""
    return _total_of(counted_rows(_COLUMNS, child_id, "day = %s", day), child_id, day, now)


def count_part_of_day(
    answers: QuerySet[Answer], child_id: int, day: date, now: datetime
) -> DailyTotal | None:
    return _total_of(list(answers.values_list(*_COLUMNS)), child_id, day, now)


def _kind_of(source: Answer.Source, question: Question) -> Kind | None:
    match source:
        case Answer.Source.QUESTION | Answer.Source.DRILL | Answer.Source.ROUNDUP | Answer.Source.CHECK:
            return None if question.form is Form.COUNT else ASKED_KINDS[question.fact.operation]
        case Answer.Source.CARDS:
            return Kind.CARDS
        case Answer.Source.TALLY:
            return None
        case _:
            assert_never(source)


def _name_of(question: Question, pictured: bool) -> str:
    """What it is compared under from week to week."""
    fact, gap = question.fact, "" if question.missing is Missing.RESULT else question.missing
    name = f"{fact.left}{fact.operation}{fact.right}{gap}"
    if question.form is not Form.SUM:
        return f"{name} {question.form} {question.third}"
    return f"{name} pictured" if pictured else name


def _total_of(rows: Sequence[Any], child_id: int, day: date, now: datetime) -> DailyTotal | None:
    if not rows:
        return None
    sums: defaultdict[tuple[Kind, int], Figure] = defaultdict(Figure)
    questions: defaultdict[tuple[Kind, int], dict[str, Figure]] = defaultdict(dict)
    for first_try, source, correct, helped, ms, pictured, *asked in rows:
        question = question_in(*asked)
        if not first_try or not (kind := _kind_of(Answer.Source(source), question)):
            continue
        was_asked = source in ASKED_SOURCES
        # A wrong pair of cards can add up to more than any deck holds.
        group = kind, range_of(question.largest if was_asked else min(question.largest, max(RANGES)))
        if helped:
            sums[group].helped += 1
            continue
        is_timed = was_asked and correct and question.form in _TIMED_FORMS
        times = [ms] if is_timed and is_possible_time(ms, question.slowest_ms) else []
        sums[group].add(1, correct, 0, times)
        if was_asked:
            name = _name_of(question, pictured)
            questions[group].setdefault(name, Figure()).add(1, correct, 0, times)
    return DailyTotal(
        child_id=child_id,
        day=day,
        sums=[
            [*group, each.first_tries, each.right, each.helped, sorted(each.times_ms)]
            for group, each in sorted(sums.items())
        ],
        questions=[
            [*group, {name: [q.first_tries, q.right, sorted(q.times_ms)] for name, q in asked.items()}]
            for group, asked in sorted(questions.items())
        ],
        made_at=now,
    )
