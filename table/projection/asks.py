"""A request for a roll. Its odds are worked out on reading, so they follow the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db.models import prefetch_related_objects

from campaigns.access import Role
from campaigns.models import Entry
from characters.sheets import ComputedSheet, load_sheets
from libraries.access import library_of
from play.feat_plans import FeatPlan, plan_asked
from play.models import Ask, Plea
from play.previews import check_attempt
from play.records import attempt_from, feat_from
from rules.ratings import Part
from rules.refusal import Refusal
from rules.systems import Section, what_is_picked
from rules.three_d6.attempts import Plan
from table.projection import loading
from table.projection.cards import Card, Common


@dataclass(frozen=True)
class Addressed:
    id: str
    point: str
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
    rating: str = ""
    # Of a feat.
    is_feat: bool = False
    section: str = Section.SKILLS
    target: int | None = None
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

    @property
    def live(self) -> bool:
        return self.state in Ask.LIVE

    @property
    def takes_a_target(self) -> bool:
        return self.section not in (Section.BASIC_EDGES, Section.HEXAGRAM)

    @property
    def to_pick(self) -> str:
        """What its player has yet to choose on their sheet, if anything."""
        return what_is_picked(Section(self.section)) if self.is_feat and not self.rating else ""


def load_requests(entries: Sequence[Entry]) -> None:
    """Each live request is handed its character's sheet, in a number of queries that does not grow with them."""
    loading.requests(entries)
    asks = [entry.request for entry in entries if entry.request.state in Ask.LIVE and entry.request.character_id]
    if asks:
        prefetch_related_objects(asks, "character__campaign")
        characters = {ask.character_id: ask.character for ask in asks if ask.character}
        sheets = {
            sheet.character.pk: sheet
            for sheet in load_sheets(list(characters.values()), library_of(entries[0].campaign_id))
        }
        for ask in asks:
            ask.sheet = sheets[ask.character_id or ""]  # type: ignore[attr-defined]


def ask_card(entry: Entry, role: Role, common: Common) -> Card:
    ask = entry.request
    card = AskCard(
        **common,
        character=ask.character_id,
        character_name=ask.character_name,
        title=ask.title,
        state=Ask.State.WITHDRAWN if ask.state in Ask.LIVE and ask.character_id is None else ask.state,
        visibility=ask.visibility,
        roll=ask.roll_id,
    )
    sheet = getattr(ask, "sheet", None)
    if not (role is Role.GM or (role is Role.OWNER and sheet and sheet.character.seat_id == entry.owner_id)):
        sheet = None
    return _of_a_feat(card, ask, sheet) if ask.feat else _of_an_attempt(card, ask, sheet)


def _of_a_feat(card: AskCard, ask: Ask, sheet: ComputedSheet | None) -> AskCard:
    feat = feat_from(ask.feat)
    card = replace(card, is_feat=True, section=feat.section, rating=feat.rating, target=feat.target)
    try:
        return replace(card, plan=plan_asked(sheet, feat)) if sheet else card
    except Refusal as refusal:
        return replace(card, obstacle=refusal.message)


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
    ways = preview.plan.attempt.difficulty.ways_to_ease() if ask.state == Ask.State.OPEN else {}
    return replace(
        card,
        plan=preview.plan,
        obstacle=preview.obstacle,
        addressable=tuple({"key": key, "words": words} for key, (words, _) in ways.items() if key not in unheard),
        real_dice=sheet.character.campaign.real_dice,
    )
