"""Showing a secret skill, language or move to some players."""

from collections.abc import Collection

from campaigns.models import Audience, Seat
from campaigns.writing import writing
from libraries.access import library_for, skill_or_move
from libraries.models import Disclosure
from rules.refusal import Refusal
from web.hooks import call_each


def show_entry(actor: Seat, entry_id: str, seats: Collection[str]) -> None:
    """To these seats and no others, apart from those who hold it. Whoever is newly shown it is told."""
    with writing(actor, gm=True) as write:
        entry = skill_or_move(library_for(write.seat), entry_id)
        if not entry.secret:
            raise Refusal(f"{entry.name} is no secret: everybody sees it.")
        chosen = [seat for seat in write.campaign.seats.all() if seat.pk in seats]
        if len(chosen) != len(set(seats)):
            raise Refusal("One of those is no longer at this table. Pick again.", "seats")
        shown = Disclosure.objects.filter(seat__campaign=write.campaign, entry=entry_id)
        for hidden_again in shown.exclude(seat__in=chosen).select_related("seat"):
            hidden_again.delete()
            write.touch(hidden_again.seat.pk, Audience.PRIVATE, hidden_again.seat)
        for seat in chosen:
            if Disclosure.objects.get_or_create(seat=seat, entry=entry_id)[1]:
                write.announce(
                    f"The GM shows {seat.name} a secret of the library: {entry.name}.", Audience.PRIVATE, seat
                )
                write.touch(seat.pk, Audience.PRIVATE, seat)
        write.touch(audience=Audience.GM)
    call_each("THRICE_AFTER_A_CHANGE_TO_THE_LIBRARY", actor)
