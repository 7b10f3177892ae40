"""The answer log. Only a sitting names the child."""

import uuid
from datetime import date, datetime
from typing import TYPE_CHECKING, Self
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from practice.facts import Fact, Missing, Operation

if TYPE_CHECKING:
    from practice.devices import Device


class SittingQuerySet(models.QuerySet["Sitting"]):
    def held_by(self, device: "Device") -> Self:
        """The sittings of the children now signed in on this device, begun on this device."""
        return self.filter(device=device.id, child__in=device.children)


class Sitting(models.Model):
    """One child on one device at one activity, with its settings fixed at the start."""

    class Kind(models.TextChoices):
        COUNTED = "counted"
        GUEST = "guest"
        PREVIEW = "preview"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    child = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sittings")
    device = models.CharField(max_length=32)
    activity = models.CharField(max_length=20)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.COUNTED)
    within = models.PositiveSmallIntegerField()
    asks_questions = models.BooleanField()
    language = models.CharField(max_length=10)
    time_zone = models.CharField(max_length=64)
    started_at = models.DateTimeField()
    voided_at = models.DateTimeField(null=True, blank=True)

    objects = SittingQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.activity} sitting {self.id}"

    def is_held_by(self, device: "Device") -> bool:
        return self.device == device.id and any(child.pk == self.child_id for child in device.children)

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(self.time_zone)).date()


class AnswerQuerySet(models.QuerySet["Answer"]):
    def counted(self) -> Self:
        return self.filter(sitting__kind=Sitting.Kind.COUNTED, sitting__voided_at=None)


class Answer(models.Model):
    """One try at one fact. The browser chooses the id, so that a resend changes nothing."""

    class Source(models.TextChoices):
        QUESTION = "question", _("Question")
        CARDS = "cards", _("Card equation")
        TALLY = "tally", _("Adding up points")

    id = models.UUIDField(primary_key=True)
    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="answers")
    source = models.CharField(max_length=10, choices=Source)
    left = models.PositiveSmallIntegerField()
    operation = models.CharField(max_length=1, choices=[(sign.value, sign.value) for sign in Operation])
    right = models.PositiveSmallIntegerField()
    missing = models.CharField(max_length=6, choices=[(place.value, place.value) for place in Missing])
    given = models.PositiveSmallIntegerField()
    correct = models.BooleanField()
    first_try = models.BooleanField()
    helped = models.BooleanField()
    # Both are empty when the answer was not timed, or the tab was hidden or reloaded meanwhile.
    first_key_ms = models.PositiveIntegerField(null=True, blank=True)
    submit_ms = models.PositiveIntegerField(null=True, blank=True)
    answered_at = models.DateTimeField()
    received_at = models.DateTimeField()
    day = models.DateField(help_text="The date of answered_at in the sitting's time zone.")

    objects = AnswerQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["sitting", "day"])]

    def __str__(self) -> str:
        return f"{self.left} {self.operation} {self.right}: {self.given}"

    @property
    def fact(self) -> Fact:
        return Fact(self.left, Operation(self.operation), self.right)


class DirtyDay(models.Model):
    """A child's day whose answers have changed since its totals were made."""

    child = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="dirty_days")
    day = models.DateField()
    marked_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["child", "day"], name="one_mark_per_day")]

    def __str__(self) -> str:
        return f"{self.day} of child {self.child_id}"
