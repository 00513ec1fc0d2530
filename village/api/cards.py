"""After Dark's cards as JSON."""

from rest_framework import serializers

from characters.api.serializers import PartSerializer
from table.kinds.base import CardSerializer, NoticeSerializer


def names(help_text: str | None = None) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text)


class FighterSerializer(serializers.Serializer):
    name = serializers.CharField()
    parts = PartSerializer(many=True, source="side.parts")
    total = serializers.IntegerField(source="side.total")
    die = serializers.IntegerField(source="effort.die", allow_null=True)
    real_die = serializers.BooleanField()
    bid = serializers.IntegerField(source="effort.bid")
    takes = serializers.IntegerField(source="side.takes", help_text="Damage.")
    strained = serializers.BooleanField(source="effort.strains", help_text="By this fight.")


class FoughtSerializer(serializers.Serializer):
    attacker = FighterSerializer()
    defender = FighterSerializer()
    overkill = serializers.BooleanField()


class FightSerializer(CardSerializer):
    state = serializers.CharField(help_text="asked (for the GM's leave), open, fought, called_off or struck.")
    attacker = serializers.CharField()
    attacker_name = serializers.CharField()
    defender = serializers.CharField()
    defender_name = serializers.CharField()
    note = serializers.CharField(source="text")
    call = serializers.CharField(help_text="plain, dice or bids. Empty while the defender has yet to say.")
    answerer = serializers.CharField(allow_null=True, help_text="The resident whom it waits for.")
    may_answer = serializers.BooleanField()
    fought = FoughtSerializer(allow_null=True)
    result = serializers.CharField(help_text="In words.")
    settled_for = serializers.CharField(help_text="The fighter whose player the GM answered for, or empty.")
    strike_reason = serializers.CharField()


class PileSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    weight = serializers.IntegerField()
    voters = names()


class CountSerializer(serializers.Serializer):
    piles = PileSerializer(many=True, help_text="The votes against each resident, the heaviest first.")
    sparing = names("Who votes to banish nobody.")
    silent = names("Who has not voted.")
    living_weight = serializers.IntegerField()
    needed = serializers.IntegerField()


class VoteSerializer(CardSerializer):
    state = serializers.CharField(help_text="open, closed or called_off.")
    count = CountSerializer()
    banished = serializers.CharField(allow_null=True, help_text="A name.")


class NightfallSerializer(NoticeSerializer):
    pass


class MorningSerializer(NoticeSerializer):
    night = serializers.IntegerField()
    dead = names()
    hurt = names()


class NightNewsSerializer(NoticeSerializer):
    """What one villager learns at dawn."""

    heading = serializers.CharField()


class EndingSerializer(NoticeSerializer):
    game = serializers.CharField()
