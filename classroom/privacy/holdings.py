"""This floor's part of a child. A test fails for a model that leads to a child and is in no floor's list."""

from classroom.models import (
    AccessEvent,
    Consent,
    DailyTotal,
    Enrolment,
    Invitation,
    ParentLink,
    SignInCard,
    User,
)
from practice.privacy import Holding

# What signs someone in is withheld, because an export is made to be handed over.
HOLDINGS = (
    Holding("child", User, "pk", withheld=("password", "username")),
    Holding("consent", Consent),
    Holding("classes", Enrolment),
    Holding("card", SignInCard, withheld=("pictures", "key")),
    Holding("parents", ParentLink),
    Holding("invitations", Invitation, withheld=("code",)),
    Holding("daily_totals", DailyTotal),
    Holding("access_log", AccessEvent),
)

# How a row names the parent whom it concerns. A parent's export has only their own of these rows.
PARENT_FIELDS = {"parents": "parent", "invitations": "used_by", "access_log": "actor"}
