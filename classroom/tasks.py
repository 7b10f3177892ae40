from celery import shared_task

from classroom.reports import aggregation


@shared_task  # type: ignore[untyped-decorator]
def sweep(settle_seconds: float = 0) -> None:
    aggregation.sweep(settle_seconds)
