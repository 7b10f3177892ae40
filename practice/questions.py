"""The questions that a browser keeps ready, so that the network never counts as thinking time."""

import random
from typing import Any

from django.urls import reverse

from practice.answers import wool_earned
from practice.facts import draw_facts
from practice.models import Sitting
from practice.sittings import answer_token

BATCH = 40


def next_questions(sitting: Sitting, rng: random.Random) -> list[dict[str, Any]]:
    facts = draw_facts(sitting.within, BATCH, rng) if sitting.asks_questions else []
    return [{"left": fact.left, "operation": fact.operation, "right": fact.right} for fact in facts]


def pad_setup(sitting: Sitting, rng: random.Random) -> dict[str, Any]:
    """All that the number pad needs to ask this sitting's questions with no network."""
    return {
        "id": sitting.id,
        "token": answer_token(sitting),
        "questions": next_questions(sitting, rng),
        "moreUrl": reverse("practice:questions", args=[sitting.id]),
        "wool": wool_earned(sitting.child_id),
    }
