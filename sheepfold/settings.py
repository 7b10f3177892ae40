import os
from datetime import timedelta
from pathlib import Path

from django.utils.functional import lazy

from sheepfold.home import data_folder, secret_key
from sheepfold.mail_settings import mail_settings

PACKAGE = Path(__file__).resolve().parent
HOME = data_folder()

DEBUG = os.environ.get("SHEEPFOLD_DEBUG") == "1"
SECRET_KEY = lazy(secret_key, str)(HOME)
# A laptop is reached by whatever address the room's network gives it today.
ALLOWED_HOSTS = ["*"]
# The address that printed cards and invitations carry. `serve --lan` fills in ROOM_URL.
PUBLIC_URL = os.environ.get("SHEEPFOLD_PUBLIC_URL", "").rstrip("/")
ROOM_URL = ""

INSTALLED_APPS = [
    "classroom",
    "games",
    "practice",
    "sheepfold",
    "axes",
    "django_htmx",
    "template_partials",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "sheepfold.middleware.private_pages",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "classroom.accounts.language.viewers_language",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "sheepfold.urls"

# A wheel carries the templates inside the package; a checkout keeps them beside it.
_packaged_templates = PACKAGE / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_packaged_templates if _packaged_templates.is_dir() else PACKAGE.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "sheepfold.templatetags.art",
            ],
        },
    }
]

DATABASES = {
    "default": {
        "ENGINE": "sheepfold.sqlite",
        "NAME": HOME / "sheepfold.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;",
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "classroom.User"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
LOGIN_URL = "classroom:sign-in"
LOGIN_REDIRECT_URL = "classroom:front"
CHILD_HOME_URL = "classroom:child-home"
# Long enough for a school day, short enough that a tablet wakes up empty the next morning.
SESSION_COOKIE_AGE = 12 * 60 * 60
CSRF_FAILURE_VIEW = "sheepfold.views.stale_form"
# Browsers ignore this header on plain HTTP, and complain about it on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# A whole school may share one address, so wrong passwords count against the account alone.
AXES_LOCKOUT_PARAMETERS = ["username"]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False
AXES_LOCKOUT_TEMPLATE = "classroom/accounts/locked_out.html"
SILENCED_SYSTEM_CHECKS = ["axes.W006"]

globals().update(_mail := mail_settings(os.environ))
MAIL_IS_SET = bool(_mail)

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文"), ("zh-hant", "繁體中文")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = "UTC"
USE_TZ = True

STATIC_URL = "/static/"
STATIC_ROOT = HOME / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "sheepfold.storage.StaticFiles"},
}

CELERY_BROKER_URL = "memory://"
CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.2}
CELERY_TASK_IGNORE_RESULT = True
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "classroom.tasks.sweep", "schedule": 2.0, "options": {"expires": 10}},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    # Warnings about refused requests would print their addresses, which can hold a sign-in code.
    "loggers": {"django": {"handlers": [], "level": "ERROR"}, "axes": {"level": "ERROR"}},
}
