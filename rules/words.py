"""How the games write numbers, lists and names."""

import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def added(modifier: int) -> str:
    """A modifier as the tail of a sum: " + 1", " − 2", or nothing."""
    return f" {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else ""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def one(noun: str) -> str:
    return f"{'an' if fold(noun).startswith(tuple('aeio')) else 'a'} {noun}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def first_few(items: Sequence[str], most: int = 10) -> list[str]:
    """For a message that must stay short: the rest become "12 more"."""
    return list(items) if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1:,} more"]


def fold(name: str) -> str:
    """The form in which names are compared: letter case, spacing, width and invisible marks make no difference."""
    if name.isascii():
        return " ".join(name.lower().split())
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.split())


def nearest(name: str, among: Iterable[str]) -> str:
    """The end of a refusal: " Did you mean Swimming?", or nothing."""
    names = {fold(other): other for other in among}
    return "".join(f" Did you mean {names[near]}?" for near in get_close_matches(fold(name)[:200], names, n=1))
