"""What a viewer may see of an entry. Pages, streams and API replies are all made from these cards, never from rows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from campaigns.access import Role, role_towards
from campaigns.models import Audience, Entry, Seat
from characters.models import Arrival, Petition
from characters.sections.grid.models import REFLECTION
from characters.sections.hexagram.models import Toss
from play.access import PAUSE
from play.models import Ask, Fight, Finding, Flip, Game, Message, Morning, Roll, Vote
from table.projection import loading
from table.projection.asks import ask_card, load_requests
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


@dataclass(frozen=True)
class Kind:
    """A kind of entry whose card has more than its text."""

    card: Callable[[Entry, Role, Common], Card]
    load: loading.Loader = loading.nothing


KINDS = {
    Roll.KIND: Kind(roll_card, loading.rolls),
    Message.KIND: Kind(message_card, loading.messages),
    Petition.KIND: Kind(petition_card, loading.own_row(Petition)),
    Ask.KIND: Kind(ask_card, load_requests),
    Flip.KIND: Kind(flip_card, loading.own_row(Flip, "campaign")),
    Finding.TELLING: Kind(telling_card, loading.findings),
    PAUSE: Kind(pending_card),
    REFLECTION: Kind(pending_card),
    Arrival.KIND: Kind(arrival_card, loading.own_row(Arrival)),
    Toss.KIND: Kind(toss_card, loading.related("toss")),
    Fight.KIND: Kind(fight_card, loading.own_row(Fight, "fight__attacker", "fight__defender", "campaign")),
    Vote.KIND: Kind(vote_card, loading.own_row(Vote)),
    Morning.KIND: Kind(morning_card, loading.own_row(Morning)),
    Game.NEWS: Kind(news_card),
    Game.ENDING: Kind(ending_card, loading.related("ended_game")),
}


def load_entries(entries: Iterable[Entry]) -> list[Entry]:
    """With all that a projection reads."""
    loaded = list(entries)
    loading.addressees(loaded)
    for name in KINDS.keys() & {entry.kind for entry in loaded}:
        KINDS[name].load([entry for entry in loaded if entry.kind == name])
    return loaded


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
    return KINDS[entry.kind].card(entry, role, common) if entry.kind in KINDS else Card(**common)


def _waits(entry: Entry, role: Role) -> bool:
    if role is Role.GM:
        return entry.waits_for_gm
    waited_for = Role.OWNER if entry.waits_for_id == entry.owner_id else Role.ADDRESSEE
    return entry.waits_for_id is not None and role is waited_for


def card_for(entry: Entry, viewer: Seat) -> Card | None:
    role = role_towards(entry, viewer)
    return project(entry, role) if role else None
