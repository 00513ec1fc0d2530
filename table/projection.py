"""What a viewer may see of an entry. Pages, streams and API replies are all made from these cards, never from rows."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from campaigns.access import Role, role_towards
from campaigns.models import Audience, Entry, Seat
from characters.models import Petition
from play.models import Message, Roll, Visibility
from play.records import Record
from rules.dice import Throw
from rules.ratings import Part
from rules.three_d6.attempts import Ruling
from rules.words import listed, signed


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
    role: Role

    @property
    def for_gm(self) -> bool:
        return self.role is Role.GM


@dataclass(frozen=True)
class RollCard(Card):
    system: str
    character: str | None
    character_name: str
    rolled_for: str
    title: str
    move: str
    move_name: str
    rating: str
    visibility: str
    real_dice: bool
    struck: bool
    strike_reason: str
    # What went into the roll.
    modifiers: tuple[Part, ...] = ()
    ruling: Ruling | None = None
    net: int | None = None
    chance: float | None = None
    extreme: str = ""
    # How it fell.
    dice: Throw | None = None
    result: int | None = None
    outcome: str | None = None
    outcome_name: str = ""
    outcome_text: str = ""

    @property
    def total(self) -> int:
        return sum(self.dice or ())

    @property
    def unruled(self) -> int:
        """The result before any shift, floor or cap."""
        return self.total + (self.net or 0)

    @property
    def remarks(self) -> list[str]:
        """All that is out of the ordinary about the roll."""
        held = self.net is not None and self.net != sum(modifier.value for modifier in self.modifiers)
        seen_by = "the GM alone" if self.visibility == Visibility.GM else "the player and the GM"
        remarks = [
            held and f"Modifiers held to {signed(self.net or 0)}",
            self.ruling and f"The GM gave {listed(self.ruling.in_words())}",
            self.extreme and f"{self.extreme.capitalize()}, and rolled anyway",
            self.real_dice and "Real dice, typed in",
            self.rolled_for and f"Rolled by {self.author} (GM) for {self.rolled_for}",
            not self.public and f"Seen by {seen_by}",
            self.public and self.visibility != Visibility.EVERYONE and "Revealed by the GM",
        ]
        return [remark for remark in remarks if isinstance(remark, str) and remark]


@dataclass(frozen=True)
class MessageCard(Card):
    speaker: str
    whispered_to: list[str]
    removed: bool


@dataclass(frozen=True)
class PetitionCard(Card):
    character: str | None
    character_name: str
    skill: str | None
    rank: int | None
    xp: int | None
    asked_for: str
    state: str


def _roll(entry: Entry, role: Role, common: dict[str, Any]) -> Card:
    roll = entry.roll
    record = Record.from_stored(roll.record)
    card = RollCard(
        **common,
        system=roll.system,
        character=roll.character_id,
        character_name=roll.character_name,
        rolled_for=roll.rolled_for,
        move=roll.move,
        title=record.title,
        move_name=record.move_name,
        rating=record.rating,
        visibility=roll.visibility,
        real_dice=roll.real_dice,
        struck=roll.struck,
        strike_reason=roll.strike_reason,
    )
    sees_numbers = role is Role.GM or not roll.numbers_hidden
    if sees_numbers:
        card = replace(
            card,
            modifiers=record.modifiers,
            ruling=record.ruling if record.ruling != Ruling() else None,
            net=roll.net,
            chance=roll.chance,
            extreme=record.extreme,
        )
    if role is not Role.GM and entry.audience == Audience.GM:
        # The GM's reason for striking a concealed roll could tell how it fell.
        return replace(card, strike_reason="")
    return replace(
        card,
        dice=record.dice,
        result=roll.result if sees_numbers else None,
        outcome=roll.outcome,
        outcome_name=record.outcome_name,
        outcome_text=record.outcome_text,
    )


def _message(entry: Entry, role: Role, common: dict[str, Any]) -> Card:
    message = entry.message
    whispered_to = message.whispered_to.split("\n") if message.whispered_to else []
    return MessageCard(**common, speaker=message.speaker, whispered_to=whispered_to, removed=message.removed)


def _petition(entry: Entry, role: Role, common: dict[str, Any]) -> Card:
    petition = entry.petition
    return PetitionCard(
        **common,
        character=petition.character_id,
        character_name=petition.character_name,
        skill=petition.skill_id,
        rank=petition.rank,
        xp=petition.xp,
        asked_for=petition.asked_for,
        state=petition.state,
    )


KINDS: dict[str, Callable[[Entry, Role, dict[str, Any]], Card]] = {
    Roll.KIND: _roll,
    Message.KIND: _message,
    Petition.KIND: _petition,
}
"""The kinds with a table of their own, each reached from its entry by the kind's name."""


def project(entry: Entry, role: Role) -> Card:
    common: dict[str, Any] = {
        "id": entry.pk,
        "campaign": entry.campaign_id,
        "kind": entry.kind,
        "created_at": entry.created_at,
        "author": entry.author_name,
        "author_seat": entry.author_id,
        "by_gm": entry.by_gm,
        "public": entry.audience == Audience.EVERYONE,
        "text": entry.text,
        "role": role,
    }
    return KINDS[entry.kind](entry, role, common) if entry.kind in KINDS else Card(**common)


def card_for(entry: Entry, viewer: Seat) -> Card | None:
    role = role_towards(entry, viewer)
    return project(entry, role) if role else None
