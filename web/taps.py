from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST


def tap(act: Callable[..., object]) -> Callable[..., HttpResponse]:
    """A button whose answer is empty. What it changed comes by the stream, to this screen as to every other."""

    @require_POST
    @wraps(act)
    def view(request: HttpRequest, **ids: Any) -> HttpResponse:
        act(request, **ids)
        return HttpResponse(status=204)

    return view
