"""All that shared code asks of a system of dice."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from campaigns.games import parts_of_games
from campaigns.models import Campaign, Seat
from campaigns.writing import Writing
from characters.actions.editing import Editing
from characters.sections.base import all_sections
from characters.sheets import ComputedSheet
from play.actions.recording import Casting
from play.models import Ask, Roll, Side
from play.records import Record, attempt_from, feat_from
from rules.contests import DECISIVE_BY
from rules.dice import Dice
from rules.feats import Feat
from rules.ratings import Part
from rules.refusal import Refusal
from rules.systems import System
from rules.three_d6.attempts import Attempt, Verdict

if TYPE_CHECKING:
    from play.contest_plans import Stance
    from play.feat_plans import FeatPlan
    from play.previews import RollPreview
    from play.systems.feats import FeatSystem

Tried = TypeVar("Tried", Attempt, Feat)

NOT_AS_ASKED = "That is not what the GM asked for. Look at the request again."
TARGET_OR_POINTS = "A target is for Edge and Double, and points of difficulty are for 3d6. Give one."
ONLY_IN_3D6 = "That belongs to the 3d6 game. This request is rolled, given another target, or withdrawn."


class RollSystem(ABC, Generic[Tried]):
    key: str
    uses_coins = False
    shows_sums = True
    """Its cards and its panel list the modifiers, and give the result as a number."""
    can_be_left_open = False
    """A roll may wait for its second die, or be repeated."""
    usual_target: int | None = None
    targets: Mapping[int, str] = MappingProxyType({})
    """Those that the roll panel offers, with a word for each. With none, a roll takes no target."""
    target_advice = ""
    extremes = ""
    """What a recap calls its best and worst throws, if every roll can have them."""

    @property
    def decisive_by(self) -> int:
        return DECISIVE_BY.get(self.key, DECISIVE_BY[System.EDGE])

    def for_feats(self, section: str) -> FeatSystem:
        label = all_sections()[section].label
        raise Refusal(f"This campaign has no such roll on {label} now. Pick from the sheet.", "section")

    def counted_face(self, rating: str) -> int | None:
        """The face of a coin that counts for the roller."""
        return None

    # A roll

    @abstractmethod
    def preview(self, viewer: Seat, sheet: ComputedSheet, tried: Tried) -> RollPreview | FeatPlan: ...

    @abstractmethod
    def cast(self, casting: Casting, tried: Tried, dice: Dice, ask: Ask | None) -> Roll: ...

    @abstractmethod
    def pay_out(self, edit: Editing, roll: Roll, dice: Dice) -> None:
        """For a roll that was withheld, once its player is shown it."""

    @abstractmethod
    def take_back(self, write: Writing, roll: Roll) -> None: ...

    # A request for a roll

    @abstractmethod
    def request_columns(self, sheet: ComputedSheet, tried: Tried, asker: Seat) -> dict[str, Any]: ...

    @abstractmethod
    def set_terms(
        self, ask: Ask, sheet: ComputedSheet, point: str = "", obscurity: int | None = None, target: int | None = None
    ) -> None:
        """As the GM has them. This opens a request that a player proposed."""

    @abstractmethod
    def as_asked(self, edit: Editing, asked: Tried, chosen: Feat | None, verdict: Verdict | None) -> Tried: ...

    @abstractmethod
    def check_request(self, sheet: ComputedSheet, asked: Tried) -> None:
        """Refuses one that could not be rolled now."""

    @abstractmethod
    def lend_a_hand(self, ask: Ask) -> None:
        """For the first helper that the GM accepts."""

    # A contest

    @abstractmethod
    def stance(self, sheet: ComputedSheet, tried: Tried, advantages: tuple[Part, ...], *, no_dice: bool) -> Stance: ...

    @abstractmethod
    def spend_in_contest(self, edit: Editing, side: Side, stance: Stance, record: Record) -> Record: ...

    @abstractmethod
    def refund_contest(self, edit: Editing, side: Side) -> None: ...


@cache
def all_systems() -> Mapping[str, RollSystem[Any]]:
    return {system.key: system for system in parts_of_games("SYSTEMS")}


def systems_of(campaign: Campaign) -> list[RollSystem[Any]]:
    return [all_systems()[key] for key in dict.fromkeys(campaign.systems.values())]


def feat_system_for(campaign: Campaign, section: str) -> FeatSystem:
    """Refuses a section that the campaign does not roll as a feat."""
    return all_systems()[campaign.systems.get(section, System.THREE_D6)].for_feats(section)


def system_for(campaign: Campaign, tried: Attempt | Feat) -> RollSystem[Any]:
    return feat_system_for(campaign, tried.section) if isinstance(tried, Feat) else all_systems()[System.THREE_D6]


def asked_in(ask: Ask | Side) -> Attempt | Feat:
    return feat_from(ask.feat) if ask.feat else attempt_from(ask.attempt)
