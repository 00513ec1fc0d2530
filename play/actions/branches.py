"""Taking back a branch that was ticked by mistake."""

from campaigns.models import Seat
from campaigns.writing import writing
from characters.access import Sight
from characters.actions.editing import Editing
from characters.models import Holding
from play.actions import consequences
from play.actions.outcomes import standing_roll
from play.actions.waits import wait_on
from play.models import Choice, Consequence, Roll
from rules.refusal import Conflict, NotYours, Refusal


def untick_branch(actor: Seat, entry_id: str, choice: str) -> None:
    """What it gave ends, with what was picked under it. What was spent stays spent."""
    with writing(actor) as write:
        roll = standing_roll(write, entry_id)
        branch = next((offer for offer in roll.choices.filter(kind=Choice.Kind.BRANCH) if offer.pk == choice), None)
        if branch is None:
            raise Refusal("That roll has no such branch.", "choice")
        if branch.picked is None:
            raise Conflict("That branch is not ticked.")
        if branch.gave is None or roll.character is None:
            raise Refusal("What that branch gave is not on record. Strike the roll out instead.")
        if branch.gave.get("by_gm") and not write.seat.is_gm:
            raise NotYours("The GM ticked that one, so ask them to untick it.")
        later = Roll.objects.filter(character=roll.character, entry__position__gt=roll.entry.position)
        if not write.seat.is_gm and later.filter(unannounced=False).exists():
            raise Refusal(f"{roll.character.name} has rolled since. Ask the GM to untick it.")
        for listed in branch.lists.all():
            _take_back(roll, listed)
        branch.lists.all().delete()
        if not write.seat.is_gm and branch.consequences.filter(state=Consequence.State.APPLIED).exists():
            raise NotYours("That has changed a sheet or a clock, so ask the GM to untick it.")
        consequences.take_back(write, branch.consequences.all())
        branch.consequences.all().delete()
        branch.picked, branch.gave = None, {"holdings": _take_back(roll, branch), "words": []}
        branch.save()
        roll.save(update_fields=["gave"])
        Editing(write, roll.character).report(f"Taken back for {roll.character.name}: {branch.text}", Sight.WHOLE)
        wait_on(write, roll)


def _take_back(roll: Roll, choice: Choice) -> list[str]:
    """The ids of the holdings that this ends."""
    gave, lines = choice.gave or {"holdings": [], "words": []}, roll.gave.splitlines()
    for words in gave["words"]:
        if words in lines:
            lines.remove(words)
    roll.gave = "\n".join(lines)
    running = list(Holding.objects.filter(pk__in=gave["holdings"], ended=False).values_list("pk", flat=True))
    Holding.objects.filter(pk__in=running).update(ended=True)
    return running
