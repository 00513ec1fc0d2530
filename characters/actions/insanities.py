from collections.abc import Iterable

from campaigns.models import Seat
from characters.access import Sight, insanity_of
from characters.actions.editing import editing
from characters.actions.goals import follow_goal
from characters.models import Character, Insanity
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6.requirements import Degree
from rules.words import name_key
from web import text

_GM_ONLY = "In play, only the GM inflicts, worsens and cures insanity. Ask yours."


def add_insanity(actor: Seat, character_id: str, name: str, degree: Degree) -> Insanity:
    with editing(actor, character_id, section=Section.SKILLS) as edit:
        edit.require_draft_or_gm(_GM_ONLY)
        insanity = new_insanity(edit.character, edit.character.insanities.all(), name, degree)
        insanity.save()
        edit.report(f"{edit.character.name} suffers a {degree.label} insanity: {insanity.name}", Sight.WHOLE)
        follow_goal(edit)
        return insanity


def new_insanity(character: Character, others: Iterable[Insanity], name: str, degree: Degree) -> Insanity:
    """Checked, and not yet saved."""
    return Insanity(character=character, name=_unused(character, others, name), degree=degree)


def change_insanity(
    actor: Seat, character_id: str, insanity_id: str, name: str | None = None, degree: Degree | None = None
) -> None:
    with editing(actor, character_id, section=Section.SKILLS) as edit:
        edit.require_draft_or_gm(_GM_ONLY)
        insanity = insanity_of(edit.character, insanity_id)
        if name is not None:
            insanity.name = _unused(edit.character, edit.character.insanities.exclude(pk=insanity.pk), name)
            edit.touch(Sight.WHOLE)
        if degree and degree != insanity.degree:
            way = "worsens" if degree > insanity.degree else "eases"
            insanity.degree = degree
            edit.report(f"{edit.character.name}’s insanity {way} to {degree.label}: {insanity.name}", Sight.WHOLE)
        insanity.save()
        follow_goal(edit)


def cure_insanity(actor: Seat, character_id: str, insanity_id: str) -> None:
    with editing(actor, character_id, section=Section.SKILLS) as edit:
        edit.require_draft_or_gm(_GM_ONLY)
        insanity = insanity_of(edit.character, insanity_id)
        insanity.delete()
        edit.report(f"{edit.character.name} is cured of an insanity: {insanity.name}", Sight.WHOLE)
        follow_goal(edit)


def _unused(character: Character, others: Iterable[Insanity], name: str) -> str:
    name = text.line(name, "name", text.LONGEST_NAME, missing="Name the insanity, such as “Counts every stair”.")
    if name_key(name) in (name_key(other.name) for other in others):
        raise Refusal(f"{character.name} already has that insanity. Change its degree instead.", "name")
    return name
