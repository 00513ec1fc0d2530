"""The GM asks for a roll, the player addresses its points, and it is rolled, ruled on or withdrawn."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from campaigns.access import entry_for, require_gm, require_owner_or_gm
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Once, Writing, writing
from characters.access import character_played_by
from characters.actions.editing import Editing
from characters.reckoning import Reckoning
from play.actions.rolls import RollRequest, cast
from play.models import Ask, Plea, Visibility
from play.prospects import prospect, spoken_for, subject_behind, with_obscurity
from play.records import attempt_from
from rules.dice import Dice, Throw, server_dice
from rules.refusal import Conflict, Refusal
from rules.three_d6.attempts import Attempt, Verdict
from rules.three_d6.knowledge import Subject
from web import text

MOST_PLEAS = 40

State = Ask.State
_OVER = {
    State.ROLLED: "That has already been rolled. The result is in the log.",
    State.RULED: "The GM has ruled on that without a roll. It is in the log.",
    State.WITHDRAWN: "That request was withdrawn, so nothing happens.",
}


def ask_for_rolls(
    actor: Seat,
    characters: Sequence[str],
    attempt: Attempt,
    note: str = "",
    visibility: Visibility | None = None,
    key: str = "",
) -> tuple[list[Entry], bool]:
    """One request a character, or none at all. From a player, it asks the GM to allow the roll or rule on it."""
    if not characters:
        raise Refusal("Pick at least one character.", "characters")
    onces = {
        id: Once.of(key and f"{place} {key}", characters, attempt, note, visibility)
        for place, id in enumerate(dict.fromkeys(characters))
    }
    with writing(actor) as write:
        if earlier := [entry for once in onces.values() if (entry := write.already_done(once))]:
            return earlier, False
        return [
            put(Editing(write, character_played_by(write.seat, id)), attempt, note, visibility, once=once)
            for id, once in onces.items()
        ], True


def put(
    edit: Editing,
    attempt: Attempt,
    note: str,
    visibility: Visibility | None,
    *,
    once: Once | None = None,
    again: bool = False,
    subject: Subject | None = None,
) -> Entry:
    write, character, now = edit.write, edit.character, edit.reckon()
    if character.is_npc:
        raise Refusal(f"{character.name} is a non-player character. Roll for them on the table.", "characters")
    ahead = prospect(now, attempt, gms_terms=write.seat.is_gm)
    if ahead.obstacle and not ahead.needs_the_gm:
        raise Refusal(ahead.obstacle)
    visibility = visibility or Visibility.EVERYONE
    audience = Audience.EVERYONE if visibility == Visibility.EVERYONE else Audience.PRIVATE
    entry = write.append(Ask.KIND, text.line(note, "note"), audience, character.seat, once=once, subject=character.pk)
    # By ids, so that a renamed skill or move is still the one that was asked for.
    ids = {field: found.id for field in ("rating", "trait") if (found := now.library.find(getattr(attempt, field)))}
    ask = Ask(
        entry=entry,
        character=character,
        character_name=character.name,
        title=ahead.plan.title,
        attempt=asdict(ahead.plan.attempt) | ids | {"move": ahead.plan.move.id},
        subject_id=subject.id if subject else None,
        visibility=visibility,
        again=again,
        state=State.PROPOSED,
    )
    if write.seat.is_gm:
        _allow(ask, now, attempt_from(ask.attempt))
    _save(write, ask)
    return entry


def _allow(ask: Ask, now: Reckoning, attempt: Attempt) -> None:
    """Open the request on these terms, which take in a prepared subject's obscurity."""
    ahead = prospect(now, attempt, gms_terms=True)
    if ahead.consults:
        prepared = subject_behind(now.character, attempt.subject, ask)
        if taken := spoken_for(now.character, attempt.subject, prepared, ask):
            raise Conflict(taken, "subject")
        ask.subject_id, ahead = prepared.id if prepared else None, with_obscurity(now, ahead, prepared)
    ask.attempt, ask.state = asdict(ahead.plan.attempt), State.OPEN


def _save(write: Writing, ask: Ask) -> None:
    ask.save()
    player = ask.entry.owner if ask.state == State.OPEN else None
    unheard = ask.state == State.OPEN and (player is None or ask.pleas.filter(state=Plea.State.WAITING).exists())
    write.wait(ask.entry, player=player, gm=unheard or ask.state == State.PROPOSED)


def _live(write: Writing, entry_id: str) -> tuple[Ask, Editing]:
    ask = entry_for(write.seat, entry_id, Ask.KIND).request
    require_owner_or_gm(ask.entry, write.seat)
    if ask.state not in Ask.LIVE or ask.character_id is None:
        raise Conflict(_OVER.get(State(ask.state), _OVER[State.WITHDRAWN]))
    return ask, Editing(write, character_played_by(write.seat, ask.character_id))


def _open(write: Writing, entry_id: str) -> tuple[Ask, Editing]:
    ask, edit = _live(write, entry_id)
    if ask.state == State.PROPOSED:
        raise Refusal("The GM has yet to allow that roll.")
    return ask, edit


def roll_as_asked(
    actor: Seat,
    entry_id: str,
    faces: Throw = (),
    verdict: Verdict | None = None,
    key: str = "",
    dice: Dice = server_dice,
) -> tuple[Entry, bool]:
    """The roll's entry, and whether it is new. With a verdict, the GM rules in place of the roll."""
    once = Once.of(key, entry_id, faces, verdict)
    with writing(actor, gm=verdict is not None) as write:
        if earlier := write.already_done(once):
            return earlier, False
        ask, edit = (_live if verdict else _open)(write, entry_id)
        attempt = attempt_from(ask.attempt)
        attempt = replace(attempt, ruling=replace(attempt.ruling, verdict=verdict))
        request = RollRequest(edit.character.pk, attempt, ask.entry.text, Visibility(ask.visibility), faces)
        ask.roll = cast(edit, request, once, dice, ask)
        ask.state = State.RULED if verdict else State.ROLLED
        _save(write, ask)
        return ask.roll.entry, True


def set_terms(actor: Seat, entry_id: str, point: str = "", obscurity: int | None = None) -> None:
    """The GM adds a point of difficulty or sets the obscurity, and so allows a roll that a player proposed."""
    with writing(actor, gm=True) as write:
        ask, edit = _live(write, entry_id)
        now, attempt = edit.reckon(), attempt_from(ask.attempt)
        harder = replace(attempt.difficulty, named=(*attempt.difficulty.named, *[point] * bool(point.strip())))
        if obscurity is not None:
            harder = replace(harder, obscurity=obscurity)
        _allow(ask, now, replace(attempt, difficulty=harder))
        _save(write, ask)


def _can_be_rolled(ask: Ask, edit: Editing) -> bool:
    try:
        return not prospect(edit.reckon(), attempt_from(ask.attempt), gms_terms=True).obstacle
    except Refusal:
        return False


def withdraw(actor: Seat, entry_id: str) -> None:
    """A player withdraws what they proposed, or puts away what can no longer be rolled."""
    with writing(actor) as write:
        ask, edit = _live(write, entry_id)
        if ask.state != State.PROPOSED and _can_be_rolled(ask, edit):
            require_gm(write.seat)
        ask.state = State.WITHDRAWN
        _save(write, ask)


def address(actor: Seat, entry_id: str, point: str, how: str = "") -> None:
    """From the GM, who has heard it said aloud, it is accepted at once."""
    with writing(actor) as write:
        ask, _ = _open(write, entry_id)
        how = text.line(how, "how", missing="" if write.seat.is_gm else "Say what you do about it.")
        way = attempt_from(ask.attempt).difficulty.ways_to_ease().get(point)
        if way is None:
            raise Conflict("That is no longer a point of difficulty. Look at the card again.", "point")
        plea = ask.pleas.filter(key=point, state=Plea.State.WAITING).first()
        if plea and not write.seat.is_gm:
            raise Conflict("The GM has yet to answer about that one.", "point")
        if ask.pleas.count() >= MOST_PLEAS:
            raise Refusal("That is enough talk for one roll. Roll it, or ask the GM to start afresh.")
        plea = plea or Plea.objects.create(ask=ask, key=point, point=way[0], how=how)
        if write.seat.is_gm:
            _decide(ask, plea, accepted=True)
        _save(write, ask)


def answer_plea(actor: Seat, entry_id: str, plea: str, accepted: bool) -> None:
    with writing(actor, gm=True) as write:
        ask, _ = _open(write, entry_id)
        found = next((it for it in ask.pleas.all() if it.pk == plea), None)
        if found is None:
            raise Refusal("That request has no such plea.", "plea")
        if found.state != Plea.State.WAITING:
            raise Conflict(f"That has already been {found.state}.")
        _decide(ask, found, accepted)
        _save(write, ask)


def _decide(ask: Ask, plea: Plea, accepted: bool) -> None:
    attempt = attempt_from(ask.attempt)
    if accepted and (way := attempt.difficulty.ways_to_ease().get(plea.key)):
        ask.attempt = asdict(replace(attempt, difficulty=way[1]))
    plea.state = Plea.State.ACCEPTED if accepted else Plea.State.DECLINED
    plea.save()
