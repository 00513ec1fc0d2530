import os
from importlib.resources import files

from django.conf import settings
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "thrice.settings")
_django = get_asgi_application()

from table.live.streams import Streams  # noqa: E402  It imports models, which need Django set up.

# Browsers ask each time whether a file has changed, so an upgrade never meets an old script.
_static = ServeStaticASGI(_django, root=settings.ASSETS / "static", prefix=settings.STATIC_URL, max_age=0)
_static.add_files(str(files("drf_spectacular_sidecar") / "static"), prefix=settings.STATIC_URL)

application = Streams(_static)
