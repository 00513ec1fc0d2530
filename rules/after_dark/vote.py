"""House: the vote to banish."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rules.after_dark.villagers import Villager


@dataclass(frozen=True)
class Pile:
    """The votes against one villager."""

    id: str
    name: str
    weight: int
    voters: tuple[str, ...]


@dataclass(frozen=True)
class Count:
    piles: tuple[Pile, ...]
    """The heaviest first."""
    sparing: tuple[str, ...]
    """Who voted to banish nobody."""
    silent: tuple[str, ...]
    living_weight: int

    @property
    def needed(self) -> int:
        return self.living_weight // 2 + 1

    @property
    def banishes(self) -> Pile | None:
        return next((pile for pile in self.piles if pile.weight >= self.needed), None)


def count(villagers: Iterable[Villager], ballots: Mapping[str, str | None]) -> Count:
    """Ballots map a voter to whom they would banish, or to nobody. One by or against the dead is not counted."""
    living = {villager.id: villager for villager in villagers if villager.living}
    piles = []
    for accused in living.values():
        if voters := [villager for villager in living.values() if ballots.get(villager.id) == accused.id]:
            weight = sum(voter.weight for voter in voters)
            piles.append(Pile(accused.id, accused.name, weight, tuple(voter.name for voter in voters)))
    return Count(
        piles=tuple(sorted(piles, key=lambda pile: -pile.weight)),
        sparing=tuple(villager.name for villager in living.values() if ballots.get(villager.id, "") is None),
        silent=tuple(
            villager.name for villager in living.values() if ballots.get(villager.id, "") not in (None, *living)
        ),
        living_weight=sum(villager.weight for villager in living.values()),
    )
