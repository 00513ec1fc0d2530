"""Foes, turns, clocks, counters and conditions."""

import pytest

from characters.actions.belongings import add_belonging, change_belonging, remove_belonging
from characters.actions.characters import change_character
from characters.actions.counters import add_standard_counter
from play.actions.chat import say
from play.actions.clocks import add_clock, change_clock
from play.actions.foes import add_foes
from play.actions.periods import end_scene
from play.actions.scenes import set_acted, set_order, set_turns
from rules.feats import Feat
from rules.refusal import Conflict, NotYours, Refusal
from rules.systems import Section
from tests.cast import browser

WOUNDS = {"maximum": 3, "when_full": "Down", "effect": {"modifier": -2}}


def scene(person):
    return person.api("GET", "scene/").json()


def cast(person, field="name"):
    return [actor[field] for actor in scene(person)["cast"]]


def net(table, character, rating="Cooking"):
    return table.card(table.gm, table.roll(table.gm, character, rating))["net"]


def test_a_foe_rolls_one_rating_for_everything_until_it_has_a_sheet(table):
    first, *_ = add_foes(table.gm.seat, "Guard", 2, count=3)
    assert cast(table.player) == ["Ilse", "Tomas", "Guard 1", "Guard 2", "Guard 3"]
    assert [net(table, first.pk, rating) for rating in ("Cooking", "Mighty", "Law")] == [2, 2, 2]
    change_character(table.gm.seat, first.pk, foe_rating=None)
    assert net(table, first.pk, "Mighty") == 0


def test_hidden_copies_get_their_numbers_as_they_are_shown(table):
    add_foes(table.gm.seat, "Guard", 1, count=2)
    *_, last = add_foes(table.gm.seat, "Guard", 1, count=3, hidden=True)
    change_character(table.gm.seat, last.pk, shown="name")
    assert cast(table.player)[2:] == ["Guard 1", "Guard 2", "Guard 3"]


def test_a_duplicate_has_the_same_ratings_and_is_the_gms(table):
    copy = table.gm.api("POST", f"characters/{table.ilse}/copies/", {}).json()
    assert table.ratings(copy["id"]) == table.ratings(table.ilse) and table.sheet(copy["id"]).character.is_npc


def test_a_scenes_foes_and_clocks_end_with_it_and_the_foes_can_be_found_again(table):
    add_foes(table.gm.seat, "Guard", 1)
    add_clock(table.gm.seat, "Tide", 4)
    add_clock(table.gm.seat, "War", 8, lasting=True)
    set_turns(table.gm.seat, True)
    end_scene(table.gm.seat)
    after = scene(table.gm)
    assert (after["round"], [clock["name"] for clock in after["clocks"]], len(after["cast"])) == (0, ["War"], 2)
    assert "Guard" not in table.gm.read("characters/") and "Guard" in table.gm.read("characters/", foes="gone")
    assert "Guard" in table.gm.read("scene/wings/", q="gua")


def test_a_round_ends_when_all_in_the_order_have_acted(table):
    add_foes(table.gm.seat, "Lurker", 1, hidden=True)
    set_order(table.gm.seat, [table.tomas, table.ilse])
    set_turns(table.gm.seat, True)
    assert "Your turn" in table.other.read("") and "Your turn" not in table.player.read("")
    set_acted(table.other.seat, table.tomas, round=1)
    assert cast(table.player, "is_up") == [False, True]
    set_acted(table.player.seat, table.ilse, round=1)
    assert (scene(table.player)["round"], cast(table.player, "acted")) == (2, [False, False])
    with pytest.raises(Conflict, match="round 2"):
        set_acted(table.player.seat, table.ilse, round=1)
    set_acted(table.other.seat, table.tomas)
    change_character(table.gm.seat, table.ilse, state="dead")
    assert scene(table.other)["round"] == 3


def test_with_double_the_order_shows_the_time_spent_this_round(mixed):
    set_turns(mixed.gm.seat, True)
    mixed.roll(mixed.player, mixed.ilse, Feat(Section.GRID, "Mental Ability"), (4, 5))
    assert cast(mixed.other, "time") == [1, 0]
    for character in (mixed.ilse, mixed.tomas):
        set_acted(mixed.gm.seat, character)
    assert cast(mixed.other, "time") == [0, 0]


def test_a_clock_stays_within_its_segments_and_tells_the_gm_when_it_fills(table):
    for segments in (1, 13):
        with pytest.raises(Refusal, match="2 to 12"):
            add_clock(table.gm.seat, "Tide", segments)
    clock = add_clock(table.gm.seat, "Tide", 2).pk
    change_clock(table.gm.seat, clock, step=5)
    assert scene(table.player)["clocks"][0]["filled"] == 2
    assert [entry["text"] for entry in table.gm.results("inbox/")] == ["The clock is full: Tide."]
    change_clock(table.gm.seat, clock, step=-1)
    assert table.inbox(table.gm) == []


def test_a_full_counter_brings_its_condition_and_only_the_gm_lowers_it(table):
    add_standard_counter(table.gm.seat, "Wounds", give_now=True, **WOUNDS)
    wounds = table.sheet(table.ilse).counters[0].pk
    change_belonging(table.player.seat, table.ilse, wounds, step=9)
    assert (table.sheet(table.ilse).counters[0].value, net(table, table.ilse)) == (3, 0)
    for attempt in (lambda *at: change_belonging(*at, step=-1), remove_belonging):
        with pytest.raises(NotYours):
            attempt(table.player.seat, table.ilse, wounds)
    assert cast(table.other, "meters")[0] == []
    change_belonging(table.gm.seat, table.ilse, wounds, step=-1, shown=True)
    assert (cast(table.other, "meters")[0], net(table, table.ilse)) == (
        [{"name": "Wounds", "value": 2, "maximum": 3}],
        2,
    )
    assert table.sheet(table.build(table.other, "Bram")).counters[0].maximum == 3


def test_a_condition_with_an_effect_is_the_gms_to_give_and_stays_out_of_the_file(mixed):
    with pytest.raises(NotYours):
        add_belonging(mixed.player.seat, mixed.ilse, "condition", "Blessed", effect={"modifier": 3})
    add_belonging(mixed.gm.seat, mixed.ilse, "condition", "Winded", effect={"modifier": -1})
    roll = mixed.roll(mixed.player, mixed.ilse, Feat(Section.GRID, "Mental Ability"), (4, 5))
    assert (net(mixed, mixed.ilse), mixed.card(mixed.gm, roll)["net"]) == (1, 3)
    file = mixed.player.api("GET", f"characters/{mixed.ilse}/file/")
    assert "Winded" in file.text and "modifier" not in file.text


def test_a_whisper_waits_until_it_is_answered_or_dismissed(table):
    answered = say(table.player.seat, "Psst", to=["gm"])[0].pk
    dismissed = say(table.other.seat, "Hist", to=["gm"])[0].pk
    assert set(table.inbox(table.gm)) == {answered, dismissed}
    say(table.gm.seat, "Go on", to=[table.player.seat.pk])
    assert table.inbox(table.gm) == [dismissed]
    table.gm.api("DELETE", f"inbox/{dismissed}/")
    assert table.inbox(table.gm) == []


def test_the_tvs_link_needs_no_sign_in_shows_what_is_public_and_can_be_revoked(table):
    for name, hidden in (("Guard", False), ("Lurker", True)):
        add_foes(table.gm.seat, name, 1, hidden=hidden)
        add_clock(table.gm.seat, f"{name}’s round", 4, secret=hidden)
    path = table.gm.api("PUT", "tv-link/", {}).json()["path"]
    page = browser().get(path).text
    assert "Guard’s round" in page and "Lurker" not in page
    table.gm.api("DELETE", "tv-link/")
    assert [browser().get(address).status_code for address in (path, f"{path}updates/")] == [404, 404]


def test_a_group_that_wants_none_of_it_sees_none_of_it(table):
    page = table.player.read("")
    assert not any(words in page for words in ("In the scene", "Round 1", "Your turn", "The cast"))


@pytest.mark.parametrize(("typed", "expected"), [({"difficulty": 3}, 3), ({"difficulty": 2, "names": ["Fog"]}, 2)])
def test_difficulty_is_a_number_whose_points_may_be_named(table, typed, expected):
    table.gm.click("screen/ask/", characters=[table.ilse], find="cooking", **typed)
    (request,) = table.player.results("inbox/")
    assert (request["difficulty"], request["plan"]["net"]) == (expected, 2 - expected)


def test_awarding_xp_leaves_the_gm_where_they_were(table):
    award, screen = f"/c/{table.id}/characters/award/", f"/c/{table.id}/screen/"
    assert screen in table.gm.client.get(award, headers={"Referer": f"http://localhost{screen}"}).text
    for back, lands in ((screen, screen), ("https://example.com/", f"/c/{table.id}/characters/")):
        assert table.gm.post(award, characters=[table.ilse], xp=1, back=back)["Location"] == lands


def test_the_library_has_catches_of_each_kind_and_the_gm_can_change_them(table):
    catches = table.gm.results("suggested-catches/")
    assert {catch["kind"] for catch in catches} == {"flaw", "consequence", "worse", "bargain", "ugly"}
    table.gm.api("PATCH", f"suggested-catches/{catches[0]['id']}/", {"name": "The gulls give you away"})
    table.gm.api("PATCH", f"suggested-catches/{catches[1]['id']}/", {"retired": True})
    offered = table.gm.read("library/catches/ideas/")
    assert "The gulls give you away" in offered and catches[1]["name"] not in offered


def test_a_hidden_foe_with_a_number_in_its_name_leaves_no_gap(table):
    add_foes(table.gm.seat, "Rat 2", 1, hidden=True)
    add_foes(table.gm.seat, "Rat", 1, count=2)
    assert cast(table.player)[2:] == ["Rat 1", "Rat 2"]
