import pytest

from campaigns.actions.seats import remove_seat, set_gm
from characters.actions.characters import change_character, delete_character
from characters.actions.holdings import give_effect
from libraries.actions.offers import save_move, save_skill
from play.actions.asks import ask_for_rolls, roll_as_asked, set_terms, withdraw
from play.actions.pleas import address, answer_plea
from play.models import Visibility
from rules.dice import loaded
from rules.refusal import NotYours, Refusal
from rules.three_d6.attempts import Attempt, Ruling, Verdict
from rules.three_d6.difficulty import Difficulty

SUPPER = Attempt("Cooking", difficulty=Difficulty(("Strange ingredients", "A camp fire", "A fussy guest")))


def ask(table, attempt=SUPPER, person=None, **rest):
    return ask_for_rolls((person or table.gm).seat, [table.ilse], attempt, **rest)[0][0].pk


def nets(table, request):
    return [table.card(person, request)["plan"]["net"] for person in (table.player, table.gm)]


def plead(table, request, point, accepted=True):
    address(table.player.seat, request, point, "I see to it")
    assert request in table.inbox(table.gm)
    answer_plea(table.gm.seat, request, table.card(table.gm, request)["pleas"][-1]["id"], accepted)


def test_the_cook_talks_difficulty_3_down_to_1(table):
    request = ask(table)
    assert nets(table, request) == [-1, -1] and table.inbox(table.player) == [request]
    plead(table, request, "help")
    assert nets(table, request) == [0, 0]
    plead(table, request, "point:A fussy guest", accepted=False)
    plead(table, request, "point:A camp fire")
    assert nets(table, request) == [1, 1]
    roll, _ = roll_as_asked(table.player.seat, request, dice=loaded(3, 4, 4))
    assert table.card(table.other, roll.pk)["result"] == 12 and table.inbox(table.player) == []


def test_a_requests_odds_follow_the_sheet_and_are_not_for_onlookers(table):
    request = ask(table)
    give_effect(table.gm.seat, table.ilse, {"name": "Cold", "modifier": -1})
    save_skill(table.gm.seat, table.id_of("Cooking"), name="Cookery")
    assert nets(table, request) == [-2, -2] and table.card(table.other, request)["plan"] is None


def test_a_request_is_rolled_once_and_a_retry_gives_the_same_roll(table):
    path = f"requests/{ask(table)}/roll/"
    replies = [table.player.api("POST", path, headers={"Idempotency-Key": key}) for key in "aab"]
    assert [reply.status_code for reply in replies] == [201, 200, 409] and len(table.gm.results("rolls/")) == 1


def test_a_request_answered_after_it_was_withdrawn_rolls_nothing(table):
    request = ask(table)
    withdraw(table.gm.seat, request)
    for late in (
        table.player.click(f"log/{request}/roll/"),
        table.player.click(f"log/{request}/address/", point="help", how="Tomas"),
    ):
        assert (late.status_code, late.text) == (409, "That request was withdrawn, so nothing happens.")
    assert table.gm.results("rolls/") == [] and table.inbox(table.player) == []


def test_several_are_asked_at_once_or_nobody_is(table):
    both = [table.ilse, table.tomas]
    with pytest.raises(Refusal, match="does not have Field Surgery"):
        ask_for_rolls(table.gm.seat, both, Attempt(move="Field Surgery"))
    first, again = (ask_for_rolls(table.gm.seat, both, SUPPER, key="once") for _ in range(2))
    assert (first[0], again[1]) == (again[0], False)
    assert [table.inbox(person) for person in (table.player, table.other)] == [[entry.pk] for entry in first[0]]


def test_an_asked_roll_uses_the_gms_terms_even_where_the_player_could_not(table):
    table.settings(extreme_rolls="gm_only")
    request = ask(table, Attempt("Cooking", ruling=Ruling(cap=9, bonus=2)), visibility=Visibility.GM)
    roll, _ = roll_as_asked(table.player.seat, request, dice=loaded(5, 5, 5))
    assert (table.card(table.gm, roll.pk)["result"], table.card(table.player, roll.pk)["result"]) == (9, None)


def test_a_player_asks_first_and_the_gm_allows_it_or_rules(table):
    table.settings(extreme_rolls="gm_only")
    hopeless = Attempt("Law", difficulty=Difficulty(unnamed=1))
    assert "Ask the GM" in table.player.read("desk/", pick="untrained", points="Rain")
    allowed, ruled = ask(table, hopeless, table.player), ask(table, hopeless, table.player)
    with pytest.raises(Refusal, match="yet to allow"):
        roll_as_asked(table.player.seat, allowed)
    with pytest.raises(NotYours):
        roll_as_asked(table.player.seat, ruled, verdict=Verdict.DONE)
    set_terms(table.gm.seat, allowed, point="Rain")
    verdict = table.card(table.other, roll_as_asked(table.gm.seat, ruled, verdict=Verdict.OUT_OF_REACH)[0].pk)
    assert (verdict["method"], verdict["dice"], verdict["outcome"]) == ("ruled", [], "out_of_reach")
    assert nets(table, allowed) == [-3, -3] and table.inbox(table.gm) == []


def test_a_player_cannot_propose_their_own_bonus(table):
    with pytest.raises(Refusal, match="come from the GM"):
        ask(table, Attempt("Law", ruling=Ruling(bonus=4)), table.player)


def test_a_request_for_a_move_since_retired_says_why_it_cannot_be_rolled(table):
    request = ask(table, Attempt(move="Steel Yourself"))
    save_move(table.gm.seat, table.move_id("Steel Yourself"), {"retired": True}, whole=False)
    assert "has retired Steel Yourself" in table.player.read("inbox/")
    assert table.player.click(f"log/{request}/roll/").status_code == 400
    withdraw(table.player.seat, request)
    assert table.inbox(table.player) == []


def test_deleting_a_character_clears_its_request_from_every_inbox(table):
    request = ask(table)
    change_character(table.gm.seat, table.ilse, state="draft")
    delete_character(table.gm.seat, table.ilse)
    assert table.card(table.player, request)["state"] == "withdrawn" and table.inbox(table.player) == []


def test_a_concealed_verdict_is_not_in_the_players_card(table):
    roll, _ = roll_as_asked(table.gm.seat, ask(table, visibility=Visibility.GM), verdict=Verdict.OUT_OF_REACH)
    assert "reach" not in str(table.card(table.player, roll.pk)).lower()


def test_the_gms_odds_name_whoever_lacks_the_move(table):
    odds = table.gm.read("screen/odds/", characters=[table.ilse], pick=table.move_id("Field Surgery"))
    assert "Ilse does not have Field Surgery" in odds


def test_a_proposed_roll_goes_to_the_characters_next_player(table):
    request = ask(table, person=table.player)
    change_character(table.gm.seat, table.ilse, seat=table.other.seat.pk)
    set_terms(table.gm.seat, request)
    assert (table.inbox(table.player), table.inbox(table.other)) == ([], [request])
    assert roll_as_asked(table.other.seat, request)[1]


@pytest.mark.parametrize(
    "change", [remove_seat, lambda gm, seat: set_gm(gm, seat, True)], ids=["leaves", "is made a GM"]
)
def test_what_waited_for_a_player_who_goes_waits_for_the_gm(table, change):
    request = ask(table)
    change(table.gm.seat, table.player.seat.pk)
    assert table.inbox(table.gm) == [request]
