"""Failures as the browser gets them: a page, a sentence for htmx to show, or JSON for the API."""

import re
import sys
from collections.abc import Callable

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from rules.refusal import Conflict, NotYours, Outdated, Refusal, TooFast, Unconfirmed
from web.outages import Outage, outage_behind

_NOTHING_HERE = "That has gone, or it is not for you to see. To join a campaign, ask its GM for an invitation."
_TABLE = re.compile(r"/c/\w+/(?=.)")
"""Of a page within a campaign."""


def status_of(refusal: Refusal) -> int:
    return {NotYours: 403, Conflict: 409, Outdated: 409, Unconfirmed: 428, TooFast: 429}.get(type(refusal), 400)


def headers_of(refusal: Refusal) -> dict[str, str]:
    return {"Retry-After": str(refusal.seconds)} if isinstance(refusal, TooFast) else {}


def failure(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": message}, status=status)
    if "HX-Request" in request.headers:
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    # Without the request, so that it renders even when the database is what failed.
    table = _TABLE.match(request.path)
    context = {"title": title, "message": message, "table_url": table[0] if table else ""}
    return HttpResponse(render_to_string("error.html", context), status=status)


class RefusalMiddleware:
    """Answers a refusal that no form took."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        # Pages hold secrets and live state, so neither the Back button nor a proxy may keep them.
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, Refusal):
            return None
        response = failure(request, status_of(exception), "That can’t be done", exception.message)
        for name, value in headers_of(exception).items():
            response[name] = value
        return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return failure(request, 413, "Too large", "That is more than the 2.5 MB that the server takes as text.")
    return failure(request, 400, "That didn’t make sense", "The request was garbled. Try it again.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return failure(request, 403, "Not allowed", "You are not allowed to do that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return failure(request, 404, "Nothing here", _NOTHING_HERE)


def outage_failure(request: HttpRequest, outage: Outage) -> HttpResponse:
    return failure(request, outage.status, "The server needs a moment", outage.message)


def server_error(request: HttpRequest) -> HttpResponse:
    if outage := outage_behind(sys.exception()):
        return outage_failure(request, outage)
    message = "The server ran into a fault. Try again; if it keeps happening, its terminal window says why."
    return failure(request, 500, "Something went wrong", message)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "This page is out of date, or cookies are switched off. Reload it and try again."
    return failure(request, 403, "Please try again", message)
