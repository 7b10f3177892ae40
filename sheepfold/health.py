"""/healthz: whether the database, the broker and aggregation are working. It tells nothing about anyone."""

from datetime import timedelta
from typing import Any

from django.apps import apps
from django.db import Error as DatabaseError
from django.db.models import Min
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.http import require_safe
from kombu.exceptions import OperationalError as BrokerError

from sheepfold.celery import app

# The sweep runs every few seconds, so a mark this old means that it has stopped or keeps failing.
LONGEST_HEALTHY_WAIT = timedelta(seconds=60)
BROKER_TIMEOUT_SECONDS = 1


@require_safe
def healthz(request: HttpRequest) -> JsonResponse:
    parts = {**_database_and_aggregation(), "broker": {"ok": _broker_answers()}}
    well = all(part["ok"] for part in parts.values())
    return JsonResponse({"ok": well, **parts}, status=200 if well else 503)


def _database_and_aggregation() -> dict[str, dict[str, Any]]:
    try:
        oldest = apps.get_model("practice.DirtyDay").objects.aggregate(at=Min("marked_at"))["at"]
    except DatabaseError:
        return {"database": {"ok": False}, "aggregation": {"ok": False, "oldest_wait_seconds": None}}
    wait = timezone.now() - oldest if oldest else timedelta()
    aggregation = {"ok": wait <= LONGEST_HEALTHY_WAIT, "oldest_wait_seconds": round(wait.total_seconds(), 1)}
    return {"database": {"ok": True}, "aggregation": aggregation}


def _broker_answers() -> bool:
    try:
        with app.connection_for_write(connect_timeout=BROKER_TIMEOUT_SECONDS) as connection:
            connection.ensure_connection(max_retries=0)
    except (BrokerError, OSError):
        return False
    return True
