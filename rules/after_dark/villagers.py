"""A character as they stand in one game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.after_dark.roles import Effect, Kind, Role, team_name
from rules.after_dark.sheet import POINTS
from rules.refusal import Refusal
from rules.words import counted

LEVELS = ("unhurt", "bruised", "wounded", "dead")
WOUNDED, DEAD = LEVELS.index("wounded"), LEVELS.index("dead")
FEWEST = 3


class Damage(StrEnum):
    POWER = "power"
    LEVELS = "levels"


class Strain(StrEnum):
    NONE = ""
    UNTIL_DUSK = "dusk"
    UNTIL_DAWN = "dawn"


class Health(StrEnum):
    """All that others see of it."""

    UNHURT = "unhurt"
    HURT = "hurt"
    DEAD = "dead"
    BANISHED = "banished"


@dataclass(frozen=True)
class Villager:
    id: str
    name: str
    status: int
    village_role: Role
    night_role: Role
    destiny: int = 0
    damage: int = 0
    strain: Strain = Strain.NONE
    banished: bool = False
    damage_rule: Damage = Damage.POWER

    @property
    def full_power(self) -> int:
        return POINTS - self.status

    @property
    def fatal(self) -> int:
        """The damage that kills."""
        return self.full_power if self.damage_rule is Damage.POWER else DEAD

    @property
    def power(self) -> int:
        lost = self.damage if self.damage_rule is Damage.POWER else int(self.damage >= WOUNDED)
        return self.full_power - lost

    @property
    def level(self) -> str:
        return LEVELS[self.damage] if self.damage_rule is Damage.LEVELS else ""

    @property
    def health(self) -> Health:
        if self.damage >= self.fatal:
            return Health.DEAD
        return Health.BANISHED if self.banished else Health.HURT if self.damage else Health.UNHURT

    @property
    def living(self) -> bool:
        return self.health in (Health.UNHURT, Health.HURT)

    @property
    def team(self) -> str:
        return self.night_role.team

    @property
    def apparent_team(self) -> str:
        return "" if self.has(Effect.VEILED) else self.team

    @property
    def weight(self) -> int:
        return self.status + self.has(Effect.RESPECTED)

    @property
    def abilities(self) -> list[Role]:
        return [role for role in (self.village_role, self.night_role) if role.acts]

    def role(self, kind: Kind) -> Role:
        return self.village_role if kind is Kind.VILLAGE else self.night_role

    def has(self, effect: Effect) -> bool:
        return effect in (self.village_role.effect, self.night_role.effect)

    def harmed(self, damage: int) -> "Villager":
        """Less than nothing heals."""
        return replace(self, damage=max(0, min(self.damage + damage, self.fatal)))

    def at_dusk(self) -> "Villager":
        return replace(self, strain=Strain.NONE) if self.strain is Strain.UNTIL_DUSK else self

    def require_living(self, otherwise: str, field: str | None = None) -> None:
        if not self.living:
            raise Refusal(f"{self.name} is {self.health}, {otherwise}", field)

    def require_destiny(self, points: int, field: str) -> None:
        if not 0 <= points <= self.destiny:
            left = counted(self.destiny, "Destiny point")
            raise Refusal(f"{self.name} has {left}. Bid from 0 to {self.destiny} in all.", field)


@dataclass(frozen=True)
class Outcome:
    """One team alone is left, or nobody."""

    team: str | None

    @property
    def situation(self) -> str:
        return "Nobody is left." if self.team is None else f"One team is left: {team_name(self.team)}."

    @property
    def words(self) -> str:
        if self.team is None:
            return "Nobody is left: it is a draw."
        return f"{team_name(self.team).replace('the', 'The', 1)} {'win' if self.team else 'wins'}."


def outcome_of(villagers: Iterable[Villager]) -> Outcome | None:
    teams = {villager.team for villager in villagers if villager.living}
    return None if len(teams) > 1 else Outcome(next(iter(teams), None))
