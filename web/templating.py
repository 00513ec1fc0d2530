"""What any template may use."""

from collections.abc import Iterable
from datetime import datetime
from fractions import Fraction
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any

from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.template import defaultfilters, engines
from django.template.backends.utils import csrf_input
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from markupsafe import Markup

from rules import words
from rules.manual import anchor
from rules.views import manual_page
from web import drafts


@lru_cache(20_000)
def url(name: str, *arguments: object) -> str:
    """A page asks for hundreds, and mostly the same ones as last time."""
    return reverse(name, args=arguments)


def query_with(request: HttpRequest, **changes: object) -> str:
    """This request's query string, with these values changed. None takes one away."""
    query = request.GET.copy()
    for name, value in changes.items():
        query.setlist(name, [] if value is None else [str(value)])
    if encoded := query.urlencode():
        return f"?{encoded}"
    return "?" if request.GET else ""


@cache
def macros_of(template: str) -> Any:
    """For a template that is chosen as the page is drawn, or whose macros Python calls."""
    return engines["jinja2"].get_template(template).template.module  # type: ignore[attr-defined]


@cache
def icon(name: str) -> Markup:
    """One of the symbols in templates/macros/icons.html."""
    return Markup('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>').format(name)


@lru_cache(500)
def term(text: str, key: str = "") -> Markup:
    """Words that explain themselves when tapped. docs/words.md must have a heading for them, or for the key."""
    found = manual_page("words").terms[anchor(key or text)]
    return Markup('<a class="term" href="/rules/words/#{}">{}</a>').format(found.id, text)


@lru_cache(500)
def explained(text: str) -> str:
    """As a term, if it is one."""
    return term(text) if anchor(text) in manual_page("words").terms else text


def select(name: str, choices: Iterable[tuple[object, str]], chosen: object, label: str, **attributes: str) -> Markup:
    """A chosen value that the list lacks is added to it, so that saving the form never loses one."""
    options = {str(value): text for value, text in choices}
    chosen = "" if chosen is None else str(chosen)
    if chosen:
        options.setdefault(chosen, chosen)
    hyphenated = {key.replace("_", "-"): value for key, value in attributes.items()}
    return macros_of("macros/controls.html").select_field(name, options, chosen, label, hyphenated)


def runs_of(things: Iterable[Any], attribute: str) -> list[tuple[Any, list[Any]]]:
    """As Jinja2's `groupby`, but in the order given."""
    return [(value, list(run)) for value, run in groupby(things, attrgetter(attribute))]


def boolean(value: object) -> str:
    return "true" if value else "false"


def capfirst(text: str) -> str:
    return text[:1].upper() + text[1:]


def clock(moment: datetime) -> str:
    return f"{moment.hour:02}:{moment.minute:02}"


def decimals(amount: float, places: int) -> str:
    return f"{amount:.{places}f}"


def percent(chance: Fraction | float) -> str:
    return f"{float(chance):.1%}"


def surplus(amount: float) -> str:
    return f"{round(amount, 1) + 0:+.1f}".replace("-", "−")


GLOBALS: dict[str, Any] = {
    "counted": words.counted,
    "csrf_field": csrf_input,
    "get_messages": get_messages,
    "icon": icon,
    "macros_of": macros_of,
    "query_with": query_with,
    "select": select,
    "static": cache(static),
    "term": term,
    "time_now": timezone.now,
    "url": url,
}
FILTERS: dict[str, Any] = {
    "added": words.added,
    "boolean": boolean,
    "capfirst": capfirst,
    "clock": clock,
    "date": defaultfilters.date,
    "decimals": decimals,
    "explained": explained,
    "listed": words.listed,
    "number": words.number,
    "part": drafts.part,
    "percent": percent,
    "runs_of": runs_of,
    "signed": words.signed,
    "surplus": surplus,
    "truncatechars": defaultfilters.truncatechars,
}
