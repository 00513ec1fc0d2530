"""What a rank or a move can ask of a character."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Protocol

from rules.three_d6.effects import Effect


class Degree(IntEnum):
    MINOR = 1
    MAJOR = 2
    RULING = 3

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def label(self) -> str:
        return self.name.capitalize()


DEGREES = {degree.key: degree for degree in Degree}


class Standing(Protocol):
    """What a requirement may ask about."""

    def insanity_degree(self) -> int: ...
    def trait_value(self, trait_id: str) -> int: ...
    def rank_counts(self, skill_id: str, rank: int) -> bool: ...


@dataclass(frozen=True)
class NeedsInsanity:
    at_least: Degree
    note: str = ""
    subject: str = "insanity"
    effect: Effect | None = None

    def met_by(self, standing: Standing) -> bool:
        return standing.insanity_degree() >= self.at_least


@dataclass(frozen=True)
class NeedsTrait:
    subject: str
    at_least: int
    note: str = ""
    effect: Effect | None = None

    def met_by(self, standing: Standing) -> bool:
        return standing.trait_value(self.subject) >= self.at_least


@dataclass(frozen=True)
class NeedsSkill:
    subject: str
    at_least: int
    note: str = ""
    effect: Effect | None = None

    def met_by(self, standing: Standing) -> bool:
        return standing.rank_counts(self.subject, self.at_least)


@dataclass(frozen=True)
class NeedsMove:
    subject: str
    note: str = ""
    at_least: int = 1
    """A move is held or not, which is kept as a single rank."""
    effect: Effect | None = None

    def met_by(self, standing: Standing) -> bool:
        return standing.rank_counts(self.subject, self.at_least)


class Mode(StrEnum):
    ALL = "all"
    ANY = "any"


@dataclass(frozen=True)
class Group:
    mode: Mode
    parts: tuple["Requirement", ...]
    note: str = ""
    effect: Effect | None = None

    def met_by(self, standing: Standing) -> bool:
        combine = all if self.mode is Mode.ALL else any
        return combine(part.met_by(standing) for part in self.parts)


Need = NeedsInsanity | NeedsTrait | NeedsSkill | NeedsMove
Requirement = Need | Group

NOTHING = Group(Mode.ALL, ())


def needs_in(requirement: Requirement) -> Iterator[Need]:
    if isinstance(requirement, Group):
        for part in requirement.parts:
            yield from needs_in(part)
    else:
        yield requirement


def ranks_in(requirement: Requirement) -> list[tuple[str, int]]:
    """The ranks of skills, and the moves, that it asks about."""
    return [(need.subject, need.at_least) for need in needs_in(requirement) if isinstance(need, NeedsSkill | NeedsMove)]


def unmet_needs(requirement: Requirement, standing: Standing) -> Iterator[Need]:
    if requirement.met_by(standing):
        return
    if isinstance(requirement, Group):
        for part in requirement.parts:
            yield from unmet_needs(part, standing)
    else:
        yield requirement


def path_in_use(requirement: Requirement, standing: Standing, favoured: set[str]) -> Iterator[Requirement]:
    """The parts by which a requirement is met. Of several open paths: the first that rests on `favoured` subjects."""
    yield requirement
    if isinstance(requirement, Group):
        met = [part for part in requirement.parts if part.met_by(standing)]
        if requirement.mode is Mode.ANY:
            met = sorted(met, key=lambda part: favoured.isdisjoint(need.subject for need in needs_in(part)))[:1]
        for part in met:
            yield from path_in_use(part, standing, favoured)
