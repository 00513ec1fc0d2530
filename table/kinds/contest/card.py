"""A contest's card. Against hidden numbers, a player gets only their own dice and score, and who won."""

from dataclasses import dataclass, replace
from typing import Any

from campaigns.access import ViewerRole
from campaigns.models import Entry
from play.contest_plans import ContestPlan, plan_contest, shows_numbers
from play.means import means_of
from play.models import Choice, Contest, Side
from play.records import Record
from play.systems.base import RollSystem, all_systems, asked_in
from rules.contests import Verdict
from rules.dice import Throw
from rules.feats import Means
from rules.odds import Odds
from rules.ratings import Part
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt
from rules.three_d6.roll import DICE
from table.avatars import Avatar, avatar_of
from table.kinds.base import Card, Common
from table.kinds.roll.offers import Offer

State = Contest.State


@dataclass(frozen=True)
class SideView:
    character: str | None
    character_name: str
    avatar: Avatar
    mine: bool
    """The viewer answers for it, as a GM does for both."""
    title: str = ""
    committed: bool = False
    awaited: bool = False
    dice_count: int = 0
    real_dice: bool = False
    # For those who may see its numbers.
    modifiers: tuple[Part, ...] = ()
    twists: tuple[str, ...] = ()
    net: int | None = None
    dice: Throw | None = None
    counts: int | None = None
    total: int | None = None
    score: int | None = None
    extreme: str = ""
    # For those who answer for it, while it can be changed.
    means: tuple[Means, ...] = ()
    points: str | None = None
    """Of difficulty, in 3d6, as the GM would type them."""
    terms: str = ""


@dataclass(frozen=True)
class ContestCard(Card):
    system: str
    state: str
    sides: tuple[SideView, ...]
    first_move: str | None
    no_dice: bool
    news: str
    struck: bool
    strike_reason: str
    odds: Odds[Verdict] | None = None
    verdict: Verdict | None = None
    """These two are for the first side."""
    obstacle: str = ""
    choices: tuple[Offer, ...] = ()
    allows_real_dice: bool = False

    @property
    def rules(self) -> RollSystem[Any]:
        return all_systems()[self.system]

    @property
    def live(self) -> bool:
        return self.state in Contest.LIVE

    @property
    def can_change(self) -> bool:
        return self.state in (State.PROPOSED, State.OPEN)

    @property
    def may_call_off(self) -> bool:
        is_in_a_challenge = self.can_change and not self.by_gm and any(side.mine for side in self.sides)
        return self.live and (self.for_gm or is_in_a_challenge)

    @property
    def viewpoint(self) -> SideView:
        return self.sides[1] if self.sides[1].mine and not self.sides[0].mine else self.sides[0]

    @property
    def own_odds(self) -> Odds[Verdict] | None:
        """From the `viewpoint`."""
        if self.odds is None or self.viewpoint is self.sides[0]:
            return self.odds
        return Odds({verdict: self.odds.counts[verdict.opposite] for verdict in Verdict})

    @property
    def winner(self) -> SideView | None:
        if self.verdict in (None, Verdict.STAND_OFF):
            return None
        return self.sides[0] if self.verdict and self.verdict.succeeds else self.sides[1]

    @property
    def takes_a_catch(self) -> bool:
        return self.for_gm and not self.struck and self.verdict in (Verdict.WIN, Verdict.LOSS)

    @property
    def tone(self) -> str:
        return "quiet struck" if self.struck else "waiting" if self.waits else "quiet" if self.live else ""


def contest_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    contest, sides = entry.contest, list(entry.contest.sides.all())
    card = ContestCard(
        **common,
        system=contest.system,
        state=contest.state,
        sides=tuple(
            SideView(
                side.character_id,
                side.character_name,
                avatar_of(side.character, side.character_name),
                _answers_for(side, entry, role),
            )
            for side in sides
        ),
        first_move=None if contest.first_move is None else sides[contest.first_move].character_id,
        no_dice=contest.no_dice,
        news=contest.news,
        struck=contest.struck,
        strike_reason=contest.strike_reason,
    )
    if contest.state == State.SETTLED:
        return _as_settled(card, contest, sides)
    return _as_it_stands(card, entry, sides) if card.live else card


def _answers_for(side: Side, entry: Entry, role: ViewerRole) -> bool:
    if role is ViewerRole.GM or side.player_id is None:
        return role is ViewerRole.GM
    return role is (ViewerRole.OWNER if side.player_id == entry.owner_id else ViewerRole.ADDRESSEE)


def _as_it_stands(card: ContestCard, entry: Entry, sides: list[Side]) -> ContestCard:
    sheets = [entry.sheets[side.character_id] for side in sides]  # type: ignore[attr-defined]
    # Or a challenge would be a free look at the effects on somebody else's sheet.
    is_open = [shows_numbers(sheets[0]), shows_numbers(sheets[1]) and card.state != State.PROPOSED]
    seen = [view.mine or shown for view, shown in zip(card.sides, is_open, strict=True)]
    try:
        plan = plan_contest(sheets, list(map(asked_in, sides)), entry.contest.first_move, card.no_dice)
    except Refusal as refusal:
        views = tuple(
            _with_means(card, view, side, sheet) for view, side, sheet in zip(card.sides, sides, sheets, strict=True)
        )
        return replace(card, sides=views, obstacle=refusal.message if all(seen) else "The GM must look at this first.")
    views = tuple(_standing(card, side, plan, seen[side.place]) for side in sides)
    real = sheets[0].character.campaign.real_dice
    return replace(card, sides=views, odds=plan.odds if all(seen) else None, allows_real_dice=real)


def _standing(card: ContestCard, side: Side, plan: ContestPlan, seen: bool) -> SideView:
    stance, terms = plan.stances[side.place], plan.terms_for(side.place)
    committed = card.state == State.THROWING or side.committed_to == terms
    awaited = {
        State.PROPOSED: side.place == 1,
        State.OPEN: not committed,
        State.THROWING: side.real_dice and side.faces is None,
    }[State(card.state)]
    count = 0 if card.no_dice else DICE if isinstance(stance.tried, Attempt) else stance.dice_count
    view = replace(card.sides[side.place], title=stance.title, committed=committed, awaited=awaited, dice_count=count)
    if seen:
        twists = tuple(stance.plan.twists_in_words)
        view = replace(view, modifiers=stance.plan.modifiers, twists=twists, net=stance.entrant.value)
    view = _with_means(card, view, side, plan.sheets[side.place])
    return replace(view, terms=terms) if view.mine else view


def _with_means(card: ContestCard, view: SideView, side: Side, sheet: Any) -> SideView:
    tried = asked_in(side)
    if not (view.mine and card.can_change and getattr(tried, "section", "skills") in sheet.sections):
        return view
    view = replace(view, means=tuple(means_of(sheet, tried, rating_is_free=True)))
    if card.for_gm and isinstance(tried, Attempt):
        stated = tried.difficulty
        view = replace(view, points=", ".join([*stated.named, *[str(stated.unnamed)] * bool(stated.unnamed)]))
    return view


def _as_settled(card: ContestCard, contest: Contest, sides: list[Side]) -> ContestCard:
    seen = [view.mine or not side.numbers_hidden for view, side in zip(card.sides, sides, strict=True)]
    verdict, odds = Verdict(contest.verdict), Odds({verdict: contest.odds[verdict] for verdict in Verdict})
    card = replace(
        card,
        sides=tuple(_fallen(card, side, seen[side.place]) for side in sides),
        verdict=verdict if all(seen) else verdict.without_its_margin,
        odds=odds if all(seen) else None,
    )
    may_answer = card.winner is not None and card.winner.mine and not card.struck
    return replace(card, choices=tuple(_offer(*placed, may_answer) for placed in enumerate(contest.catches)))


def _fallen(card: ContestCard, side: Side, seen: bool) -> SideView:
    record = Record.from_stored(side.record)
    view = replace(card.sides[side.place], title=record.title, committed=True)
    if not seen:
        return view
    return replace(
        view,
        modifiers=record.modifiers,
        twists=(*record.twists, *record.ruling.in_words()),
        net=side.net,
        dice=record.dice,
        counts=card.rules.counted_face(record.feat.feat.rating if record.feat else ""),
        total=side.total,
        score=side.score,
        extreme=side.extreme,
        real_dice=side.real_dice,
    )


def _offer(place: int, catch: dict[str, Any], may_answer: bool) -> Offer:
    return Offer(
        id=str(place),
        heading=Choice.Kind(catch["kind"]).label,
        count=int(bool(catch["options"])),
        gm_picks=False,
        may_answer=may_answer and catch["picked"] is None,
        may_untick=False,
        **catch,
    )
