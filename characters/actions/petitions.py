"""What a player asks of the GM: a rank in play, or a skill that the library lacks."""

from typing import Any

from campaigns.access import entry_for, require_gm
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Writing, writing
from characters.access import Sight, character_played_by
from characters.actions.editing import Editing, editing
from characters.actions.skills import buy_ranks
from characters.models import Petition
from characters.reckoning import Reckoning
from libraries.access import library_for, skill_in
from libraries.actions import store_skill
from libraries.written import amended
from rules.refusal import Conflict, NotYours, Refusal
from rules.three_d6 import building
from rules.three_d6.explain import rank_name
from rules.three_d6.library import Skill
from web import text


def price_to_ask(now: Reckoning, skill: Skill, rank: int) -> int:
    """The XP that a rank would cost, or the reason that it is no use asking."""
    name = now.character.name
    if now.character.is_draft:
        raise Refusal(f"{name} is a draft, so there is no need to ask. Buy it in the builder.", "rank")
    if rank <= now.sheet.bought_rank(skill):
        raise Refusal(f"{name} has that already. Pick a higher rank.", "rank")
    if now.character.petitions.filter(skill=skill.id, state=Petition.State.WAITING).exists():
        raise Refusal(f"The GM has yet to answer about {skill.name}. Wait, or withdraw that first.", "skill")
    return sum(building.buy(now.sheet, skill, rank, now.budget, now.xp).values())


def ask_for_rank(actor: Seat, character_id: str, skill: str, rank: int, reason: str) -> Entry:
    reason = text.passage(reason, "reason", text.LONGEST_MESSAGE, missing="Say how it was learned.")
    with editing(actor, character_id) as edit:
        now = edit.reckon()
        wanted = now.library.skill(skill)
        xp = price_to_ask(now, wanted, rank)
        return _petition(edit, reason, rank_name(wanted, rank), skill_id=wanted.id, rank=rank, xp=xp)


def propose_skill(actor: Seat, character_id: str, name: str, description: str = "") -> Entry:
    with editing(actor, character_id) as edit:
        proposed = amended(Skill("", ""), {"name": name, "description": description}, library_for(edit.write.seat))
        return _petition(edit, proposed.description, proposed.name)


def answer_petition(actor: Seat, entry_id: str, state: str) -> None:
    """The GM accepts or declines, or the player withdraws."""
    with writing(actor) as write:
        entry = entry_for(write.seat, entry_id, Petition.KIND)
        petition = entry.petition
        if state != Petition.State.WITHDRAWN:
            require_gm(write.seat)
        elif write.seat.pk not in (entry.owner_id, entry.author_id):
            raise NotYours("Only the one who asked can withdraw it. Decline it instead.")
        if petition.state != Petition.State.WAITING:
            raise Conflict(f"That has already been {petition.state}.")
        if state == Petition.State.ACCEPTED:
            _grant(write, petition)
        elif state == Petition.State.DECLINED and entry.owner:  # Its card may be far down the log by now.
            write.announce(f"The GM declines {petition.asked_for}.", Audience.PRIVATE, entry.owner)
        _close(write, petition, state)


def withdraw_petitions(edit: Editing) -> None:
    """For a character who is deleted, or passes to another player."""
    for petition in edit.character.petitions.filter(state=Petition.State.WAITING):
        _close(edit.write, petition, Petition.State.WITHDRAWN)


def _close(write: Writing, petition: Petition, state: str) -> None:
    petition.state = state
    petition.save()
    write.revise(petition.entry)
    if petition.character_id:
        write.touch(petition.character_id, Audience.PRIVATE, petition.entry.owner)


def _petition(edit: Editing, case: str, asked_for: str, **rank: Any) -> Entry:
    character = edit.character
    entry = edit.write.append(Petition.KIND, case, Audience.PRIVATE, character.seat, subject=character.pk)
    Petition.objects.create(
        entry=entry, character=character, character_name=character.name, asked_for=asked_for, **rank
    )
    edit.touch(Sight.WHOLE)
    return entry


def _grant(write: Writing, petition: Petition) -> None:
    if petition.skill_id and petition.rank and petition.character_id:
        edit = Editing(write, character_played_by(write.seat, petition.character_id))
        now = edit.reckon()
        skill = skill_in(now.library, petition.skill_id)
        if petition.rank > now.sheet.bought_rank(skill):
            buy_ranks(edit, now, skill, petition.rank)
    else:
        store_skill(write, None, {"name": petition.asked_for, "description": petition.entry.text})
        write.announce(f"{petition.asked_for} is now a skill that anyone can learn.")
