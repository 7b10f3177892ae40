"""Taking in the answers that a browser has queued."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django import forms
from django.db import transaction

from practice.answers import Attempt, record_answers
from practice.facts import Fact, Operation
from practice.models import Answer, Sitting
from practice.sittings import sitting_id_in

_LATEST_CLOCK_MS = 2**53
_LONGEST_MS = 60 * 60 * 1000


class QueuedAnswer(forms.Form):
    id = forms.UUIDField()
    token = forms.CharField()
    # Card equations are recorded by the table that judged them, never on a browser's word.
    source = forms.ChoiceField(choices=[(s.value, s) for s in (Answer.Source.QUESTION, Answer.Source.TALLY)])
    left = forms.IntegerField()
    operation = forms.ChoiceField(choices=[(sign.value, sign) for sign in Operation])
    right = forms.IntegerField()
    given = forms.IntegerField(min_value=0, max_value=999)
    first_try = forms.BooleanField(required=False)
    helped = forms.BooleanField(required=False)
    first_key_ms = forms.IntegerField(required=False, min_value=0)
    submit_ms = forms.IntegerField(required=False, min_value=0)
    age_ms = forms.IntegerField(min_value=-_LATEST_CLOCK_MS, max_value=_LATEST_CLOCK_MS)


def take_in(queued: Sequence[dict[str, Any]], now: datetime) -> list[int]:
    """Store what can be stored, and return the places of the answers that never can be."""
    refused: list[int] = []
    by_sitting: defaultdict[UUID, dict[int, dict[str, Any]]] = defaultdict(dict)
    for place, sent in enumerate(queued):
        form = QueuedAnswer(sent)
        if form.is_valid() and (sitting_id := sitting_id_in(form.cleaned_data["token"])):
            by_sitting[sitting_id][place] = form.cleaned_data
        else:
            refused.append(place)
    with transaction.atomic():
        # The answers of an erased sitting are acknowledged and dropped.
        for sitting in Sitting.objects.filter(pk__in=by_sitting):
            attempts = {place: _attempt(sent, sitting, now) for place, sent in by_sitting[sitting.id].items()}
            refused += [place for place, each in attempts.items() if not each.fact.is_within(sitting.within)]
            record_answers(sitting, [each for place, each in attempts.items() if place not in refused], now)
    return sorted(refused)


def _attempt(sent: dict[str, Any], sitting: Sitting, now: datetime) -> Attempt:
    # The browser says how long ago, not when, so a tablet whose clock is wrong still lands on the right day.
    oldest_ms = (now - sitting.started_at) / timedelta(milliseconds=1)
    age = timedelta(milliseconds=max(0, min(sent["age_ms"], oldest_ms)))
    timed = None not in (sent["first_key_ms"], sent["submit_ms"]) and sent["submit_ms"] <= _LONGEST_MS
    return Attempt(
        id=sent["id"],
        source=Answer.Source(sent["source"]),
        fact=Fact(sent["left"], Operation(sent["operation"]), sent["right"]),
        given=sent["given"],
        answered_at=now - age,
        first_try=sent["first_try"],
        helped=sent["helped"],
        first_key_ms=min(sent["first_key_ms"], sent["submit_ms"]) if timed else None,
        submit_ms=sent["submit_ms"] if timed else None,
    )
