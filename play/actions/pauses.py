"""Anyone can ask the table to pause. Who did is never stored, so nobody can find out."""

from campaigns.models import Entry, Seat
from campaigns.writing import writing
from play.access import PAUSE, pause_at
from rules.refusal import Conflict


def ask_for_pause(actor: Seat) -> Entry:
    with writing(actor, throttled=False) as write:
        if asked := pause_at(write.seat):
            return asked
        entry = write.append(PAUSE, "Somebody asks for a pause.", signed=False)
        write.wait(entry, gm=True)
        return entry


def play_on(actor: Seat) -> None:
    with writing(actor, gm=True, even_if_archived=True) as write:
        entry = pause_at(write.seat)
        if entry is None:
            raise Conflict("Play has already gone on.")
        entry.text = "The table paused, and played on."
        write.wait(entry)
