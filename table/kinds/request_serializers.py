from rest_framework import serializers

from play.models import Ask, Visibility
from table.kinds.base import CardSerializer
from table.kinds.roll.serializers import MeansSerializer, ModifierSerializer, PlanSerializer


class PleaSerializer(serializers.Serializer):
    id = serializers.CharField()
    point = serializers.CharField()
    how = serializers.CharField()
    state = serializers.CharField(help_text="waiting, accepted or declined.")


class PointSerializer(serializers.Serializer):
    key = serializers.CharField()
    words = serializers.CharField()


class HandSerializer(serializers.Serializer):
    id = serializers.CharField()
    character_name = serializers.CharField()
    how = serializers.CharField()
    state = serializers.CharField(help_text="waiting, accepted or declined.")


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
    means = MeansSerializer(many=True, help_text="What its player can choose, outside the 3d6 game.")
    hands = HandSerializer(many=True)
    help_changes_nothing = serializers.BooleanField(help_text="One more helper would only be named.")
    group = serializers.CharField(allow_null=True, help_text="The group roll that it is part of.")
