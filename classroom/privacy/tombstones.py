"""Who has been erased, kept in the database and in the data folder, so that losing either loses nobody."""

import os
from hashlib import sha256
from pathlib import Path

from django.conf import settings

from classroom.models import Tombstone, User
from sheepfold.home import make_private_folder

_DIGEST_LENGTH = 64


def digest_of(username: str) -> str:
    """A child's user name is random and never changes. Their id would not do: a restore reuses ids."""
    return sha256(username.encode()).hexdigest()


def lay(child: User) -> None:
    digest = digest_of(child.username)
    Tombstone.objects.get_or_create(digest=digest)
    _append({digest})


def gather() -> set[str]:
    """Every tombstone, after giving each of the two places those that only the other had."""
    in_database, in_file = set(Tombstone.objects.values_list("digest", flat=True)), _read()
    if unfiled := in_database - in_file:
        _append(unfiled)
    if unstored := in_file - in_database:
        Tombstone.objects.bulk_create([Tombstone(digest=each) for each in unstored], ignore_conflicts=True)
    return in_database | in_file


def _file() -> Path:
    return Path(settings.HOME) / "erased.txt"


def _read() -> set[str]:
    text = _file().read_text("ascii", errors="replace") if _file().exists() else ""
    return {word for word in text.split() if len(word) == _DIGEST_LENGTH and word.isalnum()}


def _append(digests: set[str]) -> None:
    make_private_folder(_file().parent)
    with _file().open("a", encoding="ascii") as file:
        # The line break comes first, so that a line cut short by a crash spoils no other.
        file.write("".join(f"\n{digest}" for digest in sorted(digests)))
        file.flush()
        os.fsync(file.fileno())
