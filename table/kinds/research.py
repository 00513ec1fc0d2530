"""A player asks to look a subject up."""

from dataclasses import dataclass, replace

from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Entry
from play.models import Finding
from table.kinds.base import Card, CardSerializer, Common, EntryKind, Line, line_saying


@dataclass(frozen=True)
class ResearchCard(Card):
    character: str
    character_name: str
    subject: str
    open: bool


def research_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    name, subject, note = entry.text.split("\n")
    card = ResearchCard(
        **common, character=entry.subject, character_name=name, subject=subject, open=entry.waits_for_gm
    )
    return replace(card, text=note)


class ResearchWishSerializer(CardSerializer):
    character = serializers.CharField()
    character_name = serializers.CharField()
    subject = serializers.CharField()
    note = serializers.CharField(source="text")
    open = serializers.BooleanField(help_text="The GM has yet to answer.")


def _line(card: ResearchCard) -> Line:
    return line_saying(card, f"Asks to research {card.subject}", card.text)


KIND = EntryKind(Finding.RESEARCH, ResearchWishSerializer, research_card, line=_line)
