from importlib import import_module

from django.apps import AppConfig


class SheepfoldConfig(AppConfig):
    name = "sheepfold"

    def ready(self) -> None:
        import_module("sheepfold.celery")  # Otherwise `delay()` would use Celery's default broker.
