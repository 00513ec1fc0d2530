"""How the games write numbers, lists and names."""

import unicodedata
from collections.abc import Iterable


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def one(noun: str) -> str:
    return f"{'an' if fold(noun).startswith(tuple('aeio')) else 'a'} {noun}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def fold(name: str) -> str:
    """The form in which names are compared: letter case, spacing, width and invisible marks make no difference."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.split())
