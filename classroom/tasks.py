from celery import shared_task

from classroom.reports import aggregation


@shared_task  # type: ignore[untyped-decorator]
def sweep() -> None:
    aggregation.sweep()
