"""What a viewer may see of an entry. Pages, streams and API replies are all made from these cards, never from rows."""

from collections.abc import Callable

from django.db.models import QuerySet

from campaigns.access import Role, role_towards
from campaigns.models import Audience, Entry, Seat
from characters.models import Arrival, Petition
from characters.sections.grid.models import REFLECTION
from characters.sections.hexagram.models import Toss
from play.access import PAUSE
from play.models import Ask, Fight, Finding, Flip, Game, Message, Morning, Roll, Vote
from table.projection.asks import ask_card, ready_asks
from table.projection.cards import (
    Card,
    Common,
    arrival_card,
    flip_card,
    message_card,
    pending_card,
    petition_card,
    telling_card,
)
from table.projection.rolls import roll_card
from table.projection.tosses import toss_card
from table.projection.village_cards import ending_card, fight_card, morning_card, news_card, vote_card
from web.prepared import prefetch

KINDS: dict[str, tuple[Callable[[Entry, Role, Common], Card], tuple[str, ...]]] = {
    Roll.KIND: (roll_card, ("roll__choices", "roll__repeats", "findings")),
    Message.KIND: (message_card, ("campaign",)),
    Petition.KIND: (petition_card, ()),
    Ask.KIND: (ask_card, ("request__pleas",)),
    Flip.KIND: (flip_card, ("campaign",)),
    Finding.TELLING: (telling_card, ("findings",)),
    PAUSE: (pending_card, ()),
    REFLECTION: (pending_card, ()),
    Arrival.KIND: (arrival_card, ("arrival",)),
    Toss.KIND: (toss_card, ("toss",)),
    Fight.KIND: (fight_card, ("fight__attacker", "fight__defender", "campaign")),
    Vote.KIND: (vote_card, ("vote",)),
    Morning.KIND: (morning_card, ("morning",)),
    Game.NEWS: (news_card, ()),
    Game.ENDING: (ending_card, ("ended_game",)),
}
"""How each kind is projected, and what that reads. Other kinds are their text alone."""
_JOINED = ("roll__consultation", Message.KIND, Petition.KIND, Ask.KIND, Flip.KIND)


def whole(entries: QuerySet[Entry]) -> list[Entry]:
    """With all that a projection reads."""
    return completed(list(joined(entries)))


def joined(entries: QuerySet[Entry]) -> QuerySet[Entry]:
    """The first half of `whole`, for a query that is prepared."""
    return entries.select_related(*_JOINED)


def completed(found: list[Entry]) -> list[Entry]:
    prefetch(found, "addressees")
    for kind, (_, related) in KINDS.items():
        prefetch([entry for entry in found if entry.kind == kind], *related)
    ready_asks(found)
    return found


def project(entry: Entry, role: Role) -> Card:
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
    return KINDS[entry.kind][0](entry, role, common) if entry.kind in KINDS else Card(**common)


def _waits(entry: Entry, role: Role) -> bool:
    if role is Role.GM:
        return entry.waits_for_gm
    waited_for = Role.OWNER if entry.waits_for_id == entry.owner_id else Role.ADDRESSEE
    return entry.waits_for_id is not None and role is waited_for


def card_for(entry: Entry, viewer: Seat) -> Card | None:
    role = role_towards(entry, viewer)
    return project(entry, role) if role else None
