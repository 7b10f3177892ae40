"""A real Celery worker and beat, as threads of the laptop's one process."""

import threading

from celery.beat import EmbeddedService

from sheepfold.celery import app


def start_celery() -> None:
    """Both threads end with the process: tasks are safe to repeat, and the sweep finds unfinished work."""
    app.loader.import_default_modules()
    worker = app.WorkController(
        pool="solo", concurrency=1, without_gossip=True, without_heartbeat=True, without_mingle=True
    )
    threading.Thread(target=worker.start, name="Worker", daemon=True).start()
    EmbeddedService(app, thread=True, scheduler_cls="celery.beat:Scheduler").start()
