from typing import Any

from campaigns.allowances import MEGABYTE


def megabytes(size: int) -> str:
    """In the unit of the quota. Jinja2's `filesizeformat` would change the unit with the size."""
    return f"{max(size / MEGABYTE, 0.1 if size else 0):,.1f}\N{NO-BREAK SPACE}MB"


GLOBALS: dict[str, Any] = {}
FILTERS: dict[str, Any] = {"megabytes": megabytes}
