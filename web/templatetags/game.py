from fractions import Fraction

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from rules import words

register = template.Library()
register.filter("signed", words.signed)
register.filter("number", words.number)
register.filter("listed", words.listed)


@register.filter
def percent(chance: Fraction | float) -> str:
    return f"{float(chance):.1%}"


@register.filter
def added(modifier: int) -> str:
    """A modifier as the tail of a sum: " + 1", " − 2", or nothing."""
    return f" {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else ""


@register.simple_tag
def icon(name: str) -> SafeString:
    """One of the symbols in templates/parts/icons.html."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)
