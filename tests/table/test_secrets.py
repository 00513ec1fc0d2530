"""What is hidden leaves no trace for other players, and what people type stays text."""

import re

import pytest
from django.utils.html import escape

from accounts.actions import rename
from campaigns.actions.seats import add_seat
from characters.actions.characters import change_character
from characters.actions.insanities import add_insanity
from characters.actions.petitions import propose_skill
from libraries.actions.offers import save_skill, save_trait
from play.actions.chat import say
from play.actions.rolls import strike_roll
from play.models import Visibility
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty
from rules.three_d6.requirements import Degree
from table.live.cursors import cursor_at
from tests.cast import AWKWARD
from tests.thrice.test_every_url import EXPECTED, MEMBERS, furnish, url_of

SECRET = "Xyzzy"


def all_that_is_served(person, things, since):
    """Every page, stream and API reply that this person can fetch, by URL."""
    served = {}
    for name in (key.split()[0] for key in EXPECTED if key.endswith(" GET")):
        url = url_of(name, things)
        if name.startswith("api:"):
            response = person.api("GET", url.removeprefix("/api/v1"), headers={"Last-Event-ID": since})
        else:
            response = person.get(url, cursor=since, character=things["character_id"])
        # An error page holds no secret either, so it must not pass for the real one.
        assert response.status_code == 200 or EXPECTED[f"{name} GET"][0] != MEMBERS or name.endswith("character"), url
        served[url] = response.text
    return served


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
    for character in (table.ilse, table.tomas, table.campaign.characters.get(name=SECRET).pk):
        for url, text in all_that_is_served(table.other, things | {"character_id": character}, since).items():
            assert SECRET not in text and not any(roll in text for roll in rolls), url


def test_hidden_entries_leave_no_gap_to_count(table):
    things = furnish(table)
    table.campaign.refresh_from_db()
    since = cursor_at(table.id, table.campaign.counter)

    def served():
        tokens = re.compile(r'gAAAA[\w-]+|csrfmiddlewaretoken" value="\w+')
        return {url: tokens.sub("", text) for url, text in all_that_is_served(table.other, things, since).items()}

    assert table.other.token  # Made first, since the account page lists it.
    before = served()
    plant(table)
    assert served() == before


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
    served = all_that_is_served(getattr(table, who), things, cursor_at(table.id, 0))
    for url, text in served.items():
        assert "/api/" in url or not re.search(r'Néil <b>|Jinx "Chef|&amp;(quot|lt);', text), url
    assert escape(AWKWARD) in served[f"/c/{table.id}/"]
    assert getattr(table, who).results("characters/")[0]["name"] == AWKWARD
