"""Several characters roll for one deed. Each member has a request of their own, and answers it as any other."""

from collections.abc import Sequence

from campaigns.access import entry_for
from campaigns.models import Entry, Seat
from campaigns.writing import Once, Writing, writing
from characters.access import character_played_by, group_sight
from characters.actions.editing import Editing
from libraries.access import library_for
from play.actions.asks import put
from play.actions.waits import save_ask
from play.group_plans import is_open, last_roll_of, plan_for
from play.models import Ask, GroupRoll, Visibility
from play.secrecy import refuse_secrets
from rules.feats import Feat
from rules.groups import Need
from rules.refusal import Conflict, Refusal
from rules.three_d6.attempts import Attempt
from web import text

MOST_MEMBERS = 20


def call_group_roll(
    actor: Seat,
    characters: Sequence[str],
    attempt: Attempt | Feat,
    need: str = Need.HALF,
    note: str = "",
    key: str = "",
) -> Entry:
    """Everyone sees it."""
    ids, once = list(dict.fromkeys(characters)), Once.of(key, characters, attempt, need, note)
    with writing(actor, gm=True) as write:
        if earlier := write.already_done(once):
            return earlier
        if not 2 <= len(ids) <= MOST_MEMBERS:
            raise Refusal(f"A group roll takes from 2 to {MOST_MEMBERS} characters.", "characters")
        refuse_secrets(library_for(write.seat), attempt, "a group roll")
        entry = write.append(GroupRoll.KIND, text.line(note, "note"), once=once)
        group = GroupRoll.objects.create(entry=entry, need=Need(need))
        for character_id in ids:
            edit = Editing(write, character_played_by(write.seat, character_id))
            if not group_sight(edit.character) and edit.character.in_play:
                raise Refusal(f"{edit.character.name} is hidden. Show them first.", "characters")
            ask = put(edit, attempt, note, Visibility.EVERYONE, group=group).request
            if (plan := plan_for(edit.load_sheet(), ask)) and plan.odds is None:
                raise Refusal(f"{ask.title} can neither succeed nor fail. Pick something that can.", "move")
        return entry


def leave_out(actor: Seat, entry_id: str, character: str = "") -> None:
    """One member who is still open, or else all of them."""
    with writing(actor, gm=True) as write:
        members = entry_for(write.seat, entry_id, GroupRoll.KIND).group.asks.exclude(state=Ask.State.WITHDRAWN)
        named = [member for member in members if character in ("", member.character_id)]
        still_open = [member for member in named if is_open(last_roll_of(member))]
        if not still_open:
            raise Conflict("Only somebody who is still to roll can be left out. To undo a roll, strike it out.")
        for member in still_open:
            _withdraw(write, member)


def leave_every_group(edit: Editing) -> None:
    for member in edit.character.asks.filter(group__isnull=False).exclude(state=Ask.State.WITHDRAWN):
        if is_open(last_roll_of(member)):
            _withdraw(edit.write, member)


def _withdraw(write: Writing, member: Ask) -> None:
    member.state = Ask.State.WITHDRAWN
    save_ask(write, member)
