from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, tzinfo
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.forms.renderers import TemplatesSetting
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from rules.dice import Throw
from rules.refusal import NotYours, Refusal
from rules.three_d6.roll import DICE
from web.text import LONGEST_MESSAGE, LONGEST_NAME

REFUSED = 422
"""The status of a page that shows its own errors. The browser swaps in no other failure."""


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


@dataclass(frozen=True)
class Refused:
    """A refusal for a page to show at the control that was used, which sends its name as `at`."""

    at: str | None = None
    message: str = ""


class SentFields(forms.Form):
    """Checks only the fields that were sent, like a PATCH."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.fields = {name: field for name, field in self.fields.items() if name in self.data}


class Repeated(forms.Field):
    """Every value sent under one name."""

    widget = forms.MultipleHiddenInput

    def to_python(self, value: Any) -> list[str]:
        return [forms.CharField(strip=False).clean(item) for item in value or () if item]


class ZoneField(forms.CharField):
    """UTC unless one is given."""

    def clean(self, value: Any) -> tzinfo:
        name = super().clean(value)
        try:
            return ZoneInfo(name) if name else UTC
        except (KeyError, ValueError, OSError):
            raise forms.ValidationError("That is no time zone. Give one such as Europe/Oslo.") from None


class DiceForm(forms.Form):
    """Real dice, typed in."""

    die0 = forms.IntegerField(label="Dice")
    die1 = forms.IntegerField(label="Dice")
    die2 = forms.IntegerField(label="Dice")

    def __init__(self, *args: Any) -> None:
        """Every field is optional. None is changed after that, so they are shared, where Django would copy them."""
        self.base_fields = {}  # type: ignore[misc]
        super().__init__(*args)
        self.fields = dict(self.declared_fields)
        for field in self.fields.values():
            field.required = False

    @property
    def dice(self) -> list[forms.BoundField]:
        return [self[f"die{place}"] for place in range(DICE)]

    @property
    def faces(self) -> Throw:
        return tuple(face for die in self.dice if (face := self.cleaned_data.get(die.name)) is not None)


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def name_field(label: str, help_text: str = "", **attrs: Any) -> forms.CharField:
    return forms.CharField(
        label=label,
        help_text=help_text,
        max_length=LONGEST_NAME,
        error_messages={"required": "Give a name."},
        widget=forms.TextInput({"autocomplete": "off", "dir": "auto", **attrs}),
    )


def passage_field(
    label: str, help_text: str = "", longest: int | None = LONGEST_MESSAGE, rows: int = 2
) -> forms.CharField:
    widget = forms.Textarea({"rows": rows, "dir": "auto"})
    return forms.CharField(label=label, help_text=help_text, required=False, max_length=longest, widget=widget)


@contextmanager
def refusals_on(form: forms.BaseForm) -> Iterator[None]:
    """Show an action's refusal beside the field that it names."""
    try:
        yield
    except NotYours:
        raise
    except Refusal as refusal:
        shown = refusal.field in form.fields and not form.fields[refusal.field].widget.is_hidden
        form.add_error(refusal.field if shown else None, refusal.message)


def page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """A page with a form. A post that comes back to it was refused."""
    return render(request, template, context, status=REFUSED if request.method == "POST" else 200)


def cleaned(form: forms.Form) -> dict[str, Any]:
    """For a control with no form on the page to show errors in."""
    if not form.is_valid():
        field, errors = next(iter(form.errors.items()))
        raise Refusal(str(errors[0]), field)
    return form.cleaned_data
