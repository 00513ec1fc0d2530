"""Fetching what each kind of card reads, for many entries at once."""

from collections.abc import Callable, Sequence

from django.db.models import Model, prefetch_related_objects

from campaigns.models import Entry
from play.models import Ask, Choice, Consultation, Finding, Message, Plea, Roll
from rules.systems import System
from rules.three_d6.moves import CoreMove
from web import rows

Loader = Callable[[Sequence[Entry]], None]


def nothing(entries: Sequence[Entry]) -> None:
    """For a kind that reads only its entry."""


def own_row(model: type[Model], *further: str) -> Loader:
    """For a kind with a table of its own. `further` are lookups from the entry."""

    def load(entries: Sequence[Entry]) -> None:
        by_id = {entry.pk: entry for entry in entries}
        for row in rows.select_in(model, "entry_id", by_id):
            row.entry = by_id[row.pk]  # type: ignore[attr-defined]
        prefetch_related_objects(entries, *further)

    return load


def messages(entries: Sequence[Entry]) -> None:
    own_row(Message)(entries)
    prefetch_related_objects([entry for entry in entries if entry.message.whispered_to], "campaign")


def related(*lookups: str) -> Loader:
    return lambda entries: prefetch_related_objects(entries, *lookups)


def addressees(entries: Sequence[Entry]) -> None:
    by_id = {entry.pk: entry for entry in entries}
    for entry in entries:
        entry.addressee_ids = set()
    if by_id:
        sql = f"SELECT entry_id, seat_id FROM campaigns_entry_addressees WHERE entry_id IN ({rows.marks_for(by_id)})"
        for entry_id, seat_id in rows.tuples(sql, *by_id):
            by_id[entry_id].addressee_ids.add(seat_id)


def findings(entries: Sequence[Entry]) -> None:
    found = rows.grouped(Finding, "entry_id", [entry.pk for entry in entries])
    for entry in entries:
        entry.learned = found[entry.pk]  # type: ignore[attr-defined]


def rolls(entries: Sequence[Entry]) -> None:
    own_row(Roll)(entries)
    by_id = {entry.pk: entry.roll for entry in entries}
    choices = rows.grouped(Choice, "roll_id", [pk for pk, roll in by_id.items() if roll.system == System.THREE_D6])
    repeats = rows.grouped(Roll, "follows_id", [pk for pk, roll in by_id.items() if roll.system == System.DOUBLE])
    consulting = [entry for entry in entries if entry.roll.move == CoreMove.CONSULT]
    tries = rows.grouped(Consultation, "roll_id", [entry.pk for entry in consulting])
    findings(consulting)
    for pk, roll in by_id.items():
        roll.choice_list = choices[pk]
        roll.is_repeated = any(not repeat.struck for repeat in repeats[pk])
        roll.is_unanswered = any(consultation.unanswered for consultation in tries[pk])


def requests(entries: Sequence[Entry]) -> None:
    own_row(Ask)(entries)
    pleas = rows.grouped(Plea, "ask_id", [entry.pk for entry in entries])
    for entry in entries:
        entry.request.plea_list = pleas[entry.pk]
