"""What Celery makes from the answer log. All of it can be made again."""

from django.conf import settings
from django.db import models


class DailyTotal(models.Model):
    """One child's first tries on one day. Every time is kept, since medians cannot be made from medians."""

    child = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="daily_totals", db_index=False
    )
    day = models.DateField()
    sums = models.JSONField(default=list, help_text="Rows of kind, stage, tries, right, helped and times.")
    questions = models.JSONField(
        default=list, help_text="Rows of kind, stage and, by question asked, tries, right and times."
    )
    made_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["child", "day"], name="one_total_per_day")]

    def __str__(self) -> str:
        return f"totals of child {self.child_id} on {self.day}"


class DirtyLearner(models.Model):
    """A child whose saved learner state may be behind their totals."""

    child = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    stamp = models.UUIDField(help_text="New at every marking, so a worker can tell that it was overtaken.")
    marked_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"learner state of child {self.child_id}"
