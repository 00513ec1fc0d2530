import pytest

from characters.actions.characters import change_character
from libraries.actions.lore import save_subject
from play.actions.archives import allow_reroll, raise_result, research, tell
from play.actions.asks import ask_for_rolls, roll_as_asked
from play.actions.consulting import share
from play.actions.rolls import reveal_roll, strike_roll
from play.models import Visibility
from rules.dice import loaded
from rules.refusal import Conflict, Refusal
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty

HOUSE, CHAPEL = "The Customs House", "The Chapel Muniments"
STRONG, WEAK, FAILURE = (5, 5, 5), (3, 4, 4), (2, 2, 3)
FRAGMENTS, FULL = ["Fragments", "A lead"], ["Fragments", "A lead", "Full knowledge"]


@pytest.fixture
def house(table):
    return table.prepare_the_customs_house()[0].id


@pytest.mark.parametrize(("faces", "learned"), [(FAILURE, []), (WEAK, FRAGMENTS), (STRONG, FULL), ((1, 1, 1), FULL)])
def test_a_roll_reveals_just_what_it_earned_to_that_player_alone(table, house, faces, learned):
    roll = table.consult(table.player, table.ilse, faces=faces)
    assert (table.journal(table.player), table.journal(table.other)) == (learned, [])
    assert table.card(table.other, roll)["findings"] == []
    assert table.inbox(table.gm) == [roll] * (learned == FULL)  # There is a secret to think of.


@pytest.mark.parametrize(("skill", "values"), [("History", [1, -1]), ("Architecture", [-1, -2]), ("Cooking", [2, -2])])
def test_difficulty_is_obscurity_plus_one_for_a_tenuous_link(table, house, skill, values):
    roll = table.card(table.gm, table.consult(table.player, table.ilse, skill=skill))
    assert [modifier["value"] for modifier in roll["modifiers"]] == values


def test_with_a_skill_that_the_subject_does_not_list_the_gm_decides(table, house):
    roll = table.consult(table.player, table.ilse, skill="Cooking", faces=STRONG)
    assert table.journal(table.player) == [] and table.inbox(table.gm) == [roll]


def test_a_subject_is_tried_once_whatever_the_skill_spelling_or_later_name(table, house):
    table.consult(table.player, table.ilse, faces=FAILURE)
    table.consult(table.player, table.ilse, "Élodie’s boat")
    save_subject(table.gm.seat, house, name="The Old Toll")
    for subject in (" the  CUSTOMS house", "customshouse", "old toll", "The Old Toll", "ÉLODIE’S BOAT"):
        with pytest.raises(Conflict, match="one try"):
            table.consult(table.player, table.ilse, subject, "Law")
    assert table.consult(table.other, table.tomas, "The Old Toll")


def test_striking_the_roll_out_gives_the_try_back_and_takes_what_was_learned(table, house):
    roll = table.consult(table.player, table.ilse, faces=STRONG)
    tell(table.gm.seat, table.ilse, HOUSE, [table.secret_of(HOUSE)], roll=roll)
    assert table.journal(table.player) == [*FULL, "A secret"]
    strike_roll(table.gm.seat, roll, "Wrong house")
    assert table.journal(table.player) == [] and table.consult(table.player, table.ilse)


def test_the_gm_names_a_subject_on_the_spot_and_answers_after_the_roll(table):
    attempt = Attempt(
        "History", "consult_knowledge", difficulty=Difficulty(obscurity=2, tenuous=True), subject="The buoy"
    )
    (request,), _ = ask_for_rolls(table.gm.seat, [table.ilse], attempt)
    roll, _ = roll_as_asked(table.player.seat, request.pk, dice=loaded(*STRONG))
    assert table.card(table.gm, roll.pk)["result"] == 13 and table.inbox(table.gm) == [roll.pk]
    table.gm.click("tell/send/", character=table.ilse, subject="The buoy", roll=roll.pk, text="It marks a wreck.")
    assert "It marks a wreck." in table.player.read("journal/") and table.inbox(table.gm) == []


def test_answering_a_misnamed_try_from_a_prepared_subject_uses_up_the_try_at_it(table, house):
    roll = table.consult(table.player, table.ilse, "that big house")
    page = table.gm.read("tell/", character=table.ilse, subject=HOUSE, roll=roll)
    assert 'value="fragments" checked' in page and 'value="full" checked' not in page
    tell(table.gm.seat, table.ilse, HOUSE, ["fragments"], roll=roll)
    with pytest.raises(Conflict):
        table.consult(table.player, table.ilse)


def test_a_finding_is_shared_once_and_alone(table, house):
    table.consult(table.player, table.ilse)
    path = f"journal/{table.player.results('journal/')[1]['id']}/share/"
    assert [table.player.api("POST", path).status_code for _ in range(2)] == [201, 409]
    assert table.journal(table.other) == ["A lead"] and "keeps the old plans" in table.other.results("log/")[0]["text"]


def test_a_concealed_try_teaches_nothing_until_it_is_shown(table, house):
    roll = table.consult(table.player, table.ilse, visibility=Visibility.GM)
    assert table.journal(table.player) == []
    reveal_roll(table.gm.seat, roll, Visibility.ROLLER)
    assert table.journal(table.player) == FRAGMENTS


def test_depth_replaces_difficulty_and_an_apprentice_who_rolls_14_learns_three_tiers(table, house):
    table.settings(depth_of_knowledge=True)
    roll = table.card(table.player, table.consult(table.player, table.ilse, faces=(4, 5, 5)))
    assert (roll["result"], roll["outcome_text"]) == (15, "Depth 5: 3 of the 5 tiers of what there is to know.")
    assert table.journal(table.player) == ["Depth 0–1", "Depth 2–3", "Depth 4–5"]


def test_an_archive_raises_a_result_but_never_a_strong_one(table, house):
    with pytest.raises(Refusal, match="has not consulted"):
        raise_result(table.gm.seat, table.ilse, HOUSE, 3)
    roll = table.consult(table.player, table.ilse)
    news = raise_result(table.gm.seat, table.ilse, HOUSE, 3, CHAPEL).text
    assert news == f"{CHAPEL} raises Ilse’s result on {HOUSE} to 14: Strong success."
    assert table.journal(table.player) == FULL and table.card(table.gm, roll)["result"] == 11
    for again in (raise_result, allow_reroll):
        with pytest.raises(Refusal, match="strong one already"):
            again(table.gm.seat, table.ilse, HOUSE, 1)


@pytest.mark.parametrize(("second", "learned"), [(FAILURE, FRAGMENTS), (STRONG, FULL)])
def test_an_archive_allows_one_more_roll_and_the_better_outcome_stands(table, house, second, learned):
    table.consult(table.player, table.ilse)
    request = allow_reroll(table.gm.seat, table.ilse, HOUSE, bonus=1).pk
    with pytest.raises(Conflict, match="already has a roll to make"):
        allow_reroll(table.gm.seat, table.ilse, HOUSE)
    roll, _ = roll_as_asked(table.player.seat, request, dice=loaded(*second))
    assert table.card(table.gm, roll.pk)["net"] == 1 and table.journal(table.player) == learned


def test_an_archive_gives_a_plain_answer_at_a_price_in_time(table):
    told = tell(
        table.gm.seat, table.ilse, "The buoy", text="It marks a wreck.", archive="the pilots’ log", time="two days"
    )
    assert told.text == "Ilse looks up The buoy in the pilots’ log. It takes two days."
    assert table.journal(table.player) == ["From the GM"] and table.gm.results("rolls/") == []


def test_research_reaches_the_tier_that_the_archive_is_rated_at(table, house):
    save_subject(table.gm.seat, house, depths={0: "Old", 4: "Older", 6: "Oldest"})
    research(table.gm.seat, table.ilse, HOUSE, CHAPEL)
    assert table.journal(table.player) == ["Depth 0–1", "Depth 4–5"]
    save_subject(table.gm.seat, house, topic="Smuggling")
    with pytest.raises(Refusal, match="not rated for Smuggling"):
        research(table.gm.seat, table.tomas, HOUSE, CHAPEL)


@pytest.mark.parametrize("extreme_rolls", ["warn", "gm_only"])
def test_no_refusal_tells_a_player_that_a_subject_is_prepared(table, house, extreme_rolls):
    table.settings(extreme_rolls=extreme_rolls)
    body = {"character": table.ilse, "rating": "Law", "move": "consult_knowledge", "difficulty": 20, "dice": [1, 2, 3]}
    one, other = (table.player.api("POST", "rolls/", body | {"subject": name}).json() for name in (HOUSE, "Nowhere"))
    assert one == other and "dice" in one


def test_a_form_opened_before_an_edit_hands_over_the_secret_that_it_showed(table, house):
    key = table.secret_of(HOUSE)
    save_subject(table.gm.seat, house, secrets=["A darker one.", "The ledgers are kept twice."])
    tell(table.gm.seat, table.ilse, HOUSE, [key])
    assert [finding["text"] for finding in table.player.results("journal/")] == ["The ledgers are kept twice."]


def test_a_request_cannot_be_sidestepped_and_keeps_its_subject_through_a_new_name(table, house):
    (request,), _ = ask_for_rolls(table.gm.seat, [table.ilse], Attempt("History", "consult_knowledge", subject=HOUSE))
    save_subject(table.gm.seat, house, name="The Old Toll")
    for name in (HOUSE, "The Old Toll"):
        with pytest.raises(Conflict, match="already has a roll to make"):
            table.consult(table.player, table.ilse, name)
    roll_as_asked(table.player.seat, request.pk, dice=loaded(*STRONG))
    assert table.journal(table.player) == FULL


def test_a_try_that_the_player_is_not_told_of_is_not_their_one_try_until_it_is_revealed(table, house):
    roll = table.consult(table.gm, table.ilse, visibility=Visibility.GM)
    assert "one try" not in table.player.read("desk/", pick="consult_knowledge", subject=HOUSE)
    reveal_roll(table.gm.seat, roll)
    assert "one try" in table.player.read("desk/", pick="consult_knowledge", subject=HOUSE)


def test_what_a_non_player_character_knows_stays_the_gms(table, house):
    clerk = table.build(table.gm, "The clerk", {"History": 1}, npc=True)
    change_character(table.gm.seat, clerk, shown="name")
    table.consult(table.gm, clerk, faces=STRONG)
    share(table.gm.seat, table.gm.results("journal/")[0]["id"])
    change_character(table.gm.seat, clerk, shown="hidden", name="The spy")
    assert "The spy" not in table.player.read("journal/") and table.inbox(table.gm) == []
    change_character(table.gm.seat, clerk, seat=table.player.seat.pk)
    assert table.journal(table.player) == ["Fragments"]


def test_a_retried_telling_is_told_once(table):
    body = {"character": table.ilse, "subject": "The buoy", "text": "A wreck."}
    replies = [
        table.gm.api("POST", "tellings/", sent, {"Idempotency-Key": "k"})
        for sent in (body, body, body | {"time": "a day"})
    ]
    assert [reply.status_code for reply in replies] == [201, 200, 409]
