"""What a character brings to the village. The rest belongs to one game."""

from dataclasses import dataclass

from rules.after_dark.roles import Role
from rules.feats import Fault, Feat, Worth
from rules.ratings import Part, Rating
from rules.refusal import Refusal
from rules.words import fold

POINTS = 4
STATUSES = range(1, POINTS)
NO_ROLLS = "After Dark has no roll of its own. Start a fight by day, or declare a deed at night."


@dataclass(frozen=True)
class Standing:
    name: str
    status: int | None
    role: Role | None

    tally = None

    @property
    def power(self) -> int | None:
        return POINTS - self.status if self.status else None

    @property
    def faults(self) -> list[Fault]:
        lacks = (
            ("status", self.status, f"Share {self.name}’s {POINTS} points between Status and Power."),
            ("role", self.role, f"Pick a village role for {self.name}."),
        )
        return [Fault(place, message) for place, chosen, message in lacks if not chosen]

    def ratings(self) -> list[Rating]:
        """Power when unhurt. Present Power is private to a game."""
        values = (("Status", self.status), ("Power", self.power))
        return [
            Rating(name.lower(), name, "attribute", "attribute", (Part(name, value),), str(value))
            for name, value in values
            if value
        ]

    def lists(self, name_or_id: str) -> bool:
        return fold(name_or_id) in ("status", "power")

    def worth(self, feat: Feat) -> Worth:
        raise Refusal(NO_ROLLS)
