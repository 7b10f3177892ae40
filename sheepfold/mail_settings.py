"""Django's mail settings, from the environment."""

from collections.abc import Mapping
from email.utils import parseaddr
from typing import Any
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

_USUAL_PORTS = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}
_TIMEOUT_SECONDS = 15


def mail_settings(environment: Mapping[str, str]) -> dict[str, Any]:
    if not (address := environment.get("SHEEPFOLD_MAIL_URL")):
        return {}
    try:
        url = urlsplit(address)
        host, port = url.hostname, url.port or _USUAL_PORTS[url.scheme]
    except (KeyError, ValueError):
        host = None
    if not host or url.scheme not in _USUAL_PORTS:
        # The value is not repeated, since it may hold a password.
        raise ImproperlyConfigured(
            "SHEEPFOLD_MAIL_URL must look like smtp+starttls://user:password@host:587 (or smtps://, smtp://)."
        )
    sender = environment.get("SHEEPFOLD_MAIL_FROM", "")
    if "@" not in parseaddr(sender)[1] or not sender.isprintable():
        raise ImproperlyConfigured("SHEEPFOLD_MAIL_URL needs a sender's address in SHEEPFOLD_MAIL_FROM.")
    return {
        "EMAIL_HOST": host,
        "EMAIL_PORT": port,
        "EMAIL_HOST_USER": unquote(url.username or ""),
        "EMAIL_HOST_PASSWORD": unquote(url.password or ""),
        "EMAIL_USE_TLS": url.scheme == "smtp+starttls",
        "EMAIL_USE_SSL": url.scheme == "smtps",
        "EMAIL_TIMEOUT": _TIMEOUT_SECONDS,
        "DEFAULT_FROM_EMAIL": sender,
    }
