"""The log of answers, warm-ups and demonstrations."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Self

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from practice.facts import Fact, Missing, Operation
from practice.learning.observations import Form, Question
from practice.models.sittings import COUNTED_OF_CHILD, Sitting
from sheepfold import plain_sql

QUESTION_COLUMNS = ("left", "operation", "right", "missing", "form", "third")


@lru_cache(maxsize=8192)
def question_in(left: int, sign: str, right: int, missing: str, form: str, third: int) -> Question:
    return Question(Fact(left, Operation(sign), right), Missing(missing), Form(form), third)


class AnswerQuerySet(models.QuerySet["Answer"]):
    def counted(self) -> Self:
        return self.filter(sitting__kind=Sitting.Kind.COUNTED, sitting__voided_at=None)


class Answer(models.Model):
    """One try at one fact. The browser chooses the id, so that a resend changes nothing."""

    class Source(models.TextChoices):
        QUESTION = "question", _("Between turns")
        DRILL = "drill", _("Drill")
        CHECK = "check", _("Check")
        CARDS = "cards", _("Card equation")
        TALLY = "tally", _("Adding up points")
        ROUNDUP = "roundup", _("Round-up")

    id = models.UUIDField(primary_key=True)
    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="answers", db_index=False)
    source = models.CharField(max_length=10, choices=Source)
    left = models.PositiveSmallIntegerField()
    operation = models.CharField(max_length=1, choices=[(sign.value, sign.value) for sign in Operation])
    right = models.PositiveSmallIntegerField()
    missing = models.CharField(max_length=6, choices=[(place.value, place.value) for place in Missing])
    form = models.CharField(
        max_length=10, choices=[(form.value, form.value) for form in Form], db_default=Form.SUM.value
    )
    third = models.SmallIntegerField(db_default=0, help_text="A third number with its sign, or 0.")
    pictured = models.BooleanField(db_default=False, help_text="It was asked with things to count.")
    given = models.PositiveSmallIntegerField()
    correct = models.BooleanField()
    first_try = models.BooleanField()
    helped = models.BooleanField()
    # Both are empty when the answer was not timed, or the tab was hidden or reloaded meanwhile.
    first_key_ms = models.PositiveIntegerField(null=True, blank=True)
    submit_ms = models.PositiveIntegerField(null=True, blank=True)
    clock_ms = models.PositiveIntegerField(null=True, blank=True, help_text="A check's clock at this answer.")
    answered_at = models.DateTimeField()
    received_at = models.DateTimeField()
    day = models.DateField(help_text="The date of answered_at in the sitting's time zone.")

    objects = AnswerQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["sitting", "day"]), models.Index(fields=["sitting", "answered_at"])]

    def __str__(self) -> str:
        return f"{self.left} {self.operation} {self.right}: {self.given}"

    @property
    def fact(self) -> Fact:
        return Fact(self.left, Operation(self.operation), self.right)

    @property
    def question(self) -> Question:
        return question_in(*(getattr(self, column) for column in QUESTION_COLUMNS))


class WarmUp(models.Model):
    """Copying a few numbers on the pad, which shows how much of an answer's time is tapping."""

    id = models.UUIDField(primary_key=True)
    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="warm_ups")
    times_ms = models.JSONField()
    done_at = models.DateTimeField()
    day = models.DateField()

    def __str__(self) -> str:
        return f"warm-up on {self.day}"


class Demonstration(models.Model):
    """A skill's demonstration, done to its end."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="demonstrations")
    strategy = models.CharField(max_length=20)
    done_at = models.DateTimeField()

    class Meta:
        db_table = "practice_lesson"
        constraints = [models.UniqueConstraint(fields=["sitting", "strategy"], name="one_lesson_per_sitting")]

    def __str__(self) -> str:
        return f"demonstration of {self.strategy}"


class DirtyDay(models.Model):
    """A child's day whose answers have changed since its totals were made."""

    child = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="dirty_days")
    day = models.DateField()
    marked_at = models.DateTimeField()
    changes = models.PositiveIntegerField(
        default=0, db_default=0, help_text="Tells a sweep that it was overtaken."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["child", "day"], name="one_mark_per_day")]

    def __str__(self) -> str:
        return f"{self.day} of child {self.child_id}"


class RefusedAnswer(models.Model):
    """An answer that a browser sent and that could not be stored. The browser does not send it again."""

    id = models.UUIDField(primary_key=True)
    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="refused_answers")
    refused_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"refused answer {self.id}"


def counted_rows(columns: Iterable[str], child_id: int, rest: str, *values: object) -> list[plain_sql.Row]:
    """Of a child's `counted` answers, in plain SQL. `rest` begins with a further condition."""
    names = ", ".join(f'"{name}"' for name in columns)
    sql = f"SELECT {names} FROM practice_answer WHERE sitting_id IN {COUNTED_OF_CHILD} AND {rest}"
    return plain_sql.rows(sql, child_id, *values)
