"""How the games write numbers, lists and names."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from typing import Protocol, TypeVar

_PLAIN_PUNCTUATION = {
    ord(mark): plain for plain, marks in {"'": "‘’‚‛ʼʻ′`´‹›", '"': "“”„‟″«»", "-": "‐‑‒–—―−"}.items() for mark in marks
}
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe"})


class HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=HasName)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def added(modifier: int) -> str:
    """A modifier as the tail of a sum: " + 1", " − 2", or nothing."""
    return f" {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else ""


def counted(count: int, noun: str) -> str:
    if count == 1:
        return f"1 {noun}"
    if noun.endswith(("ty", "ry")):
        return f"{count} {noun[:-1]}ies"
    return f"{count} {noun}{'es' if noun.endswith('ch') else 's'}"


def one(noun: str) -> str:
    return f"{'an' if fold(noun).startswith(tuple('aeio')) else 'a'} {noun}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def first_few(items: Sequence[str], most: int = 10) -> list[str]:
    """For a message that must stay short: the rest become "12 more"."""
    return list(items) if len(items) <= most else [*items[: most - 1], f"{len(items) - most + 1:,} more"]


def fold(name: str) -> str:
    """Without letter case, spacing, width and invisible marks. Stored keys rest on it: compare names by `name_key`."""
    if name.isascii():
        return " ".join(name.lower().split())
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.split())


def name_key(name: str) -> str:
    """The form in which names are compared: folded, and with one style of apostrophe, quote and dash."""
    return fold(name.translate(_PLAIN_PUNCTUATION)).replace("--", "-")


def search_key(words: str) -> str:
    """The form in which words are searched: accents make no difference either."""
    key = name_key(words)
    if key.isascii():
        return key
    bare = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", key))
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def sort_key(name: str) -> tuple[str, str]:
    """Ärzte comes before Zoology, and Rank 2 before Rank 10."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), search_key(name)), name


def called(name: str, among: Iterable[Named], keys: Iterable[Callable[[str], str]] = (fold, name_key)) -> Named | None:
    """The closest key comes first, since names that were stored as two may be one by a looser key."""
    candidates = list(among)
    for key in keys:
        wanted = key(name)
        if found := next((candidate for candidate in candidates if key(candidate.name) == wanted), None):
            return found
    return None


def nearest(name: str, among: Iterable[str]) -> str:
    """The end of a refusal: " Did you mean Swimming?", or nothing."""
    names = {search_key(other): other for other in among}
    return "".join(f" Did you mean {names[near]}?" for near in get_close_matches(search_key(name[:200]), names, n=1))
