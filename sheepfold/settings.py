import os
from datetime import timedelta
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

from celery.schedules import schedule
from django.http.request import split_domain_port
from django.utils.functional import lazy

from sheepfold import clock, variables
from sheepfold.data_folder import data_folder, secret_key
from sheepfold.languages import language_of_computer
from sheepfold.mail_settings import mail_settings

PACKAGE = Path(__file__).resolve().parent
DATA_FOLDER = data_folder()

DEBUG = variables.debug()
SECRET_KEY = lazy(secret_key, str)(DATA_FOLDER)
# A laptop is reached by whatever address the room's network gives it today.
ALLOWED_HOSTS = ["*"]
# The address that printed cards and invitations carry. Allowing tablets fills in ROOM_URL.
PUBLIC_URL = variables.public_url()
ROOM_URL = ""
REDIS_URL = variables.redis_url()

# What children can do, in the order in which it is offered.
ACTIVITIES = (
    "games.blacksheep.table.activity.BlackSheepActivity",
    "games.blacksheep.table.activity.TutorialActivity",
    "games.blacksheep.table.activity.ShortRoundActivity",
    "games.roundup.play.activity.RoundUp",
    "practice.drills.Drill",
    "practice.drills.Check",
    "practice.drills.TwoDigitCheck",
    "games.sheepland.table.first.activity.FirstSheeplandActivity",
    "games.sheepland.table.activity.SheeplandActivity",
    "games.sheepland.course.activity.Puzzles",
)
# What a laptop leaves to its second process, by how the views' names begin. Each lane has its own threads.
SLOW_VIEWS = {
    # Only while the first process is the busier.
    "overflow": (
        "games.tables.views.board",
        "games.tables.views.move",
        "games.roundup.play.views.company",
        "practice.views.answers",
    ),
    "bots": ("games.tables.views.advance",),
    "files": ("classroom.reports.views.downloads.", "classroom.rosters.", "classroom.upkeep.backups."),
    "pages": (
        "classroom.families.",
        "classroom.growth.",
        "classroom.live.projector.",
        "classroom.privacy.",
        "classroom.reports.",
        "classroom.schools.",
    ),
}
INSTALLED_APPS = [
    "classroom",
    "games",
    "games.roundup.play",
    "games.sheepland.course",
    "practice",
    "sheepfold",
    # Only the protocol is allauth's. None of its routes is mounted, and its tables stay empty.
    "allauth.account",
    "allauth.socialaccount",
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
    "sheepfold.middleware.leave_bare_answers_anonymous",
    "sheepfold.cookies.read_former_cookies",
    "sheepfold.sessions.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "classroom.accounts.language.viewers_language",
    "django.contrib.messages.middleware.MessageMiddleware",
    "classroom.accounts.idleness.sign_out_when_idle",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "sheepfold.null_characters.RefuseNul",
    "classroom.play.middleware.RefusePausedPuzzles",
    "classroom.play.tablets.carry_heartbeats",
    "allauth.account.middleware.AccountMiddleware",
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
            "libraries": {
                "blacksheep": "games.blacksheep.table.tags",
                "sheepland": "games.sheepland.table.tags",
            },
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "sheepfold.templatetags.art",
                "sheepfold.templatetags.names",
                "sheepfold.templatetags.parts",
            ],
        },
    }
]

DATABASES = {"default": variables.database(DATA_FOLDER)}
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
MENU_URL = "classroom:menu"
PLAY_AGAIN_URL = "classroom:play-again"
SESSION_ENGINE = "sheepfold.sessions"
SESSION_COOKIE_NAME = "sheepfold_session"
CSRF_COOKIE_NAME = "sheepfold_csrf"
LANGUAGE_COOKIE_NAME = "sheepfold_language"
# Long enough for a school day, short enough that a tablet wakes up empty the next morning.
SESSION_COOKIE_AGE = 12 * 60 * 60
# Never in a session, where a child's name could outlast their erasure.
MESSAGE_STORAGE = "sheepfold.cookies.MessageStorage"
CSRF_FAILURE_VIEW = "sheepfold.views.stale_form"
# Browsers ignore this header on plain HTTP, and complain about it on every page.
SECURE_CROSS_ORIGIN_OPENER_POLICY: str | None = None

# A whole school may share one address, so wrong passwords count against the account alone.
AXES_LOCKOUT_PARAMETERS = ["username"]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "next"]  # `next` can hold an invitation's code.
AXES_LOCKOUT_TEMPLATE = "classroom/accounts/locked_out.html"
SILENCED_SYSTEM_CHECKS = ["axes.W006"]

# An https address means that a proxy in front holds the certificate.
if PUBLIC_URL.startswith("https:"):
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    ALLOWED_HOSTS = [split_domain_port(SECURE_SSL_HOST)[0], "127.0.0.1", "localhost"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin"
    # Under a year, so browsers' preload lists will not take the domain: that is for its owner to decide.
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

globals().update(_mail := mail_settings(os.environ))
MAIL_IS_SET = bool(_mail)

LANGUAGE_CODE = language_of_computer(os.environ)
LANGUAGE_COOKIE_AGE, LANGUAGE_COOKIE_SAMESITE, LANGUAGE_COOKIE_HTTPONLY = 365 * 24 * 60 * 60, "Lax", True
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文"), ("zh-hant", "繁體中文")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = "UTC"
USE_TZ = True

STATIC_URL = "/static/"
STATIC_ROOT = DATA_FOLDER / "static"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "sheepfold.storage.StaticFiles"},
}

CELERY_BROKER_URL = REDIS_URL or "memory://"
CELERY_BROKER_TRANSPORT_OPTIONS = {"socket_keepalive": True} if REDIS_URL else {"polling_interval": 0.2}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
# The schedule is fixed, so beat needs no file of its own.
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"
CELERY_TASK_IGNORE_RESULT = True
# Otherwise a clock that is put back would stop every task until it had caught up.
_every = partial(schedule, nowfun=clock.steady)
CELERY_BEAT_SCHEDULE = {
    "keep house": {
        "task": "sheepfold.tasks.keep_house",
        "schedule": _every(600),
        "options": {"expires": 600},
    },
    # Often, because a laptop may be on for only one lesson.
    "purge": {"task": "classroom.privacy.tasks.purge", "schedule": _every(300), "options": {"expires": 300}},
    "sweep": {
        "task": "classroom.tasks.sweep",
        "schedule": _every(2),
        "args": [3],
        "options": {"expires": 10},
    },
    "cohort": {"task": "classroom.tasks.remake_cohort", "schedule": _every(300), "options": {"expires": 300}},
    "weekly": {
        "task": "classroom.families.tasks.weekly_reports",
        "schedule": _every(5),
        "options": {"expires": 10},
    },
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
