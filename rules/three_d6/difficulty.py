"""Points of difficulty, and what time and help do to them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from rules.ratings import Part
from rules.three_d6.odds import odds_of
from rules.three_d6.roll import LOWEST_NET, Terms
from rules.words import counted, listed

MOST_POINTS = 20
OBSCURITIES = {0: "common within the field", 1: "a little obscure", 2: "obscure", 3: "hardly known at all"}


class Time(StrEnum):
    TOO_LITTLE = "too_little"
    ENOUGH = "enough"
    PLENTY = "plenty"


class Help(StrEnum):
    LACKING = "lacking"
    AS_USUAL = "as_usual"
    USEFUL = "useful"


@dataclass(frozen=True)
class Difficulty:
    named: tuple[str, ...] = ()
    unnamed: int = 0
    time: Time = Time.ENOUGH
    help: Help = Help.AS_USUAL
    obscurity: int = 0
    tenuous: bool = False
    """The skill's link to the subject that is consulted on."""

    @property
    def _lacks(self) -> list[str]:
        lacks = {"too little time": self.time is Time.TOO_LITTLE, "no help": self.help is Help.LACKING}
        return [words for words, applies in lacks.items() if applies]

    @property
    def _waivers(self) -> list[str]:
        waivers = {"plenty of time": self.time is Time.PLENTY, "help": self.help is Help.USEFUL}
        return [words for words, applies in waivers.items() if applies]

    @property
    def points(self) -> int:
        return len(self.named) + self.unnamed + len(self._lacks) + self.obscurity + self.tenuous

    @property
    def total(self) -> int:
        return max(0, self.points - len(self._waivers))

    def with_points(self, typed: Iterable[str]) -> "Difficulty":
        """Each is the name of a point, or else a number of unnamed ones."""
        named, unnamed = list(self.named), self.unnamed
        for words in typed:
            if count := re.fullmatch(r"\s*[-−–]?(\d{1,3})\s*", words):
                unnamed += int(count[1])
            else:
                named.append(words)
        return replace(self, named=tuple(named), unnamed=unnamed)

    @property
    def with_help(self) -> "Difficulty":
        return replace(self, help=Help.AS_USUAL if self.help is Help.LACKING else Help.USEFUL)

    def modifiers(self) -> tuple[Part, ...]:
        """One line for all that was stated, even if it comes to nothing, so that the log shows it."""
        if not (self.points or self._waivers):
            return ()
        if not self.points:
            return (Part("Difficulty", 0, f"nothing for {listed(self._waivers, 'or')} to waive"),)
        points = [OBSCURITIES[self.obscurity]] if self.obscurity else []
        if self.tenuous:
            points.append("tenuous link")
        points += self.named
        if self.unnamed:
            points.append(counted(self.unnamed, "point"))
        detail = ", ".join([*points, *self._lacks])
        if self._waivers:
            verb = "waives" if len(self._waivers) == 1 else "waive"
            detail += f"; {listed(self._waivers)} {verb} {self.points - self.total}"
        return (Part("Difficulty", -self.total, detail),)

    def ways_to_ease(self) -> dict[str, tuple[str, "Difficulty"]]:
        """What a player can address in the story, by key: its words, and the difficulty once the GM accepts."""
        ways = {}
        for place, name in enumerate(self.named):
            ways[f"point:{name}"] = (name, replace(self, named=self.named[:place] + self.named[place + 1 :]))
        if self.unnamed:
            ways["point"] = ("An unnamed point", replace(self, unnamed=self.unnamed - 1))
        if self.help is not Help.USEFUL:
            ways["help"] = ("Find help", self.with_help)
        if self.time is not Time.PLENTY:
            more = Time.ENOUGH if self.time is Time.TOO_LITTLE else Time.PLENTY
            ways["time"] = ("Take more time", replace(self, time=more))
        return {key: way for key, way in ways.items() if way[1].total < self.total}


class Wish(StrEnum):
    FAIL = "fail"
    FLAWLESS = "flawless"
    FAIL_MORE = "fail_more"
    """Than that rank does at no difficulty."""


def nearest_difficulty(rank: int, wish: Wish, chance: Fraction) -> int:
    """The difficulty at which a rank comes nearest to a wished-for chance."""
    usual = odds_of(Terms.of(rank)).failure if wish is Wish.FAIL_MORE else 0

    def miss(points: int) -> Fraction:
        odds = odds_of(Terms.of(rank, -points))
        return abs((odds.flawless if wish is Wish.FLAWLESS else odds.failure) - usual - chance)

    return min(range(rank - LOWEST_NET + 1), key=miss)
