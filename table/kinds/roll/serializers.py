from rest_framework import serializers

from characters.api.serializers import PartSerializer
from play.models import Visibility
from rules.api import OddsSerializer
from rules.three_d6.attempts import Verdict
from rules.three_d6.effect_notation import HIGHEST_RESULT, WIDEST_MODIFIER, WIDEST_SHIFT
from rules.three_d6.moves import Method
from table.kinds.base import CardSerializer
from table.kinds.telling import LearnedSerializer
from web.api import Strict


class ModifierSerializer(PartSerializer):
    detail = serializers.CharField()


class RulingSerializer(Strict):
    shift = serializers.IntegerField(
        required=False, min_value=-WIDEST_SHIFT, max_value=WIDEST_SHIFT, help_text="Upshifts less downshifts."
    )
    floor = serializers.IntegerField(required=False, allow_null=True, min_value=0, max_value=HIGHEST_RESULT)
    cap = serializers.IntegerField(required=False, allow_null=True, min_value=0, max_value=HIGHEST_RESULT)
    take = serializers.ChoiceField([3, 9, 10, 14, 18], required=False, allow_null=True)
    bonus = serializers.IntegerField(required=False, min_value=-WIDEST_MODIFIER, max_value=WIDEST_MODIFIER)
    verdict = serializers.ChoiceField(
        [verdict.value for verdict in Verdict], required=False, allow_null=True, help_text="Rules on it without a roll."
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


class MeansSerializer(serializers.Serializer):
    name = serializers.CharField(help_text="The field to send.")
    label = serializers.CharField()  # type: ignore[assignment]
    chosen = serializers.JSONField(help_text="One of `among`, or else true or false.")
    among = serializers.ListField(
        child=serializers.ListField(child=serializers.CharField()), help_text="Each value, and its words."
    )


class ConsequenceSerializer(serializers.Serializer):
    id = serializers.CharField()
    words = serializers.CharField()
    state = serializers.CharField(help_text="waiting, applied or declined; or empty, if that is the GM's to know.")


class DoubleSerializer(serializers.Serializer):
    way = serializers.CharField(help_text="reckless or careful.")
    open = serializers.BooleanField(help_text="The first die has fallen, and the roller has yet to stop or go on.")
    odds_left = OddsSerializer(allow_null=True, help_text="Of going on, while it is open.")
    blunder = serializers.BooleanField()
    time = serializers.IntegerField(help_text="Units of game time, with those of the rolls that it follows.")
    follows = serializers.CharField(allow_null=True, help_text="The roll that was stuck or stopped before it.")
    may_decide = serializers.BooleanField()
    may_repeat = serializers.BooleanField()


class NearMatchSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    outcome = serializers.CharField(help_text="What the same dice come to with its obscurity.")
    result = serializers.IntegerField(allow_null=True)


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
    aimed_at_name = serializers.CharField(help_text="A move's target, or empty.")
    consequences = ConsequenceSerializer(many=True, help_text="What the move does to sheets and clocks.")
    in_group = serializers.BooleanField(help_text="It counts for a group roll.")
    findings = LearnedSerializer(many=True, help_text="For its player and GMs.")
    near_matches = NearMatchSerializer(many=True, help_text="Prepared subjects that may have been meant. For GMs.")
    struck = serializers.BooleanField()
    strike_reason = serializers.CharField()
    may_ask_again = serializers.BooleanField(help_text="It was asked for, and is struck out. For GMs.")
