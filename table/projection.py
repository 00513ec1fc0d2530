"""What a viewer may see of an entry. Pages, streams and API replies are all made from these cards, never from rows."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from campaigns.access import ViewerRole, role_towards
from campaigns.games import parts_of_games
from campaigns.models import Audience, Entry, Seat
from table.kinds import (
    arrival,
    contest,
    flip,
    group,
    loading,
    message,
    notices,
    petition,
    request,
    research,
    roll,
    showing,
    telling,
)
from table.kinds.base import Card, Common, EntryKind, Line

SHARED_KINDS = [
    notices.NOTICE,
    roll.KIND,
    message.KIND,
    petition.KIND,
    request.KIND,
    contest.KIND,
    group.KIND,
    flip.KIND,
    telling.KIND,
    research.KIND,
    notices.DIVIDER,
    notices.PAUSE,
    arrival.KIND,
    showing.KIND,
]
"""A kind that belongs to one game is listed with that game."""


@cache
def all_kinds() -> Mapping[str, EntryKind]:
    return {kind.name: kind for kind in (*SHARED_KINDS, *parts_of_games("ENTRY_KINDS"))}


def load_entries(entries: Iterable[Entry]) -> list[Entry]:
    """With all that a projection reads."""
    loaded = list(entries)
    loading.addressees(loaded)
    for name in {entry.kind for entry in loaded}:
        if load := all_kinds()[name].load:
            load([entry for entry in loaded if entry.kind == name])
    return loaded


def project(entry: Entry, role: ViewerRole) -> Card:
    common: Common = {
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
        "waits": _waits(entry, role),
    }
    return all_kinds()[entry.kind].card(entry, role, common)


def _waits(entry: Entry, role: ViewerRole) -> bool:
    if role is ViewerRole.GM:
        return entry.waits_for_gm
    if entry.also_waits_for_id and role is ViewerRole.ADDRESSEE:
        return True
    waited_for = ViewerRole.OWNER if entry.waits_for_id == entry.owner_id else ViewerRole.ADDRESSEE
    return entry.waits_for_id is not None and role is waited_for


def card_for(entry: Entry, viewer: Seat) -> Card | None:
    role = role_towards(entry, viewer)
    return project(entry, role) if role else None


def line_of(card: Card) -> Line:
    """In plain words: for the history's rows, its files, and Discord."""
    return all_kinds()[card.kind].line(card)


def serialized(card: Card) -> dict[str, Any]:
    return dict(all_kinds()[card.kind].serializer(card).data)
