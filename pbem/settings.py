"""Every setting comes from the environment. docs/hosting.md lists them."""

from datetime import timedelta
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from django.core.exceptions import ImproperlyConfigured
from django.utils.log import CallbackFilter

from pbem import datafolder
from pbem.host.logs import is_not_a_health_check

django_stubs_ext.monkeypatch()
env = environ.Env()
PACKAGE = Path(__file__).resolve().parent
DATA = datafolder.locate()

# Without a public address, the site is for this machine alone.
IS_LOCAL = not env.str("PBEM_SITE_URL", "")
PORT = env.int("PBEM_PORT", 8000)
SMTP_PORT = env.int("PBEM_SMTP_PORT", 2525)
BIND = env.str("PBEM_BIND", "") or "127.0.0.1"
# A PEM file with the certificate chain and its key. With it, the listener offers STARTTLS.
SMTP_CERTIFICATE = env.str("PBEM_SMTP_CERTIFICATE", "")
_local_port = env.int("PBEM_PORT", datafolder.last_port(DATA) or PORT)
SITE_URL = env.str("PBEM_SITE_URL", "").rstrip("/") or f"http://127.0.0.1:{_local_port}"
_site = urlsplit(SITE_URL)
if _site.scheme not in ("http", "https") or not _site.hostname or _site.path:
    raise ImproperlyConfigured(f"PBEM_SITE_URL must look like https://example.org, not {SITE_URL}.")
if not IS_LOCAL and not env.str("PBEM_SECRET_KEY", ""):
    raise ImproperlyConfigured(
        "PBEM_SITE_URL is set, so PBEM_SECRET_KEY must be set too. This makes one: "
        "python3 -c 'import secrets; print(secrets.token_urlsafe(50))'"
    )

SECRET_KEY = env.str("PBEM_SECRET_KEY", "") or datafolder.stored_secret_key(DATA)
ALLOWED_HOSTS = [_site.hostname, "127.0.0.1", "localhost", "[::1]"]
CSRF_TRUSTED_ORIGINS = [SITE_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _site.scheme == "https"
SECURE_SSL_REDIRECT = _site.scheme == "https"
SECURE_HSTS_SECONDS = 365 * 24 * 3600 * SECURE_SSL_REDIRECT
# They would bind every other site under the host's domain, which is not ours to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SESSION_COOKIE_AGE = 365 * 24 * 3600

if env.str("DATABASE_URL", ""):
    DATABASES = {"default": env.db_url("DATABASE_URL")}
else:
    _file = datafolder.create(DATA) / "pbem.sqlite3"
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": _file}}
DATABASES["default"] |= {"CONN_MAX_AGE": 600, "CONN_HEALTH_CHECKS": True}
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # FULL, because mail is acknowledged on commit, and that must outlast a power cut.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL;PRAGMA synchronous=FULL;PRAGMA cache_size=-16000",
    }

MAIL_DOMAIN = env.str("PBEM_MAIL_DOMAIN", "") or ("pbem.localhost" if IS_LOCAL else _site.hostname)
MAIL_ADDRESS = (env.str("PBEM_MAIL_ADDRESS", "") or f"play@{MAIL_DOMAIN}").lower()
if MAIL_ADDRESS.count("@") != 1 or "+" in MAIL_ADDRESS or not 0 < MAIL_ADDRESS.index("@") <= 32:
    raise ImproperlyConfigured(
        "PBEM_MAIL_ADDRESS must be a plain address with no + and at most 32 characters before "
        f"the @, not {MAIL_ADDRESS}."
    )
MAILDIR = DATA / "mail"
HAS_MAIL_SERVER = bool(env.str("EMAIL_URL", ""))
HAS_MAILBOX_PAGE = IS_LOCAL and not HAS_MAIL_SERVER
# Links to a site on loopback are of no use to people who get real mail from it.
MAIL_HAS_LINKS = not (IS_LOCAL and HAS_MAIL_SERVER)
EMAIL_BACKEND = "pbem.mail.maildir.MaildirBackend"
EMAIL_TIMEOUT = 30
if HAS_MAIL_SERVER:
    vars().update(env.email_url("EMAIL_URL"))

IMAP_URL = env.str("PBEM_IMAP_URL", "")
WEBHOOK_SECRET = env.str("PBEM_WEBHOOK_SECRET", "")
if WEBHOOK_SECRET and not all(WEBHOOK_SECRET.partition(":")):
    raise ImproperlyConfigured("PBEM_WEBHOOK_SECRET must look like user:password.")
_ways_in = ["imap"] * bool(IMAP_URL) + ["webhook"] * bool(WEBHOOK_SECRET)
MAIL_WAYS_IN = env.list("PBEM_MAIL_IN", default=_ways_in or ["smtp"])
if not set(MAIL_WAYS_IN) <= {"smtp", *_ways_in}:
    raise ImproperlyConfigured(
        "PBEM_MAIL_IN lists smtp, imap (with PBEM_IMAP_URL) or webhook (with PBEM_WEBHOOK_SECRET)."
    )
ANYMAIL: dict[str, Any] = {
    "WEBHOOK_SECRET": WEBHOOK_SECRET,
    **{k.removeprefix("ANYMAIL_"): v for k, v in env.ENVIRON.items() if k.startswith("ANYMAIL_")},
}

MESSAGES_PER_HOUR = env.int("PBEM_MESSAGES_PER_HOUR", 600)
INVITATIONS_PER_DAY = env.int("PBEM_INVITATIONS_PER_DAY", 50)
VACATION_DAYS = env.int("PBEM_VACATION_DAYS", 30)
RULES_TIME_LIMIT = env.float("PBEM_RULES_SECONDS", 60)
# A part of the site that is silent for this long has had an outage, and the clocks give it back.
OUTAGE_AFTER = timedelta(minutes=10)

BROKER_FOLDER = DATA / "broker"
CELERY_BROKER_URL = env.str("CELERY_BROKER_URL", "") or "filesystem://localhost"
USES_FOLDER_BROKER = CELERY_BROKER_URL.startswith("filesystem://")
CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {"socket_timeout": 5, "socket_connect_timeout": 2}
if USES_FOLDER_BROKER:
    CELERY_BROKER_TRANSPORT = "pbem.host.broker:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "data_folder_in": str(BROKER_FOLDER),
        "control_folder": str(BROKER_FOLDER),
        "polling_interval": 0.1,
    }
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
# The sweep repeats whatever could not be published, so nobody waits for a broker that is down.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_DEFAULT_QUEUE = "turns"
# Somebody is waiting for what is on the first two, so some workers should serve those alone.
PROMPT_QUEUES = ("turns", "answers")
QUEUES = (*PROMPT_QUEUES, "mail", "bots")
_SLOW_TASKS = (
    "play_bots",
    "process_slow_game",
    "tend_leagues",
    "sweep_archive",
    "index_game",
    "animate",
    "import_upload",
)
CELERY_TASK_ROUTES = {
    "pbem.send_answer": {"queue": "answers"},
    "pbem.send_letter": {"queue": "mail"},
    **{f"pbem.{task}": {"queue": "bots"} for task in _SLOW_TASKS},
}
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_DB_REUSE_MAX = 1000
CELERY_BEAT_SCHEDULE: dict[str, Any] = {
    "sweep": {"task": "pbem.sweep", "schedule": 10.0, "options": {"expires": 60}},
    "leagues": {"task": "pbem.tend_leagues", "schedule": 30.0, "options": {"expires": 30}},
    "archive": {"task": "pbem.sweep_archive", "schedule": 60.0, "options": {"expires": 60}},
    **{
        f"{queue} queue": {
            "task": "pbem.note_queue",
            "args": [queue],
            "schedule": 60.0,
            "options": {"queue": queue, "expires": 300},
        }
        for queue in QUEUES[1:]
    },
}

INSTALLED_APPS = [
    "pbem.host",
    "pbem.accounts",
    "pbem.games",
    "pbem.mail",
    "pbem.turns",
    "pbem.inbox",
    "pbem.play",
    "pbem.archive",
    "pbem.api",
    "pbem.leagues",
    "pbem.moderation",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "pbem.urls"
AUTH_USER_MODEL = "accounts.Account"
LOGIN_URL = "sign-in"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False
DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 1024 * 1024
REST_FRAMEWORK = {
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    # How many proxies add to X-Forwarded-For. Throttling tells strangers apart by it.
    "NUM_PROXIES": env.int("PBEM_PROXIES", 0 if IS_LOCAL else 1),
}
API_REQUESTS_PER_MINUTE = env.int("PBEM_API_REQUESTS_PER_MINUTE", 600)
SPECTACULAR_SETTINGS = {
    "TITLE": "pbem",
    "DESCRIPTION": "Play and study games. Tokens are made on the settings page.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
}

# The wheel carries the checkout's templates/ inside the package.
_templates = (
    PACKAGE / "templates" if (PACKAGE / "templates").is_dir() else PACKAGE.parent / "templates"
)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_templates],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "pbem.host.context.site",
            ]
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [PACKAGE / "static", ("fonts", str(files("font_source_sans_pro") / "files"))]
WHITENOISE_USE_FINDERS = True

METRICS_TOKEN = env.str("PBEM_METRICS_TOKEN", "")
_FORMATS = {"plain": "pbem.host.logs.PlainLines", "json": "pbem.host.logs.JsonLines"}
_log_format = env.str("PBEM_LOG_FORMAT", "") or ("plain" if IS_LOCAL else "json")
if _log_format not in _FORMATS:
    raise ImproperlyConfigured(f"PBEM_LOG_FORMAT is plain or json, not {_log_format}.")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"chosen": {"()": _FORMATS[_log_format]}},
    "filters": {"not_health": {"()": CallbackFilter, "callback": is_not_a_health_check}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "chosen",
            "filters": ["not_health"],
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "pbem": {"level": "INFO" if _log_format == "json" else "WARNING"},
        "django.request": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
