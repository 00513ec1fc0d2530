"""What a feat adds to a roll's card."""

from dataclasses import dataclass
from typing import Any

from campaigns.access import ViewerRole
from play.models import Roll
from play.records import Record, double_of
from rules.double import Outcome
from rules.odds import Odds


@dataclass(frozen=True)
class Double:
    way: str
    time: int | None
    """With that of the rolls that it follows."""
    follows: str | None
    after: str
    """How the roll that it follows ended."""
    open: bool
    blunder: bool
    odds_left: Odds[Any] | None
    may_decide: bool
    may_repeat: bool
    fuel: str
    """The gauge that the repeat could burn."""

    @property
    def question(self) -> str:
        return "A blunder: go on" if self.blunder else "Stop, or go on?"

    @property
    def again_after(self) -> str:
        return "Again, after being stuck" if self.after == Outcome.STUCK else "Again, after stopping"


def double_on(roll: Roll, record: Record, role: ViewerRole, sees_numbers: bool) -> Double | None:
    """For a viewer who sees the dice."""
    if not (record.feat and record.feat.way):
        return None
    terms, theirs = double_of(roll, record.feat), role in (ViewerRole.GM, ViewerRole.OWNER) and not roll.struck
    linked = roll.follows_id and (record.feat.follows_openly or role in (ViewerRole.GM, ViewerRole.OWNER))
    return Double(
        way=terms.way,
        time=roll.time if linked else terms.time(record.dice),
        follows=roll.follows_id if linked else None,
        after=record.feat.after if linked else "",
        open=roll.open,
        blunder=terms.blunders(record.dice),
        odds_left=terms.odds_after(record.dice) if roll.open and sees_numbers else None,
        may_decide=theirs and roll.open,
        may_repeat=theirs and roll.outcome == Outcome.STUCK and not roll.is_repeated and roll.character_id is not None,
        fuel=record.feat.fuel if theirs else "",
    )
