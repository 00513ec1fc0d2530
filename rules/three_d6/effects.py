"""Lasting effects, and how long things last."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.three_d6.reading import Refer
from rules.words import counted, listed, number, signed


class Ends(StrEnum):
    NOW = "now"
    """House: what is to be spent at once lasts to the character's next roll, or the scene's end."""
    ROLLS = "rolls"
    SCENE = "scene"
    SESSION = "session"
    UNTIL = "until"
    """A described event, which the GM ticks."""
    FOR = "for"
    """A described duration, which the GM ticks."""
    OPEN = "open"


WITH_THE_SCENE = (Ends.NOW, Ends.SCENE)
WITH_THE_SESSION = (*WITH_THE_SCENE, Ends.SESSION)


@dataclass(frozen=True)
class Span:
    ends: Ends = Ends.OPEN
    rolls: int | None = None
    words: str = ""

    def in_words(self) -> str:
        return {
            Ends.NOW: "to use at once",
            Ends.ROLLS: "for the next roll" if self.rolls == 1 else f"for the next {self.rolls} rolls",
            Ends.SCENE: "for this scene",
            Ends.SESSION: "for this session",
            Ends.UNTIL: f"until {self.words}",
            Ends.FOR: f"for {self.words}",
            Ends.OPEN: "",
        }[self.ends]


@dataclass(frozen=True)
class Twist:
    """What bears on a roll besides its modifiers."""

    shift: int = 0
    """Upshifts less downshifts."""
    floor: int | None = None
    cap: int | None = None
    take: int | None = None
    """A stated result, in place of the dice."""

    def in_words(self) -> list[str]:
        words = [counted(abs(self.shift), "upshift" if self.shift > 0 else "downshift")] if self.shift else []
        stated = (("floor", self.floor), ("cap", self.cap), ("take", self.take))
        return words + [f"{name} {number(value)}" for name, value in stated if value is not None]


@dataclass(frozen=True)
class Effect:
    """One with no numbers is a reminder on the sheet."""

    name: str
    modifier: int = 0
    twist: Twist = field(default_factory=Twist)
    bonus_limited_to: str | None = None
    only_skill: str | None = None
    only_move: str | None = None
    span: Span = field(default_factory=Span)

    def bears_on(self, move: str, rated: set[str]) -> bool:
        return self.only_skill in (None, *rated) and self.only_move in (None, move)

    def in_words(self, name_of: Refer) -> str:
        """Such as: "−1 on all rolls, until you rest"."""
        does = [signed(self.modifier)] if self.modifier else []
        does += self.twist.in_words()
        if self.bonus_limited_to:
            does.append(f"bonuses limited to the rank in {name_of(self.bonus_limited_to)}")
        only = self.only_skill or self.only_move
        scope = f" on {name_of(only)}" if only else "" if self.span.rolls else " on all rolls"
        return ", ".join(filter(None, [listed(does) + scope if does else "", self.span.in_words()]))
