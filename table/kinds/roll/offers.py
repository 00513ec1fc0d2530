"""The choices on a roll's card."""

from dataclasses import dataclass

from campaigns.access import ViewerRole
from play.models import Choice, Consequence, Roll
from rules.three_d6.changes import Changed


@dataclass(frozen=True)
class Offer:
    """A choice on the card."""

    id: str
    kind: str
    heading: str
    text: str
    options: list[str]
    count: int
    gm_picks: bool
    picked: list[int] | None
    may_answer: bool
    may_untick: bool

    @property
    def chosen(self) -> list[str]:
        return [self.options[place] for place in self.picked or ()]

    @property
    def settled_heading(self) -> str:
        if not self.options:
            return self.heading
        return f"{self.heading} · picked by the GM" if self.gm_picks else f"{self.heading} · picked"

    def open_heading(self, for_gm: bool) -> str:
        if self.gm_picks:
            return f"{self.heading} · the GM picks {self.count}"
        if for_gm or not self.may_answer:
            return f"{self.heading} · the player picks {self.count}"
        return f"{self.heading} · pick {self.count}"


def offer_of(choice: Choice, roll: Roll, role: ViewerRole) -> Offer:
    theirs = role is ViewerRole.GM or (role is ViewerRole.OWNER and not choice.gm_picks)
    is_ticked = choice.branch is not None and choice.picked is not None and choice.gave is not None
    return Offer(
        id=choice.pk,
        kind=choice.kind,
        heading=Choice.Kind(choice.kind).label,
        text=choice.text,
        options=choice.options,
        count=choice.count,
        gm_picks=choice.gm_picks,
        picked=choice.picked,
        may_answer=theirs and choice.picked is None and not roll.struck,
        may_untick=theirs and is_ticked and (role is ViewerRole.GM or not (choice.gave or {}).get("by_gm")),
    )


@dataclass(frozen=True)
class Applied:
    """What a move does to a sheet or a clock."""

    id: str
    words: str
    state: str


def applied_by(roll: Roll, role: ViewerRole) -> tuple[Applied, ...]:
    """A foe's move may name a secret clock."""
    is_told_all = role is ViewerRole.GM or roll.player_id is not None
    told = [row for row in roll.consequence_list if is_told_all or Changed.CLOCK not in row.change]
    return tuple(Applied(row.pk, row.words, row.state if _knows_how_it_went(row, roll, role) else "") for row in told)


def _knows_how_it_went(consequence: Consequence, roll: Roll, role: ViewerRole) -> bool:
    """It would tell of a secret clock, or of a counter that is not shown."""
    if role is ViewerRole.GM:
        return True
    if role is not ViewerRole.OWNER or roll.player_id is None:
        return False
    return consequence.state == Consequence.State.WAITING or Changed.CLOCK not in consequence.change
