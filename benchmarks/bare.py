"""Settings for `benchmarks.bare_urls`.

With BARE=stock it has Django's own handler and the two middlewares that it needs. Otherwise it has all of Thrice's.
"""

import os

from thrice.settings import *  # noqa: F403
from thrice.settings import DATABASES

ROOT_URLCONF = "benchmarks.bare_urls"
if os.environ["BARE"] == "stock":
    MIDDLEWARE = [
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
    ]
    DATABASES["default"]["CONN_MAX_AGE"] = 0  # As Django advises under ASGI, with a pool where there is one.
    if "postgresql" in DATABASES["default"]["ENGINE"]:
        DATABASES["default"]["OPTIONS"]["pool"] = {"min_size": 8}
