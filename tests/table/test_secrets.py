"""What is hidden leaves no trace for other players, and what people type stays text."""

import re

import pytest
from django.db import transaction
from markupsafe import escape

from accounts.actions import rename
from campaigns.actions.seats import add_seat
from characters.actions.belongings import add_belonging
from characters.actions.characters import change_character
from characters.actions.holdings import give_effect, give_stock
from characters.actions.insanities import add_insanity
from characters.actions.petitions import propose_skill
from characters.sections.basic_edges.actions import set_edges
from characters.sections.grid.actions import change_grid, reflect
from characters.sections.timeline.actions import grant_edge, write_period
from libraries.actions.edges import save_edge
from libraries.actions.lore import save_archive, save_subject
from libraries.actions.offers import save_skill, save_trait
from play.actions.archives import tell
from play.actions.asks import ask_for_rolls
from play.actions.chat import say
from play.actions.clocks import add_clock, change_clock, remove_clock
from play.actions.contests import call_off
from play.actions.flips import flip_again, use_language
from play.actions.foes import add_foes
from play.actions.groups import leave_out
from play.actions.handouts import save_handout
from play.actions.outcomes import name_catch
from play.actions.periods import start_scene, start_session
from play.actions.pleas import address
from play.actions.rolls import strike_roll
from play.actions.scenes import move_in_order, set_in_scene
from play.models import Visibility
from rules.dice import loaded
from rules.feats import Feat
from rules.systems import Section
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty
from rules.three_d6.languages import Use
from rules.three_d6.requirements import Degree
from table.live.cursors import cursor_at
from tests.cast import AWKWARD
from tests.served import SECRET, TOKENS, all_that_is_served
from tests.thrice.fixtures import furnish
from transfer.characters.copies import duplicate_character

pytestmark = pytest.mark.once


def is_html(url):
    return not any(part in url for part in ("/api/", "/file/", "/calendar/"))


def plant(table):
    attempt = Attempt("Cooking", difficulty=Difficulty((SECRET,)))
    rolls = [
        table.roll(person, table.ilse, attempt, note=SECRET, visibility=visibility)
        for person in (table.player, table.gm)
        for visibility in (Visibility.ROLLER, Visibility.GM)
    ]
    strike_roll(table.gm.seat, rolls[0], SECRET)
    table.roll(table.gm, table.build(table.gm, SECRET, npc=True))
    say(table.player.seat, SECRET, to=["gm"])
    say(table.gm.seat, SECRET, to=[table.player.seat.pk])
    propose_skill(table.player.seat, table.ilse, SECRET)
    change_character(table.gm.seat, table.ilse, private_notes=SECRET, gm_notes=SECRET)
    change_character(table.gm.seat, table.tomas, gm_notes=SECRET)
    save_subject(table.gm.seat, None, name=SECRET, fragments=SECRET, full=SECRET, secrets=[SECRET])
    save_archive(table.gm.seat, None, name=SECRET, topics={SECRET: 2})
    table.consult(table.player, table.ilse, SECRET, faces=(5, 5, 5), visibility=Visibility.ROLLER)
    tell(table.gm.seat, table.ilse, SECRET, [table.secret_of(SECRET)])
    ask_for_rolls(table.gm.seat, [table.ilse], attempt, SECRET, Visibility.ROLLER)
    use_language(table.player.seat, table.ilse, "Common Speech", Use.EAVESDROP, SECRET)
    save_handout(table.gm.seat, None, SECRET, SECRET, [table.player.seat.pk])
    add_belonging(table.player.seat, table.ilse, "possession", SECRET)
    table.make("Steel Yourself", (5, 5, 5), visibility=Visibility.ROLLER)
    return rolls


def test_a_planted_secret_reaches_the_gm_and_nothing_that_another_player_can_fetch(table):
    things, since = furnish(table), cursor_at(table.id, 0)
    rolls = plant(table)
    things["entry_id"] = rolls[0]
    for_gm = {
        url.split(table.id)[-1] + "api" * ("/api/" in url)
        for url, text in all_that_is_served(table.gm, things, since).items()
        if SECRET in text
    }
    assert for_gm >= {"/", "/log/", "/log/stream/", "/log/updates/", "/log/api", "/rolls/api", "/stream/api"}
    assert for_gm >= {"/history/", "/history/api", "/history/file/json/", "/file/", "/library/search/"}
    for character in (table.ilse, table.tomas, table.campaign.characters.get(name=SECRET).pk):
        for url, text in all_that_is_served(table.other, things | {"character_id": character}, since).items():
            assert SECRET not in text and not any(roll in text for roll in rolls), url


def test_hidden_entries_leave_no_gap_to_count(table):
    things = furnish(table)
    # The odds of these would rightly follow what a private roll does to a member's sheet.
    leave_out(table.gm.seat, things["group"])
    for contest in ("contest", "throwing"):
        call_off(table.gm.seat, things[contest])
    table.campaign.refresh_from_db()
    since = cursor_at(table.id, table.campaign.counter)

    def served():
        return {url: TOKENS.sub("", text) for url, text in all_that_is_served(table.other, things, since).items()}

    assert table.other.token  # Made first, since the account page lists it.
    before = served()
    plant(table)
    assert served() == before


def test_hidden_feats_and_closed_sheets_leave_no_trace_for_other_players(table):
    things, gm = furnish(table), table.gm.seat
    table.settings(preset="custom", open_sheets=False)
    assert table.other.token
    since = cursor_at(table.id, table.campaign.counter)

    def served():
        return {url: TOKENS.sub("", text) for url, text in all_that_is_served(table.other, things, since).items()}

    before, private = served(), {"note": SECRET, "visibility": Visibility.ROLLER}
    table.live(table.ilse)
    write_period(gm, table.ilse, 1, name=SECRET, story=SECRET)
    grant_edge(gm, table.ilse, f"{SECRET} II", "divine")
    change_grid(gm, table.ilse, {"mental_power": 1}, {"class": SECRET})
    table.roll(table.player, table.ilse, Feat(Section.GRID, "Mental Ability", burn=True), **private)
    table.roll(table.player, table.ilse, Feat(Section.GRID, second_wind="Mental Power"), **private)
    reflect(table.player.seat, table.ilse)
    ask_for_rolls(gm, [table.ilse], Feat(Section.TIMELINE), **private)
    careful = Feat(Section.GRID, "Mental Ability", careful=True)
    table.roll(table.player, table.ilse, careful, **private)
    table.roll(table.gm, table.build(table.gm, SECRET, npc=True), careful)
    assert served() == before


def test_hidden_foes_secret_clocks_and_unshown_counters_leave_no_trace_in_the_scene(table):
    things, gm = furnish(table), table.gm.seat
    assert table.other.token
    table.campaign.refresh_from_db()
    since = cursor_at(table.id, table.campaign.counter)

    def served():
        return {url: TOKENS.sub("", text) for url, text in all_that_is_served(table.other, things, since).items()}

    before = served()
    first, second = (foe.pk for foe in add_foes(gm, "Guard", 3, count=2, hidden=True))
    move_in_order(gm, first, -1)
    add_belonging(gm, first, "condition", SECRET, effect={"modifier": -1})
    table.roll(table.gm, first)
    duplicate_character(gm, first)
    set_in_scene(gm, second, False)
    clock = add_clock(gm, SECRET, 2, secret=True).pk
    change_clock(gm, clock, step=2)
    add_belonging(gm, table.ilse, "counter", SECRET, 1, maximum=3)
    assert served() == before
    remove_clock(gm, clock)
    change_character(gm, first, state="dead")
    assert served() == before


def test_a_character_shown_by_name_alone_rolls_carefully_without_giving_its_numbers_away(mixed):
    ogre = mixed.build(mixed.gm, "Ogre", npc=True)
    change_character(mixed.gm.seat, ogre, shown="name")
    card = mixed.card(mixed.player, mixed.roll(mixed.gm, ogre, Feat(Section.GRID, "Mental Power", careful=True), (4,)))
    hidden = (card["net"], card["target"], card["chance"], card["double"]["odds_left"])
    assert (card["dice"], card["modifiers"], hidden) == ([4], [], (None,) * 4)


def test_awkward_edges_and_descriptors_are_shown_as_typed_and_never_as_markup(table):
    things, gm = furnish(table), table.gm.seat
    table.settings(preset="one-shot")
    set_edges(gm, table.ilse, [{"name": AWKWARD}])
    pages = [table.gm.read(path) for path in ("", "screen/", f"characters/{table.ilse}/")]
    table.settings(preset="custom")
    table.live(table.ilse)
    write_period(gm, table.ilse, 3, name=AWKWARD, story=AWKWARD)
    save_edge(gm, things["edge_id"], name=AWKWARD, description=AWKWARD)
    change_grid(gm, table.ilse, descriptors={"class": AWKWARD, "mental": AWKWARD})
    table.roll(table.player, table.ilse, Feat(Section.GRID, "Mental Power", careful=True, claim_class=True), (3,))
    pages += [table.player.read("", pick=pick) for pick in ("timeline:period-2", "grid:mental_power")]
    assert all(escape(AWKWARD) in page for page in pages)
    served = all_that_is_served(table.gm, things, cursor_at(table.id, 0))
    for text in pages + [text for url, text in served.items() if is_html(url)]:
        assert not re.search(r'Néil <b>|Jinx "Chef|&amp;(quot|lt);', text)


def test_lore_that_was_not_earned_reaches_no_player_not_even_the_one_who_rolled(table):
    things, since = furnish(table), cursor_at(table.id, 0)
    unearned = {"full": SECRET, "secrets": [SECRET], "depths": {2: SECRET}, "topic": SECRET}
    save_subject(table.gm.seat, None, name="The bells", fragments="They ring at night.", **unearned)
    save_subject(table.gm.seat, None, name=SECRET)
    save_archive(table.gm.seat, None, name=SECRET)
    things["entry_id"] = table.consult(table.player, table.ilse, "The bells", faces=(3, 4, 4))
    for person, earned in ((table.player, True), (table.other, False)):
        served = all_that_is_served(person, things, since)
        served["panel"] = person.read("desk/", pick="consult_knowledge", subject="The bells")
        assert [url for url, text in served.items() if SECRET in text] == []
        assert any("They ring at night." in text for text in served.values()) == earned


def test_typing_a_name_does_not_tell_a_player_whether_it_is_prepared(table):
    def seen():
        body = {"character": table.ilse, "rating": "Law", "move": "consult_knowledge", "subject": "The bells"}
        panel = table.player.read("desk/", pick="consult_knowledge", subject="The bells")
        return panel, table.player.api("POST", "rolls/preview/", body).json()

    before = seen()
    save_subject(table.gm.seat, None, name="The bells", obscurity=3, skills=["History"])
    assert seen() == before


@pytest.mark.parametrize("target", [None, 4], ids=["coin", "d6"])
def test_players_are_served_the_same_however_a_flip_fell(table, target):
    things, since = furnish(table), cursor_at(table.id, 0)
    table.settings(language_test="d6" if target else "coin")
    assert all(person.token and person.client for person in (table.player, table.other))

    def served_after(face):
        with transaction.atomic():
            first, _ = use_language(table.gm.seat, table.ilse, "The Old Tongue", target=target, dice=loaded(face))
            second = flip_again(table.gm.seat, first.pk, target, dice=loaded(face))
            passed = table.card(table.gm, second.pk)["passed"]
            served = [
                all_that_is_served(person, things | {"entry_id": first.pk}, since)
                for person in (table.player, table.other)
            ]
            transaction.set_rollback(True)
        varying = re.compile(rf"{TOKENS.pattern}|{first.pk}|{second.pk}|\d\d:\d\d[\d:.]*")
        return passed, [varying.sub("", text) for pages in served for text in pages.values()]

    (heads, one), (tails, other) = served_after(5), served_after(2)
    assert (heads, tails) == (True, False)
    for page, same in zip(one, other, strict=True):
        assert page.split() == same.split()


def test_two_cursors_for_the_same_place_differ_and_all_are_one_length(table):
    cursors = [cursor_at(table.id, revision) for revision in (1, 1, 10**9)]
    assert len(set(cursors)) == 3 and len(set(map(len, cursors))) == 1


def test_a_player_who_rolls_for_the_gm_alone_never_learns_how_it_fell(table):
    since = cursor_at(table.id, 0)
    things = furnish(table) | {
        "entry_id": table.roll(table.player, table.ilse, faces=(6, 6, 6), visibility=Visibility.GM)
    }
    strike_roll(table.gm.seat, things["entry_id"], SECRET)
    for url, text in all_that_is_served(table.player, things, since).items():
        assert not re.search(rf'6, ?6, ?6|entry[^"]* devils|"devils"[,}}]|worst possible|{SECRET}', text), url


@pytest.mark.parametrize("who", ["gm", "player", "other"])
def test_an_awkward_name_is_shown_as_typed_and_never_as_markup(table, who):
    things = furnish(table)
    rename(table.player.user, AWKWARD)
    table.settings(name=AWKWARD)
    add_seat(table.gm.seat, f"{AWKWARD} II")
    change_character(
        table.gm.seat, table.ilse, **dict.fromkeys(("name", "description", "private_notes", "gm_notes"), AWKWARD)
    )
    add_insanity(table.gm.seat, table.ilse, AWKWARD, Degree.MINOR)
    save_trait(table.gm.seat, table.id_of("Charisma"), name=f"{AWKWARD} III", description=AWKWARD)
    requires = {1: {"insanity": "minor", "note": AWKWARD}}
    save_skill(
        table.gm.seat, things["skill_id"], requires=requires, imposes={2: {"insanity": "major", "name": AWKWARD}}
    )
    save_skill(table.gm.seat, table.id_of("Cooking"), name=AWKWARD, description=AWKWARD, requires=requires)
    attempt = Attempt(AWKWARD, difficulty=Difficulty((AWKWARD,)))
    strike_roll(table.gm.seat, table.roll(table.gm, table.ilse, attempt, note=AWKWARD), AWKWARD)
    say(table.gm.seat, AWKWARD, table.ilse, [table.player.seat.pk])
    propose_skill(table.player.seat, table.ilse, f"{AWKWARD} IV", AWKWARD)
    gm, effect = table.gm.seat, {"name": AWKWARD, "downshift": 1, "until": AWKWARD}
    outcome = {"then": AWKWARD, "pick": 1, "tokens": {"count": 1}, "branches": [{"if": AWKWARD, "then": AWKWARD}]}
    rule = {
        "when": AWKWARD,
        "roll": "3d6",
        "options": [AWKWARD],
        **dict.fromkeys(("strong", "weak", "failure"), outcome),
    }
    things["move_id"] = table.write_move(name=AWKWARD, for_everyone=True, **rule)
    name_catch(gm, table.make(AWKWARD, (3, 4, 4)), "bargain", AWKWARD, AWKWARD)
    save_subject(gm, things["subject_id"], name=AWKWARD, topic=AWKWARD, full=AWKWARD)
    tell(gm, table.ilse, AWKWARD, ["full"], AWKWARD, AWKWARD, AWKWARD)
    (request,), _ = ask_for_rolls(gm, [table.ilse], attempt, AWKWARD)
    address(table.player.seat, request.pk, "help", AWKWARD)
    give_effect(gm, table.ilse, effect)
    give_stock(gm, table.ilse, "points", AWKWARD, {"count": 2}, [AWKWARD])
    add_belonging(gm, table.ilse, "condition", AWKWARD)
    save_handout(gm, things["handout_id"], AWKWARD, AWKWARD, ["everyone"])
    start_session(gm, AWKWARD)
    start_scene(gm, AWKWARD)
    served = all_that_is_served(getattr(table, who), things, cursor_at(table.id, 0))
    for url, text in served.items():
        assert not is_html(url) or not re.search(r'Néil <b>|Jinx "Chef|&amp;(quot|lt);', text), url
    assert escape(AWKWARD) in served[f"/c/{table.id}/"]
    assert getattr(table, who).results("characters/")[0]["name"] == AWKWARD
