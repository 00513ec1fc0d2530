"""What a campaign needs from one evening to the next."""

from campaigns.actions.seats import remove_seat
from play.actions.asks import ask_for_rolls
from play.actions.foes import add_foes
from play.actions.periods import end_session, start_session
from rules.three_d6.attempts import Attempt
from tests.cast import panel_fields


def test_a_move_with_any_skill_starts_with_the_best(table):
    table.build(table.other, "Wren", ranks={"Architecture": 1, "Swimming": 2})
    wren = table.campaign.characters.get(name="Wren").pk
    page = table.other.get("desk/", character=wren, pick="consult_knowledge").text
    assert panel_fields(page)["chosen"] == table.id_of("Swimming")


def test_a_request_for_a_skill_does_not_stand_in_the_way_of_knowledge(table):
    ask_for_rolls(table.gm.seat, [table.ilse], Attempt("Cooking"))
    assert "already has a roll" not in table.player.get("desk/", pick="consult_knowledge").text


def test_the_traits_stay_among_the_gms_buttons_whatever_was_rolled(table):
    for skill in ("Cooking", "Law", "History", "Swimming", "Sailing"):
        table.roll(table.player, table.ilse, skill)
    page = table.gm.read("screen/")
    assert all(f'name="pick" value="{table.id_of(trait)}"' in page for trait in ("Mighty", "Willpower", "Charisma"))


def test_last_weeks_roll_is_no_news(table):
    start_session(table.gm.seat)
    table.roll(table.player, table.ilse)
    assert 'class="newest' in table.player.read("")
    end_session(table.gm.seat)
    assert 'class="newest' not in table.player.read("")


def test_home_tells_the_gm_of_feedback_and_of_a_character_left_behind(table):
    table.player.api("POST", "feedback/", {"text": "Too swingy"})
    remove_seat(table.gm.seat, table.other.seat.pk)
    news = ("1 note of feedback", "Tomas has no player")
    assert all(words in table.gm.read("home/") for words in news)
    assert not any(words in table.player.read("home/") for words in news)
    start_session(table.gm.seat)
    assert "of feedback" not in table.gm.read("home/")


def test_a_foe_whose_counter_is_full_is_offered_a_way_out(table):
    add_foes(table.gm.seat, "Guard", 1, 1)
    guard = table.campaign.characters.get(is_npc=True).pk
    wounds = {"kind": "counter", "name": "Wounds", "value": 1, "maximum": 2}
    counter = table.gm.api("POST", f"characters/{guard}/belongings/", wounds).json()["id"]
    assert "Wounds full" not in table.gm.read("screen/")
    table.gm.api("PATCH", f"characters/{guard}/belongings/{counter}/", {"value": 2})
    assert "Wounds full: take Guard out" in table.gm.read("screen/")


def test_the_gm_sees_who_has_earned_less(table):
    assert "not all earned the same" not in table.gm.read("characters/award/")
    table.gm.api("POST", "awards/", {"characters": [table.ilse], "xp": 2})
    assert "not all earned the same" in table.gm.read("characters/award/")


def test_the_story_tells_a_moves_own_words(table):
    table.write_move(name="Lunge", when="x", for_everyone=True, roll="any skill", weak={"then": "You both bleed."})
    table.roll(table.player, table.ilse, Attempt("Cooking", move=table.id_of("Lunge")))
    assert "You both bleed." in table.other.read("story/")


def test_what_if_says_what_differs_and_shows_the_rest_once(table):
    page = table.player.get("odds/what-if/", **{"b-weak": "11"}).text
    assert "From A to B: Weak from 10 → 11." in page and page.count("The same in both") == 3
