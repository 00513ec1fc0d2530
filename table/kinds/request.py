"""A request for a roll. Its odds are worked out on reading, so they follow the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db.models import prefetch_related_objects

from campaigns.access import ViewerRole
from campaigns.models import Campaign, Entry
from characters.sections.base import all_sections
from characters.sheets import ComputedSheet
from play.actions.pleas import ways_to_ease
from play.feat_plans import FeatPlan, plan_as_chosen, plan_asked
from play.means import means_of
from play.models import Ask, Hand, Plea
from play.previews import check_attempt
from play.records import attempt_from, feat_from
from play.systems.base import all_systems, feat_system_for
from play.terms import terms_of
from rules.feats import Means
from rules.ratings import Part
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6.attempts import Plan
from table.kinds import loading
from table.kinds.base import Card, Common, EntryKind, Line, line_saying
from table.kinds.group import Tally, load_the_groups_of, tally_of
from table.kinds.request_serializers import AskSerializer
from web import rows


@dataclass(frozen=True)
class Addressed:
    id: str
    point: str
    how: str
    state: str


@dataclass(frozen=True)
class Offered:
    """A hand."""

    id: str
    character_name: str
    how: str
    state: str


@dataclass(frozen=True)
class AskCard(Card):
    character: str | None
    character_name: str
    title: str
    state: str
    visibility: str
    roll: str | None
    group: str | None = None
    hands: tuple[Offered, ...] = ()
    help_changes_nothing: bool = False
    rating: str = ""
    # Of a feat.
    is_feat: bool = False
    section: str = Section.SKILLS
    target: int | None = None
    takes_a_target: bool = False
    # Of the 3d6 game.
    move: str = ""
    subject: str = ""
    difficulty: int = 0
    difficulty_parts: tuple[Part, ...] = ()
    pleas: tuple[Addressed, ...] = ()
    # For its player and the GMs, while it is live.
    plan: Plan | FeatPlan | None = None
    obstacle: str = ""
    addressable: tuple[dict[str, str], ...] = ()
    """What can still be addressed: a key and its words."""
    real_dice: bool = False
    means: tuple[Means, ...] = ()
    uses_coins: bool = False
    tally: Tally | None = None
    """Of its group."""

    @property
    def live(self) -> bool:
        return self.state in Ask.LIVE

    @property
    def terms(self) -> str:
        return terms_of(self.character, self.plan) if self.character and self.plan else ""

    @property
    def to_pick(self) -> str:
        """What its player has yet to choose on their sheet, if anything."""
        return all_sections()[self.section].picked if self.is_feat and not self.rating else ""


def load_requests(entries: Sequence[Entry]) -> None:
    """Each live request is handed its character's sheet, in a number of queries that does not grow with them."""
    loading.own_row(Ask)(entries)
    ids = [entry.pk for entry in entries]
    pleas, hands = rows.grouped(Plea, "ask_id", ids), rows.grouped(Hand, "ask_id", ids)
    for entry in entries:
        entry.request.plea_list, entry.request.hand_list = pleas[entry.pk], hands[entry.pk]
    asks = [entry.request for entry in entries if entry.request.state in Ask.LIVE and entry.request.character_id]
    prefetch_related_objects(asks, "character")
    sheets = loading.sheets_of(ask.character for ask in asks)
    for ask in asks:
        ask.sheet = sheets[ask.character_id or ""]  # type: ignore[attr-defined]
    load_the_groups_of(asks)


def ask_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    ask = entry.request
    card = AskCard(
        **common,
        character=ask.character_id,
        character_name=ask.character_name,
        title=ask.title,
        state=Ask.State.WITHDRAWN if ask.state in Ask.LIVE and ask.character_id is None else ask.state,
        visibility=ask.visibility,
        roll=ask.roll_id,
        group=ask.group_id,
        hands=tuple(Offered(hand.pk, hand.character_name, hand.how, hand.state) for hand in ask.hand_list),
    )
    sheet = getattr(ask, "sheet", None)
    if sheet:
        card = replace(card, help_changes_nothing=_help_changes_nothing(ask, sheet.character.campaign))
    if not (
        role is ViewerRole.GM or (role is ViewerRole.OWNER and sheet and sheet.character.seat_id == entry.owner_id)
    ):
        sheet = None
    if sheet and ask.group:
        card = replace(card, tally=tally_of(ask.group, role, own=ask.pk))
    return _of_a_feat(card, ask, sheet) if ask.feat else _of_an_attempt(card, ask, sheet)


def _help_changes_nothing(ask: Ask, campaign: Campaign) -> bool:
    if ask.is_helped or ask.has_found_help:
        return True
    if ask.feat:
        system = campaign.systems.get(ask.feat["section"])
        return not (system and all_systems()[system].targets)
    difficulty = attempt_from(ask.attempt).difficulty
    return difficulty.with_help.total == difficulty.total


def _of_a_feat(card: AskCard, ask: Ask, sheet: ComputedSheet | None) -> AskCard:
    feat = feat_from(ask.feat)
    card = replace(card, is_feat=True, section=feat.section, rating=feat.rating, target=feat.target)
    try:
        if sheet is None:
            return card
        campaign = sheet.character.campaign
        system = feat_system_for(campaign, feat.section)
        card = replace(card, takes_a_target=bool(system.targets), uses_coins=system.uses_coins)
        plan_asked(sheet, feat)
    except Refusal as refusal:
        return replace(card, obstacle=refusal.message)
    try:
        plan = plan_as_chosen(sheet, ask)
    except Refusal:  # What was chosen is no longer on the sheet, so they choose again.
        plan = plan_asked(sheet, feat)
    means = means_of(sheet, plan.feat if plan else feat, rating_is_free=not feat.rating, picked=plan is not None)
    return replace(card, plan=plan, means=tuple(means), real_dice=campaign.real_dice)


def _of_an_attempt(card: AskCard, ask: Ask, sheet: ComputedSheet | None) -> AskCard:
    attempt = attempt_from(ask.attempt)
    card = replace(
        card,
        move=attempt.move or "",
        rating=attempt.rating,
        subject=attempt.subject,
        difficulty=attempt.difficulty.total,
        difficulty_parts=attempt.difficulty.modifiers(),
        pleas=tuple(Addressed(plea.pk, plea.point, plea.how, plea.state) for plea in ask.plea_list),
    )
    if sheet is None:
        return card
    try:
        preview = check_attempt(sheet, attempt, gms_terms=True)
    except Refusal as refusal:
        return replace(card, obstacle=refusal.message)
    unheard = [plea.key for plea in ask.plea_list if plea.state == Plea.State.WAITING]
    ways = ways_to_ease(ask, preview.plan.attempt.difficulty) if ask.state == Ask.State.OPEN else {}
    return replace(
        card,
        plan=preview.plan,
        obstacle=preview.obstacle,
        addressable=tuple({"key": key, "words": words} for key, (words, _) in ways.items() if key not in unheard),
        real_dice=sheet.character.campaign.real_dice,
    )


def _line(card: AskCard) -> Line:
    return line_saying(card, f"A request to roll {card.title} ({card.state})", card.text)


def _more_words(card: AskCard) -> list[str]:
    pleas = [f"{plea.point} {plea.how}" for plea in card.pleas if plea.state == Plea.State.ACCEPTED]
    hands = [f"{hand.character_name} {hand.how}" for hand in card.hands if hand.state == Plea.State.ACCEPTED]
    return [card.subject, *pleas, *hands]


KIND = EntryKind(Ask.KIND, AskSerializer, ask_card, load_requests, _line, _more_words)
