"""Starting sittings, and the tokens that let a sitting's answers arrive after the child has left."""

from dataclasses import asdict, dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.core import signing

from practice.models import Sitting

TOKEN_LIFETIME = timedelta(days=7)
_SALT = "practice.answers"


@dataclass(frozen=True)
class SittingPlan:
    """What a higher floor decides for a sitting."""

    activity: str
    within: int
    asks_questions: bool
    language: str
    time_zone: str
    kind: str = Sitting.Kind.COUNTED


def start_sitting(child_id: int, device_id: str, plan: SittingPlan, now: datetime) -> Sitting:
    return Sitting.objects.create(child_id=child_id, device=device_id, started_at=now, **asdict(plan))


def carry_on(sitting: Sitting, device_id: str, now: datetime) -> Sitting:
    """The same child and settings, on another device."""
    plan = SittingPlan(**{name: getattr(sitting, name) for name in SittingPlan.__dataclass_fields__})
    return start_sitting(sitting.child_id, device_id, plan, now)


def answer_token(sitting: Sitting) -> str:
    """Can add answers to this sitting, and do nothing else."""
    return signing.TimestampSigner(salt=_SALT).sign(sitting.id.hex)


def sitting_id_in(token: str) -> UUID | None:
    try:
        return UUID(signing.TimestampSigner(salt=_SALT).unsign(token, max_age=TOKEN_LIFETIME))
    except (signing.BadSignature, UnicodeError):  # JSON can carry half a surrogate pair.
        return None
