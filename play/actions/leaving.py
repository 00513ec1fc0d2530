"""When a character leaves play, or a scene ends, what waited ends too."""

from django.db.models import Q, QuerySet

from campaigns.models import Audience, Change, Entry
from campaigns.writing import Writing
from characters.access import group_sight
from characters.actions.editing import Editing, Part
from play.access import open_roll_of
from play.actions.asks import save_ask
from play.actions.bouts import live_bouts
from play.actions.careful import stop
from play.actions.groups import leave_every_group
from play.actions.scenes import end_the_round_if_all_have_acted
from play.models import Ask, Choice, Contest, Finding, Flip, Roll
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


def follow_its_part(edit: Editing, before: Part) -> None:
    """After a change in who plays a character, whether it is in play, or who sees it."""
    write, character = edit.write, edit.character
    is_present = character.in_play and bool(group_sight(character))
    for bout in live_bouts(write, sides__character=character):
        if not is_present:
            bout.end(f"It is called off, since {character.name} has left it.")
            continue
        if character.seat_id != before.seat_id and bout.contest.state != Contest.State.THROWING:
            bout.clear_commitments(f"{character.name} has another player, so each side must roll afresh.")
        bout.save()
    if not is_present:
        leave_every_group(edit)
        character.acted = False
        character.save(update_fields=["acted"])
    if character.in_scene and (character.in_play or before.in_play):
        end_the_round_if_all_have_acted(write)
        was_present = before.in_play and before.sight
        write.touch(Change.SCENE, Audience.EVERYONE if is_present or was_present else Audience.GM)


def what_can_be_cleared(campaign_id: str) -> QuerySet[Entry]:
    """What belongs to the scene. Petitions, whispers and a careful roll that is half thrown are left to be answered."""
    waiting = Q(waits_for_gm=True) | Q(waits_for__isnull=False) | Q(also_waits_for__isnull=False)
    kinds = (Ask.KIND, Contest.KIND, Roll.KIND, Flip.KIND)
    return Entry.objects.filter(waiting, campaign=campaign_id, kind__in=kinds).exclude(roll__open=True)


def clear_what_waits(write: Writing) -> None:
    for bout in live_bouts(write):
        bout.end("It is called off, since the scene has ended.")
    for ask in Ask.objects.filter(entry__campaign=write.campaign, state__in=Ask.LIVE):
        ask.state = Ask.State.WITHDRAWN
        save_ask(write, ask)
    for entry in what_can_be_cleared(write.campaign.pk):
        Choice.objects.filter(roll=entry.pk, kind=Choice.Kind.CATCH).update(picked=[])
        write.wait(entry)
