from typing import Any

from rest_framework import serializers

from campaigns.models import Seat
from characters.access import Sight, is_mine, sight_of
from characters.models import Character
from characters.reckoning import Reckoning
from characters.rows import SkillRow, held_rows
from rules.three_d6.requirements import DEGREES, Degree
from web.api import Strict


class PartSerializer(serializers.Serializer):
    source = serializers.CharField()  # type: ignore[assignment]
    value = serializers.IntegerField()


class RatingSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    value = serializers.IntegerField()
    kind = serializers.CharField(help_text="trait or skill")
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


class CharacterSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    mine = serializers.BooleanField()
    seat = serializers.CharField(allow_null=True)
    npc = serializers.BooleanField()
    state = serializers.ChoiceField(Character.State.choices)
    ratings = RatingSerializer(many=True, help_text="Empty if you may not see them.")
    # The rest is there only for the character's player and GMs.
    xp = serializers.IntegerField(required=False)
    ledger = PartSerializer(many=True, required=False)
    skills = HeldSkillSerializer(many=True, required=False)
    insanities = InsanitySerializer(many=True, required=False)
    faults = serializers.ListField(child=serializers.CharField(), required=False, help_text="What keeps a draft back.")
    private_notes = serializers.CharField(required=False)
    gm_notes = serializers.CharField(required=False, help_text="For GMs.")
    shown = serializers.ChoiceField(Character.Shown.choices, required=False, help_text="Of a non-player character.")


def as_seen(now: Reckoning, viewer: Seat) -> dict[str, Any]:
    """What `CharacterSerializer` may show to this viewer."""
    character, sight = now.character, sight_of(now.character, viewer)
    seen: dict[str, Any] = {
        "id": character.pk,
        "name": character.name,
        "description": character.description,
        "mine": is_mine(character, viewer),
        "seat": character.seat_id,
        "npc": character.is_npc,
        "state": character.state,
        "ratings": [],
    }
    if sight is Sight.RATINGS:
        seen["ratings"] = [{"id": r.id, "name": r.name, "value": r.value, "kind": r.kind} for r in now.sheet.ratings()]
    if sight is Sight.WHOLE:
        seen |= {
            "ratings": now.sheet.ratings(),
            "xp": now.xp,
            "ledger": now.ledger,
            "skills": held_rows(now),
            "insanities": now.sheet.insanities,
            "faults": now.faults,
            "private_notes": character.private_notes,
        }
    if viewer.is_gm:
        seen["gm_notes"] = character.gm_notes
        seen |= {"shown": character.shown} if character.is_npc else {}
    return seen


class NewCharacterSerializer(Strict):
    name = serializers.CharField()
    seat = serializers.CharField(required=False, help_text="Your own unless given. Only GMs name another.")
    npc = serializers.BooleanField(required=False, help_text="For GMs.")


class CharacterChangeSerializer(Strict):
    name = serializers.CharField()
    description = serializers.CharField(allow_blank=True)
    private_notes = serializers.CharField(allow_blank=True)
    gm_notes = serializers.CharField(allow_blank=True, help_text="For GMs.")
    seat = serializers.CharField(help_text="Hands the character over. For GMs.")
    shown = serializers.ChoiceField(Character.Shown.choices, help_text="Of a non-player character. For GMs.")
    state = serializers.ChoiceField(Character.State.choices, help_text="A draft enters play with `playing`.")


class RankSerializer(Strict):
    rank = serializers.IntegerField(help_text="0 to 4. A minor skill is held with 1.")


class TraitValueSerializer(Strict):
    value = serializers.IntegerField()


class AwardSerializer(Strict):
    characters = serializers.ListField(child=serializers.CharField(), max_length=500)
    xp = serializers.IntegerField(help_text="For each. A negative number takes back XP that is not spent.")
    reason = serializers.CharField(required=False, allow_blank=True)
