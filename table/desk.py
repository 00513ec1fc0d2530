"""The left of the table page: a character's sheet, and the roll being set up from it."""

from typing import Any

from django.http import QueryDict

from campaigns.access import role_towards
from campaigns.models import Seat
from characters.access import group_sight, playable_by
from characters.models import Character
from characters.move_rows import holding_rows, move_rows
from characters.reckoning import Reckoning, reckon
from characters.rows import held_rows, language_rows, trait_rows
from libraries.access import library_for, subjects_for
from play.access import handouts_for, open_roll_of
from play.models import Visibility
from play.prospects import look_ahead, out_of_play, visibilities_for
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import OBSCURITIES
from rules.three_d6.move_words import MoveWords
from rules.three_d6.moves import CoreMove
from table.access import card_at
from table.feat_form import KEPT_AFTER_A_ROLL, FeatForm, first_pick, is_feat
from table.feat_panel import feat_panel
from table.forms import RollForm
from table.projection.cards import Card

_KEPT_AFTER_A_ROLL = ("character", "pick", "trait", "skill", "untrained", "chosen", "visibility", *KEPT_AFTER_A_ROLL)
HANDOUTS_IN_VIEW = 3


def cleared(fields: QueryDict) -> QueryDict:
    """The panel after a roll. A secret roller stays secret, and difficulty is stated afresh."""
    kept = QueryDict(mutable=True)
    kept.update({name: fields.get(name, "") for name in _KEPT_AFTER_A_ROLL})
    if asked := fields.get("asked_target"):  # Another try at what the GM asked for is no easier.
        kept["target"], kept["own_target"] = asked, ""
    return kept


def desk_context(seat: Seat, fields: QueryDict) -> dict[str, Any]:
    form = RollForm(fields)
    form.is_valid()
    everyone = playable_by(seat)
    # Those in play come first, and the one that was asked for before them.
    asked_for = form.cleaned_data.get("character")
    ranked = sorted(everyone, key=lambda other: (other.pk != asked_for, not other.in_play, not other.is_draft))
    context: dict[str, Any] = {"seat": seat, "form": form}
    if not ranked:
        return context
    character = ranked[0]
    now, visibilities = reckon(character, library_for(seat)), visibilities_for(character)
    context |= {
        "character": character,
        "characters": [other for other in everyone if other.in_play or other == character],
        "voices": [other for other in everyone if other.in_play and group_sight(other)],
        "now": now,
        "holding_rows": holding_rows(now),
        "belongings": character.belongings.all(),
        "handouts": () if seat.is_gm else handouts_for(seat)[:HANDOUTS_IN_VIEW],
        "visibilities": labelled(visibilities, seat),
        "visibility": _visibility(form.cleaned_data.get("visibility"), visibilities),
        "deciding": _open_roll(seat, character),
    }
    if Section.SKILLS in now.sections:
        context |= {
            "trait_rows": trait_rows(now),
            "skill_rows": held_rows(now),
            "language_rows": language_rows(now),
            "move_rows": [row for row in move_rows(now) if not row.move.each_session],
        }
    try:
        return context | _panel_for(form.cleaned_data.get("pick") or first_pick(seat.campaign), seat, now, form)
    except Refusal:  # The pick was on another sheet, or the game has changed.
        return context | _panel_for(first_pick(seat.campaign), seat, now, RollForm(QueryDict()))


def _open_roll(seat: Seat, character: Character) -> Card | None:
    roll = open_roll_of(character)
    return card_at(seat, roll.pk) if roll and role_towards(roll.entry, seat) else None


def _panel_for(pick: str, seat: Seat, now: Reckoning, form: RollForm) -> dict[str, Any]:
    if is_feat(pick, seat.campaign, now.library):
        feat_form = FeatForm(form.data)
        feat_form.is_valid()
        return {"pick": pick, **feat_panel(now, feat_form, pick)}
    form.is_valid()
    return {"pick": pick, **_three_d6_panel(seat, now, form, pick)}


def _three_d6_panel(seat: Seat, now: Reckoning, form: RollForm, pick: str) -> dict[str, Any]:
    given, sheet, library = form.cleaned_data, now.sheet, now.library
    held = sheet.skills
    unheld = [it for it in library.skills.values() if it not in held and not (it.retired or it.is_language)]
    # The odds must be for what the lists will show, and another character's choice may not be in them.
    for name, offered in (("skill", held), ("untrained", unheld), ("trait", sheet.traits), ("chosen", held + unheld)):
        if given.get(name) not in [entry.id for entry in offered]:
            given[name] = ""
    given["chosen"] = given["chosen"] or next((skill.id for skill in held + unheld), "")
    given["deed"] = ""
    panel: dict[str, Any] = {"given": given, "unheld": unheld}
    if (language := library.skills.get(pick)) and language.is_language:
        return panel | {
            "language": language,
            "rank": sheet.effective_rank(language),
            "obstacle": out_of_play(now.character),
        }
    problem = form.problem
    try:
        ahead = look_ahead(seat, now, form.attempt(library))
    except Refusal as refusal:
        ahead, problem = look_ahead(seat, now, Attempt(move=CoreMove.BASIC)), refusal.message
        panel["unplanned"] = True
    return panel | {
        "ahead": ahead,
        "plan": ahead.plan,
        "obstacle": problem or ahead.obstacle,
        "words": MoveWords(library.moves[pick], library) if pick in library.moves else None,
        **(subject_menus(seat) if pick == CoreMove.CONSULT and seat.is_gm else {}),
    }


def subject_menus(gm: Seat) -> dict[str, Any]:
    return {
        "subjects": [subject for subject in subjects_for(gm).values() if not subject.retired],
        "obscurities": [(level, f"Obscurity {level}: {words}") for level, words in OBSCURITIES.items()],
    }


def labelled(visibilities: list[Visibility], seat: Seat) -> list[tuple[str, str]]:
    return [(it.value, "Player and GM" if seat.is_gm and it is Visibility.ROLLER else it.label) for it in visibilities]


def _visibility(chosen: str | None, offered: list[Visibility]) -> str:
    """A choice that this character does not offer falls back to the narrowest, never to a wider one."""
    if not chosen:
        return offered[0]
    return chosen if chosen in offered else offered[-1]
