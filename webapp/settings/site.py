"""What is the same on every site."""

from pathlib import Path

from webapp.logs import is_not_health_check

DEBUG = False

INSTALLED_APPS = [
    "webapp",  # First, so that its `changepassword` is found before Django's.
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_htmx",
    "webapp.accounts",
    "webapp.letters",
    "webapp.jobs",
    "webapp.review",
    "webapp.engines",
    "webapp.datasets",
    "webapp.memory",
    "webapp.glossary",
    "webapp.dashboard",
    "webapp.audit",
    "webapp.retention",
    "webapp.backups",
    "webapp.api",
    "webapp.status",
    "worker",
]

MIDDLEWARE = [
    "webapp.api.middleware.api_answers",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "webapp.status.metrics.timed",
    "csp.middleware.CSPMiddleware",
    "webapp.middleware.keep_apart",
    "webapp.middleware.never_cache",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "webapp.accounts.sessions.time_out",
    "webapp.middleware.chosen_language",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "webapp.middleware.LoginRequired",
    "webapp.accounts.access.RightsRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "webapp.audit.middleware.audited",
    "webapp.middleware.GoneMeanwhile",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "webapp.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": ["django.templatetags.i18n", "django.templatetags.static"],
        },
    }
]
FORM_RENDERER = "webapp.rendering.FormRenderer"

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

DATA_UPLOAD_MAX_MEMORY_SIZE = 20 << 20
DATA_UPLOAD_MAX_NUMBER_FILES = 1000

LANGUAGE_CODE = "nl"
LANGUAGES = [("nl", "Nederlands"), ("en", "English")]
LOCALE_PATHS = [Path(__file__).parents[1] / "locale"]  # The worker's messages are there too.
LANGUAGE_COOKIE_AGE = 365 * 24 * 60 * 60
TIME_ZONE = "Europe/Amsterdam"

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "webapp.logs.DiscreetFormatter", "format": "%(levelname)s %(message)s"}},
    "filters": {"not_health": {"()": "django.utils.log.CallbackFilter", "callback": is_not_health_check}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet", "filters": ["not_health"]}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {name: {"level": "ERROR"} for name in ("django", "django.request", "axes", "waitress.queue")},
}
