"""Running what a GM has prepared in a page."""

from django.http import QueryDict

from campaigns.access import require_gm
from campaigns.models import Seat
from characters.access import cast_for
from characters.models import Character
from journal.text.cues import Cue
from libraries.access import library_for
from play.actions.clocks import add_clock
from play.actions.foes import add_foes
from play.actions.periods import start_scene
from play.actions.scenes import set_in_scene
from rules.refusal import Refusal
from rules.systems import usual_foe
from rules.words import called, listed
from table.calling.call import Call
from table.calling.menus import CallMenus

USUAL_SEGMENTS = 6


def run_cue(gm: Seat, cue: Cue) -> None:
    require_gm(gm)
    if cue.kind == "scene":
        start_scene(gm, cue.name)
    elif cue.kind == "clock":
        add_clock(gm, cue.name, cue.numbers.get("segments", USUAL_SEGMENTS), secret="hidden" in cue.words)
    elif cue.kind == "roll":
        party = [character.pk for character in cast_for(gm) if not character.is_npc]
        if not party:
            raise Refusal("None of the party is in the scene. Bring them in, or call for the roll yourself.")
        _call(gm, cue, party).make()
    elif not cue.numbers and (known := _with_a_sheet(gm, cue.name)):
        set_in_scene(gm, known.pk, True)
    else:
        rating = cue.numbers.get("rolls", usual_foe(gm.campaign.systems.values()))
        add_foes(gm, cue.name, rating, cue.numbers.get("count", 1), hidden="hidden" in cue.words)


def rolls_to_prepare(gm: Seat) -> list[str]:
    """Empty in a game with only one thing to call for."""
    picks = CallMenus(gm, library_for(gm)).picks
    return list(picks.values()) if len(picks) > 1 else []


def fault_in(gm: Seat, cue: Cue) -> str:
    """So that a slip shows while the GM prepares, and not at the table."""
    if cue.kind == "roll":
        menus = CallMenus(gm, library_for(gm))
        try:
            menus.found(_fields_of(cue, menus)["find"])
        except Refusal as refusal:
            choices = "" if menus.is_searched else f" This game rolls: {listed(menus.picks.values(), 'or')}."
            return refusal.message + choices
    return ""


def _call(gm: Seat, cue: Cue, party: list[str]) -> Call:
    fields = QueryDict(mutable=True)
    fields.setlist("characters", party)
    fields.update(_fields_of(cue, CallMenus(gm, library_for(gm))))
    return Call(gm, fields)


def _fields_of(cue: Cue, menus: CallMenus) -> dict[str, str]:
    """In a game with only one thing to call for, the cue's name says what the roll is for."""
    if len(menus.picks) != 1:
        return cue.as_fields
    (only,) = menus.picks.values()
    return cue.as_fields | {"find": only, "note": cue.words.get("for") or cue.name}


def _with_a_sheet(gm: Seat, name: str) -> Character | None:
    return called(name, gm.campaign.characters.filter(is_npc=True, foe_rating=None, state=Character.State.PLAYING))
