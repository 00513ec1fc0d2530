"""The contest: one declaration settles a fight, by day or by night."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.after_dark.roles import Effect
from rules.after_dark.villagers import Strain, Villager
from rules.ratings import Part

OVERKILL = 3
LARGEST_EASY_BID = 5
STRAINING_FACE = 6


class Call(StrEnum):
    """What a day fight adds to the totals."""

    PLAIN = "plain"
    DICE = "dice"
    BIDS = "bids"


@dataclass(frozen=True)
class Effort:
    bid: int = 0
    die: int | None = None
    on_guard: bool = False

    @property
    def strains(self) -> bool:
        return self.die == STRAINING_FACE or self.bid > LARGEST_EASY_BID


@dataclass(frozen=True)
class Side:
    parts: tuple[Part, ...]
    takes: int = 0

    @property
    def total(self) -> int:
        return sum(part.value for part in self.parts)


@dataclass(frozen=True)
class Contest:
    attack: Side
    defence: Side
    overkill: bool

    @property
    def margin(self) -> int:
        """Above 0 the attacker wins."""
        return self.attack.total - self.defence.total


def _side(villager: Villager, effort: Effort, *, attacking: bool) -> Side:
    # House: strain counts against Power, which never goes below 0.
    parts = (
        Part("Strain", -min(villager.power, 1) if villager.strain else 0),
        Part("Attacking", int(attacking)),
        Part("Hardy", int(not attacking and villager.has(Effect.HARDY))),
        Part("On guard", int(effort.on_guard)),
        Part("Die", effort.die or 0),
        Part("Bid", effort.bid),
    )
    return Side((Part("Power", villager.power), *(part for part in parts if part.value)))


def contest(
    attacker: Villager, attack: Effort, defender: Villager, defence: Effort, *, night: bool, overkill: int = OVERKILL
) -> Contest:
    one, other = _side(attacker, attack, attacking=True), _side(defender, defence, attacking=False)
    margin = one.total - other.total
    if margin == 0:
        return Contest(one, other, overkill=False)
    winner, aware = (attacker, True) if margin > 0 else (defender, defence.on_guard)
    doubled = abs(margin) >= overkill
    damage = (2 if night and aware and winner.has(Effect.FIERCE) else 1) * (2 if doubled else 1)
    if margin > 0:
        return Contest(one, replace(other, takes=damage), doubled)
    return Contest(replace(one, takes=damage), other, doubled)


def after_a_fight(villager: Villager, effort: Effort, side: Side) -> Villager:
    """By day."""
    strain = Strain.UNTIL_DAWN if effort.strains else villager.strain
    return replace(villager.harmed(side.takes), destiny=villager.destiny - effort.bid, strain=strain)
