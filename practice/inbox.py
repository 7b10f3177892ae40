"""Taking in what a browser has queued: answers, warm-ups, demonstrations and the ends of sittings."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from inspect import getmembers
from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.db import transaction

from practice import refusals
from practice.activities import Activity, SoloActivity
from practice.answers import Attempt, record_answers
from practice.facts import Missing, Operation
from practice.learning.observations import Form, Question
from practice.learning.skills import SKILLS
from practice.models import Answer, Demonstration, Sitting
from practice.models.log import question_in
from practice.paces import record_warm_up
from practice.sittings import has_expired, sitting_id_in
from sheepfold import plain_sql
from sheepfold.sqlite.sharing import in_shared_commit

_LATEST_CLOCK_MS = 2**53
_LONGEST_MS = 60 * 60 * 1000
_LONGEST_WARM_UP = 20


def _one_of(values: Iterable[str], *, required: bool = True) -> forms.ChoiceField:
    return forms.ChoiceField(choices=[(str(each), str(each)) for each in values], required=required)


class Queued:
    """Declared as a form is. A real one also readies each field for drawing, which is slow."""

    _fields: list[tuple[str, forms.Field]]
    is_kept_of_guests = False

    id = forms.UUIDField()
    token = forms.CharField()
    age_ms = forms.IntegerField(min_value=-_LATEST_CLOCK_MS, max_value=_LATEST_CLOCK_MS)

    def __init_subclass__(cls) -> None:
        cls._fields = getmembers(cls, lambda member: isinstance(member, forms.Field))

    def __init__(self, sent: dict[str, Any]) -> None:
        self.cleaned_data: dict[str, Any] = {}
        self.is_valid = True
        for name, field in self._fields:
            try:
                self.cleaned_data[name] = field.clean(sent.get(name))
            except forms.ValidationError:
                self.is_valid = False

    def fits(self, sitting: Sitting) -> bool:
        return True

    def happened_at(self, sitting: Sitting, now: datetime) -> datetime:
        # The browser says how long ago, not when, so a tablet whose clock is wrong lands on the right day.
        oldest_ms = (now - sitting.started_at) / timedelta(milliseconds=1)
        return now - timedelta(milliseconds=max(0, min(self.cleaned_data["age_ms"], oldest_ms)))

    def record(self, sitting: Sitting, now: datetime) -> None:
        """Whatever it holds other than an answer. Answers are stored together."""


class QueuedAnswer(Queued):
    source = _one_of(Answer.Source)
    left = forms.IntegerField()
    operation = _one_of(Operation)
    right = forms.IntegerField()
    missing = _one_of(Missing, required=False)
    form = _one_of(Form, required=False)
    third = forms.IntegerField(required=False)
    pictured = forms.BooleanField(required=False)
    given = forms.IntegerField(min_value=0, max_value=999)
    first_try = forms.BooleanField(required=False)
    helped = forms.BooleanField(required=False)
    first_key_ms = forms.IntegerField(required=False, min_value=0)
    submit_ms = forms.IntegerField(required=False, min_value=0)
    clock_ms = forms.IntegerField(required=False, min_value=0)

    @property
    def question(self) -> Question:
        sent = self.cleaned_data
        fact = sent["left"], sent["operation"], sent["right"]
        return question_in(
            *fact, sent["missing"] or Missing.RESULT, sent["form"] or Form.SUM, sent["third"] or 0
        )

    def fits(self, sitting: Sitting) -> bool:
        activity = Activity.named(sitting.activity)
        return self.cleaned_data["source"] in activity.sources and activity.may_ask(sitting, self.question)

    def attempt(self, sitting: Sitting, now: datetime) -> Attempt:
        sent, question = self.cleaned_data, self.question
        timed = None not in (sent["first_key_ms"], sent["submit_ms"]) and sent["submit_ms"] <= _LONGEST_MS
        return Attempt(
            id=sent["id"],
            source=Answer.Source(sent["source"]),
            fact=question.fact,
            missing=question.missing,
            form=question.form,
            third=question.third,
            pictured=sent["pictured"],
            given=sent["given"],
            answered_at=self.happened_at(sitting, now),
            first_try=sent["first_try"],
            helped=sent["helped"],
            first_key_ms=min(sent["first_key_ms"], sent["submit_ms"]) if timed else None,
            submit_ms=sent["submit_ms"] if timed else None,
            clock_ms=sent["clock_ms"] and min(sent["clock_ms"], _LONGEST_MS),
        )


class _Times(forms.Field):
    def clean(self, value: Any) -> list[int]:
        if not isinstance(value, list) or len(value) > _LONGEST_WARM_UP or {*map(type, value)} - {int}:
            raise forms.ValidationError("times_ms")
        return [max(0, min(ms, _LONGEST_MS)) for ms in value]


class QueuedWarmUp(Queued):
    times_ms = _Times()

    def record(self, sitting: Sitting, now: datetime) -> None:
        sent = self.cleaned_data
        record_warm_up(sitting, sent["id"], sent["times_ms"], self.happened_at(sitting, now), now)


class QueuedDemonstration(Queued):
    strategy = _one_of(SKILLS)

    def record(self, sitting: Sitting, now: datetime) -> None:
        strategy, at = self.cleaned_data["strategy"], self.happened_at(sitting, now)
        Demonstration.objects.bulk_create(
            [Demonstration(sitting=sitting, strategy=strategy, done_at=at)], ignore_conflicts=True
        )


class QueuedFinish(Queued):
    is_kept_of_guests = True

    def fits(self, sitting: Sitting) -> bool:
        activity = Activity.named(sitting.activity)
        return isinstance(activity, SoloActivity) and activity.finishes_itself

    def record(self, sitting: Sitting, now: datetime) -> None:
        Sitting.objects.filter(pk=sitting.pk, finished_at=None).update(
            finished_at=self.happened_at(sitting, now)
        )


_KINDS: dict[str, type[Queued]] = {
    "answer": QueuedAnswer,
    "warm-up": QueuedWarmUp,
    "lesson": QueuedDemonstration,  # As tablets have always queued it.
    "finish": QueuedFinish,
}


def take_in(queued: Sequence[dict[str, Any]], now: datetime) -> list[int]:
    """Store what can be stored, and return the places of the entries that never can be."""
    refused: list[int] = []
    by_sitting: defaultdict[UUID | None, dict[int, Queued]] = defaultdict(dict)
    kinds = _KINDS | {name: kind for each in Activity.all() for name, kind in each.queues.items()}
    for place, sent in enumerate(queued):
        if kind := kinds.get(str(sent.get("kind", "answer"))):
            by_sitting[sitting_id_in(str(sent.get("token")))][place] = kind(sent)
        else:
            refused.append(place)
    unsigned = by_sitting.pop(None, {})
    refused += unsigned
    refused += [place for each in by_sitting.values() for place, entry in each.items() if not entry.is_valid]

    @transaction.atomic
    def store() -> None:
        # The lock keeps a teacher from moving or voiding a sitting between its answers and their mark.
        for sitting in _locked_sittings([each for each in by_sitting if each]):
            entries, is_shut = by_sitting.pop(sitting.id), sitting.closed_at or has_expired(sitting, now)
            refused.extend(
                place
                for place, entry in entries.items()
                if entry.is_valid and (is_shut or not entry.fits(sitting))
            )
            _record(sitting, [entry for place, entry in entries.items() if place not in refused], now)
            refusals.note(
                sitting, _answer_ids(entry for place, entry in entries.items() if place in refused), now
            )
        # The entries of a sitting that was erased, or that a restore undid, are acknowledged and dropped.
        strays = (entry for each in (unsigned, *by_sitting.values()) for entry in each.values())
        refusals.note_strays(len(_answer_ids(entry for entry in strays if entry.is_valid)))

    in_shared_commit(store)
    return sorted(refused)


def _answer_ids(entries: Iterable[Queued]) -> list[UUID]:
    return [each.cleaned_data.get("id") or uuid4() for each in entries if isinstance(each, QueuedAnswer)]


def _locked_sittings(ids: list[UUID]) -> list[Sitting]:
    return plain_sql.select(
        Sitting, f"WHERE id IN {plain_sql.among(ids)} ORDER BY child_id", *ids, locks=True
    )


def _record(sitting: Sitting, entries: list[Queued], now: datetime) -> None:
    record_answers(
        sitting, [each.attempt(sitting, now) for each in entries if isinstance(each, QueuedAnswer)], now
    )
    for entry in entries:
        if sitting.keeps_work or entry.is_kept_of_guests:
            entry.record(sitting, now)
