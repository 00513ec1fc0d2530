"""The demo's evenings of Edge, Grid, Double and Two-Sides. In each, both players are left free to roll."""

from typing import Any

from campaigns.models import Seat
from characters.actions.characters import change_character, create_character
from characters.sections.basic_edges.actions import set_edges, start_playing
from characters.sections.grid.actions import change_grid, move_gauge
from characters.sections.hexagram.actions import toss_line
from characters.sections.timeline.actions import change_life, grant_edge, write_period
from play.actions.asks import ask_for_rolls
from play.actions.careful import decide, repeat_roll
from play.actions.chat import say
from play.actions.periods import start_session
from play.actions.recording import RollRequest
from play.actions.rolls import make_roll
from rules.dice import loaded
from rules.feats import Feat
from rules.grid.shape import Shape
from rules.systems import Section

_HALDANE: list[dict[str, Any]] = [
    {"story": "Took the well pump apart, twice.", "name": "Tinkering", "kind": "talent"},
    {
        "story": "Hauled salt for an uncle.",
        "name": "Body Building",
        "promotes": 1,
        "core_name": "Mechanics",
        "core_kind": "skill",
    },
    {"story": "Two summers on the river barges.", "name": "Swimming"},
    {
        "story": "Joined the road guard.",
        "name": "Carbine",
        "kind": "tool",
        "promotes": 2,
        "core_name": "Strength",
        "core_kind": "talent",
    },
    {"story": "The bad years at the pass.", "name": "Shooting"},
    {"story": "Always takes the night watch.", "name": "Night Eyes", "kind": "talent", "promotes": 4},
]
_PIM: list[dict[str, Any]] = [
    {"story": "Youngest of nine.", "name": "Charm", "kind": "talent"},
    {"story": "Minded the stall.", "name": "Bargaining", "promotes": 1},
    {"story": "Left home by the roof.", "name": "Climbing"},
    {"story": "Won a mule at cards.", "name": "Stubborn Mule", "kind": "tool", "promotes": 2},
]


def _roll(actor: Seat, character: str, feat: Feat, faces: str, note: str) -> str:
    return make_roll(actor, RollRequest(character, feat, note), dice=loaded(*map(int, faces)))[0].pk


def last_train(gm: Seat, noor: Seat, jonas: Seat) -> None:
    start_session(gm, "The 11:52")
    edith = start_playing(noor, "Edith Crane", [{"name": "Night nurse"}, {"name": "Never panics"}]).pk
    walt = start_playing(jonas, "Walt", [{"name": "Ticket inspector"}, {"name": "Runs fast"}]).pk
    say(gm, "The train has not stopped at Marrow for forty years. It is slowing down.")
    _roll(noor, edith, Feat(Section.BASIC_EDGES, "Never panics"), "6", "look out of the window")
    _roll(jonas, walt, Feat(Section.BASIC_EDGES), "1", "hold the door shut")
    set_edges(gm, edith, [{"name": "Night nurse"}, {"name": "Sees the dead", "supernatural": True}])
    ask_for_rolls(gm, [walt], Feat(Section.BASIC_EDGES), "reach the guard’s van")


def _live(actor: Seat, name: str, age: int, chapters: list[dict[str, Any]]) -> str:
    character = create_character(actor, name).pk
    change_life(actor, character, age=age)
    for number, chapter in enumerate(chapters, 1):
        write_period(actor, character, number, **chapter)
    return change_character(actor, character, state="playing").pk


def salt_road(gm: Seat, noor: Seat, jonas: Seat) -> None:
    haldane, pim = _live(noor, "Ruth Haldane", 34, _HALDANE), _live(jonas, "Pim", 22, _PIM)
    start_session(gm, "The dry well")
    _roll(noor, haldane, Feat(Section.TIMELINE, "Mechanics", theory=True), "3", "why has the pump stopped?")
    _roll(jonas, pim, Feat(Section.TIMELINE, "Climbing"), "2", "down the shaft")
    say(gm, "Something at the bottom is very glad to be found.")
    grant_edge(gm, pim, "Deep Water", "divine")
    _roll(noor, haldane, Feat(Section.TIMELINE, "Shooting", 12, tool="Carbine"), "4", "cut the rope from here")
    ask_for_rolls(gm, [pim], Feat(Section.TIMELINE, target=8), "explain yourself to the caravan master")


def glass_mine(gm: Seat, noor: Seat, jonas: Seat) -> None:
    haldane, pim = _live(noor, "Ruth Haldane", 34, _HALDANE), _live(jonas, "Pim", 22, _PIM)
    start_session(gm, "The third gallery")
    _roll(jonas, pim, Feat(Section.TIMELINE, "Charm"), "43", "talk past the foreman")
    winch = Feat(Section.TIMELINE, "Mechanics", careful=True)
    decide(noor, _roll(noor, haldane, winch, "2", "free the winch"), go_on=False)
    repeat_roll(noor, _roll(noor, haldane, winch, "16", "free the winch"), dice=loaded(5, 3))


def _allocate(actor: Seat, name: str, scores: str, *words: str) -> str:
    character = create_character(actor, name).pk
    allocated = {attribute.id: int(score) for attribute, score in zip(Shape().attributes, scores, strict=True)}
    change_grid(
        actor, character, allocated, dict(zip(("class", "physical", "mental", "spiritual"), words, strict=True))
    )
    return change_character(actor, character, state="playing").pk


def precinct_nine(gm: Seat, noor: Seat, jonas: Seat) -> None:
    vance = _allocate(noor, "Dana Vance", "343352433", "Cop", "Tough", "Determined", "Cynical")
    abel = _allocate(jonas, "Brother Abel", "235433631", "Chaplain", "Frail", "Patient", "Devout")
    start_session(gm, "A door on Cutler Street")
    _roll(noor, vance, Feat(Section.GRID, "Physical Ability", claim_word=True, burn=True), "33", "take the door down")
    move_gauge(gm, abel, "Physical Power", -2)
    _roll(jonas, abel, Feat(Section.GRID, second_wind="Physical Power"), "23", "get up")
    search = _roll(
        noor, vance, Feat(Section.GRID, "Mental Ability", 12, True, claim_class=True), "5", "search the room"
    )
    decide(noor, search, go_on=True, dice=loaded(2))
    ask_for_rolls(gm, [abel], Feat(Section.GRID, "Spiritual Ability", 12), "whatever is in the wardrobe")


def _cast(actor: Seat, name: str, *lines: str) -> str:
    character = create_character(actor, name).pk
    for coins in lines:
        toss_line(actor, character, dice=loaded(*map(int, coins)))
    return change_character(actor, character, state="playing").pk


def ferry_at_low_water(gm: Seat, noor: Seat, jonas: Seat) -> None:
    lien = _cast(noor, "Lien", "333", "332", "233", "323", "223", "332")
    wick = _cast(jonas, "Wick", "222", "232", "323", "322", "333", "233")
    start_session(gm, "The last crossing")
    say(gm, "The ferryman will take one of you, and he is not saying which.")
    _roll(noor, lien, Feat(Section.HEXAGRAM, "Sense"), "232", "what is he afraid of?")
    _roll(jonas, wick, Feat(Section.HEXAGRAM, "Persuade", turn=True), "233", "for once, ask nicely")
    ask_for_rolls(gm, [lien], Feat(Section.HEXAGRAM), "the rope parts in midstream")
