"""A request for a roll. Its odds are worked out on reading, so they follow the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db.models import prefetch_related_objects
from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Entry
from characters.sections.base import all_sections
from characters.sheets import ComputedSheet, load_sheets
from libraries.access import library_of
from play.feat_plans import FeatPlan, plan_asked
from play.models import Ask, Plea, Visibility
from play.previews import check_attempt
from play.records import attempt_from, feat_from
from play.systems.base import feat_system_for
from play.terms import terms_of
from rules.ratings import Part
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6.attempts import Plan
from table.kinds import loading
from table.kinds.base import Card, CardSerializer, Common, EntryKind, Line, line_saying
from table.kinds.roll.serializers import ModifierSerializer, PlanSerializer
from web import rows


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
    pleas = rows.grouped(Plea, "ask_id", [entry.pk for entry in entries])
    for entry in entries:
        entry.request.plea_list = pleas[entry.pk]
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
    )
    sheet = getattr(ask, "sheet", None)
    if not (
        role is ViewerRole.GM or (role is ViewerRole.OWNER and sheet and sheet.character.seat_id == entry.owner_id)
    ):
        sheet = None
    return _of_a_feat(card, ask, sheet) if ask.feat else _of_an_attempt(card, ask, sheet)


def _of_a_feat(card: AskCard, ask: Ask, sheet: ComputedSheet | None) -> AskCard:
    feat = feat_from(ask.feat)
    card = replace(card, is_feat=True, section=feat.section, rating=feat.rating, target=feat.target)
    try:
        if sheet is None:
            return card
        card = replace(card, takes_a_target=bool(feat_system_for(sheet.character.campaign, feat.section).targets))
        return replace(card, plan=plan_asked(sheet, feat))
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


class PleaSerializer(serializers.Serializer):
    id = serializers.CharField()
    point = serializers.CharField()
    how = serializers.CharField()
    state = serializers.CharField(help_text="waiting, accepted or declined.")


class PointSerializer(serializers.Serializer):
    key = serializers.CharField()
    words = serializers.CharField()


class AskSerializer(CardSerializer):
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    title = serializers.CharField()
    note = serializers.CharField(source="text")
    state = serializers.ChoiceField(Ask.State.choices)
    visibility = serializers.ChoiceField(Visibility.choices)
    section = serializers.CharField()
    target = serializers.IntegerField(allow_null=True, help_text="Null for the usual one, and in the 3d6 game.")
    move = serializers.CharField(help_text="Its key or id.")
    rating = serializers.CharField(help_text="Its id, or empty.")
    subject = serializers.CharField()
    difficulty = serializers.IntegerField(help_text="As it now stands.")
    difficulty_parts = ModifierSerializer(many=True)
    pleas = PleaSerializer(many=True)
    roll = serializers.CharField(allow_null=True)
    plan = PlanSerializer(allow_null=True, help_text="The roll as it would be now. For its player and GMs.")
    terms = serializers.CharField(help_text="Stands for `plan`. Send it with the roll, to roll that or nothing.")
    obstacle = serializers.CharField()
    addressable = PointSerializer(many=True)


def _line(card: AskCard) -> Line:
    return line_saying(card, f"A request to roll {card.title} ({card.state})", card.text)


def _more_words(card: AskCard) -> list[str]:
    return [card.subject, *(f"{plea.point} {plea.how}" for plea in card.pleas if plea.state == Plea.State.ACCEPTED)]


KIND = EntryKind(Ask.KIND, AskSerializer, ask_card, load_requests, _line, _more_words)
