"""The way into the course from a higher floor."""

from django.urls import reverse

from practice.models import Sitting

PUZZLES = "puzzles"


def course_url(sitting: Sitting, chapter: str | None = None) -> str:
    """The map of the course, or one chapter's page, for a sitting whose activity is `PUZZLES`."""
    if chapter:
        return reverse("games:puzzle-chapter", args=[sitting.id, chapter])
    return reverse("games:puzzle-map", args=[sitting.id])
