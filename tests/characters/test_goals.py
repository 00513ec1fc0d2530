import pytest

from campaigns.models import Entry
from characters.actions.goals import pin_goal
from characters.actions.insanities import add_insanity
from characters.actions.skills import award_xp
from libraries.actions.entries import set_retired
from libraries.actions.offers import save_skill
from play.actions.rolls import strike_roll
from rules.three_d6.requirements import Degree


def route(table, person=None, **query):
    asked = "&".join(f"{key}={value}" for key, value in query.items())
    return (person or table.player).api("GET", f"characters/{table.ilse}/route/?{asked}")


def told(table):
    return list(Entry.objects.filter(owner=table.player.seat, author=None).values_list("text", flat=True))


def goal(table):
    return table.gm.api("GET", f"characters/{table.ilse}/").json()["goal"]


def test_a_route_has_its_price_its_steps_and_who_could_teach_them(table):
    found = route(table, skill="Plain Sailing").json()
    assert (found["xp"], found["cheapest"], found["other_ways"]) == (3, True, [])
    assert [(step["name"], step["state"], step["teachers"]) for step in found["steps"]] == [
        ("Sailing 1", "open", ["Tomas"]),
        ("Sailing 2", "locked", ["Tomas"]),
        ("Sailing 3", "locked", []),
        ("Plain Sailing", "free", []),
    ]
    assert "Tomas could teach it." in table.player.read(f"characters/{table.ilse}/route/", skill="Sailing", rank=2)
    table.settings(open_sheets=False)
    assert route(table, skill="Sailing", rank=1).json()["steps"][0]["teachers"] == []


def test_the_page_draws_both_ways_and_what_is_imposed(table):
    page = table.player.read(f"characters/{table.ilse}/route/", skill="telekinesis")
    assert "Through a trait" in page and "Through an insanity" in page and "Needs the GM" in page
    assert "It imposes Charisma −1, for good." in table.player.read(
        f"characters/{table.ilse}/route/", skill="Grave Speaking"
    )


@pytest.mark.parametrize(
    ("query", "reason"),
    [({"skill": "Saling"}, "Did you mean Sailing?"), ({"skill": "Law", "rank": 9}, "ranks 1 to 4"), ({}, "No goal")],
)
def test_what_is_no_goal_is_refused_with_the_reason(table, query, reason):
    refused = route(table, **query)
    assert refused.status_code == 400 and reason in refused.text


def test_the_player_is_told_once_when_the_next_step_can_be_afforded_and_when_the_goal_is_reached(table):
    pin_goal(table.player.seat, table.ilse, "Ride Pegasus", 1)
    assert (goal(table), told(table)) == ("Ride Pegasus 1", [])
    assert "Aims for Ride Pegasus 1" in table.gm.read("characters/")
    assert "Pegasus" not in table.other.read("characters/") + table.other.read(f"characters/{table.ilse}/")
    for _ in range(2):
        award_xp(table.gm.seat, [table.ilse], 1)
    assert told(table) == ["Ilse can afford the next step to Ride Pegasus 1: Ride Horse 1, for 1 XP."]
    assert "Ilse can afford Ride Horse 1" in table.player.read("home/")
    for skill in ("Ride Horse", "Ride Pegasus"):
        table.set_rank(table.gm, table.ilse, skill, 1)
    assert (goal(table), sorted(told(table))[-1]) == ("", "Ilse has reached their goal: Ride Pegasus 1.")


def test_a_goal_that_is_retired_or_hidden_ends_with_a_word(table):
    pin_goal(table.player.seat, table.ilse, "Law", 2)
    set_retired(table.gm.seat, [table.id_of("Law")], True)
    assert (goal(table), table.last_news()) == ("", "Ilse’s goal has ended: the GM has retired Law.")
    pin_goal(table.player.seat, table.ilse, "Painting", 2)
    save_skill(table.gm.seat, table.id_of("Painting"), secret=True)
    assert (goal(table), table.last_news()) == ("", "Ilse’s goal has ended: it is no longer in the library.")


def test_the_gm_is_warned_of_what_a_cure_or_a_lower_trait_makes_dormant(table):
    bells = add_insanity(table.gm.seat, table.ilse, "Bells", Degree.MINOR).pk
    award_xp(table.gm.seat, [table.ilse], 2)
    table.set_rank(table.gm, table.ilse, "Xenopsychology", 2)
    assert 'hx-confirm="That makes Xenopsychology 2 dormant.' in table.gm.read(f"characters/{table.ilse}/")
    asked = table.gm.api("GET", f"characters/{table.ilse}/dormancy/?insanity={bells}")
    assert asked.json() == {"dormant": ["Xenopsychology 2"]}


def test_a_goal_follows_a_change_of_prices_and_what_a_move_inflicts(table):
    def affordable():
        return table.sheet(table.ilse).character.affordable_step

    award_xp(table.gm.seat, [table.ilse], 1 - table.sheet(table.ilse).xp)
    pin_goal(table.player.seat, table.ilse, "Cooking", 4)
    assert affordable() == "Cooking 3"
    table.settings(rank_cost="escalating")
    assert affordable() == ""
    save_skill(table.gm.seat, None, name="Scrying", requires={1: {"insanity": "minor"}})
    pin_goal(table.player.seat, table.ilse, "Scrying", 1)
    table.write_move(name="Peek", when="x", then="y", for_everyone=True, changes=[{"insanity": "Voices"}])
    roll = table.make("Peek")
    assert affordable() == "Scrying 1"
    strike_roll(table.gm.seat, roll, "Cocked")
    assert affordable() == ""
