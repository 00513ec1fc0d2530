"""A game of After Dark as JSON."""

from rest_framework import serializers

from libraries.api.roles import HeldRoleSerializer
from rules.after_dark.deeds import Act
from village.api.cards import CountSerializer, FightSerializer, VoteSerializer, names
from web.api import Strict


class DeedSerializer(Strict):
    act = serializers.ChoiceField([act.value for act in Act])
    target = serializers.CharField(default=None, allow_null=True, help_text="A resident.")
    words = serializers.CharField(default="", allow_blank=True, help_text="Of a deed that the GM rules on.")
    attack_bid = serializers.IntegerField(default=0)
    defence_bid = serializers.IntegerField(default=0)


class NewsSerializer(serializers.Serializer):
    night = serializers.IntegerField()
    text = serializers.CharField()


class SecretsSerializer(serializers.Serializer):
    power = serializers.IntegerField(source="villager.power", help_text="At present.")
    damage = serializers.IntegerField(source="villager.damage")
    level = serializers.CharField(source="villager.level", help_text="Empty unless damage moves down levels.")
    destiny = serializers.IntegerField(source="villager.destiny")
    strain = serializers.CharField(source="villager.strain", help_text="When it ends: dusk or dawn. Empty for none.")
    allies = names("The living ones.")
    deed = DeedSerializer(allow_null=True, help_text="Tonight's, if one is declared.")
    news = NewsSerializer(many=True, help_text="Newest first.")


class ResidentSerializer(serializers.Serializer):
    id = serializers.CharField(help_text="In this game.")
    character = serializers.CharField(allow_null=True)
    name = serializers.CharField()
    player = serializers.CharField()
    mine = serializers.BooleanField()
    status = serializers.IntegerField()
    village_role = HeldRoleSerializer()
    health = serializers.CharField(help_text="unhurt, hurt, dead or banished.")
    fate = serializers.CharField()
    has_attacked = serializers.BooleanField(help_text="Today, in the open.")
    ballot = serializers.CharField(allow_null=True, help_text="In the open vote: a resident, `nobody`, or null.")
    revealed = serializers.BooleanField()
    night_role = HeldRoleSerializer(allow_null=True, help_text="Null unless you know it.")
    secrets = SecretsSerializer(allow_null=True, help_text="For its player and GMs.")


class AccountOfANightSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    deed = serializers.CharField()
    harm = serializers.IntegerField()
    news = names("What they are told.")


class DawnSerializer(serializers.Serializer):
    report = serializers.CharField()
    dead = names()
    hurt = names()
    reasons = names()
    accounts = AccountOfANightSerializer(many=True)


class PreviewSerializer(serializers.Serializer):
    missing = names("Who has not declared.")
    unruled = names("Whose deed has yet to be ruled on.")
    dawn = DawnSerializer()


class ChannelSerializer(serializers.Serializer):
    address = serializers.CharField(help_text="For a message's `to`.")
    name = serializers.CharField()


class VillageSerializer(serializers.Serializer):
    id = serializers.CharField()
    number = serializers.IntegerField()
    phase = serializers.CharField(help_text="day, night, closed (the night, awaiting dawn) or over.")
    day = serializers.IntegerField(help_text="Night 1 follows day 1.")
    deadline = serializers.DateTimeField(allow_null=True)
    report = serializers.CharField(help_text="The last morning's.")
    ending = serializers.CharField()
    residents = ResidentSerializer(many=True)
    vote = CountSerializer(allow_null=True, help_text="While one is open.")
    channels = ChannelSerializer(many=True, help_text="Those that you can speak in now.")
    preview = PreviewSerializer(allow_null=True, help_text="At night, for GMs.")
    last_team = serializers.CharField(help_text="For GMs: says so when one team is left, or nobody.")


class GameSerializer(serializers.Serializer):
    id = serializers.CharField()
    number = serializers.IntegerField()
    phase = serializers.CharField()
    day = serializers.IntegerField()


class DayAndNightSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    fights = FightSerializer(many=True)
    votes = VoteSerializer(many=True)
    dawn = DawnSerializer(allow_null=True)
    undone = names("What was declared in a night that has not come to its dawn.")


class StorySerializer(serializers.Serializer):
    game = VillageSerializer()
    chapters = DayAndNightSerializer(many=True)
