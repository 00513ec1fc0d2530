from typing import Any

from django.urls import reverse
from rest_framework import serializers

from campaigns.models import Seat
from characters.access import Sight, is_mine, sight_of
from characters.conditions import belongings_seen
from characters.models import Belonging, Character, Holding
from characters.models.character import CounterTerms
from characters.move_rows import holding_rows
from characters.rows import SkillRow
from characters.sections.base import sections_of
from characters.sheets import ComputedSheet
from rules.three_d6.requirements import DEGREES, Degree
from web.api import Strict, optional_text


class PartSerializer(serializers.Serializer):
    source = serializers.CharField()  # type: ignore[assignment]
    value = serializers.IntegerField()


class RatingSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    value = serializers.IntegerField()
    kind = serializers.CharField(
        help_text="trait, skill, edge, attribute or side. An Edge's value is its practical one."
    )
    parts = PartSerializer(many=True, required=False, help_text="Where the value comes from. For its player and GMs.")


class DegreeField(serializers.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(list(DEGREES), **kwargs)

    def to_internal_value(self, data: Any) -> Any:
        return DEGREES[super().to_internal_value(data)]

    def to_representation(self, value: Any) -> str:
        return Degree(value).key


class InsanitySerializer(Strict):
    id = serializers.CharField(
        read_only=True, allow_null=True, help_text="Null for one that a rank imposes, which cannot be cured."
    )
    name = serializers.CharField()
    degree = DegreeField()
    imposed_by = serializers.CharField(read_only=True)


class HeldSkillSerializer(serializers.Serializer):
    id = serializers.CharField(source="skill.id")
    name = serializers.CharField(source="skill.name")
    bought = serializers.IntegerField()
    effective = serializers.IntegerField()
    path_note = serializers.CharField()
    needs = serializers.SerializerMethodField(help_text="What the next rank to count lacks, or null.")

    def get_needs(self, row: SkillRow) -> str | None:
        return row.lock.reason if row.lock else None


class HeldMoveSerializer(serializers.Serializer):
    id = serializers.CharField(source="move.id")
    name = serializers.CharField(source="move.name")
    bought = serializers.BooleanField()
    dormant = serializers.BooleanField()
    needs = serializers.CharField(allow_null=True, help_text="What keeps it dormant.")


class SpendingSerializer(serializers.Serializer):
    text = serializers.CharField()
    price = serializers.IntegerField()


class HoldingSerializer(serializers.Serializer):
    id = serializers.CharField(source="holding.pk")
    kind = serializers.ChoiceField(Holding.Kind.choices, source="holding.kind")
    name = serializers.CharField(source="holding.name")
    text = serializers.CharField(source="holding.text")
    terms = serializers.CharField(help_text="In words: what an effect does, and how long anything lasts.")
    left = serializers.IntegerField(source="holding.left", allow_null=True, help_text="Tokens or points.")
    ends = serializers.CharField(source="holding.ends", help_text="now, rolls, scene, session, until, for or open.")
    rolls_left = serializers.IntegerField(source="holding.rolls_left", allow_null=True)
    options = SpendingSerializer(many=True)


class EffectField(serializers.DictField):
    def get_attribute(self, instance: CounterTerms) -> Any:
        return instance.rule


class CounterTermsSerializer(Strict):
    maximum = serializers.IntegerField(required=False, allow_null=True, help_text="The counter stays within 0 and it.")
    when_full = optional_text("The condition that holds while the counter is full. For GMs to set.")
    effect = EffectField(
        required=False, allow_null=True, help_text='Of the condition, as in a move: {"modifier": -2}. For GMs to set.'
    )
    shown = serializers.BooleanField(required=False, help_text="Other players see the counter. For GMs to set.")


class BelongingSerializer(CounterTermsSerializer):
    id = serializers.CharField(read_only=True)
    kind = serializers.ChoiceField(Belonging.Kind.choices)
    name = serializers.CharField()
    value = serializers.IntegerField(required=False, allow_null=True, help_text="Of a counter.")


class CharacterSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    mine = serializers.BooleanField()
    seat = serializers.CharField(allow_null=True)
    npc = serializers.BooleanField()
    on_offer = serializers.BooleanField(help_text="Once in play, anybody without a character may take it.")
    portrait = serializers.CharField(allow_null=True, help_text="The path of its picture, which changes with it.")
    state = serializers.ChoiceField(Character.State.choices)
    ratings = RatingSerializer(many=True, help_text="Empty if you may not see them.")
    belongings = BelongingSerializer(many=True, help_text="Other players get conditions and shown counters at most.")
    conditions = serializers.ListField(child=serializers.CharField(), help_text="With those that full counters bring.")
    foe_rating = serializers.IntegerField(required=False, help_text="Of a foe who rolls it for everything.")
    # The rest is there only for the character's player and GMs, and what belongs to skills only where those are used.
    xp = serializers.IntegerField(required=False)
    ledger = PartSerializer(many=True, required=False)
    skills = HeldSkillSerializer(many=True, required=False)
    languages = HeldSkillSerializer(many=True, required=False)
    moves = HeldMoveSerializer(many=True, required=False)
    holdings = HoldingSerializer(many=True, required=False, help_text="Tokens, points and lasting effects.")
    insanities = InsanitySerializer(many=True, required=False)
    goal = serializers.CharField(required=False, help_text="The pinned goal, in words. Empty if there is none.")
    faults = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="What keeps a draft back, or no longer fits in play."
    )
    private_notes = serializers.CharField(required=False)
    gm_notes = serializers.CharField(required=False, help_text="For GMs.")
    shown = serializers.ChoiceField(Character.Shown.choices, required=False, help_text="Of a non-player character.")


def _portrait_path(character: Character) -> str | None:
    if not (edition := character.portrait_edition):
        return None
    return reverse("api:portrait", args=[character.campaign_id, character.pk], query={"edition": edition})


def as_seen(sheet: ComputedSheet, viewer: Seat) -> dict[str, Any]:
    """What `CharacterSerializer` may show to this viewer."""
    character, sight = sheet.character, sight_of(sheet.character, viewer)
    seen: dict[str, Any] = {
        "id": character.pk,
        "name": character.name,
        "description": character.description,
        "mine": is_mine(character, viewer),
        "seat": character.seat_id,
        "npc": character.is_npc,
        "on_offer": character.on_offer,
        "portrait": _portrait_path(character),
        "state": character.state,
        "ratings": [],
        "belongings": belongings_seen(sheet, sight),
        "conditions": [thing.condition for thing in sheet.conditions] if sight >= Sight.RATINGS else [],
    }
    if sight >= Sight.RATINGS and character.foe_rating is not None:
        seen["foe_rating"] = character.foe_rating
    if sight is Sight.RATINGS:
        seen["ratings"] = [{"id": r.id, "name": r.name, "value": r.value, "kind": r.kind} for r in sheet.ratings]
    if sight is Sight.WHOLE:
        seen |= {
            "ratings": sheet.ratings,
            "holdings": holding_rows(sheet),
            "faults": sheet.faults,
            "private_notes": character.private_notes,
        }
        for section in sections_of(character.campaign):
            seen |= section.api_fields(sheet)
    if viewer.is_gm:
        seen["gm_notes"] = character.gm_notes
        seen |= {"shown": character.shown} if character.is_npc else {}
    return seen


class NewCharacterSerializer(Strict):
    name = serializers.CharField()
    seat = serializers.CharField(required=False, help_text="Your own unless given. Only GMs name another.")
    npc = serializers.BooleanField(required=False, help_text="For GMs.")
    on_offer = serializers.BooleanField(required=False, help_text="With no seat, for a latecomer to take. For GMs.")


class CharacterChangeSerializer(Strict):
    name = serializers.CharField()
    description = serializers.CharField(allow_blank=True)
    private_notes = serializers.CharField(allow_blank=True)
    gm_notes = serializers.CharField(allow_blank=True, help_text="For GMs.")
    seat = serializers.CharField(help_text="Hands the character over. For GMs.")
    on_offer = serializers.BooleanField(help_text="Lets a latecomer take one that has no player. For GMs.")
    npc = serializers.BooleanField(help_text="True makes it a hidden non-player character. For GMs.")
    shown = serializers.ChoiceField(Character.Shown.choices, help_text="Of a non-player character. For GMs.")
    foe_rating = serializers.IntegerField(allow_null=True, help_text="Null gives a foe a full sheet. For GMs.")
    state = serializers.ChoiceField(Character.State.choices, help_text="A draft enters play with `playing`.")


class RankSerializer(Strict):
    rank = serializers.IntegerField(help_text="0 to 4. A minor skill is held with 1, and a language goes up to 2.")


class PurchaseSerializer(RankSerializer):
    xp = serializers.IntegerField(required=False, help_text="The price that you expect. A higher one gives 409.")


class TraitValueSerializer(Strict):
    value = serializers.IntegerField()


class AwardSerializer(Strict):
    characters = serializers.ListField(child=serializers.CharField(), max_length=500)
    xp = serializers.IntegerField(help_text="For each. A negative number takes back XP that is not spent.")
    reason = serializers.CharField(required=False, allow_blank=True)
