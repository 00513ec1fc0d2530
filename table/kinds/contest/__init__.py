from collections.abc import Sequence

from django.db.models import prefetch_related_objects
from rest_framework import serializers

from campaigns.models import Entry
from play.models import Contest
from rules.api import OddsSerializer
from table.kinds import loading
from table.kinds.base import CardSerializer, EntryKind
from table.kinds.contest.card import contest_card
from table.kinds.contest.wording import line_of_a_contest
from table.kinds.roll.serializers import ChoiceSerializer, MeansSerializer, ModifierSerializer


def _load(entries: Sequence[Entry]) -> None:
    loading.own_row(Contest)(entries)
    prefetch_related_objects([entry.contest for entry in entries], "sides__character")
    live = [entry for entry in entries if entry.contest.state in Contest.LIVE]
    sheets = loading.sheets_of(side.character for entry in live for side in entry.contest.sides.all())
    for entry in live:
        entry.sheets = sheets  # type: ignore[attr-defined]


class SideSerializer(serializers.Serializer):
    character = serializers.CharField(allow_null=True)
    character_name = serializers.CharField()
    mine = serializers.BooleanField(help_text="You answer for it.")
    title = serializers.CharField(help_text="What it rolls.")
    committed = serializers.BooleanField()
    awaited = serializers.BooleanField(help_text="To accept, to commit, or to type its dice.")
    modifiers = ModifierSerializer(many=True, help_text="This and the rest are empty if its numbers are hidden.")
    twists = serializers.ListField(child=serializers.CharField())
    net = serializers.IntegerField(allow_null=True)
    dice = serializers.ListField(child=serializers.IntegerField(), allow_null=True)
    real_dice = serializers.BooleanField()
    score = serializers.IntegerField(allow_null=True)
    extreme = serializers.CharField(help_text="fates or devils, which have no score; or empty.")
    means = MeansSerializer(many=True, help_text="What you can change.")
    terms = serializers.CharField(help_text="Send it as you commit, to commit to this or nothing.")


class ContestSerializer(CardSerializer):
    note = serializers.CharField(source="text")
    system = serializers.CharField()
    state = serializers.CharField(help_text=", ".join(Contest.State.values))
    sides = SideSerializer(many=True)
    first_move = serializers.CharField(allow_null=True, help_text="The character who has it.")
    no_dice = serializers.BooleanField()
    news = serializers.CharField(help_text="Why the commitments were cleared, or why it was called off.")
    obstacle = serializers.CharField()
    odds = OddsSerializer(allow_null=True, help_text="For the first side. Null if either's numbers are hidden.")
    verdict = serializers.CharField(
        allow_null=True, help_text="For the first side, as in the odds. Never decisive if numbers are hidden."
    )
    choices = ChoiceSerializer(many=True, help_text="The catches of a narrow win.")
    struck = serializers.BooleanField()
    strike_reason = serializers.CharField()


KIND = EntryKind(Contest.KIND, ContestSerializer, contest_card, _load, line_of_a_contest)
