"""What Celery makes from the answer log. All of it can be made again."""

from django.conf import settings
from django.db import models


class DailyTotal(models.Model):
    child = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="daily_totals")
    day = models.DateField()
    source = models.CharField(max_length=10)
    operation = models.CharField(max_length=1)
    first_tries = models.PositiveIntegerField(help_text="Unhelped first tries.")
    right = models.PositiveIntegerField(help_text="Those of them that were right.")
    helped = models.PositiveIntegerField(help_text="First tries made after a hint.")
    # Every time is kept, because a median over many days cannot be made from daily medians.
    times_ms = models.JSONField(help_text="Times of the right, unhelped first tries.")
    made_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["child", "day", "source", "operation"], name="one_total_per_day")
        ]

    def __str__(self) -> str:
        return f"{self.source} {self.operation} on {self.day}"
