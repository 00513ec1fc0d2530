"""A life in a character's file."""

from dataclasses import asdict, replace
from typing import Any

from rest_framework import serializers

from characters.sections.timeline.actions import change_life, checked_period, new_grant
from characters.sections.timeline.api import ChapterSerializer, EdgeSerializer
from characters.sections.timeline.models import Chapter, Grant
from characters.sections.timeline.reading import edge_of, read
from characters.sections.unpacking import Unpacking, list_field, store_in_order
from rules.edge.life import MOST_PERIODS, Life
from web.api import Strict


class FiledPeriodSerializer(ChapterSerializer):
    number = serializers.IntegerField(min_value=1, max_value=MOST_PERIODS)


class FiledTimelineSerializer(Strict):
    age = serializers.IntegerField(required=False)
    pace = serializers.IntegerField(required=False, help_text="Years in a period.")
    deity = serializers.BooleanField(default=False)
    periods = list_field(FiledPeriodSerializer, MOST_PERIODS)
    grants = list_field(EdgeSerializer, MOST_PERIODS)


def pack(life: Life) -> dict[str, Any]:
    known = {"age": life.age, "pace": life.pace, "deity": life.deity}
    return {key: value for key, value in known.items() if value is not None} | {
        "periods": [
            {"number": number, **asdict(chapter), "core_kind": chapter.core_kind or ""}
            for number, chapter in sorted(life.chapters.items())
        ],
        "grants": [
            {"name": edge.name, "kind": edge.kind, "core": edge.core, "supernatural": edge.supernatural}
            for edge in life.grants
        ],
    }


def unpack(unpacking: Unpacking, given: dict[str, Any]) -> None:
    life = {key: given[key] for key in ("age", "pace", "deity") if key in given}
    if life.get("pace") == unpacking.gm.campaign.period_years:
        del life["pace"]
    with unpacking.trying("The age"):
        change_life(unpacking.gm, unpacking.character_id, **life)
        if "pace" in life:
            unpacking.notes.append(f"It keeps its own pace of {life['pace']} years a period.")
        if life["deity"]:
            unpacking.notes.append("It is a deity.")
    _unpack_periods(unpacking, given.get("periods", ()))
    _unpack_grants(unpacking, given.get("grants", ()))


def _unpack_periods(unpacking: Unpacking, periods: Any) -> None:
    chapters: dict[int, Chapter] = {}
    for period in periods:
        with unpacking.trying(f"Period {period['number']}"):
            columns = checked_period(period["number"], period)
            chapters[period["number"]] = Chapter(character_id=unpacking.character_id, **columns)
    Chapter.objects.bulk_create(chapters.values())


def _unpack_grants(unpacking: Unpacking, given: Any) -> None:
    character, grants = unpacking.character(), list[Grant]()
    life = read(character)
    for grant in given:
        with unpacking.trying(grant["name"]):
            grants.append(new_grant(character, life, **grant))
            life = replace(life, grants=(*life.grants, edge_of(grants[-1])))
            unpacking.notes.append(f"{grant['name']} was granted by its last GM.")
    store_in_order(Grant, grants)
