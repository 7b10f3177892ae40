"""Looking up a class code, with a limit on wrong guesses. A tablet that remembers its class never asks."""

from hashlib import sha256

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from classroom.accounts.codes import tidy_code
from classroom.models import Classroom

WINDOW_SECONDS = 5 * 60
# A room shares an address. One child at the keys stops long before the room's allowance is spent.
MOST_FROM_A_BROWSER = 10
MOST_FROM_AN_ADDRESS = 200


class TooManyGuessesError(Exception):
    pass


def find_class(request: HttpRequest, typed: str) -> Classroom | None:
    limits = {_key("address", request.META.get("REMOTE_ADDR", "")): MOST_FROM_AN_ADDRESS}
    if browser := request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        limits[_key("browser", browser)] = MOST_FROM_A_BROWSER
    if any(cache.get(key, 0) >= most for key, most in limits.items()):
        raise TooManyGuessesError
    classroom = Classroom.objects.filter(code=tidy_code(typed)).first()
    if classroom is None:
        for key in limits:
            _count(key)
    return classroom


def _key(kind: str, who: str) -> str:
    return f"class-code-guesses:{kind}:{sha256(who.encode()).hexdigest()}"


def _count(key: str) -> None:
    try:
        cache.incr(key)
    except ValueError:
        cache.add(key, 1, WINDOW_SECONDS)
