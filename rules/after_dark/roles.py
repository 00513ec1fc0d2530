"""Roles, their abilities, and dealing the secret ones."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from rules.refusal import Refusal
from rules.words import counted

THE_VILLAGE = "the village"


class Kind(StrEnum):
    VILLAGE = "village"
    NIGHT = "night"


class Effect(StrEnum):
    BLOCK = "block"
    PROTECT = "protect"
    INSPECT = "inspect"
    WATCH = "watch"
    HARDY = "hardy"
    RESPECTED = "respected"
    FIERCE = "fierce"
    VEILED = "veiled"

    @property
    def means(self) -> str:
        return _MEANS[self]

    @property
    def passive(self) -> bool:
        return self in (Effect.HARDY, Effect.RESPECTED, Effect.FIERCE, Effect.VEILED)


_MEANS = {
    Effect.BLOCK: "Can cancel somebody’s deed at night.",
    Effect.PROTECT: "Can keep somebody safe for a night.",
    Effect.INSPECT: "Can learn which team somebody is on.",
    Effect.WATCH: "Can see who visits somebody at night.",
    Effect.HARDY: "Has +1 in defence.",
    Effect.RESPECTED: "Votes with +1 Status.",
    Effect.FIERCE: "Deals 2 damage at night.",
    Effect.VEILED: "Looks like a villager to anyone who inspects.",
}


@dataclass(frozen=True)
class Role:
    id: str
    name: str
    kind: Kind
    effect: Effect | None = None
    ability: str = ""
    """In place of an effect, free text that the GM rules on."""
    team: str = ""
    """Of a night role. Empty for the village, which alone does not know itself."""
    description: str = ""

    @property
    def means(self) -> str:
        return self.effect.means if self.effect else self.ability

    @property
    def acts(self) -> bool:
        """Its ability can be a night's deed."""
        return not self.effect.passive if self.effect else bool(self.ability)

    @property
    def is_plain(self) -> bool:
        return not (self.effect or self.ability or self.team)


PLAIN = Role("", "Villager", Kind.NIGHT)
"""Dealt if the library has no plain role of its own."""


def team_name(team: str) -> str:
    return f"the {team}" if team else THE_VILLAGE


def suggested(players: int, among: Iterable[Role]) -> dict[Role, int]:
    """House: besides the killers, one who inspects, and in a larger village one who watches."""
    roles = [role for role in among if role.kind is Kind.NIGHT]
    killers = 1 if players <= 6 else 2 if players <= 10 else 3
    wanted = ((Effect.FIERCE, True, killers), (Effect.INSPECT, False, 1), (Effect.WATCH, False, int(players > 6)))
    first = {(role.effect, bool(role.team)): role for role in reversed(roles)}
    return {first[effect, teamed]: count for effect, teamed, count in wanted if count and (effect, teamed) in first}


def deal(
    players: Sequence[str], assigned: Mapping[str, Role], deck: Mapping[Role, int], plain: Role, chance: Random
) -> dict[str, Role]:
    """The deck is shuffled among those with no role assigned, and made up with the plain role."""
    rest = [player for player in players if player not in assigned]
    if (size := sum(deck.values())) > len(rest):
        raise Refusal(
            f"That deals {counted(size, 'role')} among {counted(len(rest), 'character')}. Deal fewer.", "deal"
        )
    cards = [role for role, count in deck.items() for _ in range(count)] + [plain] * (len(rest) - size)
    chance.shuffle(cards)
    return {**assigned, **dict(zip(rest, cards, strict=True))}
