"""The life timeline. Whatever was written is kept: what fits counts, and what does not is a fault at its period."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules.edge.edges import Edge, Kind, worth_of
from rules.feats import Fault, Feat, Tally, Worth, find
from rules.ratings import Rating
from rules.words import name_key

MOST_PERIODS = 40


@dataclass(frozen=True)
class Chapter:
    """What is written for one period."""

    story: str = ""
    name: str = ""
    kind: Kind = Kind.SKILL
    supernatural: bool = False
    promotes: int | None = None
    """The period that brought the Minor Edge which becomes Core here."""
    core_name: str = ""
    core_kind: Kind | None = None
    """The name and the kind stay as they were, unless these are given."""


@dataclass(frozen=True)
class Period:
    """A period as it works out."""

    number: int
    age: int
    """At its end."""
    chapter: Chapter
    candidates: Mapping[int, Edge]
    """The Minor Edges that could be promoted here, by the period that brought them."""
    promoted: Edge | None
    arrived: Edge | None
    faults: tuple[Fault, ...]
    held: tuple[Edge, ...]

    @property
    def promotes(self) -> bool:
        return self.number % 2 == 0

    @property
    def has_lone_promotion(self) -> bool:
        """It is written but for its promotion, and there is only one Edge to promote."""
        return bool(self.chapter.name) and self.chapter.promotes is None and len(self.candidates) == 1

    @property
    def core(self) -> int:
        return sum(edge.core for edge in self.held)

    @property
    def minor(self) -> int:
        return len(self.held) - self.core


@dataclass(frozen=True)
class Life:
    name: str
    age: int | None
    pace: int
    """Years in a period."""
    chapters: Mapping[int, Chapter] = field(default_factory=dict)
    grants: tuple[Edge, ...] = ()
    """From the GM, outside the timeline."""
    low_fantasy: bool = False
    deity: bool = False
    is_npc: bool = False

    @property
    def lived(self) -> int:
        """Completed periods."""
        return 0 if self.deity else min(MOST_PERIODS, (self.age or 0) // self.pace)

    @property
    def next_at(self) -> int | None:
        return (self.lived + 1) * self.pace if self.lived < MOST_PERIODS else None

    @property
    def unlived(self) -> list[tuple[int, Chapter]]:
        """Written for periods past the age, and the age at which each would count again."""
        past = [(number, chapter) for number, chapter in sorted(self.chapters.items()) if number > self.lived]
        return [(number * self.pace, chapter) for number, chapter in past if chapter.name or chapter.story]

    @cached_property
    def periods(self) -> list[Period]:
        held: dict[int, Edge] = {}
        return [self._live(number, held) for number in range(1, self.lived + 1)]

    def _live(self, number: int, held: dict[int, Edge]) -> Period:
        chapter, age = self.chapters.get(number, Chapter()), number * self.pace
        candidates = {brought: edge for brought, edge in held.items() if not edge.core and number % 2 == 0}
        promoted = arrived = None
        faults = []
        if number % 2 == 0:
            if fault := self._promotion_fault(chapter, candidates, held):
                faults.append(Fault(f"promotion-{number}", f"At {age}: {fault}"))
            elif chapter.promotes:
                promoted = held[chapter.promotes] = _as_core(candidates[chapter.promotes], chapter)
        if fault := self._arrival_fault(chapter, held):
            faults.append(Fault(f"arrival-{number}", f"At {age}: {fault}"))
        else:
            arrived = held[number] = Edge(f"period-{number}", chapter.name, chapter.kind, False, chapter.supernatural)
        return Period(number, age, chapter, candidates, promoted, arrived, tuple(faults), tuple(held.values()))

    def _promotion_fault(self, chapter: Chapter, candidates: Mapping[int, Edge], held: Mapping[int, Edge]) -> str:
        if chapter.promotes is None:
            return "pick a Minor Edge to promote."
        if chapter.promotes not in held:
            return f"no Edge from age {chapter.promotes * self.pace} is there to promote. Pick another, or mend that."
        if chapter.promotes not in candidates:
            return f"{held[chapter.promotes].name} is Core already. Pick another to promote."
        minor = candidates[chapter.promotes]
        core = _as_core(minor, chapter)
        if (minor.kind is Kind.TOOL) != (core.kind is Kind.TOOL):
            return f"{minor.name} is a {minor.kind.label}, and nothing turns into a Tool or out of one. Keep its kind."
        return _taken(core.name, [edge for edge in held.values() if edge != minor])

    def _arrival_fault(self, chapter: Chapter, held: Mapping[int, Edge]) -> str:
        if not chapter.name:
            return "name the Minor Edge that these years left."
        if chapter.supernatural and not self.low_fantasy:
            return f"supernatural Edges come from the GM in this campaign. Make {chapter.name} an ordinary one."
        return _taken(chapter.name, list(held.values()))

    @property
    def edges(self) -> list[Edge]:
        """Core first."""
        return sorted([*(self.periods[-1].held if self.periods else ()), *self.grants], key=lambda edge: not edge.core)

    def grant_fault(self, edge: Edge) -> str:
        if any(other.id != edge.id and name_key(other.name) == name_key(edge.name) for other in self.edges):
            return f"{self.name} has another Edge called {edge.name}. Rename one."
        if self.deity or self.is_npc or edge.kind is Kind.DIVINE:
            return ""
        if self.low_fantasy:
            return f"In low fantasy, {edge.name} takes a period like any other Edge. Put it in the timeline instead."
        if not edge.supernatural:
            return f"An ordinary Edge like {edge.name} takes a period. Only supernatural and Divine ones are granted."
        return ""

    @cached_property
    def faults(self) -> list[Fault]:
        return list(self._faults())

    def _faults(self) -> Iterator[Fault]:
        if self.age is None and not (self.deity or self.is_npc):
            yield Fault("age", f"Choose {self.name}’s age.")
        for period in self.periods:
            yield from period.faults
        for edge in self.grants:
            if fault := self.grant_fault(edge):
                yield Fault(edge.id, fault)

    @property
    def tally(self) -> Tally | None:
        left = sum(bool(period.faults) for period in self.periods)
        return Tally(left, f"period{'s' * (left != 1)} to fill") if left else None

    def ratings(self) -> list[Rating]:
        return [edge.rating for edge in self.edges]

    def lists(self, name_or_id: str) -> bool:
        return find(self.edges, name_or_id) is not None

    def worth(self, feat: Feat) -> Worth:
        return worth_of(self.edges, feat)


def _as_core(minor: Edge, chapter: Chapter) -> Edge:
    return replace(minor, core=True, name=chapter.core_name or minor.name, kind=chapter.core_kind or minor.kind)


def _taken(name: str, others: list[Edge]) -> str:
    taken = any(name_key(other.name) == name_key(name) for other in others)
    return f"there is already an Edge called {name}. Give this one another name." if taken else ""
