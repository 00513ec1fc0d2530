"""Whatever a viewer can read on an entry finds it, and nothing else does, before and after it is indexed."""

import pytest

from characters.actions.characters import change_character
from characters.actions.petitions import propose_skill
from play.actions.chat import remove_message, say
from play.actions.periods import start_session
from play.actions.rolls import reveal_roll, strike_roll
from play.models import Visibility
from table.history.searching import index_a_batch


@pytest.fixture(params=["fresh", "indexed"])
def finders(request, table):
    def finders(entry, query):
        while request.param == "indexed" and index_a_batch(fewest=1):
            pass
        people = {"gm": table.gm, "player": table.player, "other": table.other}
        found = {who: [card["id"] for card in person.results(f"history/?q={query}")] for who, person in people.items()}
        return [who for who in people if entry in found[who]]

    return finders


EVERYONE = ["gm", "player", "other"]


def test_a_roll_is_found_by_its_outcome_its_player_and_why_it_was_struck(table, finders):
    roll = table.roll(table.player, table.ilse, faces=(6, 6, 6), note="Électricité")
    assert finders(roll, "devils noor electricite") == EVERYONE
    strike_roll(table.gm.seat, roll, "Cocked dice")
    assert finders(roll, "cocked") == EVERYONE


def test_what_was_learned_is_found_only_by_those_who_can_read_it(table, finders):
    subject, _ = table.prepare_the_customs_house()
    roll = table.consult(table.player, table.ilse, faces=(6, 6, 5))
    assert finders(roll, "customs") == EVERYONE
    assert finders(roll, f"ilse {subject.full[:30]}") == ["gm", "player"]


def test_a_concealed_outcome_is_found_once_it_is_revealed(table, finders):
    roll = table.roll(table.player, table.ilse, faces=(6, 6, 6), visibility=Visibility.GM)
    assert (finders(roll, "cooking"), finders(roll, "devils")) == (["gm", "player"], ["gm"])
    reveal_roll(table.gm.seat, roll)
    assert finders(roll, "devils") == EVERYONE


def test_a_proposed_skill_and_a_whisper_are_found_by_those_who_see_them(table, finders):
    assert finders(propose_skill(table.player.seat, table.ilse, "Juggling").pk, "juggling") == ["gm", "player"]
    whisper, _ = say(table.gm.seat, "Beware", to=[table.other.seat.pk])
    assert finders(whisper.pk, "beware") == ["gm", "other"]
    remove_message(table.gm.seat, whisper.pk)
    assert finders(whisper.pk, "beware") == []


def test_a_recap_counts_only_rolls_that_could_fail_and_the_luck_chart_has_the_present_name(table):
    start_session(table.gm.seat)
    table.make(table.write_move(name="Nod", when="you nod", then="They nod.", for_everyone=True))
    table.roll(table.player, table.ilse, faces=(6, 5, 5))
    change_character(table.player.seat, table.ilse, name="Anna")
    assert "1 roll that could fail, of which 1 succeeded" in table.player.read("history/sessions/1/")
    assert [luck["name"] for luck in table.player.api("GET", "history/counts/").json()["luck"]] == ["Anna"]
