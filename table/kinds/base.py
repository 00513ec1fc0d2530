"""What every kind of log entry has."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Entry
from rules.free_dice import FreeRoll
from rules.two_sides.hexagrams import HEADS
from rules.words import number

Common = dict[str, Any]
"""The fields of `Card`."""


@dataclass(frozen=True)
class Card:
    id: str
    campaign: str
    kind: str
    created_at: datetime
    author: str
    author_seat: str | None
    by_gm: bool
    public: bool
    text: str
    role: ViewerRole
    waits: bool
    """It is in this viewer's inbox."""

    @property
    def for_gm(self) -> bool:
        return self.role is ViewerRole.GM

    @property
    def is_own(self) -> bool:
        return self.role is ViewerRole.OWNER

    @property
    def for_owner_or_gm(self) -> bool:
        return self.role in (ViewerRole.GM, ViewerRole.OWNER)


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


@dataclass(frozen=True)
class Line:
    card: Card
    who: str
    what: str
    note: str = ""
    modifiers: str = ""
    dice: str = ""
    result: int | None = None
    outcome: str = ""
    remarks: str = ""
    struck: bool = False
    covered: bool = False
    """A neighbour must not read it off the screen."""
    free_roll: FreeRoll | None = None
    is_speech: bool = False
    working: str = ""
    """The sum that leads to the result."""
    tone: str = "name"
    """The class of its outcome on the page."""

    @property
    def small_print(self) -> str:
        return " · ".join(filter(None, (self.modifiers, self.remarks)))


Loader = Callable[[Sequence[Entry]], None]


def plain_line(card: Card) -> Line:
    return line_saying(card, card.text)


def line_saying(card: Card, what: str, note: str = "") -> Line:
    return Line(card, getattr(card, "character_name", ""), what, note)


def dice_in_words(faces: Iterable[int] | None, *, coins: bool = False) -> str:
    if coins:
        return " ".join("H" if face == HEADS else "T" for face in faces or ())
    return " ".join(map(number, faces or ()))


def plain_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    return Card(**common)


@dataclass(frozen=True)
class EntryKind:
    """Its template is `templates/cards/NAME.html`."""

    name: str
    serializer: type[CardSerializer]
    card: Callable[[Entry, ViewerRole, Common], Card] = plain_card
    load: Loader | None = None
    """Fetches what `card` reads besides the entry, for many at once."""
    line: Callable[[Any], Line] = plain_line
    more_words: Callable[[Any], Iterable[str]] = lambda card: ()
    """What its card says beyond its line, for a search to find."""
