import tempfile
from pathlib import Path

from sheepfold.settings import *  # noqa: F403

SECRET_KEY = "for tests only"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
DATABASES["default"]["NAME"] = Path(tempfile.gettempdir()) / "sheepfold-tests" / "unused.sqlite3"  # noqa: F405
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}  # noqa: F405
STATIC_ROOT = None
PUBLIC_URL = ""
MAIL_IS_SET = False
