from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from libraries.views.places import Editing
from web.forms import page, refusals_on
from web.versions import keep_newer


def entry_page(
    request: HttpRequest,
    editing: Editing,
    form: forms.Form,
    changes: Callable[[], dict[str, Any]] | None = None,
    version: str = "",
    **context: Any,
) -> HttpResponse:
    """The form for an entry, until it is saved; then back to its list."""
    version = version or keep_newer(form)
    if form.is_valid():
        with refusals_on(form):
            messages.success(request, f"{editing.save(changes() if changes else form.cleaned_data).name} is saved.")
            return redirect(editing.back)
    template = f"libraries/{editing.context['noun'].lower()}.html"
    return page(request, template, {**editing.context, "form": form, "version": version, **context})
