"""A character file. Everything is by name, since ids belong to one campaign."""

import json
from typing import Any

from rest_framework import serializers

from characters.api.serializers import BelongingSerializer, InsanitySerializer
from characters.sections.basic_edges.api import BasicEdgeSerializer
from characters.sections.timeline.api import ChapterSerializer, EdgeSerializer
from libraries.faults import fault
from rules.edge.life import MOST_PERIODS
from rules.three_d6.library import HIGHEST_TRAIT, LOWEST_TRAIT, RANKS
from rules.two_sides.hexagrams import COINS, HEADS, LINES, TAILS
from transfer.files import decoded
from web.api import Base64Field, Strict, faults_in
from web.text import LONGEST_MESSAGE, LONGEST_NAME, LONGEST_NOTES

MARK, VERSION = "thrice_character", 1
LONGEST_LIST = 200
LONGEST_PORTRAIT = 500_000
LARGEST_XP = 99_999
WIDEST_CHANGE = HIGHEST_TRAIT - LOWEST_TRAIT


def _name() -> serializers.CharField:
    return serializers.CharField(max_length=LONGEST_NAME)


def _many(item: Any, most: int = LONGEST_LIST) -> Any:
    return item(many=True, max_length=most, required=False)


class FiledTraitSerializer(Strict):
    name = _name()
    chosen = serializers.IntegerField(min_value=LOWEST_TRAIT, max_value=HIGHEST_TRAIT)
    changed = serializers.IntegerField(default=0, min_value=-4 * WIDEST_CHANGE, max_value=4 * WIDEST_CHANGE)


class FiledRankSerializer(Strict):
    name = _name()
    rank = serializers.IntegerField(min_value=min(RANKS), max_value=max(RANKS))
    granted = serializers.ListField(child=serializers.IntegerField(), default=list, max_length=len(RANKS))


class FiledSkillsSerializer(Strict):
    xp = serializers.IntegerField(default=0, min_value=0, max_value=LARGEST_XP, help_text="Unspent.")
    traits = _many(FiledTraitSerializer)
    ranks = _many(FiledRankSerializer)
    moves = serializers.ListField(child=_name(), required=False, max_length=LONGEST_LIST)
    insanities = _many(InsanitySerializer, 50)


class FiledPeriodSerializer(ChapterSerializer):
    number = serializers.IntegerField(min_value=1, max_value=MOST_PERIODS)


class FiledTimelineSerializer(Strict):
    age = serializers.IntegerField(required=False)
    pace = serializers.IntegerField(required=False, help_text="Years in a period.")
    deity = serializers.BooleanField(default=False)
    periods = _many(FiledPeriodSerializer, MOST_PERIODS)
    grants = _many(EdgeSerializer, MOST_PERIODS)


class FiledGridSerializer(Strict):
    scores = serializers.DictField(child=serializers.IntegerField(), default=dict)
    descriptors = serializers.DictField(child=_name(), default=dict)

    def validate(self, attrs: Any) -> Any:
        if not all(key.isprintable() for part in ("scores", "descriptors") for key in attrs[part]):
            raise serializers.ValidationError("A key here holds a character that cannot be shown.")
        return super().validate(attrs)


class FiledVillagerSerializer(Strict):
    status = serializers.IntegerField(required=False)
    role = serializers.CharField(required=False, max_length=LONGEST_NAME)


class FiledLineSerializer(Strict):
    coins = serializers.ListField(
        child=serializers.IntegerField(min_value=TAILS, max_value=HEADS), min_length=COINS, max_length=COINS
    )
    turned = serializers.BooleanField(default=False)


class CharacterFileSerializer(Strict):
    thrice_character = serializers.IntegerField(
        min_value=VERSION, max_value=VERSION, error_messages={"max_value": "It comes from a later Thrice than this."}
    )
    name = _name()
    description = serializers.CharField(default="", allow_blank=True, max_length=LONGEST_MESSAGE)
    private_notes = serializers.CharField(default="", allow_blank=True, max_length=LONGEST_NOTES)
    portrait = Base64Field(required=False, max_length=LONGEST_PORTRAIT)
    belongings = _many(BelongingSerializer)
    skills = FiledSkillsSerializer(required=False)
    basic_edges = _many(BasicEdgeSerializer, 2)
    timeline = FiledTimelineSerializer(required=False)
    grid = FiledGridSerializer(required=False)
    villager = FiledVillagerSerializer(required=False)
    hexagram = _many(FiledLineSerializer, LINES)


def checked(written: Any) -> dict[str, Any]:
    if not isinstance(written, dict) or MARK not in written:
        raise fault(None, "That is not a character’s file. Download one from a sheet.")
    form = CharacterFileSerializer(data=written)
    if not form.is_valid():
        raise fault(None, " ".join(list(faults_in(form.errors))[:5]))
    return dict(form.validated_data)


def read_character_file(raw: bytes) -> Any:
    try:
        written = json.loads(decoded(raw))
        json.dumps(written, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        raise fault(error.lineno, f"This is not JSON: {error.msg.lower()}. Download the file again.") from None
    except (RecursionError, ValueError):
        raise fault(None, "That is not a character’s file. Download one from a sheet.") from None
    return written
