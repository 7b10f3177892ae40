"""What a child's browser does, without the browser."""

import uuid

from django.test import Client
from django.urls import reverse

from practice.learning.course import PLACEMENT_ANSWERS
from practice.sittings import answer_token
from tests.cast import answer


def send(sitting, *entries):
    """Returns the places of those that were refused."""
    body = [{"id": uuid.uuid4(), "token": answer_token(sitting), "age_ms": 0} | entry for entry in entries]
    return Client().post(reverse("practice:answers"), body, content_type="application/json").json()["refused"]


def place(sitting):
    for number in range(PLACEMENT_ANSWERS):
        answer(sitting, number % 5, "+", number // 5, number % 5 + number // 5)


def pad_setup_on(client, sitting):
    return client.get(reverse("practice:sitting", args=[sitting.id])).context["pad_setups"][0]
