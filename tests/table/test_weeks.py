"""What a campaign needs from one evening to the next."""

from campaigns.actions.seats import remove_seat
from characters.actions.belongings import add_belonging, change_belonging
from characters.models import Belonging
from play.actions.asks import ask_for_rolls
from play.actions.contests import SideChoice, call_contest
from play.actions.foes import add_foes
from play.actions.periods import end_session, start_session
from rules.feats import Feat
from rules.three_d6.attempts import Attempt
from tests.cast import panel_fields


def test_a_move_with_any_skill_starts_with_the_best(table):
    table.build(table.other, "Wren", ranks={"Architecture": 1, "Swimming": 2})
    wren = table.campaign.characters.get(name="Wren").pk
    assert panel_fields(table.other, character=wren, pick="consult_knowledge")["chosen"] == table.id_of("Swimming")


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
    add_belonging(table.gm.seat, guard, "counter", "Wounds", 1, maximum=2)
    assert "Wounds full" not in table.gm.read("screen/")
    change_belonging(table.gm.seat, guard, Belonging.objects.get().pk, step=1)
    assert "Wounds full: take Guard out" in table.gm.read("screen/")


def test_the_gm_sees_who_has_earned_less(table):
    assert "not all earned the same" not in table.gm.read("characters/award/")
    table.gm.api("POST", "awards/", {"characters": [table.ilse], "xp": 2})
    assert "not all earned the same" in table.gm.read("characters/award/")


def test_the_story_tells_a_moves_own_words(table):
    outcomes = {"strong": {"then": "A hit."}, "weak": {"then": "You both bleed."}, "failure": {"then": "A miss."}}
    table.write_move(name="Lunge", when="x", for_everyone=True, roll="any skill", **outcomes)
    table.roll(table.player, table.ilse, Attempt("Cooking", move="Lunge"))
    assert "You both bleed." in table.other.read("story/")


def test_what_if_says_what_differs_and_shows_the_rest_once(table):
    page = table.player.get("odds/what-if/", **{"b-weak": "11"}).text
    assert "From A to B: Weak from 10 → 11." in page and page.count("The same in both") == 3


def test_people_says_who_plays_whom_but_not_of_anothers_draft(table):
    table.build(table.other, "Wren", draft=True)
    assert "Tomas and Wren" in table.gm.read("people/")
    assert "Plays <bdi>Tomas</bdi>" in table.player.read("people/")


def test_the_odds_open_at_the_campaigns_own_dice(table):
    table.settings(preset="grid")
    assert 'odds/#double">The odds' in table.player.read("home/")


def test_a_player_with_no_edge_picked_is_asked_for_one_above_the_button(table):
    table.settings(preset="one-shot")
    table.player.api("PUT", f"characters/{table.ilse}/edges/", {"edges": [{"name": "Old sailor"}]})
    call_contest(table.gm.seat, [SideChoice(table.ilse, Feat("basic_edges")), SideChoice(table.tomas)])
    assert "Old sailor" in table.player.read("inbox/").partition("Pick before you roll")[2].partition("Roll d6")[0]
