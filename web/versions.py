"""A form from an older tab overwrites nothing: it carries a digest of each field as it was when the form was drawn."""

import json
from collections.abc import Mapping
from enum import Enum, auto
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.html import strip_tags
from django.utils.safestring import SafeString

from web.ids import id_from
from web.text import tidied

FIELD = "version"
SAVE_AGAIN = "Save again to put yours in its place."


class Newer(Enum):
    """Whose value is the newer."""

    TYPED = auto()
    STORED = auto()
    BOTH = auto()


def _digest(value: object) -> str:
    return id_from(json.dumps(value, sort_keys=True, default=str))[:6]


def version_of(stored: Mapping[str, object]) -> str:
    return " ".join(f"{id_from(name)[:6]}:{_digest(value)}" for name, value in stored.items())


def newer(sent: Mapping[str, Any], name: str, typed: object, stored: object) -> Newer:
    """A caller that sends no version is taken at its word."""
    if not sent.get(FIELD) or typed == stored:
        return Newer.TYPED
    drawn = dict(pair.partition(":")[::2] for pair in sent[FIELD].split()).get(id_from(name)[:6])
    if drawn == _digest(stored):
        return Newer.TYPED
    return Newer.STORED if drawn in (None, _digest(typed)) else Newer.BOTH


def keep_newer(form: forms.BaseForm) -> str:
    """Call it before the form is checked. Gives the version for the page.

    A field that only somebody else has changed takes their value. One that both have changed is refused, once.
    """
    stored = {field.name: _plain(field, field.initial) for field in form}
    if form.is_bound and isinstance(form.data, QueryDict):
        form.data = data = form.data.copy()
        clashes = {}
        for field in form:
            which = newer(data, field.name, _plain(field, field.data), stored[field.name])
            if which is Newer.STORED:
                data.setlist(field.name, stored[field.name])
            elif which is Newer.BOTH:
                clashes[field.name] = _in_words(field, stored[field.name])
        for name, theirs in clashes.items():
            message = f"Since you opened this page, somebody has changed this to {theirs}. {SAVE_AGAIN}"
            form.add_error(name, message)
    return version_of(stored)


def _plain(field: forms.BoundField, value: object) -> list[str]:
    """As a browser would send it."""
    if isinstance(field.field, forms.BooleanField):
        return ["on"] if value else []
    values = value if isinstance(value, list | tuple) else [value]
    return sorted(text for each in values if each is not None and (text := tidied(str(each))))


def _in_words(field: forms.BoundField, values: list[str]) -> str:
    labels = {
        str(value): strip_tags(label) if isinstance(label, SafeString) else label
        for value, label in getattr(field.field, "choices", ())
    }
    return ", ".join(f"“{labels.get(value, value)}”" for value in values) or "nothing"
