"""A character brought in a file."""

from dataclasses import dataclass

from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Entry
from characters.models import Arrival
from table.kinds import loading
from table.kinds.base import Card, CardSerializer, Common, EntryKind, Line, line_saying


@dataclass(frozen=True)
class ArrivalCard(Card):
    name: str
    state: str
    notes: list[str]
    character: str | None


def arrival_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    arrival = entry.arrival
    return ArrivalCard(
        **common, name=arrival.name, state=arrival.state, notes=arrival.notes, character=arrival.character_id
    )


class ArrivalSerializer(CardSerializer):
    name = serializers.CharField()
    state = serializers.CharField(help_text="waiting, accepted or declined.")
    notes = serializers.ListField(child=serializers.CharField(), help_text="What does not fit this campaign.")
    character = serializers.CharField(allow_null=True, help_text="Once it is accepted.")


def _line(card: ArrivalCard) -> Line:
    return line_saying(card, f"{card.author} brings {card.name} from a file ({card.state})")


KIND = EntryKind(
    Arrival.KIND, ArrivalSerializer, arrival_card, loading.own_row(Arrival), _line, lambda card: card.notes
)
