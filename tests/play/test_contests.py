import pytest

from characters.actions.characters import change_character
from characters.actions.holdings import give_effect
from play.actions.contest_dice import strike_contest
from play.actions.contests import SideChoice, call_contest, change_side, change_terms, commit_side, type_dice
from play.actions.foes import add_foes
from play.actions.periods import end_scene, start_session
from rules.dice import loaded
from rules.feats import Feat
from rules.refusal import Conflict, NotYours, Outdated, Refusal
from rules.systems import Section
from rules.three_d6.attempts import Attempt

COOKING = Attempt("Cooking")
KEEN = {"name": "Keen", "modifier": 1, "for": "scene"}


def call(table, first=COOKING, second=None, against=None, by=None, **terms):
    sides = [SideChoice(table.ilse, first), SideChoice(against or table.tomas, second)]
    return call_contest((by or table.gm).seat, sides, **terms).pk


def settle(table, contest, *faces):
    commit_side(table.other.seat, contest, dice=loaded())
    commit_side(table.player.seat, contest, dice=loaded(*faces))
    return table.card(table.player, contest)


def each(card, field):
    return [side[field] for side in card["sides"]]


def test_both_sides_see_the_odds_and_nothing_falls_until_both_stand(table):
    contest = call(table, second=Attempt("Sailing"))
    assert table.inbox(table.player) == table.inbox(table.other) == [contest]
    assert all("45.4%" in person.read("") for person in (table.player, table.other))
    commit_side(table.other.seat, contest, dice=loaded())
    waiting = table.card(table.player, contest)
    assert (each(waiting, "committed"), waiting["verdict"], table.inbox(table.other)) == ([False, True], None, [])
    commit_side(table.player.seat, contest, dice=loaded(3, 4, 5, 2, 3, 3))
    card = table.card(table.other, contest)
    assert (each(card, "score"), card["verdict"], table.inbox(table.player)) == ([14, 10], "decisive_win", [])
    assert all("Ilse wins by 4" in table.other.read(page) for page in ("", "tv/", "history/"))


def test_a_side_that_commits_twice_rolls_nothing_twice(table):
    contest = call(table)
    commit_side(table.player.seat, contest, dice=loaded())
    with pytest.raises(Conflict, match="ready already"):
        commit_side(table.player.seat, contest, dice=loaded())
    commit_side(table.other.seat, contest, dice=loaded(1, 2, 3, 4, 5, 6))
    with pytest.raises(Conflict):
        commit_side(table.other.seat, contest, dice=loaded())
    assert each(table.card(table.gm, contest), "dice") == [[1, 2, 3], [4, 5, 6]]


@pytest.mark.parametrize(
    "change",
    [
        lambda table, contest: change_side(table.other.seat, contest, table.tomas, Attempt("Sailing")),
        lambda table, contest: change_terms(table.gm.seat, contest, first_move=table.tomas),
        lambda table, contest: change_terms(table.gm.seat, contest, no_dice=True),
        lambda table, contest: give_effect(table.gm.seat, table.tomas, KEEN),
        lambda table, contest: change_character(table.gm.seat, table.tomas, seat=table.gm.seat.pk),
    ],
    ids=["rating", "first move", "no dice", "sheet", "handed over"],
)
def test_any_change_of_terms_clears_the_commitments(table, change):
    contest = call(table)
    commit_side(table.player.seat, contest)
    change(table, contest)
    commit_side(table.gm.seat, contest, table.tomas, dice=loaded())
    card = table.card(table.player, contest)
    assert (each(card, "committed"), table.inbox(table.player)) == ([False, True], [contest])


def test_a_commitment_to_terms_that_have_gone_is_refused(table):
    contest = call(table)
    shown = table.card(table.player, contest)["sides"][0]["terms"]
    change_terms(table.gm.seat, contest, first_move=table.tomas)
    with pytest.raises(Outdated):
        commit_side(table.player.seat, contest, terms=shown)


def test_without_dice_the_values_and_the_first_move_are_the_scores(table):
    card = settle(table, call(table, second=Attempt("Sailing"), first_move=table.tomas, no_dice=True))
    assert (each(card, "score"), card["verdict"]) == ([2, 3], "loss")


@pytest.mark.parametrize(
    "leave",
    [
        lambda table: change_character(table.gm.seat, table.tomas, state="dead"),
        lambda table: change_character(table.gm.seat, table.tomas, npc=True),
        lambda table: end_scene(table.gm.seat, clear=True),
    ],
    ids=["dies", "is hidden", "the scene ends"],
)
def test_a_contest_that_loses_a_side_is_called_off_with_a_word(table, leave):
    contest = call(table)
    commit_side(table.other.seat, contest)
    leave(table)
    card = table.card(table.player, contest)
    assert (card["state"], "called off" in card["news"], table.inbox(table.player)) == ("called_off", True, [])
    with pytest.raises(Conflict):
        commit_side(table.player.seat, contest, dice=loaded())


def test_what_cannot_be_a_contest_is_refused(mixed):
    (lurker,) = add_foes(mixed.gm.seat, "Lurker", 1, hidden=True)
    for terms, why in (
        ({"against": mixed.ilse}, "both sides"),
        ({"second": Feat(Section.GRID, "Mental Power")}, "same"),
        ({"first": Attempt(move="Stand Your Ground")}, "move"),
        ({"against": lurker.pk}, "hidden"),
    ):
        with pytest.raises(Refusal, match=why):
            call(mixed, **terms)
    assert mixed.gm.results("contests/") == []


def test_a_challenge_is_accepted_by_committing_or_declined(table):
    declined, accepted = call(table, by=table.player), call(table, by=table.player)
    assert table.other.api("DELETE", f"contests/{declined}/").status_code == 204
    assert table.card(table.player, declined)["news"] == "Tomas declines."
    with pytest.raises(Refusal, match="yet to accept"):
        commit_side(table.player.seat, accepted)
    assert settle(table, accepted, 2, 2, 2, 4, 4, 4)["verdict"] == "loss"
    with pytest.raises(NotYours):
        call(table, by=table.player, first_move=table.ilse)


def test_against_hidden_numbers_a_player_gets_their_own_dice_and_no_margin(table):
    (guard,) = add_foes(table.gm.seat, "Guard", 3)
    contest = call(table, against=guard.pk, commit=True)
    assert table.card(table.player, contest)["odds"] is None and table.card(table.gm, contest)["odds"]
    commit_side(table.player.seat, contest, dice=loaded(6, 6, 5, 1, 1, 2))
    card = table.card(table.player, contest)
    assert (each(card, "score"), each(card, "dice"), each(card, "net")) == ([19, None], [[6, 6, 5], None], [2, None])
    assert (card["verdict"], table.card(table.gm, contest)["verdict"]) == ("win", "decisive_win")
    assert not any("ecisive" in table.player.get(page).text for page in ("log/", "history/"))


def test_real_dice_are_typed_only_once_both_stand(table):
    table.settings(real_dice=True)
    contest = call(table)
    commit_side(table.player.seat, contest, real_dice=True)
    with pytest.raises(Conflict):
        type_dice(table.player.seat, contest, faces=(6, 6, 5))
    commit_side(table.other.seat, contest, dice=loaded())
    type_dice(table.player.seat, contest, faces=(6, 6, 5), dice=loaded(1, 2, 3))
    assert each(table.card(table.gm, contest), "dice") == [[6, 6, 5], [1, 2, 3]]


def test_a_burn_is_spent_as_the_dice_fall_and_given_back_if_it_is_struck_out(mixed):
    def power():
        return next(gauge.value for gauge in mixed.sheet(mixed.ilse).gauges if gauge.name == "Mental Power")

    mixed.allocate(mixed.tomas)
    contest = call(mixed, Feat(Section.GRID, "Mental Ability", burn=True), Feat(Section.GRID, "Mental Ability"))
    assert power() == 3
    card = settle(mixed, contest, 1, 4, 3, 3)
    assert (card["system"], each(card, "dice"), power()) == ("double", [[1, 4], [3, 3]], 2)
    strike_contest(mixed.gm.seat, contest, "Cocked")
    assert power() == 3


def test_only_a_narrow_win_takes_a_catch_and_its_winner_answers(table):
    narrow, wide = (call(table, second=Attempt("Sailing")) for _ in range(2))
    settle(table, narrow, 3, 3, 3, 3, 3, 4)
    settle(table, wide, 2, 2, 2, 5, 5, 5)
    catch = {"kind": "ugly", "options": ["A limp", "A grudge"]}
    assert table.gm.api("POST", f"contests/{wide}/catches/", catch).status_code == 400
    table.gm.api("POST", f"contests/{narrow}/catches/", catch)
    assert table.inbox(table.other) == [narrow]
    table.other.api("POST", f"contests/{narrow}/picks/", {"choice": "0", "picked": [1]})
    assert (table.card(table.player, narrow)["choices"][0]["picked"], table.inbox(table.other)) == ([1], [])


def test_a_contest_is_in_the_history_and_the_recap_and_is_no_success_or_failure(table):
    start_session(table.gm.seat)
    settle(table, call(table), 5, 5, 5, 2, 2, 2)
    assert table.gm.results("rolls/") == []
    assert "Ilse against Tomas" in table.other.get("history/file/csv/").getvalue().decode()
    assert "Ilse wins" in table.other.read("history/sessions/1/")


def test_a_change_in_a_foes_hidden_numbers_leaves_no_trace_on_the_card(table):
    (guard,) = add_foes(table.gm.seat, "Guard", 1)
    contest = call(table, against=guard.pk, commit=True)
    before = table.card(table.player, contest)
    give_effect(table.gm.seat, guard.pk, KEEN)
    assert table.card(table.player, contest) == before
    commit_side(table.player.seat, contest, dice=loaded(3, 3, 4, 3, 3, 4))
    assert each(table.card(table.gm, contest), "net") == [2, 2]


def test_terms_that_change_while_real_dice_are_thrown_are_committed_to_afresh_and_the_dice_stand(table):
    table.settings(real_dice=True)
    contest = call(table)
    commit_side(table.player.seat, contest, real_dice=True)
    commit_side(table.other.seat, contest, dice=loaded())
    give_effect(table.gm.seat, table.tomas, KEEN)
    type_dice(table.player.seat, contest, faces=(6, 6, 5), dice=loaded())
    assert table.card(table.gm, contest)["state"] == "open"
    assert each(settle(table, contest, 1, 2, 3), "dice") == [[6, 6, 5], [1, 2, 3]]


def test_a_character_who_has_been_in_a_contest_is_not_built_again(table):
    settle(table, call(table), 1, 2, 3, 4, 5, 6)
    assert table.player.api("PATCH", f"characters/{table.ilse}/", {"state": "draft"}).status_code == 403


def test_a_contests_dice_are_charted_for_those_who_saw_them_and_are_nobodys_luck(table):
    (guard,) = add_foes(table.gm.seat, "Guard", 1)
    commit_side(table.player.seat, call(table, against=guard.pk, commit=True), dice=loaded(3, 3, 4, 5, 5, 5))
    counts = [person.api("GET", "history/counts/").json() for person in (table.player, table.gm)]
    totals = [[row["total"] for row in seen["dice"][0]["totals"] if row["seen"]] for seen in counts]
    assert (totals, [seen["luck"] for seen in counts]) == ([[10], [10, 15]], [[], []])
