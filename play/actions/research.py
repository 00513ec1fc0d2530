"""A player asks to look a subject up. The GM answers as for any research."""

from campaigns.models import Audience, Entry, Seat
from characters.actions.editing import Editing, editing
from play.models import Finding
from play.previews import out_of_play
from rules.refusal import Conflict, Refusal
from rules.systems import Section
from rules.three_d6.knowledge import guess_key
from web import text


def ask_to_research(actor: Seat, character: str, subject: str, note: str = "") -> Entry:
    """The entry's text has three lines: the character's name, the subject and the note."""
    subject = text.line(subject, "subject", text.LONGEST_NAME, missing="Name the subject: a place, a person, a thing.")
    with editing(actor, character, section=Section.SKILLS) as edit:
        if obstacle := out_of_play(edit.character):
            raise Refusal(obstacle)
        if _waiting(edit, subject):
            raise Conflict("The GM has yet to answer about that.", "subject")
        words = f"{edit.character.name}\n{subject}\n{text.line(note, 'note')}"
        entry = edit.write.append(Finding.RESEARCH, words, Audience.PRIVATE, edit.character.seat, subject=character)
        edit.write.wait(entry, gm=True)
        return entry


def mark_answered(edit: Editing, subject: str) -> None:
    for entry in _waiting(edit, subject):
        edit.write.wait(entry)


def _waiting(edit: Editing, subject: str) -> list[Entry]:
    asked = edit.write.campaign.entries.filter(kind=Finding.RESEARCH, subject=edit.character.pk, waits_for_gm=True)
    return [entry for entry in asked if guess_key(entry.text.split("\n")[1]) == guess_key(subject)]
