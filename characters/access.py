from enum import IntEnum
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.access import entries_for, seats_by_id
from campaigns.models import Entry, Seat
from characters.models import Belonging, Character, Holding, Insanity, Petition, Portrait
from rules.refusal import NotYours
from rules.words import name_key
from web import rows


class Sight(IntEnum):
    """How much of a character somebody sees. Each level takes in those below."""

    NOTHING = 0
    NAME = 1
    """And the description."""
    RATINGS = 2
    """And moves, languages and conditions."""
    WHOLE = 3
    """XP, insanities, tokens, possessions, private notes and where each number comes from. Not the GM's notes."""


_NPC_SIGHT = {
    Character.Shown.HIDDEN: Sight.NOTHING,
    Character.Shown.NAME: Sight.NAME,
    Character.Shown.NUMBERS: Sight.RATINGS,
}


def group_sight(character: Character) -> Sight:
    if character.is_draft:
        return Sight.NOTHING
    if character.is_npc:
        return _NPC_SIGHT[Character.Shown(character.shown)]
    return Sight.RATINGS if character.campaign.open_sheets else Sight.NAME


def sight_of(character: Character, viewer: Seat) -> Sight:
    return Sight.WHOLE if viewer.is_gm or character.seat_id == viewer.pk else group_sight(character)


def is_mine(character: Character, viewer: Seat) -> bool:
    return viewer.is_gm if character.is_npc else character.seat_id == viewer.pk


def may_delete(character: Character, viewer: Seat) -> bool:
    """A player who could throw away a hexagram could recast it."""
    if character.is_npc or viewer.is_gm:
        return character.is_npc or character.is_draft
    cast = character.tosses.filter(set_aside=False)
    return character.is_draft and character.entered_play_at is None and not cast.exists()


def may_reopen(character: Character, viewer: Seat) -> bool:
    """A player can go back to building until they have rolled, spoken as the character, or had the GM change it."""
    if viewer.is_gm:
        return True
    harmless = Q(kind=Entry.NOTICE) & (Q(by_gm=False) | Q(owner=None))  # With no owner, it was not theirs yet.
    harmless |= Q(kind=Petition.KIND, petition__rank=None)
    has_played = entries_for(viewer).filter(~harmless, subject=character.pk).exists() or character.sides.exists()
    return character.in_play and not has_played


def _all(viewer: Seat) -> list[Character]:
    return list(viewer.campaign.characters.select_related("seat__user"))


def _found(viewer: Seat, character_id: str) -> list[Character]:
    found = rows.select(Character, "campaign_id = %s AND id = %s", viewer.campaign_id, character_id)
    for character in found:
        character.campaign = viewer.campaign
        if character.seat_id == viewer.pk:
            character.seat = viewer
    return found


def characters_for(viewer: Seat) -> list[Character]:
    return [character for character in _all(viewer) if sight_of(character, viewer)]


def party_for(viewer: Seat) -> list[Character]:
    """The players' characters that are in play. A ready-made one that nobody has taken is not among them."""
    return [one for one in characters_for(viewer) if one.in_play and not (one.is_npc or one.on_offer)]


def characters_in_sight(viewer: Seat) -> QuerySet[Character]:
    """`characters_for` as a query, for a list that is narrowed or paged."""
    characters = viewer.campaign.characters.select_related("seat__user")
    if viewer.is_gm:
        return characters
    unseen = Q(state=Character.State.DRAFT) | Q(is_npc=True, shown=Character.Shown.HIDDEN)
    return characters.filter(Q(seat=viewer.pk) | ~unseen)


class Playable(NamedTuple):
    """As much of a character as a menu needs. A GM may have hundreds."""

    pk: str
    name: str
    state: str
    is_npc: bool
    shown: str
    seat_id: str | None
    player: str | None
    in_scene: bool = True

    @property
    def in_play(self) -> bool:
        return self.state == Character.State.PLAYING

    @property
    def is_draft(self) -> bool:
        return self.state == Character.State.DRAFT

    @property
    def is_seen_by_all(self) -> bool:
        return not self.is_draft and not (self.is_npc and self.shown == Character.Shown.HIDDEN)


def playable_list(viewer: Seat) -> list[Playable]:
    """In the order of `playable_by`, without the foes who have left the scene."""
    column, whose = ("campaign_id", viewer.campaign_id) if viewer.is_gm else ("seat_id", viewer.pk)
    sql = f"""
        SELECT hero.id, hero.name, state, is_npc, shown, seat_id, COALESCE(account.name, seat.label), in_scene
        FROM characters_character hero
        LEFT JOIN campaigns_seat seat ON seat.id = hero.seat_id
        LEFT JOIN accounts_user account ON account.id = seat.user_id
        WHERE hero.{column} = %s AND (foe_rating IS NULL OR in_scene)
        ORDER BY hero.created_at, hero.id
    """
    listed = map(Playable._make, rows.tuples(sql, whose))
    return sorted(listed, key=lambda character: (character.seat_id != viewer.pk, character.is_npc))


def cast_for(viewer: Seat) -> list[Character]:
    """Those in the scene whom the viewer can see, in order."""
    where = "campaign_id = %s AND state = %s AND in_scene AND NOT on_offer"
    order = "cast_place NULLS LAST, created_at, id"
    present = rows.select(Character, f"{where} ORDER BY {order}", viewer.campaign_id, Character.State.PLAYING.value)
    seats = seats_by_id(viewer) if present else {}
    for character in present:
        character.campaign, character.seat = viewer.campaign, seats.get(character.seat_id or "")
    return [character for character in present if sight_of(character, viewer)]


def sees_the_gms_cast(viewer: Seat) -> bool:
    """Whether `cast_for` has a non-player character, at a fraction of its cost."""
    sql = """
        SELECT DISTINCT shown FROM characters_character
        WHERE campaign_id = %s AND state = %s AND in_scene AND is_npc AND NOT on_offer
    """
    shown = rows.tuples(sql, viewer.campaign_id, Character.State.PLAYING.value)
    return any(viewer.is_gm or _NPC_SIGHT[how] for (how,) in shown)


def names_in_sight(viewer: Seat) -> list[tuple[str, str]]:
    """The id and the name of each of `characters_for`."""
    return list(characters_in_sight(viewer).values_list("pk", "name"))


def character_if_played_by(viewer: Seat, character_id: str) -> Character | None:
    found = _found(viewer, character_id) if character_id.isalnum() else []
    return next((character for character in found if sight_of(character, viewer) is Sight.WHOLE), None)


def playable_by(viewer: Seat) -> list[Character]:
    """Those that the viewer may build and roll for, their own first. It is kept for programs that call it."""
    playable = [character for character in _all(viewer) if sight_of(character, viewer) is Sight.WHOLE]
    return sorted(playable, key=lambda character: (character.seat_id != viewer.pk, character.is_npc))


def character_for(viewer: Seat, character_id: str) -> Character:
    character = rows.one(_found(viewer, character_id))
    if not sight_of(character, viewer):
        raise Http404
    return character


def character_played_by(viewer: Seat, character_id: str) -> Character:
    character = character_for(viewer, character_id)
    if sight_of(character, viewer) is not Sight.WHOLE:
        raise NotYours(f"{character.name} is not your character. Only their player and the GM can do that.")
    return character


def portrait_of(character: Character) -> bytes:
    return bytes(get_object_or_404(Portrait, character=character).webp)


def waiting_petitions(viewer: Seat) -> QuerySet[Petition]:
    waiting = Petition.objects.filter(state=Petition.State.WAITING, character__campaign=viewer.campaign_id)
    return (
        (waiting if viewer.is_gm else waiting.filter(entry__owner=viewer))
        .select_related("entry")
        .order_by("entry__position")
    )


def waiting_petitions_of(character: Character, viewer: Seat) -> list[Petition]:
    waiting = rows.select(Petition, "character_id = %s AND state = %s", character.pk, Petition.State.WAITING.value)
    return list(waiting_petitions(viewer).filter(character=character)) if waiting else []


def insanity_of(character: Character, insanity_id: str) -> Insanity:
    return get_object_or_404(character.insanities.all(), pk=insanity_id)


def holding_of(character: Character, holding_id: str) -> Holding:
    return get_object_or_404(character.holdings.select_related("source"), pk=holding_id)


def belonging_of(character: Character, belonging_id: str) -> Belonging:
    return get_object_or_404(character.belongings.all(), pk=belonging_id)


def insanity_named(character: Character, name: str) -> Insanity | None:
    return next(
        (insanity for insanity in character.insanities.all() if name_key(insanity.name) == name_key(name)), None
    )
