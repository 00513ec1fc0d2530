"""What a player asks for: a rank in play, from the GM or a trainer, or a skill that the library lacks."""

from typing import Any

from django.db.models import Q

from campaigns.access import entry_for, require_gm
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Writing, writing
from characters.access import Sight, party_for, sight_of
from characters.actions.editing import Editing, editing
from characters.actions.skills import buy_ranks, require_price
from characters.models import Character, Petition
from characters.sheets import ComputedSheet, load_sheet, load_sheets
from libraries.access import library_for
from libraries.actions.offers import store_skill
from libraries.kinds.skills import amended
from rules.refusal import Conflict, NotYours, Outdated, Refusal
from rules.systems import Section
from rules.three_d6 import building
from rules.three_d6.explain import rank_name
from rules.three_d6.library import Skill
from web import text


def price_to_ask(now: ComputedSheet, skill: Skill, rank: int) -> int:
    """The XP that a rank would cost, or the reason that it is no use asking."""
    name = now.character.name
    if now.character.is_draft:
        raise Refusal(f"{name} is a draft, so there is no need to ask. Buy it in the builder.", "rank")
    if rank <= now.skill_sheet.bought_rank(skill):
        raise Refusal(f"{name} has that already. Pick a higher rank.", "rank")
    if now.character.petitions.filter(skill=skill.id, state=Petition.State.WAITING).exists():
        raise Refusal(f"You have yet to get an answer about {skill.name}. Wait, or withdraw that first.", "skill")
    return sum(building.buy(now.skill_sheet, skill, rank, now.budget, now.xp).values())


def trainers_for(viewer: Seat, now: ComputedSheet, skill: Skill, rank: int) -> list[Character]:
    """Those whose ranks the viewer cannot see are listed too, or the list would give their ranks away.

    Not for a secret skill, though, which asking them would give away.
    """

    def may_teach(other: ComputedSheet) -> bool:
        if sight_of(other.character, viewer) < Sight.RATINGS:
            return not skill.secret
        return other.skill_sheet.effective_rank(skill) >= rank

    party = [other for other in party_for(viewer) if other != now.character]
    return [other.character for other in load_sheets(party, now.library) if may_teach(other)]


def ask_for_rank(
    actor: Seat, character_id: str, skill: str, rank: int, reason: str = "", trainer: str = "", xp: int | None = None
) -> Entry:
    reason = text.passage(reason, "reason", text.LONGEST_MESSAGE, missing="" if trainer else "Say how it was learned.")
    with editing(actor, character_id, section=Section.SKILLS) as edit:
        sheet = edit.load_sheet()
        wanted = sheet.library.skill(skill)
        require_price(price := price_to_ask(sheet, wanted, rank), xp)
        asked = {"skill_id": wanted.id, "rank": rank, "xp": price}
        teacher = next(
            (teacher for teacher in trainers_for(edit.write.seat, sheet, wanted, rank) if teacher.pk == trainer), None
        )
        if trainer and teacher is None:
            raise Refusal(
                f"A trainer is another player character in play, with at least {rank_name(wanted, rank)}.",
                "trainer",
            )
        return _petition(edit, reason, rank_name(wanted, rank), teacher, **asked)


def propose_skill(actor: Seat, character_id: str, name: str, description: str = "") -> Entry:
    with editing(actor, character_id, section=Section.SKILLS) as edit:
        proposed = amended(Skill("", ""), {"name": name, "description": description}, library_for(edit.write.seat))
        return _petition(edit, proposed.description, proposed.name)


def answer_petition(actor: Seat, entry_id: str, state: str) -> None:
    """The GM or the trainer's player accepts or declines, or the one who asked withdraws."""
    with writing(actor) as write:
        entry = entry_for(write.seat, entry_id, Petition.KIND)
        petition = entry.petition
        if state == Petition.State.WITHDRAWN:
            if write.seat.pk not in (entry.owner_id, entry.author_id):
                raise NotYours("Only the one who asked can withdraw it. Decline it instead.")
        elif _answerer(petition.character, petition.trainer) != write.seat:
            require_gm(write.seat)
        if petition.state != Petition.State.WAITING:
            raise Conflict(f"That has already been {petition.state}.")
        if state == Petition.State.ACCEPTED:
            _grant(write, petition)
        elif state == Petition.State.DECLINED and entry.owner:  # Its card may be far down the log by now.
            who = f"{petition.trainer_name} declines to teach" if petition.trainer_name else "The GM declines"
            write.announce(f"{who} {petition.asked_for}.", Audience.PRIVATE, entry.owner)
        _close(write, petition, state)
    library_for(actor)  # If it has a new skill, the next roll would otherwise read it while holding the lock.


def _answerer(learner: Character | None, trainer: Character | None) -> Seat | None:
    """None for the GM, who also answers where one player has both characters."""
    return trainer.seat if learner and trainer and trainer.seat_id != learner.seat_id else None


def withdraw_petitions(edit: Editing, *, proposals: bool = True) -> None:
    """For a character who is deleted, leaves play, or passes to another player."""
    involved = Q(character=edit.character) | Q(trainer=edit.character)
    if not proposals:
        involved &= Q(rank__isnull=False)
    for petition in Petition.objects.filter(involved, state=Petition.State.WAITING):
        _close(edit.write, petition, Petition.State.WITHDRAWN)


def _close(write: Writing, petition: Petition, state: str) -> None:
    petition.state = state
    petition.save()
    write.wait(petition.entry)
    if petition.character_id:
        write.touch(petition.character_id, Audience.PRIVATE, petition.entry.owner)


def _petition(edit: Editing, case: str, asked_for: str, trainer: Character | None = None, **rank: Any) -> Entry:
    character, answerer = edit.character, _answerer(edit.character, trainer)
    addressees = [answerer] if answerer else []
    entry = edit.write.append(Petition.KIND, case, Audience.PRIVATE, character.seat, addressees, subject=character.pk)
    Petition.objects.create(
        entry=entry,
        character=character,
        character_name=character.name,
        asked_for=asked_for,
        trainer=trainer,
        trainer_name=trainer.name if trainer else "",
        **rank,
    )
    edit.write.wait(entry, player=answerer, gm=answerer is None)
    edit.touch(Sight.WHOLE)
    return entry


def _grant(write: Writing, petition: Petition) -> None:
    if not (petition.skill_id and petition.rank and petition.character):
        store_skill(write, None, {"name": petition.asked_for, "description": petition.entry.text})
        write.announce(f"{petition.asked_for} is now a skill that anyone can learn.")
        return
    edit = Editing(write, petition.character)
    sheet = edit.load_sheet()
    skill = sheet.library.skills[petition.skill_id]
    price = building.price_to(sheet.skill_sheet, skill, petition.rank, sheet.budget)
    if petition.xp is not None and price > petition.xp:
        raise Outdated(
            f"That was asked for at {petition.xp} XP, and now costs {price}. Decline it, so they can ask again."
        )
    if trainer := petition.trainer:
        if not trainer.in_play:
            raise Refusal(f"{trainer.name} is not in play, and cannot teach. Bring them back first.")
        building.check_trainer(load_sheet(trainer, sheet.library).skill_sheet, skill, petition.rank)
    try:
        if petition.rank > sheet.skill_sheet.bought_rank(skill):
            buy_ranks(edit, sheet, skill, petition.rank, petition.trainer_name)
    except Refusal:
        if sight_of(edit.character, write.seat) is Sight.WHOLE:
            raise
        # The reason would tell the trainer of another player's XP or insanity.
        raise Refusal(f"{edit.character.name} can no longer take that rank. Their player can see why.") from None
