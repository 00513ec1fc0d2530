"""When a character leaves play, what waited for them ends too."""

from django.db.models import Q

from characters.actions.editing import Editing
from play.access import open_roll_of
from play.actions.asks import save_ask
from play.actions.careful import stop
from play.models import Ask, Finding, Roll
from rules.double import Outcome


def end_what_waits(edit: Editing) -> None:
    write, character = edit.write, edit.character
    for ask in character.asks.filter(state__in=Ask.LIVE):
        ask.state = Ask.State.WITHDRAWN
        save_ask(write, ask)
    for entry in write.campaign.entries.filter(subject=character.pk, kind=Finding.RESEARCH, waits_for_gm=True):
        write.wait(entry)
    if roll := open_roll_of(character):
        stop(edit, roll)
    rolls = write.campaign.entries.filter(subject=character.pk, kind=Roll.KIND).select_related("roll")
    for entry in rolls.filter(Q(waits_for__isnull=False) | Q(waits_for_gm=True, roll__outcome=Outcome.STUCK)):
        write.wait(entry, gm=entry.waits_for_gm and entry.roll.outcome != Outcome.STUCK)
