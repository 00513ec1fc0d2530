"""What a request says is tried: an attempt in the 3d6 game, or a feat in the others."""

from typing import Any

from rest_framework import serializers

from campaigns.models import Seat
from characters.access import character_played_by
from characters.sections.base import all_sections
from characters.sheets import load_sheet
from libraries.access import library_for
from play.feat_plans import section_of
from play.models import Visibility
from rules.double import Way
from rules.edge.edges import TOOL_USES
from rules.feats import Feat
from rules.refusal import Refusal
from rules.systems import Section, System
from rules.three_d6.attempts import Attempt, Ruling, Verdict
from rules.three_d6.difficulty import MOST_POINTS, OBSCURITIES, Difficulty, Help, Time
from rules.three_d6.roll import DICE
from table.kinds.roll.serializers import RulingSerializer
from web.api import Strict, optional_text


class ThreeD6Serializer(Strict):
    move = serializers.CharField(
        required=False,
        help_text="`use_skill`, `trait`, `basic`, `consult_knowledge`, or a library move by name or id. It follows "
        "from the rating unless given. `use_skill` with no rating is something unlisted, at −1.",
    )
    subject = serializers.CharField(required=False, help_text="For `consult_knowledge`.")
    aimed_at = serializers.CharField(required=False, help_text="For a move with a target: a character, or `nobody`.")
    obscurity = serializers.ChoiceField(list(OBSCURITIES), required=False, help_text="A prepared subject has its own.")
    tenuous = serializers.BooleanField(required=False, help_text="The skill's link to a subject named on the spot.")
    trait = serializers.CharField(required=False, help_text="For `basic`: a trait to add to the skill in `rating`.")
    difficulty = serializers.IntegerField(
        required=False, min_value=0, max_value=MOST_POINTS, help_text="Unnamed points."
    )
    points = serializers.ListField(
        child=serializers.CharField(), required=False, max_length=MOST_POINTS, help_text="Named points of difficulty."
    )
    time = serializers.ChoiceField([time.value for time in Time], required=False)
    help = serializers.ChoiceField([help.value for help in Help], required=False)
    ruling = RulingSerializer(required=False, help_text="For GMs.")


class WaySerializer(Strict):
    way = serializers.ChoiceField(
        [way.value for way in Way], required=False, help_text="Double. Reckless unless given."
    )


class FeatSerializer(WaySerializer):
    rating = optional_text(
        "A trait, skill, Edge, attribute or side, by name or id. Left out, nothing on the sheet applies."
    )
    theory = serializers.BooleanField(required=False, help_text="Timeline. The action is practice unless this is true.")
    tool = optional_text("Timeline. A Tool that adds to the rating.")
    tool_use = serializers.ChoiceField(list(TOOL_USES), required=False, help_text="In practice. `itself` unless given.")
    divine = optional_text("Timeline. A Divine Edge that adds to the rating.")
    divine_use = optional_text("With no Skill or Talent: sense, create or warp.")
    claim_class = serializers.BooleanField(required=False, help_text="Grid.")
    claim_word = serializers.BooleanField(required=False, help_text="Grid. The word of the rolled column.")
    burn = serializers.BooleanField(required=False, help_text="Grid.")
    second_wind = optional_text("Grid. The empty gauge to mend, in place of a rating.")
    turn = serializers.BooleanField(required=False, help_text="Two-Sides. First turn the side’s changing line.")


class RatedSerializer(ThreeD6Serializer, FeatSerializer):
    section = serializers.ChoiceField(
        [str(key) for key in all_sections()], required=False, help_text="The first that has the rating, unless given."
    )


class TriedSerializer(RatedSerializer):
    target = serializers.IntegerField(required=False, help_text="Edge (6 unless given) and Double (10).")
    note = serializers.CharField(default="", allow_blank=True)
    visibility = serializers.ChoiceField(Visibility.choices, required=False)


class ShownTermsSerializer(Strict):
    terms = optional_text("From a preview or a request. If the roll would now be another, it is refused with 409.")


class RealDiceSerializer(Strict):
    dice = serializers.ListField(
        child=serializers.IntegerField(),
        required=False,
        min_length=1,
        max_length=DICE,
        help_text="Only where the campaign allows real dice. A coin is 3 for heads and 2 for tails.",
    )


_OF_3D6 = list(ThreeD6Serializer().fields)
_OF_FEATS = [name for name in (*FeatSerializer().fields, "target") if name != "rating"]


def tried_in(given: dict[str, Any], seat: Seat, character_id: str) -> Attempt | Feat:
    systems = seat.campaign.systems
    if "section" in given:
        section = given["section"]
    elif given.get("second_wind"):
        section = Section.GRID
    elif len(systems) == 1:
        (section,) = systems
    else:
        sheet = load_sheet(character_played_by(seat, character_id), library_for(seat))
        section = section_of(sheet, given.get("rating") or given.get("tool") or given.get("divine", ""))
    if systems.get(section) == System.THREE_D6:
        _refuse(given, _OF_FEATS, "A 3d6 roll has no such thing")
        return _attempt_in(given)
    _refuse(given, _OF_3D6, "That belongs to the 3d6 game")
    return feat_in(given, section)


def _refuse(given: dict[str, Any], names: list[str], why: str) -> None:
    for name in names:
        if given.get(name):
            raise Refusal(f"{why}. Leave `{name}` out.", name)


def feat_in(given: dict[str, Any], section: str) -> Feat:
    named = {name: given[name] for name in ("rating", *_OF_FEATS) if name in given}
    return Feat(section, careful=named.pop("way", "") == Way.CAREFUL, **named)


def _attempt_in(given: dict[str, Any]) -> Attempt:
    difficulty = Difficulty(
        tuple(given.get("points", ())),
        given.get("difficulty", 0),
        Time(given.get("time", Time.ENOUGH)),
        Help(given.get("help", Help.AS_USUAL)),
        given.get("obscurity", 0),
        given.get("tenuous", False),
    )
    ruling = dict(given.get("ruling", {}))
    ruling["verdict"] = Verdict(ruling["verdict"]) if ruling.get("verdict") else None
    rating, trait, subject = (given.get(name, "") for name in ("rating", "trait", "subject"))
    return Attempt(rating, given.get("move"), trait, difficulty, Ruling(**ruling), subject, given.get("aimed_at", ""))


def visibility_in(given: dict[str, Any]) -> Visibility | None:
    return Visibility(given["visibility"]) if "visibility" in given else None
