"""Whose work may be kept."""

from collections.abc import Iterable

from django.db import transaction

from classroom.models import Consent, User
from classroom.privacy import audit
from practice.models import Sitting


def sitting_kind(child: User) -> str:
    return Sitting.Kind.COUNTED if Consent.objects.filter(child=child).exists() else Sitting.Kind.GUEST


@transaction.atomic
def record_consent(children: Iterable[User], by: User | None) -> None:
    for child in children:
        if Consent.objects.get_or_create(child=child, defaults={"recorded_by": by})[1]:
            audit.record(audit.Action.CONSENT_RECORDED, by, audit.place_of(child), child=child)
