"""Sessions that a teacher assigns, and the tables that they started."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Self

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models.classes import Classroom, Deck

if TYPE_CHECKING:
    from classroom.models.people import User


class BotLevel(models.IntegerChoices):
    LAMB = 1, _("Lamb (easy)")
    EWE = 2, _("Ewe (medium)")
    RAM = 3, _("Ram (hard)")


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def taught_by(self, adult: "User | AnonymousUser") -> Self:
        return self.filter(classroom__in=Classroom.objects.taught_by(adult))

    def given_to(self, child: "User") -> Self:
        return self.filter(classroom__in=Classroom.objects.attended_by(child))

    def open_at(self, now: datetime) -> Self:
        return self.filter(Q(closes_at=None) | Q(closes_at__gt=now), opens_at__lte=now, withdrawn_at=None)


class Assignment(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    assigned_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    opens_at = models.DateTimeField(default=timezone.now)
    closes_at = models.DateTimeField(null=True, blank=True)
    withdrawn_at = models.DateTimeField(null=True, blank=True)

    objects = AssignmentQuerySet.as_manager()

    def __str__(self) -> str:
        return f"assignment {self.pk} for {self.classroom}"

    @property
    def last_minute(self) -> datetime | None:
        """For showing: "Friday 23:59" is plain, where "Saturday 00:00" reads as a day later."""
        return self.closes_at - timedelta(minutes=1) if self.closes_at else None


class Step(models.Model):
    class Activity(models.TextChoices):
        BLACK_SHEEP = "blacksheep", _("Black Sheep")

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="steps")
    number = models.PositiveSmallIntegerField(default=1)
    activity = models.CharField(max_length=20, choices=Activity, default=Activity.BLACK_SHEEP)
    within = models.PositiveSmallIntegerField(choices=Deck, default=Deck.WITHIN_10)
    gentle = models.BooleanField(default=True)
    asks_questions = models.BooleanField(default=True)
    table_size = models.PositiveSmallIntegerField(default=4)
    # Without classmates, each tablet gets a table of its own and starts at once.
    with_classmates = models.BooleanField(default=True)
    bot_level = models.PositiveSmallIntegerField(default=1)
    rounds = models.PositiveSmallIntegerField(null=True, blank=True)
    minutes = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["assignment", "number"], name="one_step_per_number"),
            models.CheckConstraint(condition=Q(rounds=None) ^ Q(minutes=None), name="rounds_or_minutes"),
        ]

    def __str__(self) -> str:
        return f"step {self.number} of assignment {self.assignment_id}"

    @property
    def bot_name(self) -> str:
        return str(BotLevel(self.bot_level).label)


class StepTable(models.Model):
    step = models.ForeignKey(Step, models.CASCADE, related_name="tables")
    table = models.OneToOneField("games.Table", models.CASCADE, related_name="assigned")

    def __str__(self) -> str:
        return f"table {self.table_id} for step {self.step_id}"
