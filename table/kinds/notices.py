"""The kinds that are little more than a line of text."""

import re
from dataclasses import dataclass

from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Entry
from play import access
from play.models import Period
from table.kinds.base import Card, Common, EntryKind, NoticeSerializer


@dataclass(frozen=True)
class PendingCard(Card):
    """A line of text that stands until the GM answers it."""

    character: str | None
    open: bool


def pending_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    return PendingCard(**common, character=entry.subject or None, open=entry.waits_for_gm)


class PauseSerializer(NoticeSerializer):
    open = serializers.BooleanField(help_text="The GM has yet to answer.")


class DividerSerializer(NoticeSerializer):
    """A game session or a scene starts or ends."""


NOTICE = EntryKind(Entry.NOTICE, NoticeSerializer)
DIVIDER = EntryKind(Period.DIVIDER, DividerSerializer)
PAUSE = EntryKind(access.PAUSE, PauseSerializer, pending_card)


def marks_a_session(card: Card) -> bool:
    """It begins or ends one. Other dividers are for scenes and rounds."""
    return card.kind == Period.DIVIDER and re.match(r"Session \d", card.text) is not None
