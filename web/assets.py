"""Style sheets and scripts, and compressing whatever is text."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import cache
from importlib.resources import files

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from servestatic import ServeStatic

_TEXT = ("text/", "application/json", "application/yaml", "application/vnd.oai", "image/svg")


@cache
def _every_pages_styles() -> bytes:
    sheets = [settings.ASSETS / f"static/css/{name}.css" for name in settings.THRICE_STYLE_SHEETS]
    return b"\n".join(sheet.read_bytes() for sheet in sheets)


@cache
def _static() -> ServeStatic:
    """STATIC_URL changes with any file, so browsers may keep what is under it. /static/ is for outside links."""
    static = ServeStatic(None, max_age=0, immutable_file_test=f"^{settings.STATIC_URL}")
    for prefix in (settings.STATIC_URL, "/static/"):
        static.add_files(settings.ASSETS / "static", prefix)
        static.add_files(str(files("drf_spectacular_sidecar") / "static"), prefix)
    return static


class StaticMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path == f"{settings.STATIC_URL}css/every-page.css":
            for_good = {"Cache-Control": "max-age=315360000, public, immutable"}
            return HttpResponse(_every_pages_styles(), content_type="text/css; charset=utf-8", headers=for_good)
        found = _static().files.get(request.path) if request.path.startswith("/static/") else None
        if found is None:
            return self.get_response(request)
        answer = found.get_response(request.method or "", request.META)
        with answer.file or nullcontext():
            content = answer.file.read() if answer.file else b""
        return HttpResponse(content, status=answer.status, headers=dict(answer.headers))


class CompressingMiddleware(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        kind = response.get("Content-Type", "")
        # A stream goes on after its response, and a range counts plain bytes.
        if kind.startswith(_TEXT) and kind != "text/event-stream" and response.status_code != 206:
            return super().process_response(request, response)
        return response
