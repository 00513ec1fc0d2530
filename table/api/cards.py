"""The log's cards as JSON."""

from rest_framework import serializers

from characters.api.serializers import PartSerializer
from characters.models import Petition
from play.models import Ask, Visibility
from rules.api import OddsSerializer
from rules.three_d6.attempts import Verdict
from rules.three_d6.effect_notation import HIGHEST_RESULT, WIDEST_MODIFIER, WIDEST_SHIFT
from rules.three_d6.moves import Method
from web.api import Strict


class ModifierSerializer(PartSerializer):
    detail = serializers.CharField()


class RulingSerializer(Strict):
    shift = serializers.IntegerField(
        required=False, min_value=-WIDEST_SHIFT, max_value=WIDEST_SHIFT, help_text="Upshifts less downshifts."
    )
    floor = serializers.IntegerField(required=False, allow_null=True, min_value=0, max_value=HIGHEST_RESULT)
    cap = serializers.IntegerField(required=False, allow_null=True, min_value=0, max_value=HIGHEST_RESULT)
    take = serializers.ChoiceField([10, 14], required=False, allow_null=True)
    bonus = serializers.IntegerField(required=False, min_value=-WIDEST_MODIFIER, max_value=WIDEST_MODIFIER)
    verdict = serializers.ChoiceField(
        [it.value for it in Verdict], required=False, allow_null=True, help_text="Rules on it without a roll."
    )


class PlanSerializer(serializers.Serializer):
    method = serializers.CharField()
    modifiers = ModifierSerializer(many=True)
    twists = serializers.ListField(child=serializers.CharField(), source="twists_in_words")
    net = serializers.IntegerField()
    target = serializers.IntegerField(default=None, allow_null=True, help_text="Null in the 3d6 game.")
    odds = OddsSerializer(allow_null=True, help_text="Null for a coin, d6/2 or no dice.")
    warning = serializers.CharField()


class ChoiceSerializer(serializers.Serializer):
    id = serializers.CharField()
    kind = serializers.CharField(help_text="good, bad, branch, flaw, consequence, worse, bargain or ugly.")
    text = serializers.CharField()
    options = serializers.ListField(child=serializers.CharField())
    count = serializers.IntegerField(help_text="How many options are picked.")
    gm_picks = serializers.BooleanField()
    picked = serializers.ListField(child=serializers.IntegerField(), allow_null=True, help_text="Null until answered.")
    may_answer = serializers.BooleanField()


class LearnedSerializer(serializers.Serializer):
    id = serializers.CharField()
    subject = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    text = serializers.CharField()
    shared = serializers.BooleanField()


class CardSerializer(serializers.Serializer):
    id = serializers.CharField()
    kind = serializers.CharField()
    created_at = serializers.DateTimeField()
    author = serializers.CharField(help_text="The name of whoever did it.")
    author_seat = serializers.CharField(allow_null=True, help_text="Null once they have left.")
    by_gm = serializers.BooleanField()
    public = serializers.BooleanField(help_text="Whether everyone at the table sees it now.")
    waits = serializers.BooleanField(help_text="Whether it is in your inbox.")


class NoticeSerializer(CardSerializer):
    text = serializers.CharField()


class DoubleSerializer(serializers.Serializer):
    way = serializers.CharField(help_text="reckless or careful.")
    open = serializers.BooleanField(help_text="The first die has fallen, and the roller has yet to stop or go on.")
    odds_left = OddsSerializer(allow_null=True, help_text="Of going on, while it is open.")
    blunder = serializers.BooleanField()
    time = serializers.IntegerField(help_text="Units of game time, with those of the rolls that it follows.")
    follows = serializers.CharField(allow_null=True, help_text="The roll that was stuck or stopped before it.")
    may_decide = serializers.BooleanField()
    may_repeat = serializers.BooleanField()


class RollSerializer(CardSerializer):
    system = serializers.CharField(help_text="3d6, basic_edge, edge, double or two_sides.")
    section = serializers.CharField()
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    rolled_for = serializers.CharField(help_text="The player, when a GM rolled in their place.")
    move = serializers.CharField(help_text="Its key, as a request gives it.")
    move_name = serializers.CharField()
    rating = serializers.CharField()
    subject = serializers.CharField(help_text="Of Consult Knowledge.")
    method = serializers.CharField(help_text=", ".join([*Method, "d6", "2d6", "coins"]))
    asked = serializers.BooleanField(help_text="Whether the GM asked for it.")
    note = serializers.CharField(source="text")
    visibility = serializers.ChoiceField(Visibility.choices, help_text="As chosen when rolling.")
    dice = serializers.ListField(
        child=serializers.IntegerField(), allow_null=True, help_text="Null if concealed. Heads is 3, and tails 2."
    )
    real_dice = serializers.BooleanField()
    modifiers = ModifierSerializer(many=True)
    net = serializers.IntegerField(allow_null=True, help_text="The sum of the modifiers. In 3d6, within −3 to +4.")
    target = serializers.IntegerField(allow_null=True, help_text="What the result must reach. Null in the 3d6 game.")
    double = DoubleSerializer(allow_null=True)
    twists = serializers.ListField(
        child=serializers.CharField(), help_text="Shifts, floors, caps and takes of effects."
    )
    ruling = RulingSerializer(allow_null=True)
    chance = serializers.FloatField(allow_null=True, help_text="Of success, from 0 to 1.")
    extreme = serializers.CharField(help_text="trivial, prohibitive, or empty.")
    result = serializers.IntegerField(allow_null=True, help_text="Null for Fates and Devils, or if hidden from you.")
    outcome = serializers.CharField(allow_null=True, help_text="Null if concealed, or while a careful roll is open.")
    outcome_name = serializers.CharField()
    outcome_text = serializers.CharField()
    gave = serializers.ListField(child=serializers.CharField(), help_text="Tokens, points and effects, in words.")
    choices = ChoiceSerializer(many=True)
    findings = LearnedSerializer(many=True, help_text="For its player and GMs.")
    struck = serializers.BooleanField()
    strike_reason = serializers.CharField()


class FallenSerializer(serializers.Serializer):
    written = serializers.CharField()
    faces = serializers.ListField(child=serializers.IntegerField())
    dropped = serializers.ListField(child=serializers.IntegerField(), help_text="Places in `faces`, from 0.")
    value = serializers.IntegerField(help_text="What it adds to the total.")


class FreeRollSerializer(serializers.Serializer):
    expression = serializers.CharField()
    terms = FallenSerializer(many=True)
    total = serializers.IntegerField(allow_null=True, help_text="Null for a coin.")
    coin = serializers.CharField(help_text="heads, tails, or empty.")


class MessageSerializer(CardSerializer):
    text = serializers.CharField()
    speaker = serializers.CharField(help_text="The character who spoke, or empty.")
    whispered_to = serializers.ListField(child=serializers.CharField(), help_text="Names. Empty if said to everyone.")
    channel = serializers.CharField(help_text="In After Dark, team or dead. Otherwise empty.")
    free_roll = FreeRollSerializer(allow_null=True, help_text="With one, `text` is its label.")
    removed = serializers.BooleanField()


class PetitionSerializer(CardSerializer):
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    skill = serializers.CharField(allow_null=True, help_text="Null for a proposed skill.")
    rank = serializers.IntegerField(allow_null=True)
    xp = serializers.IntegerField(allow_null=True, help_text="What the rank cost when it was asked for.")
    asked_for = serializers.CharField()
    text = serializers.CharField(help_text="The reason, or the proposed skill's description.")
    trainer = serializers.CharField(allow_null=True, help_text="The character who is asked to teach it.")
    trainer_name = serializers.CharField()
    state = serializers.ChoiceField(Petition.State.choices)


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
    obstacle = serializers.CharField()
    addressable = PointSerializer(many=True)


class FlipSerializer(CardSerializer):
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    language = serializers.CharField()
    language_name = serializers.CharField()
    use = serializers.CharField()
    note = serializers.CharField(source="text")
    needless = serializers.CharField(help_text="Why no flip was needed, or empty.")
    pending = serializers.BooleanField(help_text="The GM has yet to set the d6's target.")
    passed = serializers.BooleanField(allow_null=True, help_text="For GMs, as are `target` and `die`.")
    target = serializers.IntegerField(allow_null=True)
    die = serializers.IntegerField(allow_null=True)


class TellingSerializer(NoticeSerializer):
    character = serializers.CharField()
    findings = LearnedSerializer(many=True)


class PauseSerializer(NoticeSerializer):
    open = serializers.BooleanField(help_text="The GM has yet to answer.")


class ReflectionSerializer(PauseSerializer):
    character = serializers.CharField()


class DividerSerializer(NoticeSerializer):
    """A game session or a scene starts or ends."""


class TossSerializer(CardSerializer):
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    line = serializers.IntegerField(source="number", help_text="From 1, the bottom.")
    dice = serializers.ListField(child=serializers.IntegerField(), help_text="Heads is 3, and tails 2.")
    real_dice = serializers.BooleanField()


class ArrivalSerializer(CardSerializer):
    name = serializers.CharField()
    state = serializers.CharField(help_text="waiting, accepted or declined.")
    notes = serializers.ListField(child=serializers.CharField(), help_text="What does not fit this campaign.")
    character = serializers.CharField(allow_null=True, help_text="Once it is accepted.")
