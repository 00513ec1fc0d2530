"""What the GM tells a character: answers, secrets, and all that an archive adds."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from campaigns.access import entry_for
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Once
from characters.actions.editing import Editing, editing
from libraries.access import archives_for, subject_named
from play.access import best_try
from play.actions import asks, consulting
from play.actions.research import mark_answered
from play.actions.waits import wait_on
from play.models import Consultation, Finding, Roll, Visibility
from rules.refusal import Conflict, Refusal
from rules.three_d6 import knowledge
from rules.three_d6.attempts import Attempt, Ruling
from rules.three_d6.difficulty import Difficulty
from rules.three_d6.knowledge import Archive, Piece, Subject
from rules.three_d6.moves import CoreMove
from rules.words import name_key
from web import text as typed

HIGHEST_RAISE = 15


@dataclass(frozen=True)
class Inquiry:
    """One character and one subject."""

    edit: Editing
    name: str
    prepared: Subject | None

    @property
    def best(self) -> Consultation | None:
        return best_try(self.edit.character, self.name, self.prepared)

    def to_improve(self) -> Consultation:
        best = self.best
        if best is None:
            raise Refusal(
                f"{self.edit.character.name} has not consulted {self.name}. Ask for that roll first.", "subject"
            )
        if not best.roll.paid_out:
            raise Refusal("The player cannot see how that roll fell. Show it to them first.")
        knowledge.check_archive_helps(best.resolution)
        return best

    def archive(self, name_or_id: str) -> Archive | None:
        archives = archives_for(self.edit.write.seat).values()
        return next(
            (other for other in archives if name_or_id == other.id or name_key(name_or_id) == name_key(other.name)),
            None,
        )

    def place(self, archive: str) -> str:
        """An archive need not be in the library to be named."""
        listed = self.archive(archive)
        return listed.name if listed else typed.line(archive, "archive", typed.LONGEST_NAME)

    def tell(
        self, news: str, pieces: list[Piece], once: Once | None = None, tried: Consultation | None = None
    ) -> Entry:
        write, character = self.edit.write, self.edit.character
        entry = write.append(Finding.TELLING, news, Audience.PRIVATE, character.seat, once=once, subject=character.pk)
        consulting.learn(self.edit, self.name, pieces, entry, tried.roll if tried else None)
        mark_answered(self.edit, self.name)
        if tried:
            tried.unanswered = False
            tried.save()
            wait_on(write, tried.roll)
        return entry


@contextmanager
def _inquiry(actor: Seat, character_id: str, subject: str) -> Iterator[Inquiry]:
    subject = typed.line(subject, "subject", typed.LONGEST_NAME, missing="Name the subject.")
    with editing(actor, character_id, gm=True) as edit:
        prepared = subject_named(edit.write.seat, subject)
        yield Inquiry(edit, prepared.name if prepared else subject, prepared)


def _own_words(text: str) -> list[Piece]:
    text = typed.passage(text, "text", typed.LONGEST_MESSAGE)
    return [Piece("", "From the GM", text)] if text else []


def tell(
    actor: Seat,
    character: str,
    subject: str,
    pieces: Sequence[str] = (),
    text: str = "",
    archive: str = "",
    time: str = "",
    roll: str = "",
    key: str = "",
) -> Entry:
    """Hand over prepared pieces, or the GM's own words. With `roll`, as its answer; with `time`, at that price."""
    time, once = (
        typed.line(time, "time", typed.LONGEST_NAME),
        Once.of(key, character, subject, pieces, text, archive, time, roll),
    )
    with _inquiry(actor, character, subject) as inquiry:
        if earlier := inquiry.edit.write.already_done(once):
            return earlier
        offered = inquiry.prepared.pieces if inquiry.prepared else []
        if not set(pieces) <= {piece.key for piece in offered}:
            raise Refusal("The subject has changed since. Look at what it holds now, and tick again.", "pieces")
        if not (told := [piece for piece in offered if piece.key in pieces] + _own_words(text)):
            raise Refusal("Say what they learn.", "text")
        name, place = inquiry.edit.character.name, inquiry.place(archive)
        news = f"{name} looks up {inquiry.name} in {place}." if place else f"{name} learns of {inquiry.name}."
        answered = _try_behind(inquiry, roll) if roll else None
        return inquiry.tell(_with_time(news, time), told, once, answered)


def _try_behind(inquiry: Inquiry, roll_id: str) -> Consultation:
    """Answering from a prepared subject makes the roll the try at it, whatever the player called it."""
    roll = entry_for(inquiry.edit.write.seat, roll_id, Roll.KIND).roll
    tried = inquiry.edit.character.consultations.filter(roll=roll).first()
    if tried is None:
        raise Refusal(f"That is not a Consult Knowledge roll of {inquiry.edit.character.name}’s.", "roll")
    if roll.struck:
        raise Conflict("That roll has been struck out, so there is nothing to answer.")
    if inquiry.prepared and tried.subject_id is None:
        tried.subject_id, tried.near = inquiry.prepared.id, []
    return tried


def research(actor: Seat, character: str, subject: str, archive: str, time: str = "", key: str = "") -> Entry:
    """In a rated archive, with no roll."""
    time, once = typed.line(time, "time", typed.LONGEST_NAME), Once.of(key, character, subject, archive, time)
    with _inquiry(actor, character, subject) as inquiry:
        if earlier := inquiry.edit.write.already_done(once):
            return earlier
        if (rated := inquiry.archive(archive)) is None:
            raise Refusal("Pick an archive from the library.", "archive")
        if inquiry.prepared is None:
            raise Refusal(f"Nothing is prepared on {inquiry.name}. Name a finding instead.", "subject")
        news = f"{inquiry.edit.character.name} researches {inquiry.name} in {rated.name}."
        return inquiry.tell(_with_time(news, time), rated.research(inquiry.prepared), once)


def raise_result(
    actor: Seat, character: str, subject: str, by: int, archive: str = "", text: str = "", key: str = ""
) -> Entry:
    """The roll stays as it fell. The try counts as the raised result from now on."""
    if not 1 <= by <= HIGHEST_RAISE:
        raise Refusal(f"Raise it by 1 to {HIGHEST_RAISE}.", "by")
    once = Once.of(key, character, subject, by, archive, text)
    with _inquiry(actor, character, subject) as inquiry:
        if earlier := inquiry.edit.write.already_done(once):
            return earlier
        best = inquiry.to_improve()
        higher = knowledge.raised(best.resolution, by)
        earned = (inquiry.prepared.earned(higher, best.by_depth) if inquiry.prepared else []) + _own_words(text)
        if higher.outcome.succeeds and not earned:
            raise Refusal(
                f"That makes it a {higher.outcome.label.lower()}, and nothing is prepared. Say what they learn.", "text"
            )
        best.outcome, best.result = higher.outcome, higher.result
        whose = f"{inquiry.edit.character.name}’s result on {inquiry.name}"
        news = f"{inquiry.place(archive) or 'An archive'} raises {whose} to {higher.result}: {higher.outcome.label}."
        return inquiry.tell(news, earned, once, best)


def allow_reroll(actor: Seat, character: str, subject: str, bonus: int = 0, archive: str = "") -> Entry:
    """Ask for one more roll. The journal keeps what both earn, so the better outcome stands."""
    with _inquiry(actor, character, subject) as inquiry:
        first, edit = inquiry.to_improve().roll, inquiry.edit
        by_depth = edit.write.campaign.depth_of_knowledge
        as_hard = Difficulty() if inquiry.prepared or by_depth else Difficulty(unnamed=first.difficulty)
        attempt = Attempt(first.skill, CoreMove.CONSULT, "", as_hard, Ruling(bonus=bonus), inquiry.name)
        note = f"One more roll, in {inquiry.place(archive) or 'an archive'}. The better outcome stands."
        visibility = Visibility.EVERYONE if first.entry.audience == Audience.EVERYONE else Visibility.ROLLER
        return asks.put(edit, attempt, note, visibility, again=True, subject=inquiry.prepared)


def _with_time(news: str, time: str) -> str:
    return f"{news} It takes {time}." if time else news
