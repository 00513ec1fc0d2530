from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db.models import prefetch_related_objects
from django.utils.text import Truncator
from rest_framework import serializers

from campaigns.access import ViewerRole
from campaigns.models import Audience, Entry
from characters.templating import portrait_url
from journal.text.markdown import plain_words
from play.commands import THE_GM
from play.models import Message, Roll
from play.records import free_roll_from
from play.village.channels import TEAM
from rules.free_dice import FreeRoll
from rules.words import listed, number
from table.avatars import Avatar
from table.kinds.base import Card, CardSerializer, Common, EntryKind, Line
from table.kinds.loading import own_row
from table.own_tables import own_table_of

LONGEST_QUOTE = 90


@dataclass(frozen=True)
class Quote:
    """Of the entry that a post answers."""

    id: str
    who: str
    words: str


@dataclass(frozen=True)
class MessageCard(Card):
    speaker: str
    whispered_to: list[str]
    channel: str
    covered: bool
    """A whisper in After Dark, which a neighbour must not read off the screen."""
    free_roll: FreeRoll | None
    removed: bool
    is_post: bool
    is_deed: bool
    avatar: Avatar | None
    answers: Quote | None
    edited: bool
    earlier: list[str]

    @property
    def may_edit(self) -> bool:
        """Every GM is shown the same card, so one may be offered another's post, and be refused."""
        return self.is_post and not self.removed and (self.is_own or (self.for_gm and self.by_gm))

    @property
    def whispers_back_to(self) -> str:
        """A seat's id or "gm", as the message box has them. Empty unless somebody whispered this to the viewer."""
        if not self.whispered_to or self.channel or self.is_own or (self.for_gm and self.by_gm):
            return ""
        return THE_GM if self.by_gm else self.author_seat or ""

    @property
    def tone(self) -> str:
        if self.channel == TEAM and not self.for_gm:
            return "quiet secret"
        return "" if self.public else "quiet"


def message_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    message = entry.message
    whispered_to = message.whispered_to.split("\n") if message.whispered_to else []
    reads_a_whisper = bool(whispered_to) and not message.channel and role is not ViewerRole.GM
    own_table = own_table_of(entry.campaign) if reads_a_whisper else None
    return MessageCard(
        **common,
        speaker=message.speaker,
        whispered_to=whispered_to,
        channel=message.channel,
        covered=own_table is not None and own_table.covers_whispers,
        free_roll=free_roll_from(message.free_roll) if message.free_roll else None,
        removed=message.removed,
        is_post=message.is_post,
        is_deed=message.is_deed,
        avatar=_avatar(entry) if message.speaker else None,
        answers=_quote(message.answers, role) if message.answers and not message.removed else None,
        edited=bool(message.earlier),
        earlier=message.earlier if role is ViewerRole.GM else [],
    )


def _avatar(entry: Entry) -> Avatar:
    portrait = portrait_url(entry.campaign_id, entry.subject, entry.message.portrait_edition)
    return Avatar(entry.message.speaker, entry.by_gm, portrait)


def _quote(answered: Entry, role: ViewerRole) -> Quote | None:
    """Players are shown only what everyone can see, since those who hear a reply may not have heard the rest."""
    if answered.audience != Audience.EVERYONE and role is not ViewerRole.GM:
        return None
    if answered.kind == Roll.KIND:
        return Quote(answered.pk, answered.roll.character_name, answered.roll.record["title"])
    if answered.kind != Message.KIND:
        return Quote(answered.pk, answered.author_name, "")
    words = Truncator(plain_words(answered.text)).chars(LONGEST_QUOTE)
    return Quote(answered.pk, answered.message.speaker or answered.author_name, words)


def _load(entries: Sequence[Entry]) -> None:
    own_row(Message)(entries)
    prefetch_related_objects([entry for entry in entries if entry.message.whispered_to], "campaign")
    replies = [entry.message for entry in entries if entry.message.answers_id]
    prefetch_related_objects(replies, "answers__message", "answers__roll")


class FallenSerializer(serializers.Serializer):
    written = serializers.CharField()
    faces = serializers.ListField(child=serializers.IntegerField())
    dropped = serializers.ListField(child=serializers.IntegerField(), help_text="Places in `faces`, from 0.")
    value = serializers.IntegerField(help_text="What it adds to the total.")


class FreeRollSerializer(serializers.Serializer):
    expression = serializers.CharField()
    terms = FallenSerializer(many=True)
    total = serializers.IntegerField(allow_null=True, help_text="Null for a coin, and for several results.")
    results = serializers.ListField(child=serializers.IntegerField(), help_text="Of a roll such as 6x4d6. Else empty.")
    is_count = serializers.BooleanField(help_text="Dice were counted, as in 8d10>=8. Those that missed are `dropped`.")
    coin = serializers.CharField(help_text="heads, tails, or empty.")


class QuoteSerializer(serializers.Serializer):
    id = serializers.CharField()
    who = serializers.CharField()
    words = serializers.CharField()


class MessageSerializer(CardSerializer):
    text = serializers.CharField()
    speaker = serializers.CharField(help_text="The character who spoke, or empty.")
    whispered_to = serializers.ListField(child=serializers.CharField(), help_text="Names. Empty if said to everyone.")
    channel = serializers.CharField(help_text="In After Dark, team or dead. Otherwise empty.")
    free_roll = FreeRollSerializer(allow_null=True, help_text="With one, `text` is its label.")
    removed = serializers.BooleanField()
    is_post = serializers.BooleanField(help_text="The text is Markdown, and its author can edit it.")
    is_deed = serializers.BooleanField(help_text="It was sent with /me.")
    answers = QuoteSerializer(allow_null=True, help_text="For players, null unless everyone can see that entry.")
    edited = serializers.BooleanField()
    earlier = serializers.ListField(child=serializers.CharField(), help_text="Its text before each edit. For GMs.")


def _line(card: MessageCard) -> Line:
    heard = f"To {listed(card.whispered_to)}" if card.whispered_to else ""
    said = "A message that the GM removed" if card.removed else card.text
    remarks = " · ".join(filter(None, (heard, "Edited" if card.edited else "")))
    line = Line(card, card.speaker or card.author, said, remarks=remarks, covered=card.covered)
    if not (roll := card.free_roll):
        return replace(line, is_speech=True)
    dice = " ".join(
        f"({number(face)})" if place in term.dropped else number(face)
        for term in roll.terms
        for place, face in enumerate(term.faces)
    )
    what = f"Free roll: {roll.expression}"
    return replace(line, what=what, note=card.text, dice=dice, result=roll.total, outcome=roll.outcome, free_roll=roll)


KIND = EntryKind(Message.KIND, MessageSerializer, message_card, _load, _line)
