"""The GM asks for a roll, and it is rolled, ruled on or withdrawn."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from campaigns.access import entry_for, require_gm, require_owner_or_gm
from campaigns.models import Audience, Entry, Seat
from campaigns.writing import Once, Writing, writing
from characters.access import character_played_by
from characters.actions.editing import Editing
from libraries.access import subject_of
from play.actions.recording import RollRequest
from play.actions.rolls import cast
from play.actions.waits import save_ask
from play.feat_plans import on_terms
from play.means import fitted
from play.models import Ask, GroupRoll, Plea, Roll, Visibility
from play.records import attempt_from, feat_from
from play.secrecy import kept_private, refuse_secrets, require_known, secrets_in
from play.systems.base import ONLY_IN_3D6, asked_in, system_for
from rules.dice import Dice, Throw, server_dice
from rules.feats import Feat
from rules.refusal import Conflict, Refusal
from rules.three_d6.attempts import Attempt, Verdict
from rules.three_d6.knowledge import Subject
from web import text

State = Ask.State
_OVER = {
    State.ROLLED: "That has already been rolled. The result is in the log.",
    State.RULED: "The GM has ruled on that without a roll. It is in the log.",
    State.WITHDRAWN: "That request was withdrawn, so nothing happens.",
}


def ask_for_rolls(
    actor: Seat,
    characters: Sequence[str],
    attempt: Attempt | Feat,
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
    attempt: Attempt | Feat,
    note: str,
    visibility: Visibility | None,
    *,
    once: Once | None = None,
    again: bool = False,
    subject: Subject | None = None,
    group: GroupRoll | None = None,
) -> Entry:
    write, character, sheet = edit.write, edit.character, edit.load_sheet()
    if character.is_npc and not group:
        raise Refusal(f"{character.name} is a non-player character. Roll for them on the table.", "characters")
    system = system_for(write.campaign, attempt)
    terms = system.request_columns(sheet, attempt, write.seat)
    require_known(character, secrets := secrets_in(sheet.library, attempt))
    visibility = kept_private(character, secrets, visibility) or Visibility.EVERYONE
    audience = Audience.EVERYONE if visibility == Visibility.EVERYONE else Audience.PRIVATE
    note = text.line(note, "note")
    entry = write.append(Ask.KIND, note, audience, character.seat, once=once, subject=character.pk)
    ask = Ask(
        entry=entry,
        character=character,
        character_name=character.name,
        subject_id=subject.id if subject else None,
        visibility=visibility,
        again=again,
        group=group,
        **terms,
    )
    if write.seat.is_gm and ask.state == State.PROPOSED:
        system.set_terms(ask, sheet)
    save_ask(write, ask)
    return entry


def _live(write: Writing, entry_id: str) -> tuple[Ask, Editing]:
    ask = entry_for(write.seat, entry_id, Ask.KIND).request
    require_owner_or_gm(ask.entry, write.seat)
    if ask.state not in Ask.LIVE or ask.character_id is None:
        raise Conflict(_OVER.get(State(ask.state), _OVER[State.WITHDRAWN]))
    return ask, Editing(write, character_played_by(write.seat, ask.character_id))


def open_ask(write: Writing, entry_id: str) -> tuple[Ask, Editing]:
    ask, edit = _live(write, entry_id)
    if ask.state == State.PROPOSED:
        raise Refusal("The GM has yet to allow that roll.")
    return ask, edit


def attempt_of(ask: Ask) -> Attempt:
    if ask.attempt is None:
        raise Refusal(ONLY_IN_3D6)
    return attempt_from(ask.attempt)


def roll_as_asked(
    actor: Seat,
    entry_id: str,
    faces: Throw = (),
    verdict: Verdict | None = None,
    key: str = "",
    dice: Dice = server_dice,
    chosen: Feat | None = None,
    terms: str = "",
) -> tuple[Entry, bool]:
    """The roll's entry, and whether it is new.

    With a verdict, the GM rules in place of a 3d6 roll. `chosen` is how the player goes about a feat.
    """
    once = Once.of(key, entry_id, faces, verdict, chosen)
    with writing(actor, gm=verdict is not None) as write:
        if earlier := write.already_done(once):
            return earlier, False
        ask, edit = (_live if verdict else open_ask)(write, entry_id)
        asked = asked_in(ask)
        chosen = chosen or (feat_from(ask.chosen) if ask.chosen else None)
        attempt = system_for(write.campaign, asked).as_asked(edit, asked, chosen, verdict)
        request = RollRequest(edit.character.pk, attempt, ask.entry.text, Visibility(ask.visibility), faces, terms)
        ask.roll = cast(edit, request, once, dice, ask)
        ask.state = State.RULED if verdict else State.ROLLED
        save_ask(write, ask)
        return ask.roll.entry, True


def choose_means(actor: Seat, entry_id: str, chosen: Feat) -> None:
    """How a feat is gone about, so that the card can show its odds before it is rolled."""
    with writing(actor) as write:
        ask, edit = open_ask(write, entry_id)
        if not ask.feat:
            raise Refusal("A 3d6 request says all that is rolled. Roll it, or address a point.")
        asked, sheet = feat_from(ask.feat), edit.load_sheet()
        system_for(write.campaign, asked).check_request(sheet, asked)
        chosen = fitted(sheet, replace(chosen, section=asked.section, rating=chosen.rating or asked.rating))
        on_terms(asked, chosen, sheet)
        if ask.entry.audience == Audience.EVERYONE:
            refuse_secrets(sheet.library, chosen, "this request")
        ask.chosen = asdict(replace(chosen, careful=False, target=None))
        save_ask(write, ask)


def ask_again(actor: Seat, roll_id: str) -> Entry:
    """After a requested roll is struck out, a new request on the same terms."""
    with writing(actor, gm=True) as write:
        roll = entry_for(write.seat, roll_id, Roll.KIND).roll
        ask = Ask.objects.filter(roll=roll).first()
        if ask is None or ask.character is None or not roll.struck:
            raise Refusal("Only a roll that was asked for, and then struck out, is asked for again.")
        if ask.asked_again:
            raise Conflict("That has already been asked for again.")
        ask.asked_again = True
        ask.save(update_fields=["asked_again"])
        write.revise(roll.entry)
        edit, visibility = Editing(write, ask.character), Visibility(ask.visibility)
        subject = subject_of(ask.subject_id)
        entry = put(edit, asked_in(ask), ask.entry.text, visibility, again=ask.again, subject=subject)
        for hand in ask.hands.filter(state=Plea.State.ACCEPTED):
            helper = {"character": hand.character, "character_name": hand.character_name}
            entry.request.hands.create(**helper, how=hand.how, state=hand.state)
        return entry


def set_terms(
    actor: Seat, entry_id: str, point: str = "", obscurity: int | None = None, target: int | None = None
) -> None:
    """The GM sets a feat's target; or adds a point or the obscurity, and so allows a roll that a player proposed."""
    with writing(actor, gm=True) as write:
        ask, edit = _live(write, entry_id)
        system_for(write.campaign, asked_in(ask)).set_terms(ask, edit.load_sheet(), point, obscurity, target)
        save_ask(write, ask)


def _can_be_rolled(ask: Ask, edit: Editing) -> bool:
    asked = asked_in(ask)
    try:
        system_for(edit.write.campaign, asked).check_request(edit.load_sheet(), asked)
    except Refusal:
        return False
    return True


def withdraw(actor: Seat, entry_id: str) -> None:
    """A player withdraws what they proposed, or puts away what can no longer be rolled."""
    with writing(actor) as write:
        ask, edit = _live(write, entry_id)
        if ask.state != State.PROPOSED and _can_be_rolled(ask, edit):
            require_gm(write.seat)
        ask.state = State.WITHDRAWN
        save_ask(write, ask)
