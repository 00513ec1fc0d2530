"""Everything has a default. docs/server.md lists what the environment can change."""

import sys
from datetime import timedelta
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from thrice.data_dir import data_dir, secret_key

env = environ.Env()


def _number(name: str, default: int) -> int:
    given = env.str(name, default="").strip() or str(default)
    if not given.isdecimal():
        raise ImproperlyConfigured(f"{name} should be a whole number, such as {default}. It is {given}")
    return int(given)


THRICE_DATA_DIR = data_dir()
THRICE_URL: str = env.str("THRICE_URL", default="").strip().rstrip("/")
THRICE_HOST: str = env.str("THRICE_HOST", default="127.0.0.1")
"""The address that the server listens on. `thrice serve` sets it."""
THRICE_TRUSTED_PROXIES: str = env.str("THRICE_TRUSTED_PROXIES", default="") or "127.0.0.1,::1"
THRICE_POSTS_A_MINUTE = _number("THRICE_POSTS_A_MINUTE", 240)
THRICE_STREAMS_A_PERSON = _number("THRICE_STREAMS_A_PERSON", 50)
THRICE_LOCK_SECONDS = max(_number("THRICE_LOCK_SECONDS", 10), 1)
THRICE_BACKUPS_KEPT = _number("THRICE_BACKUPS_KEPT", 7)
# On Windows, the loop that `thrice.serving` uses fails if it has more than 512 sockets to watch.
_windows = sys.platform == "win32"
THRICE_STREAMS_A_WORKER = _number("THRICE_STREAMS_A_WORKER", 300 if _windows else 10_000)
THRICE_CONNECTIONS_A_WORKER = _number("THRICE_CONNECTIONS_A_WORKER", THRICE_STREAMS_A_WORKER + 9_000)
if _windows:
    THRICE_CONNECTIONS_A_WORKER = min(THRICE_CONNECTIONS_A_WORKER, 480)

_url = urlsplit(THRICE_URL)
if THRICE_URL and not (_url.scheme in ("http", "https") and _url.hostname and not _url.path):
    raise ImproperlyConfigured(
        f"THRICE_URL should look like https://games.example.org, with no path. It is {THRICE_URL}"
    )
_https = _url.scheme == "https"

# An editable install also gets a copy of these inside the package, which goes stale, so the checkout's come first.
_package = Path(__file__).resolve().parent
ASSETS = _package.parent if (_package.parent / "manage.py").exists() else _package
THRICE_STYLE_SHEETS = (
    *("theme", "base", "controls", "layout", "game", "builder", "table", "answers"),
    *("markdown", "posts", "scene", "timeline", "grid", "feats", "village", "hexagram", "print"),
)
"""They go out as one file, css/every-page.css, in this order. Apart, their requests and headers slow a phone."""
_static = sorted(path for path in (ASSETS / "static").rglob("*") if path.is_file())
_edition = sha256(b"".join([version("drf-spectacular-sidecar").encode(), *map(Path.read_bytes, _static)]))
_edition.update(" ".join(THRICE_STYLE_SHEETS).encode())

DEBUG = False
SECRET_KEY = env.str("THRICE_SECRET_KEY", default="") or secret_key(THRICE_DATA_DIR)
ALLOWED_HOSTS = ["*"]  # No pattern matches every IP address, so `web.addresses.HostMiddleware` does the checking.
ROOT_URLCONF = "thrice.urls"
STATIC_URL = f"/static/{_edition.hexdigest()[:10]}/"
USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "hosting",
    "transfer",
    "table",
    "journal",
    "play",
    "characters",
    "libraries",
    "campaigns",
    "accounts",
    "web",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.forms",
    "axes",
    "rest_framework",
    "drf_spectacular",
]

THRICE_GAMES = [
    "games.three_d6",
    "games.edge",
    "games.double",
    "games.grid",
    "games.after_dark",
    "games.two_sides",
]

# See `web.hooks`.
THRICE_BEFORE_RENAMING = ["characters.sections.villager.games.require_voice_everywhere"]
THRICE_AFTER_LEAVING_PLAY = ["play.actions.leaving.end_what_waits"]
THRICE_AFTER_A_CHANGE_OF_PART = ["play.actions.leaving.follow_its_part"]
THRICE_AFTER_A_CHANGE_TO_THE_LIBRARY = ["characters.actions.goals.follow_every_goal"]
THRICE_AROUND_CHANGING_A_HANDOUT = "journal.actions.changing.changing"

MIDDLEWARE = [
    "web.addresses.ProxyMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "web.assets.CompressingMiddleware",
    "csp.middleware.CSPMiddleware",
    "web.assets.StaticMiddleware",
    "web.addresses.HostMiddleware",
    "hosting.damage.DamageMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.signing_in.SignInMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
    "web.errors.RefusalMiddleware",
    "web.receipts.ReceiptMiddleware",
]

FORM_RENDERER = "web.forms.Renderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,  # For the widgets of `django.forms`.
        "OPTIONS": {"environment": "thrice.templating.environment"},
    }
]

_database: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": THRICE_DATA_DIR / "thrice.sqlite3"}
if env.str("DATABASE_URL", default=""):
    if not env.str("DATABASE_URL").startswith(("postgres", "psql", "pgsql", "sqlite")):
        raise ImproperlyConfigured("DATABASE_URL should look like postgres://user:password@host/name")
    _database = env.db()
if _database["ENGINE"] == "django.db.backends.sqlite3":
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": THRICE_LOCK_SECONDS,
        # A connection's cache is emptied by each write of another's, so a large one would only take memory.
        # `transfer.backups.served.settle` makes the checkpoints, and says why no connection may make its own.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-256; "
        "PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit=8000000;",
    }
else:
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise ImproperlyConfigured(
            "PostgreSQL needs its library, libpq, which Thrice cannot install on this kind of computer. "
            "Install PostgreSQL and put its bin folder on the PATH, or leave DATABASE_URL unset to use SQLite."
        ) from None
    # A database that vanishes without a word is given up on within half a minute.
    _patience = {"connect_timeout": 5, "keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 25_000}
    _database["OPTIONS"] = _patience | _database.get("OPTIONS", {})
# `thrice.handler` has a fixed few threads, and each keeps its connection.
DATABASES = {"default": _database | {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
    "accounts.sessions.SessionBackend",
]
LOGIN_URL = "sign-in"
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_FORM_FIELD = "username"  # The key under which `throttled_name` is always handed the name.
AXES_USERNAME_CALLABLE = "accounts.signing_in.throttled_name"
AXES_LOCKOUT_CALLABLE = "accounts.signing_in.locked_out"
AXES_FAILURE_LIMIT = "accounts.signing_in.failure_limit"
AXES_COOLOFF_TIME = timedelta(minutes=5)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_SENSITIVE_PARAMETERS = ["username", "ip_address", "name", "current_password"]  # It stores the rest of a form.

# Cookies are shared by every port of a host, so they have names that no other program on a laptop uses.
SESSION_ENGINE = "accounts.sessions"
SESSION_COOKIE_NAME = "thrice_session"
SESSION_COOKIE_AGE = int(timedelta(days=365).total_seconds())
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
CSRF_COOKIE_NAME = "thrice_csrf"
CSRF_TRUSTED_ORIGINS = [THRICE_URL] if THRICE_URL else []
CSRF_FAILURE_VIEW = "web.errors.csrf_failure"
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None  # Over plain HTTP, browsers only complain of it.
if _https:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT, SECURE_SSL_HOST = True, _url.netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^api/"]  # Programs beside the server need not go round by the proxy.
    SECURE_HSTS_SECONDS = _number("THRICE_HSTS_DAYS", 30) * 86400
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {"default-src": [SELF], "base-uri": [NONE], "form-action": [SELF], "frame-ancestors": [NONE]}
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "accounts.signing_in.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["web.api.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "web.api.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "web.schema.Schema",
    "EXCEPTION_HANDLER": "web.api.exception_handler",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Thrice",
    "VERSION": version("thrice"),
    "DESCRIPTION": "Make a token on [your account page](/account/), and send it as `Authorization: Bearer TOKEN`.",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "CharacterState": "characters.models.Character.State",
        "PetitionState": "characters.models.Petition.State",
        "PeriodKind": "play.models.Period.Kind",
        "BelongingKind": "characters.models.Belonging.Kind",
        "SuggestedCatchKind": "libraries.models.Catch.Kind",
        "MortalKind": "rules.edge.edges.MORTAL_CHOICES",
        "RoleKind": "libraries.api.roles.KINDS",
        "RequestState": "play.models.Ask.State",
        "PageKind": "play.models.Handout.Kind",
        "ReplyAnswer": "journal.models.Reply.Answer",
        "PetitionAnswer": "characters.models.Petition.ANSWERS",
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"class": "web.logs.Formatter", "format": "%(asctime)s %(levelname)s %(message)s"}},
    "filters": {"outages": {"()": "web.logs.Outages"}},
    "handlers": {"terminal": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["outages"]}},
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {  # Or each refusal would be logged.
        "django": {"level": "ERROR"},
        "axes": {"level": "ERROR"},
        "django.security.RequestDataTooBig": {"level": "CRITICAL"},
    },
}
