"""What every card has, and the kinds that need little more."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from campaigns.access import Role
from campaigns.models import Campaign, Entry
from characters.models import Petition
from play.models import Finding
from play.records import free_roll_from
from play.village.channels import TEAM
from rules.free_dice import FreeRoll
from rules.three_d6.languages import Use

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
    role: Role
    waits: bool
    """It is in this viewer's inbox."""

    @property
    def for_gm(self) -> bool:
        return self.role is Role.GM

    @property
    def is_own(self) -> bool:
        return self.role is Role.OWNER

    @property
    def for_owner_or_gm(self) -> bool:
        return self.role in (Role.GM, Role.OWNER)


@dataclass(frozen=True)
class PendingCard(Card):
    """A line of text that stands until the GM answers it."""

    character: str | None
    open: bool


def pending_card(entry: Entry, role: Role, common: Common) -> Card:
    return PendingCard(**common, character=entry.subject or None, open=entry.waits_for_gm)


@dataclass(frozen=True)
class MessageCard(Card):
    speaker: str
    whispered_to: list[str]
    channel: str
    covered: bool
    """A whisper in After Dark, which a neighbour must not read off the screen."""
    free_roll: FreeRoll | None
    removed: bool

    @property
    def tone(self) -> str:
        if self.channel == TEAM and not self.for_gm:
            return "quiet secret"
        return "" if self.public else "quiet"


def message_card(entry: Entry, role: Role, common: Common) -> Card:
    message = entry.message
    whispered_to = message.whispered_to.split("\n") if message.whispered_to else []
    return MessageCard(
        **common,
        speaker=message.speaker,
        whispered_to=whispered_to,
        channel=message.channel,
        covered=bool(whispered_to) and not message.channel and role is not Role.GM and entry.campaign.plays_after_dark,
        free_roll=free_roll_from(message.free_roll) if message.free_roll else None,
        removed=message.removed,
    )


@dataclass(frozen=True)
class PetitionCard(Card):
    character: str | None
    character_name: str
    skill: str | None
    rank: int | None
    xp: int | None
    asked_for: str
    trainer: str | None
    trainer_name: str
    state: str

    @property
    def may_answer(self) -> bool:
        return self.state == Petition.State.WAITING and (self.for_gm or self.waits)


def petition_card(entry: Entry, role: Role, common: Common) -> Card:
    petition = entry.petition
    return PetitionCard(
        **common,
        character=petition.character_id,
        character_name=petition.character_name,
        skill=petition.skill_id,
        rank=petition.rank,
        xp=petition.xp,
        asked_for=petition.asked_for,
        trainer=petition.trainer_id,
        trainer_name=petition.trainer_name,
        state=petition.state,
    )


@dataclass(frozen=True)
class ArrivalCard(Card):
    name: str
    state: str
    notes: list[str]
    character: str | None


def arrival_card(entry: Entry, role: Role, common: Common) -> Card:
    it = entry.arrival
    return ArrivalCard(**common, name=it.name, state=it.state, notes=it.notes, character=it.character_id)


@dataclass(frozen=True)
class Learned:
    id: str
    subject: str
    label: str
    text: str
    shared: bool


def learned(entry: Entry, role: Role) -> tuple[Learned, ...]:
    """What a card taught is for its player and the GM, even if everyone sees the roll."""
    findings: list[Finding] = getattr(entry, "learned", []) if role in (Role.GM, Role.OWNER) else []
    return tuple(Learned(it.pk, it.subject, it.label, it.text, it.shared) for it in findings)


@dataclass(frozen=True)
class TellingCard(Card):
    character: str
    findings: tuple[Learned, ...]


def telling_card(entry: Entry, role: Role, common: Common) -> Card:
    return TellingCard(**common, character=entry.subject, findings=learned(entry, role))


@dataclass(frozen=True)
class FlipCard(Card):
    character: str | None
    character_name: str
    language: str
    language_name: str
    use: Use
    needless: str
    pending: bool
    by_d6: bool
    """How the campaign would settle the next flip."""
    # For GMs.
    passed: bool | None = None
    target: int | None = None
    die: int | None = None

    @property
    def headline(self) -> str:
        if self.pending:
            return "How hard is it?" if self.for_gm else "The GM sets how hard it is."
        if self.passed is None:
            return "The GM rolled a die." if self.by_d6 else "The GM flipped a coin."
        if self.die:
            return f"{self.die} against 6." if self.target == 6 else f"{self.die} against {self.target}+."
        return "Heads." if self.passed else "Tails."

    @property
    def says(self) -> str:
        return "" if self.passed is None else self.use.says(self.passed)


def flip_card(entry: Entry, role: Role, common: Common) -> Card:
    flip = entry.flip
    secret: Common = {"passed": flip.passed, "target": flip.target, "die": flip.die} if role is Role.GM else {}
    return FlipCard(
        **common,
        **secret,
        character=flip.character_id,
        character_name=flip.character_name,
        language=flip.language_id,
        language_name=flip.language_name,
        use=Use(flip.use),
        needless=flip.needless,
        pending=flip.pending,
        by_d6=entry.campaign.language_test == Campaign.LanguageTest.D6,
    )
