"""The left of the table page: a character's sheet, and the roll being set up from it."""

from typing import Any

from django.http import QueryDict

from campaigns.models import Seat
from characters.access import group_sight, playable_by, waiting_petitions
from characters.reckoning import reckon
from characters.rows import held_rows, trait_rows
from libraries.access import library_for
from play.actions.rolls import prospect, visibilities_for
from play.models import Visibility
from rules.refusal import Refusal
from rules.three_d6.attempts import Attempt, Move
from rules.three_d6.sheet import UNTRAINED
from table.forms import BASIC, RollForm

_KEPT_AFTER_A_ROLL = ("character", "pick", "trait", "skill", "untrained", "visibility")


def cleared(fields: QueryDict) -> QueryDict:
    """The panel after a roll. A secret roller stays secret, and difficulty is stated afresh."""
    kept = QueryDict(mutable=True)
    kept.update({name: fields.get(name, "") for name in _KEPT_AFTER_A_ROLL})
    return kept


def desk_context(seat: Seat, fields: QueryDict) -> dict[str, Any]:
    form = RollForm(fields)
    form.is_valid()
    given = form.cleaned_data
    everyone = playable_by(seat)
    # Those in play come first, and the one that was asked for before them.
    ranked = sorted(
        everyone, key=lambda other: (other.pk != given.get("character"), not other.in_play, not other.is_draft)
    )
    context: dict[str, Any] = {"seat": seat, "form": form, "waiting": waiting_petitions(seat) if seat.is_gm else ()}
    if not ranked:
        return context
    character = ranked[0]
    now = reckon(character, library_for(seat))
    visibilities, held = visibilities_for(character), held_rows(now)
    held_ids = {row.skill.id for row in held}
    unheld = [skill for skill in now.library.skills.values() if skill.id not in held_ids and not skill.retired]
    # The odds must be for what the lists will show, and another character's choice may not be in them.
    for name, offered in (("skill", now.sheet.skills), ("untrained", unheld), ("trait", now.sheet.traits)):
        if given.get(name) not in [entry.id for entry in offered]:
            given[name] = ""
    problem = next((f"{form[name].label}: {errors[0]}" for name, errors in form.errors.items()), "")
    try:
        ahead = prospect(seat, now, form.attempt())
    except Refusal as refusal:
        ahead, problem = prospect(seat, now, Attempt(move=Move.BASIC)), refusal.message
    return context | {
        "character": character,
        "characters": [other for other in everyone if other.in_play or other == character],
        "now": now,
        "trait_rows": trait_rows(now),
        "skill_rows": held,
        "unheld": unheld,
        "voices": [other for other in everyone if other.in_play and group_sight(other)],
        "given": given,
        "untrained": UNTRAINED,
        "pick": given.get("pick") or BASIC,
        "plan": ahead.plan,
        "obstacle": problem or ahead.obstacle,
        "visibilities": [(option.value, _label(option, seat)) for option in visibilities],
        "visibility": _visibility(given.get("visibility"), visibilities),
    }


def _label(visibility: Visibility, seat: Seat) -> str:
    return "Player and GM" if seat.is_gm and visibility is Visibility.ROLLER else visibility.label


def _visibility(chosen: str | None, offered: list[Visibility]) -> str:
    """A choice that this character does not offer falls back to the narrowest, never to a wider one."""
    if not chosen:
        return offered[0]
    return chosen if chosen in offered else offered[-1]
