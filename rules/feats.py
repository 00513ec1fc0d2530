"""A feat is what a character tries outside the 3d6 game: a section gives it a value, and a roll adds dice."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Protocol, TypeVar

from rules.dice import FACES, Dice, Throw, every_throw
from rules.odds import Graded, Odds
from rules.ratings import Part, Rating
from rules.refusal import Refusal
from rules.systems import Section
from rules.words import called

HIGHEST_TARGET = 40


@dataclass(frozen=True)
class Feat:
    """Names what is tried. Every value comes from the sheet."""

    section: str
    rating: str = ""
    """By name or id. Empty when nothing on the sheet applies."""
    target: int | None = None
    careful: bool = False
    repeat: bool = False
    """It is the same feat again, after being stuck."""
    # The life timeline.
    theory: bool = False
    tool: str = ""
    tool_use: str = ""
    divine: str = ""
    divine_use: str = ""
    # The Grid.
    claim_class: bool = False
    claim_word: bool = False
    burn: bool = False
    second_wind: str = ""
    """The gauge that it would mend."""
    # The hexagram.
    turn: bool = False
    helped: bool = field(default=False, repr=False)
    """Somebody lends a hand, which takes 1 off the target."""

    def __post_init__(self) -> None:
        with suppress(ValueError):  # A game that is not built in has keys of its own.
            object.__setattr__(self, "section", Section(self.section))

    def refuse_all_but(self, *used: str) -> None:
        allowed = ("section", "rating", "target", "careful", "repeat", "helped", *used)
        for name in (other.name for other in fields(self)):
            if getattr(self, name) and name not in allowed:
                label = getattr(self.section, "label", self.section)
                raise Refusal(f"That has no part in a roll on {label}. Leave it out.", name)


@dataclass(frozen=True)
class Worth:
    """What a sheet brings to a feat."""

    title: str
    parts: tuple[Part, ...]
    rating: str = ""
    """The id of what it mainly draws on."""
    rating_name: str = ""
    burns: str = ""
    """The gauge that it costs a point of."""
    mends: str = ""
    """The gauge that success puts a point back in."""
    fuel: str = ""
    """The name of the gauge that could be burned for it."""
    helped_by: tuple[str, ...] = ()
    """The ids of other ratings that add to it."""
    turns: int = 0
    """The line of a hexagram that it turns first."""
    lacks: str = ""
    """What must be done on the sheet before it can be rolled."""

    @property
    def value(self) -> int:
        return sum(part.value for part in self.parts)


@dataclass(frozen=True)
class Means:
    """One choice of how to go about a feat, which sets the field of `Feat` that it names."""

    name: str
    label: str
    chosen: str | bool
    among: tuple[tuple[str, str], ...] = ()
    """Each value, and its words. With none, it is ticked or not."""


@dataclass(frozen=True)
class Meter:
    """A gauge or a counter, as it stands."""

    name: str
    value: int
    maximum: int | None


@dataclass(frozen=True)
class Fault:
    place: str
    """Where on the sheet it is marked."""
    message: str


@dataclass(frozen=True)
class Tally:
    """What is left to do in a section, for the top of the builder."""

    count: int
    words: str


class SectionSheet(Protocol):
    """One section of a character's sheet."""

    @property
    def faults(self) -> Sequence[Fault]: ...

    @property
    def tally(self) -> Tally | None: ...

    def ratings(self) -> list[Rating]: ...

    def lists(self, name_or_id: str) -> bool: ...

    def worth(self, feat: Feat) -> Worth: ...


Sheet = SectionSheet
"""Its name in 0.1.0."""


class Named(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)


def find(among: Iterable[N], name_or_id: str) -> N | None:
    among = list(among)
    return next((named for named in among if named.id == name_or_id), None) or called(name_or_id, among)


class Told(Graded, Protocol):
    @property
    def says(self) -> str: ...


@dataclass(frozen=True)
class FeatRoll(ABC):
    """Dice plus a value, against a target."""

    DICE: ClassVar[int]
    FACES: ClassVar[Sequence[int]] = FACES
    OUTCOMES: ClassVar[Sequence[Any]]

    value: int
    target: int

    @abstractmethod
    def outcome(self, throw: Throw) -> Told: ...

    @property
    def method(self) -> str:
        return "d6" if self.DICE == 1 else f"{self.DICE}d6"

    def throw(self, dice: Dice, count: int) -> Throw:
        return dice(count)

    def total(self, throw: Throw) -> int:
        return sum(throw)

    def result(self, throw: Throw) -> int:
        return self.total(throw) + self.value

    @property
    def needs(self) -> int:
        """On the dice."""
        return self.target - self.value

    @property
    def odds(self) -> Odds[Any]:
        return self.odds_after(())

    def odds_after(self, fallen: Throw) -> Odds[Any]:
        counts = Counter(self.outcome(fallen + rest) for rest in every_throw(self.DICE - len(fallen), self.FACES))
        return Odds({outcome: counts[outcome] for outcome in self.OUTCOMES})


def checked_target(target: int | None, usual: int, lowest: int) -> int:
    if target is not None and not lowest <= target <= HIGHEST_TARGET:
        raise Refusal(f"A target is from {lowest} to {HIGHEST_TARGET}. The usual one is {usual}.", "target")
    return usual if target is None else target
