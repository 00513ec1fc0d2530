from typing import Any

from campaigns.allowances import require_space_in
from campaigns.models import Seat
from characters.access import Sight
from characters.actions.characters import change_character, start_draft
from characters.actions.editing import editing
from characters.models import Character
from characters.sections.villager.games import require_no_game
from characters.sections.villager.models import Villager
from characters.sections.villager.reading import free_roles, read
from libraries.access import offered_roles
from rules.after_dark.roles import Kind
from rules.after_dark.sheet import POINTS, STATUSES
from rules.feats import find
from rules.refusal import Refusal
from rules.systems import Section
from web.transactions import write_transaction


def change_villager(actor: Seat, character_id: str, status: int | None = None, role: str | None = None) -> None:
    """A player is free to, between games. The role is by name or id."""
    with editing(actor, character_id, section=Section.VILLAGER) as edit:
        character, seat, was = edit.character, edit.write.seat, read(edit.character)
        require_no_game(character)
        villager = Villager.objects.get_or_create(character=character)[0]
        if status is not None:
            if status not in STATUSES:
                raise Refusal(f"Status is 1, 2 or 3, and Power is the rest of {POINTS}.", "status")
            villager.status = status
        if role is not None and not (was.role and find([was.role], role)):
            wanted = find(offered_roles(seat, Kind.VILLAGE), role)
            if wanted is None:
                raise Refusal("The library has no such village role. Pick one that it offers.", "role")
            if wanted not in free_roles(seat, character):
                raise Refusal(f"Somebody else is the {wanted.name} by now. Pick another village role.", "role")
            Villager.objects.filter(role=wanted.id).update(role=None)
            villager.role_id = wanted.id
        villager.save()
        standing = read(character)
        if standing != was and standing.role and standing.status:
            edit.report(f"{character.name} is now the {standing.role.name}, with Status {standing.status}.", Sight.NAME)
        edit.touch(Sight.NAME)


def move_in(actor: Seat, name: str, status: int, role: str, **whose: Any) -> Character:
    """A whole villager at once, or nothing. The GM's own are shown, since a village has no hidden neighbours."""
    require_space_in(actor)
    with write_transaction():
        character = start_draft(actor, name, **whose)
        change_villager(actor, character.pk, status, role)
        shown = {"shown": Character.Shown.NUMBERS} if character.is_npc else {}
        return change_character(actor, character.pk, state=Character.State.PLAYING, **shown)
