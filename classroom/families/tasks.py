from celery import shared_task
from django.utils import timezone

from classroom.families import building, mailing


@shared_task  # type: ignore[untyped-decorator]
def weekly_reports() -> None:
    building.build_due(timezone.now())
    mailing.start_sending()
