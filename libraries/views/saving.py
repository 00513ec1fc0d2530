from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaigns.models import Seat
from web.forms import page, refusals_on
from web.versions import keep_newer

_LISTED_ON = {"edge": "edges", "catch": "catches", "role": "roles", "subject": "lore", "archive": "lore"}


def entry_page(
    request: HttpRequest,
    seat: Seat,
    kind: str,
    form: forms.Form,
    save: Callable[[], Any],
    version: str = "",
    **context: Any,
) -> HttpResponse:
    """The form for an entry of that kind, until it is saved; then back to its list."""
    listed_on = _LISTED_ON.get(kind, "library")
    version = version or keep_newer(form)
    if form.is_valid():
        with refusals_on(form):
            messages.success(request, f"{save().name} is saved.")
            return redirect(listed_on, seat.campaign_id)
    return page(
        request,
        f"libraries/{kind}.html",
        {
            "seat": seat,
            "form": form,
            "version": version,
            "kind": {"noun": "Edge" if kind == "edge" else kind, "listed_on": listed_on},
            **context,
        },
    )
