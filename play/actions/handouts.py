from collections.abc import Sequence

from campaigns.access import seats_around
from campaigns.allowances import require_space_in
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Writing, writing
from play.access import handout_for
from play.models import Handout
from rules.refusal import Refusal
from web import text as typed
from web.hooks import around

EVERYONE = "everyone"


def save_handout(
    actor: Seat,
    handout_id: str | None,
    title: str | None = None,
    text: str | None = None,
    pinned_for: Sequence[str] | None = None,
) -> Handout:
    """`pinned_for` holds seats, or "everyone". The log tells those who could not read it before."""
    if not handout_id:
        require_space_in(actor)
    with writing(actor, gm=True) as write:
        handout = handout_for(write.seat, handout_id) if handout_id else Handout(campaign=write.campaign)
        before = _readers(write, handout)
        with around("THRICE_AROUND_CHANGING_A_HANDOUT", write, handout):
            if title is not None:
                handout.title = typed.line(title, "title", typed.LONGEST_NAME, missing="Give it a title.")
            if text is not None and (text := typed.passage(text, "text", typed.LONGEST_PAGE)) != handout.text:
                handout.text, handout.is_plain = text, False
            handout.for_everyone = handout.for_everyone if pinned_for is None else EVERYONE in pinned_for
            handout.save()
            if pinned_for is not None:
                if not set(pinned_for) <= {EVERYONE, *(seat.pk for seat in seats_around(write.seat))}:
                    raise Refusal("One of those is no longer at this table. Pick again.", "pinned_for")
                readers = Seat.objects.filter(pk__in=[*pinned_for, handout.player_id])
                handout.seats.set([] if handout.for_everyone else readers)
        after = _readers(write, handout)
        if after - before:
            audience, told = (Audience.EVERYONE, set()) if handout.for_everyone else (Audience.PRIVATE, after - before)
            write.append(
                Entry.NOTICE, f"The GM pins a handout in the journal: {handout.title}", audience, addressees=told
            )
        write.touch(audience=Audience.GM)
        return handout


def delete_handout(actor: Seat, handout_id: str) -> None:
    with writing(actor, gm=True) as write:
        handout = handout_for(write.seat, handout_id)
        with around("THRICE_AROUND_CHANGING_A_HANDOUT", write, handout):
            handout.deleted = True
            handout.save()
        write.touch(audience=Audience.GM)


def _readers(write: Writing, handout: Handout) -> set[Seat]:
    return set(
        seats_around(write.seat) if handout.for_everyone else Seat.objects.filter(pk__in=handout.seats.values("pk"))
    )
