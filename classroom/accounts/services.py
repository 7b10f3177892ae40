"""Making adults' accounts."""

import unicodedata

from classroom.models import User


def tidy_username(typed: str) -> str:
    """The one spelling that is stored, looked up and throttled."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", typed).casefold()).strip()


def create_adult(username: str, name: str, password: str) -> User:
    adult = User(username=tidy_username(username), name=name)
    adult.set_password(password)
    adult.save()
    return adult
