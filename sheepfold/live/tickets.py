"""A normal view decides what a page may listen to, and signs that into the stream's address."""

from datetime import timedelta

from django.core import signing

PATH = "/live/"
_LIFETIME = timedelta(hours=12)
_SALT = "sheepfold.live"


def stream_url(*topics: str) -> str:
    return PATH + signing.dumps(topics, salt=_SALT)


def topics_in(path: str) -> list[str] | None:
    try:
        return list(signing.loads(path.removeprefix(PATH), salt=_SALT, max_age=_LIFETIME))
    except signing.BadSignature:
        return None
