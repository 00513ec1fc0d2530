"""What a sheet section hands to a resolution system."""

from dataclasses import dataclass

from rules.words import signed


@dataclass(frozen=True)
class Part:
    """One term of a sum, and where it came from."""

    source: str
    value: int
    detail: str = ""


@dataclass(frozen=True)
class Rating:
    id: str
    name: str
    kind: str
    standing: str
    """What the value is called: "Adept", "untrained", "trait"."""
    parts: tuple[Part, ...]
    written: str = ""
    """How a sheet shows it, if not as a modifier: "6/2"."""
    aside: str = ""
    """What a short list adds in brackets: "Tool"."""

    @property
    def value(self) -> int:
        return sum(part.value for part in self.parts)

    @property
    def shown(self) -> str:
        return self.written or signed(self.value)

    def as_modifier(self) -> Part:
        return Part(self.name, self.value, self.standing)


def for_everything(value: int, rolled: str = "") -> Part:
    """A foe's one rating, in place of whatever is rolled."""
    return Part(rolled or "Rating", value, "a foe’s one rating")
