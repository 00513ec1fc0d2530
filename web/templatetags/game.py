from collections.abc import Iterable
from fractions import Fraction

from django import template
from django.forms.utils import flatatt
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString

from rules import words
from rules.feats import Sheet
from rules.manual import anchor
from rules.ratings import Rating
from rules.views import manual_page

register = template.Library()
register.filter("signed", words.signed)
register.filter("number", words.number)
register.filter("listed", words.listed)


@register.filter
def percent(chance: Fraction | float) -> str:
    return f"{float(chance):.1%}"


@register.filter
def surplus(amount: float) -> str:
    return f"{round(amount, 1) + 0:+.1f}".replace("-", "−")


@register.filter
def added(modifier: int) -> str:
    """A modifier as the tail of a sum: " + 1", " − 2", or nothing."""
    return f" {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else ""


@register.filter
def leanings(sides: Iterable[Rating]) -> str:
    return words.listed(side.name for side in sides if side.value)


@register.simple_tag
def select(name: str, choices: Iterable[tuple[object, str]], chosen: object, label: str, **more: str) -> SafeString:
    """A chosen value that the list lacks is added to it, so that saving the form never loses one."""
    options, chosen = {str(value): words for value, words in choices}, "" if chosen is None else str(chosen)
    if chosen:
        options.setdefault(chosen, chosen)
    return format_html(
        '<select class="field" name="{}" aria-label="{}"{}>{}</select>',
        name,
        label,
        flatatt({key.replace("_", "-"): escape(value) for key, value in more.items()}),
        format_html_join(
            "", '<option value="{}"{}>{}</option>', ((v, " selected" * (v == chosen), w) for v, w in options.items())
        ),
    )


@register.simple_tag
def term(words: str, key: str = "") -> SafeString:
    """Words that explain themselves when tapped. docs/words.md must have a heading for them, or for the key."""
    found = manual_page("words").terms[anchor(key or words)]
    return format_html('<a class="term" href="/rules/words/#{}">{}</a>', found.id, words)


@register.filter
def explained(words: str) -> str:
    """As a term, if it is one."""
    return term(words) if anchor(str(words)) in manual_page("words").terms else words


@register.simple_tag
def icon(name: str) -> SafeString:
    """One of the symbols in templates/parts/icons.html."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.inclusion_tag("parts/follow.html", takes_context=True)
def follow(context: template.Context, subjects: str = "") -> dict[str, str]:
    """A tag and not an include, which would take any page's own `subjects` for these."""
    return {"path": context["request"].path, "subjects": subjects}


@register.simple_tag
def faults_at(sheet: Sheet, *place: object) -> list[str]:
    return [fault.message for fault in sheet.faults if fault.place == "-".join(map(str, place))]
