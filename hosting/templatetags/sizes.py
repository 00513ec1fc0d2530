from django import template

from campaigns.allowances import MEGABYTE

register = template.Library()


@register.filter
def megabytes(size: int) -> str:
    """In the unit of the quota. Django's `filesizeformat` counts in 1,024s."""
    return f"{max(size / MEGABYTE, 0.1 if size else 0):,.1f}\N{NO-BREAK SPACE}MB"
