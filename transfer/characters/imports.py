"""A player brings a character's file, and the GM accepts or declines it."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction

from campaigns.access import entry_for, require_gm
from campaigns.allowances import require_space_in
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import as_it_stands, writing
from characters.access import character_for
from characters.models import Arrival
from characters.sheets import load_sheet
from libraries.access import library_for
from rules.ratings import Rating
from rules.refusal import Conflict, Refusal
from transfer.characters.building import Builder
from transfer.characters.form import checked
from web import text
from web.transactions import write_transaction

State = Arrival.State
MOST_WAITING = 5


@dataclass(frozen=True)
class Trial:
    notes: list[str]
    ratings: list[Rating]


def try_out(player: Seat, written: Any) -> Trial:
    """Build it as a GM would, look at it, and undo it all."""
    file = checked(written)
    gm = Seat.objects.select_related("campaign").filter(campaign=player.campaign_id, is_gm=True).first()
    assert gm
    builder = Builder(gm, file)
    library_for(gm)  # A large one is slow to read, so it is read before the lock is taken.
    with write_transaction():
        ratings = load_sheet(character_for(gm, builder.build(player)), builder.library).ratings
        transaction.set_rollback(True)
    return Trial(builder.notes, ratings)


def bring(actor: Seat, written: Any) -> Entry:
    require_space_in(actor)
    notes = try_out(actor, written).notes
    with writing(actor) as write:
        if Arrival.objects.filter(entry__owner=write.seat, state=State.WAITING).count() >= MOST_WAITING:
            raise Refusal(f"{MOST_WAITING} of yours wait for the GM already. Let them answer first.", "file")
        entry = write.append(Arrival.KIND, "", Audience.PRIVATE, write.seat)
        Arrival.objects.create(entry=entry, name=text.name(str(written["name"])), file=written, notes=notes)
        write.wait(entry, gm=True)
        return entry


def arrival_for(viewer: Seat, entry_id: str) -> Arrival:
    return entry_for(viewer, entry_id, Arrival.KIND).arrival


def answer(actor: Seat, entry_id: str, accepted: bool, npc: bool | None = None) -> Arrival:
    """It is checked afresh. If whoever brought it has left, it is the GM's to hand on."""
    gm = as_it_stands(actor)
    require_gm(gm)
    if accepted:
        require_space_in(gm)
    builder = Builder(gm, checked(arrival_for(gm, entry_id).file), npc) if accepted else None
    with write_transaction():
        with writing(actor, gm=True) as write:  # Its lock holds until the whole is done.
            arrival = arrival_for(write.seat, entry_id)
            if arrival.state != State.WAITING:
                raise Conflict(f"{arrival.name} has been {arrival.state} already.")
            write.wait(arrival.entry)
        arrival.state = State.ACCEPTED if accepted else State.DECLINED
        if builder:
            arrival.character_id, arrival.notes = builder.build(arrival.entry.owner or gm), builder.notes
        arrival.save()
        return arrival
