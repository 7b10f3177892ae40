"""A real Celery worker and beat, as threads of the laptop's one process."""

import logging
import threading

from celery.beat import EmbeddedService

from sheepfold.celery import app

TASKS_PER_CONNECTION = 10_000


def start_celery() -> None:
    """Both threads end with the process: tasks are safe to repeat, and the sweep finds unfinished work."""
    # Kombu warns that the in-memory broker has no host name.
    logging.getLogger("kombu.connection").setLevel(logging.ERROR)
    # Celery otherwise reconnects for every task, and an idle SQLite then remakes its log files each time.
    app.conf.CELERY_DB_REUSE_MAX = TASKS_PER_CONNECTION
    app.loader.import_default_modules()
    worker = app.WorkController(
        pool="solo", concurrency=1, without_gossip=True, without_heartbeat=True, without_mingle=True
    )
    threading.Thread(target=worker.start, name="Worker", daemon=True).start()
    EmbeddedService(app, thread=True, scheduler_cls="celery.beat:Scheduler").start()
