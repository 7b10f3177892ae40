"""Giving a child a row in every model that can hold one, and searching the whole database."""

import uuid
from datetime import timedelta

from django.apps import apps
from django.contrib.sessions.models import Session
from django.utils import timezone

from classroom.models import Classroom, ParentLink, School, User
from classroom.privacy import holdings
from games import privacy as games
from practice import privacy as practice

HOLDINGS = (*holdings.HOLDINGS, *practice.HOLDINGS, *games.HOLDINGS)


def fill_every_holding(child, sitting):
    """Works from the models' fields, so that a new holding is tested without a word here."""
    known = {User: child, type(sitting): sitting}
    for holding in HOLDINGS:
        if not holding.of(child.pk).exists():
            _make(holding.model, known, holding.path_to_child.partition("__")[0])


def _make(model, known, link=None):
    needed = [
        field
        for field in model._meta.fields
        if field.name == link or not (field.null or field.has_default() or field.auto_created)
    ]
    return model._default_manager.create(**{field.name: _value(field, known) for field in needed})


def _value(field, known):
    if field.related_model is ParentLink:
        return known[User].parent_links.first()
    if target := field.related_model:
        return known.get(target) or _shared(target) or _make(target, known)
    if field.choices:
        return field.choices[0][0]
    by_type = {
        "DateTimeField": timezone.now() + timedelta(days=1),
        "DateField": timezone.localdate(),
        "UUIDField": uuid.uuid4(),
        "JSONField": [],
        "BooleanField": False,
    }
    return by_type.get(field.get_internal_type(), "1")


def _shared(model):
    return model.objects.first() if model in (Classroom, School) else None


def whole_database():
    """Every value of every row as text, with sessions decoded."""
    rows = [list(model._base_manager.values_list()) for model in apps.get_models(include_auto_created=True)]
    return str([rows, [session.get_decoded() for session in Session.objects.all()]]).casefold()
