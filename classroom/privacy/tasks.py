from celery import shared_task
from django.utils import timezone

from classroom.privacy import retention


@shared_task  # type: ignore[untyped-decorator]
def purge() -> None:
    retention.purge(timezone.now())
