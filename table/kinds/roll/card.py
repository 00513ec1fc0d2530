from dataclasses import dataclass, replace
from typing import Any

from campaigns.access import ViewerRole
from campaigns.models import Audience, Entry
from play.models import Choice, Roll, Visibility
from play.records import Record
from play.systems.base import RollSystem, all_systems
from rules.dice import Throw
from rules.edge import rolls as edge
from rules.edge.basic import chance_in_words
from rules.ratings import Part
from rules.systems import Section, System
from rules.three_d6.attempts import Ruling
from rules.three_d6.moves import CoreMove, Method
from rules.three_d6.roll import Outcome
from rules.words import listed, signed
from table.kinds.base import Card, Common
from table.kinds.roll.double import Double, double_on
from table.kinds.roll.offers import Applied, Offer, applied_by, offer_of
from table.kinds.telling import Learned, learned

NO_RULING = Ruling()

_STAMPS: dict[str, str] = {
    **dict.fromkeys((Outcome.FATES, edge.Outcome.CRITICAL), "fates"),
    **dict.fromkeys((Outcome.DEVILS, edge.Outcome.FUMBLE), "devils"),
}


@dataclass(frozen=True)
class NearMatch:
    """A prepared subject that the player may have meant."""

    id: str
    name: str
    outcome: str
    result: int | None

    @property
    def outcome_name(self) -> str:
        return Outcome(self.outcome).label


@dataclass(frozen=True)
class RollCard(Card):
    system: str
    section: str
    character: str | None
    character_name: str
    rolled_for: str
    title: str
    move: str
    move_name: str
    rating: str
    subject: str
    method: str
    asked: bool
    visibility: str
    concealed: bool
    """From all but the GMs, as it stands now."""
    real_dice: bool
    struck: bool
    in_group: bool = False
    aimed_at_name: str = ""
    strike_reason: str = ""
    # What went into the roll.
    modifiers: tuple[Part, ...] = ()
    twists: tuple[str, ...] = ()
    ruling: Ruling | None = None
    net: int | None = None
    target: int | None = None
    chance: float | None = None
    extreme: str = ""
    # How it fell, and what came of it.
    dice: Throw | None = None
    counts: int | None = None
    """The face of a coin that shows the side."""
    result: int | None = None
    outcome: str | None = None
    outcome_name: str = ""
    outcome_text: str = ""
    double: Double | None = None
    gave: tuple[str, ...] = ()
    choices: tuple[Offer, ...] = ()
    consequences: tuple[Applied, ...] = ()
    findings: tuple[Learned, ...] = ()
    awaits_answer: bool = False
    """The consultation succeeded, and the GM has yet to say what is known."""
    # For GMs.
    withheld: bool = False
    """It gives nothing until its player is shown it."""
    needs_catch: bool = False
    unanswered: bool = False
    near_matches: tuple[NearMatch, ...] = ()
    may_ask_again: bool = False

    @property
    def rules(self) -> RollSystem[Any]:
        return all_systems()[self.system]

    @property
    def total(self) -> int:
        return (self.dice or ()).count(self.counts) if self.counts else sum(self.dice or ())

    @property
    def unruled(self) -> int:
        """The result before any shift, floor or cap."""
        return self.total + (self.net or 0)

    @property
    def is_feat(self) -> bool:
        return self.system != System.THREE_D6

    @property
    def basic_chance(self) -> str:
        return chance_in_words(self.net or 0)

    @property
    def stamp(self) -> str:
        """The best and the worst of outcomes stand out in the log."""
        return _STAMPS.get(self.outcome or "", "")

    @property
    def tone(self) -> str:
        """The classes of its card."""
        if self.struck:
            return "quiet struck"
        if self.waits:
            return "waiting"
        return self.stamp if self.public else "quiet"

    @property
    def brief_tone(self) -> str:
        if self.struck:
            return "quiet struck"
        return self.stamp or ("" if self.public else "quiet")

    @property
    def is_open(self) -> bool:
        return self.double is not None and self.double.open

    @property
    def is_told_by_its_group(self) -> bool:
        """It has nothing to say beyond its row on the group's card."""
        is_unfinished = self.is_open or bool(self.double and self.double.may_repeat)
        has_more = self.struck or self.gave or self.choices or self.consequences or self.findings or is_unfinished
        return self.in_group and not has_more

    @property
    def shows_modifiers(self) -> bool:
        return bool(self.modifiers) and self.rules.shows_sums

    @property
    def _open_to_gm(self) -> bool:
        return self.for_gm and not (self.struck or self.withheld)

    @property
    def takes_a_catch(self) -> bool:
        return self._open_to_gm and self.outcome == Outcome.WEAK and self.move != CoreMove.CONSULT

    @property
    def takes_an_answer(self) -> bool:
        return self._open_to_gm and self.move == CoreMove.CONSULT and self.character is not None

    @property
    def waits_on_branches(self) -> bool:
        return self.waits and {choice.kind for choice in self.choices if choice.may_answer} == {Choice.Kind.BRANCH}

    @property
    def catches(self) -> list[Offer]:
        return [choice for choice in self.choices if choice.kind in Choice.CATCHES and choice.text]

    @property
    def remarks(self) -> list[str]:
        """All that is out of the ordinary about the roll."""
        held = self.net is not None and self.net != sum(modifier.value for modifier in self.modifiers)
        given = self.ruling.in_words() if self.ruling else []
        remarks = [
            held and f"Modifiers held to {signed(self.net or 0)}",
            self.aimed_at_name and f"Aimed at {self.aimed_at_name}",
            *self.twists,
            given and f"The GM gave {listed(given)}",
            self.method == Method.RULED and "Ruled by the GM, without a roll",
            self.extreme and f"{self.extreme.capitalize()}{', and rolled anyway' * (not self.asked)}",
            self.asked and self.method != Method.RULED and "As the GM asked",
            self.real_dice and f"Real {'coins' if self.rules.uses_coins else 'dice'}, typed in",
            self.rolled_for and self.method != Method.RULED and f"Rolled by {self.author} (GM) for {self.rolled_for}",
            not self.public and f"Seen by {'the GM alone' if self.concealed else 'the player and the GM'}",
            self.public and self.visibility != Visibility.EVERYONE and "Revealed by the GM",
        ]
        return [remark for remark in remarks if isinstance(remark, str) and remark]


def roll_card(entry: Entry, role: ViewerRole, common: Common) -> Card:
    roll = entry.roll
    record = Record.from_stored(roll.record)
    sees_numbers = role is ViewerRole.GM or not roll.numbers_hidden
    sees_dice = role is ViewerRole.GM or entry.audience != Audience.GM
    shown = _what_was_rolled(entry, record)
    if sees_numbers:
        shown |= _what_went_in(roll, record, sees_dice)
    if sees_dice:
        shown |= _how_it_fell(entry, record, role, sees_numbers)
    if role is ViewerRole.GM:
        shown |= _left_to_the_gm(roll)
    return RollCard(**common, **shown)


def _what_was_rolled(entry: Entry, record: Record) -> dict[str, Any]:
    roll = entry.roll
    return {
        "system": roll.system,
        "section": roll.section or Section.SKILLS,
        "character": roll.character_id,
        "character_name": roll.character_name,
        "rolled_for": roll.rolled_for,
        "move": roll.move,
        "title": record.title,
        "move_name": record.move_name,
        "rating": record.rating,
        "subject": record.subject,
        "method": roll.method,
        "asked": record.asked,
        "visibility": roll.visibility,
        "concealed": entry.audience == Audience.GM,
        "real_dice": roll.real_dice,
        "struck": roll.struck,
        "in_group": roll.member_id is not None,
        "aimed_at_name": record.target_name,
    }


def _what_went_in(roll: Roll, record: Record, sees_dice: bool) -> dict[str, Any]:
    ruling = record.ruling if record.ruling != NO_RULING else None
    if ruling and not sees_dice:
        ruling = replace(ruling, verdict=None)  # It would tell how the roll came out.
    return {
        "modifiers": record.modifiers,
        "twists": record.twists,
        "ruling": ruling,
        "net": roll.net,
        "target": roll.target,
        "chance": roll.chance,
        "extreme": record.extreme,
    }


def _how_it_fell(entry: Entry, record: Record, role: ViewerRole, sees_numbers: bool) -> dict[str, Any]:
    roll, findings = entry.roll, learned(entry, role)
    choices = roll.choice_list if sees_numbers else []
    awaited = roll.is_unanswered and bool(roll.succeeded)  # A failure waits only to be matched, which is a secret.
    return {
        "strike_reason": roll.strike_reason,
        "dice": record.dice,
        "counts": all_systems()[roll.system].counted_face(roll.rating),
        "result": roll.result if sees_numbers else None,
        "outcome": roll.outcome or None,
        "double": double_on(roll, record, role, sees_numbers),
        "outcome_name": record.outcome_name,
        "outcome_text": record.outcome_text if sees_numbers or not record.subject else "",
        "gave": tuple(roll.gave.splitlines()) if sees_numbers else (),
        "choices": tuple(offer_of(choice, roll, role) for choice in choices if choice.kind != Choice.Kind.CATCH),
        "consequences": applied_by(roll, role) if sees_numbers else (),
        "findings": findings,
        "awaits_answer": awaited and role in (ViewerRole.GM, ViewerRole.OWNER) and not findings,
    }


def _left_to_the_gm(roll: Roll) -> dict[str, Any]:
    return {
        "may_ask_again": roll.can_be_asked_again,
        "withheld": not roll.paid_out,
        "needs_catch": any(choice.kind == Choice.Kind.CATCH and choice.picked is None for choice in roll.choice_list),
        "unanswered": roll.is_unanswered,
        "near_matches": tuple(NearMatch(**near) for near in roll.near_matches),
    }
