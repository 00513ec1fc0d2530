import pytest

from characters.actions.characters import change_character, delete_character
from characters.actions.petitions import answer_petition, ask_for_rank, propose_skill
from characters.actions.skills import award_xp
from rules.refusal import Conflict, NotYours, Refusal


@pytest.fixture
def asked(table):
    return ask_for_rank(table.other.seat, table.tomas, "Law", 1, "Read the charter").pk


def test_a_rank_is_paid_for_when_the_gm_accepts_and_only_once(table, asked):
    assert table.sheet(table.tomas).xp == 1 and "Read the charter" not in table.player.read("")
    with pytest.raises(NotYours):
        answer_petition(table.other.seat, asked, "accepted")
    answer_petition(table.gm.seat, asked, "accepted")
    assert (table.sheet(table.tomas).xp, table.ratings(table.tomas)["Law"]) == (0, 1)
    with pytest.raises(Conflict, match="already been accepted"):
        answer_petition(table.gm.seat, asked, "declined")


@pytest.mark.parametrize(("who", "state"), [("gm", "declined"), ("other", "withdrawn")])
def test_a_petition_that_ends_otherwise_costs_nothing(table, asked, who, state):
    assert getattr(table, who).api("POST", f"petitions/{asked}/answer/", {"state": state}).json()["state"] == state
    assert table.sheet(table.tomas).xp == 1


def test_the_purchase_is_checked_again_on_accepting(table, asked):
    table.set_rank(table.gm, table.tomas, "History", 1)
    with pytest.raises(Refusal, match="has none left"):
        answer_petition(table.gm.seat, asked, "accepted")
    assert table.gm.results("petitions/")[0]["state"] == "waiting"


@pytest.mark.parametrize(
    ("skill", "rank", "words"),
    [("Law", 1, "yet to get an answer"), ("Sailing", 2, "already"), ("Ride Pegasus", 1, "needs Ride Horse")],
)
def test_asking_for_what_cannot_be_granted_says_so_before_anything_is_typed(table, asked, skill, rank, words):
    page = table.other.read(f"characters/{table.tomas}/skills/{table.id_of(skill)}/ask/", rank=rank)
    assert words in page and "<textarea" not in page


def test_deleting_a_character_withdraws_what_it_asked_for(table, asked):
    change_character(table.gm.seat, table.tomas, state="draft")
    delete_character(table.gm.seat, table.tomas)
    assert table.gm.results("petitions/")[0]["state"] == "withdrawn"


def test_a_proposed_skill_joins_the_library_when_accepted(table):
    with pytest.raises(Refusal, match="already a skill"):
        propose_skill(table.player.seat, table.ilse, "law")
    table.player.post(f"characters/{table.ilse}/propose/", name="Juggling", description="Keep three things up.")
    table.gm.click(f"log/{table.gm.results('petitions/')[0]['id']}/answer/", state="accepted")
    assert "Keep three things up." in table.other.read(f"characters/{table.tomas}/grow/")


def test_the_gm_is_shown_what_waits_and_the_player_is_told_of_a_no(table, asked):
    assert table.inbox(table.gm) == [asked] and "for 1 XP" in table.gm.read("screen/")
    answer_petition(table.gm.seat, asked, "declined")
    assert table.inbox(table.gm) == []
    assert table.other.results("log/")[0]["text"] == "The GM declines Law 1."


def test_a_characters_new_player_is_not_held_up_by_the_old_ones_petition(table, asked):
    change_character(table.gm.seat, table.tomas, seat=table.player.seat.pk)
    assert ask_for_rank(table.player.seat, table.tomas, "Law", 1, "My turn")


def test_training_between_two_of_one_players_characters_is_for_the_gm_to_answer(table):
    award_xp(table.gm.seat, [table.ilse], 1)
    tutor = table.build(table.player, "Tutor", {"Law": 1})
    petition = ask_for_rank(table.player.seat, table.ilse, "Law", 1, trainer=tutor).pk
    assert (table.inbox(table.player), table.inbox(table.gm)) == ([], [petition])
    with pytest.raises(NotYours):
        answer_petition(table.player.seat, petition, "accepted")
