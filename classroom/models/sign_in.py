"""What lets someone in: a child's card, and an adult's invitation."""

from django.conf import settings
from django.db import models


class SignInCard(models.Model):
    """Kept readable, because a teacher must be able to print the same card again."""

    child = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="card")
    pictures = models.JSONField()
    key = models.CharField(max_length=64, unique=True)
    wrong_tries = models.PositiveSmallIntegerField(default=0)

    def __str__(self) -> str:
        return f"card of child {self.child_id}"


class Invitation(models.Model):
    class Kind(models.TextChoices):
        FIRST_TEACHER = "first-teacher"
        TEACHER = "teacher"
        PARENT = "parent"

    kind = models.CharField(max_length=20, choices=Kind)
    code = models.CharField(max_length=64, unique=True)
    school = models.ForeignKey("classroom.School", models.CASCADE, null=True, blank=True, related_name="+")
    classroom = models.ForeignKey(
        "classroom.Classroom", models.CASCADE, null=True, blank=True, related_name="invitations"
    )
    child = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="invitations"
    )
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True, blank=True)
    revoked_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.kind} invitation"
