from typing import Any

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.http import HttpRequest

from practice.devices import Device


def sign_children_out(request: HttpRequest, **signal: Any) -> None:
    Device.of(request).sign_out_all()


class PracticeConfig(AppConfig):
    name = "practice"

    def ready(self) -> None:
        user_logged_in.connect(sign_children_out)
