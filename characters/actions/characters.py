"""Making a character, describing it, and its place in the campaign."""

from collections.abc import Callable
from typing import Any

from django.utils import timezone

from campaigns.access import require_gm
from campaigns.allowances import require_space_in
from campaigns.models import Audience, Campaign, Seat
from campaigns.writing import Writing, writing
from characters.access import Sight, group_sight, may_delete, may_reopen
from characters.actions.counters import give_standard_counters
from characters.actions.editing import Editing, editing
from characters.actions.goals import follow_goal
from characters.actions.handing import NOT_FOR_OFFER, hand_over, offer, pass_on_what_waits, seat_named
from characters.actions.numbering import settle_number
from characters.actions.petitions import withdraw_petitions
from characters.actions.skills import settle_draft, unsettle
from characters.models import Character
from characters.sections.base import sections_of
from characters.sections.villager.games import require_no_game
from rules.refusal import NotYours, Refusal
from rules.systems import foe_ratings
from rules.words import listed, number
from web import text
from web.hooks import call_each

MOST_OF_A_PLAYER, MOST_IN_A_CAMPAIGN = 100, 2000

State = Character.State


def create_character(
    actor: Seat, name: str, seat: str | None = None, npc: bool = False, on_offer: bool = False
) -> Character:
    """A draft for the actor's own seat. A GM may name another, or make a non-player character, or one to offer."""
    require_space_in(actor)
    return start_draft(actor, name, seat, npc, on_offer)


def start_draft(
    actor: Seat, name: str, seat: str | None = None, npc: bool = False, on_offer: bool = False
) -> Character:
    """As part of a larger write, whose maker has called `require_space_in` before taking the lock."""
    name = text.name(name)
    with writing(actor, gm=npc or on_offer or seat not in (None, actor.pk)) as write:
        if npc and seat:
            raise Refusal("A non-player character has no seat. Leave one of the two out.", "seat")
        if on_offer and (npc or seat):
            raise Refusal(NOT_FOR_OFFER, "on_offer")
        player = None if npc or on_offer else seat_named(write, seat or actor.pk)
        require_room(write, player)
        character = write.campaign.characters.create(
            name=name, seat=player, is_npc=npc, on_offer=on_offer, in_scene=not npc
        )
        give_standard_counters(write.campaign, [character])
        Editing(write, character).touch()
        return character


def require_room(write: Writing, player: Seat | None, more: int = 1) -> None:
    if write.campaign.characters.count() + more > MOST_IN_A_CAMPAIGN:
        raise Refusal(f"A campaign holds {MOST_IN_A_CAMPAIGN:,} characters. Delete some drafts first.", "name")
    if player and not player.is_gm and player.characters.count() >= MOST_OF_A_PLAYER:
        raise Refusal(f"A player has at most {MOST_OF_A_PLAYER} characters here. Delete a draft first.", "name")


def change_character(actor: Seat, character_id: str, **changes: Any) -> Character:
    """Make all of these changes, or none."""
    with editing(actor, character_id) as edit, edit.changing_its_part():
        if changes.get("shown") == Character.Shown.HIDDEN:  # First, so that the group hears of none of the rest.
            _show(edit, changes["shown"])
        for field, change in _CHANGES.items():
            if field in changes:
                change(edit, changes[field])
        edit.character.save()
        if {"seat", "state"} & changes.keys():
            follow_goal(edit)
        return edit.character


def write_text(actor: Seat, character_id: str, field: str, typed: str, was: str) -> str | None:
    """Save text that was typed over `was`. If somebody has changed it since, save nothing and give their text."""
    with editing(actor, character_id, gm=field == "gm_notes") as edit:
        stored = getattr(edit.character, field)
        # Text that only adds to what is stored loses nothing, as when the answer to the last save went astray.
        if field != "name" and stored != text.tidied(was) and not text.tidied(typed).startswith(stored):
            return str(stored)
        _CHANGES[field](edit, typed)
        edit.character.save()
        return None


def delete_character(actor: Seat, character_id: str) -> None:
    with editing(actor, character_id) as edit:
        character = edit.character
        require_no_game(character)
        if not may_delete(character, edit.write.seat):
            if character.entered_play_at is None:
                raise Refusal(f"The coins have fallen for {character.name}. Ask the GM to allow a recast.")
            raise Refusal(f"{character.name} has been in play, and keeps that history. Retire them instead.")
        with edit.changing_its_part():
            character.state = State.RETIRED if character.in_play else character.state
        pass_on_what_waits(edit, None)
        edit.touch(Sight.NAME)
        character.delete()


def _rename(edit: Editing, name: str) -> None:
    old, edit.character.name = edit.character.name, text.name(name)
    if old != edit.character.name:
        require_no_game(edit.character)
        edit.character.copy_of = ""
        edit.report(f"{old} is now called {edit.character.name}.", Sight.NAME)


def _describe(edit: Editing, description: str) -> None:
    edit.character.description = text.passage(description, "description", text.LONGEST_MESSAGE)
    edit.touch(Sight.NAME)


def _keep_private_notes(edit: Editing, notes: str) -> None:
    edit.character.private_notes = text.passage(notes, "private_notes", text.LONGEST_NOTES)
    edit.touch(Sight.WHOLE)


def _keep_gm_notes(edit: Editing, notes: str) -> None:
    require_gm(edit.write.seat)
    edit.character.gm_notes = text.passage(notes, "gm_notes", text.LONGEST_NOTES)
    edit.write.touch(edit.character.pk, Audience.GM)


def _show(edit: Editing, shown: str) -> None:
    require_gm(edit.write.seat)
    character = edit.character
    if not character.is_npc:
        raise Refusal("Only a non-player character is hidden or shown. The settings decide for the others.", "shown")
    edit.touch(Sight.NAME)
    was_hidden = not group_sight(character)
    character.shown = shown
    if was_hidden and group_sight(character):
        if character.copy_of:
            settle_number(edit.write, character)
        edit.report(f"{character.name} enters the story.", Sight.NAME)


def _rate_as_a_foe(edit: Editing, rating: int | None) -> None:
    """With no rating, its sheet counts from now on."""
    require_gm(edit.write.seat)
    if rating is not None and not edit.character.is_npc:
        raise Refusal("Only a non-player character rolls one rating for everything.", "foe_rating")
    edit.character.foe_rating = None if rating is None else checked_foe_rating(edit.write.campaign, rating)
    edit.touch()


def checked_foe_rating(campaign: Campaign, rating: int) -> int:
    offered = foe_ratings(campaign.systems.values())
    if not offered:
        raise Refusal("This game has no rolls, and so no foes.", "foe_rating")
    if rating not in offered:
        raise Refusal(f"In this game a foe’s rating is {listed(map(number, offered), 'or')}.", "foe_rating")
    return rating


def _move_on(edit: Editing, state: str) -> None:
    character, actor = edit.character, edit.write.seat
    if state == character.state:
        return
    require_no_game(character)
    if State.DEAD in (state, character.state) and not actor.is_gm:
        raise NotYours("Only the GM rules a character dead or alive.")
    if state == State.DRAFT and not may_reopen(character, actor):
        raise NotYours(f"{character.name} has been played, so only the GM can make them a draft again.")
    if character.is_draft:
        _enter_play(edit, state)
        return
    news = {
        State.DRAFT: "is a draft again",
        State.PLAYING: "is back in play",
        State.AWAY: "is away",
        State.RETIRED: "retires",
        State.DEAD: "is dead",
    }
    edit.report(f"{character.name} {news[State(state)]}.", Sight.NAME)
    character.state = state
    if character.is_draft:
        unsettle(edit)
    if not character.in_play:
        _leave_the_table(edit)


def _leave_the_table(edit: Editing) -> None:
    withdraw_petitions(edit, proposals=False)
    call_each("THRICE_AFTER_LEAVING_PLAY", edit)


def _make_npc(edit: Editing, npc: bool) -> None:
    """It is hidden from then on. What the log has said of it stays."""
    require_gm(edit.write.seat)
    character = edit.character
    if npc == character.is_npc:
        return
    if not npc:
        raise Refusal("To make it a player character, hand it to a player.", "npc")
    require_no_game(character)
    _leave_the_table(edit)
    pass_on_what_waits(edit, None)
    if character.seat:
        edit.write.announce(f"The GM now plays {character.name}.", Audience.PRIVATE, character.seat)
    character.seat, character.is_npc, character.on_offer = None, True, False
    character.shown = Character.Shown.HIDDEN
    edit.write.touch()


def _enter_play(edit: Editing, state: str) -> None:
    character = edit.character
    if state != State.PLAYING:
        raise Refusal(f"{character.name} is a draft. Bring them into play first.", "state")
    settle_draft(edit)
    for section in sections_of(edit.write.campaign):
        section.settle(character)
    character.state, character.entered_play_at = state, timezone.now()
    player = character.seat
    by_whom = f", built by the GM for {player.name}" if player and player != edit.write.seat else ""
    news = "is ready-made, for a latecomer to take" if character.on_offer else f"enters play{by_whom}"
    edit.report(f"{character.name} {news}.", Sight.NAME)


_CHANGES: dict[str, Callable[[Editing, Any], None]] = {
    "name": _rename,
    "description": _describe,
    "private_notes": _keep_private_notes,
    "gm_notes": _keep_gm_notes,
    "npc": _make_npc,
    "foe_rating": _rate_as_a_foe,
    "seat": hand_over,
    "on_offer": offer,
    "shown": _show,
    "state": _move_on,
}
