import atexit
import os
import shutil
import tempfile

# Tests never touch the data folder or the services of a real site that the shell happens to name.
os.environ["SHEEPFOLD_HOME"] = tempfile.mkdtemp(prefix="sheepfold-tests-")
atexit.register(shutil.rmtree, os.environ["SHEEPFOLD_HOME"], ignore_errors=True)
os.environ["SHEEPFOLD_PUBLIC_URL"] = ""
os.environ["DATABASE_URL"] = os.environ.get("THROWAWAY_DATABASE_URL", "")
os.environ["REDIS_URL"] = os.environ.get("THROWAWAY_REDIS_URL", "")

from sheepfold.settings import *  # noqa: E402, F403

del os.environ["DATABASE_URL"], os.environ["REDIS_URL"]

SECRET_KEY = "for tests only"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}  # noqa: F405
STATIC_ROOT = None
