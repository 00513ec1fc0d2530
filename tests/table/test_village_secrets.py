"""For a player who is not involved, games that differ only in their secrets are the same."""

import re

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from markupsafe import escape

from campaigns.actions.seats import mark_read
from campaigns.models import Entry
from characters.actions.characters import change_character
from libraries.actions.roles import save_role
from play.actions.chat import say
from play.village import nights, votes
from table.live.cursors import cursor_at
from tests.cast import AWKWARD

pytestmark = pytest.mark.once

ID = re.compile(r"(?<![a-z0-9])[a-z2-9]{14}(?![a-z0-9])")
VARYING = re.compile(r'gAAAA[\w-]+|csrfmiddlewaretoken" value="\w+|\d\d:\d\d[\d:.]*')
PAGES = ("", "village/desk/", "log/", "log/updates/", "log/stream/", "inbox/", "screen/", "library/roles/", "summons/")
REPLIES = (
    "",
    "village/",
    "village/games/",
    "village/fights/",
    "log/",
    "stream/",
    "inbox/",
    "bookmark/",
    "roles/",
    "history/?kind=all",
)


class Onlooker:
    """Fetches all that Rook's player can, and follows the stream from where it last left off."""

    def __init__(self, hamlet):
        self.hamlet, self.person, self.served, self.ids = hamlet, hamlet.fourth, [], {}
        self.cursor = cursor_at(hamlet.id, 0)

    def look(self):
        hamlet, person = self.hamlet, self.person
        both = ["characters/", f"characters/{hamlet.tomas}/", f"village/games/{hamlet.state(person)['id']}/"]
        pages = {path: person.get(path, cursor=self.cursor) for path in (*PAGES, *both)}
        pages |= {
            f"api {address}": person.api("GET", address, headers={"Last-Event-ID": self.cursor})
            for address in (*REPLIES, *both)
        }
        pages["the GM's TV"] = hamlet.gm.get("tv/")
        self.cursor = pages["api log/"]["Stream-Cursor"]
        self.served.append(
            {ID.sub("", path): (reply.status_code, self._plain(reply.text)) for path, reply in pages.items()}
        )

    def _plain(self, text):
        """Ids are numbered as they are met, so that a different one in the same place still shows."""
        return ID.sub(lambda id: f"#{self.ids.setdefault(id[0], len(self.ids))}", VARYING.sub("", text))


def play(hamlet, roles, first_night, bid, second_night):
    with transaction.atomic():
        rook = Onlooker(hamlet.begin(roles))
        mark_read(rook.person.seat, Entry.objects.latest("position").pk)
        hamlet.to_night()
        rook.look()
        first_night()
        rook.look()
        hamlet.to_dawn()
        fight = hamlet.fight("Bram", "Tomas", "bids", bid)
        votes.call_vote(hamlet.gm.seat)
        votes.cast_ballot(hamlet.player.seat, hamlet.ids["Ilse"], hamlet.ids["Wren"])
        rook.look()
        hamlet.gm.api("POST", f"village/fights/{fight}/leave/", {"given": False})
        votes.close_vote(hamlet.gm.seat)
        hamlet.to_night()
        second_night()
        hamlet.to_dawn()
        say(hamlet.third.seat, f"It was {roles}", to=["dead"])
        rook.look()
        for_the_gm = hamlet.state(hamlet.gm)
        transaction.set_rollback(True)
    return rook.served, for_the_gm


def test_two_games_that_differ_in_hidden_roles_and_unreported_deeds_are_served_alike(hamlet):
    hamlet.settings(reveal_the_dead=False, damage_rule="levels")
    assert all(person.token and person.client for person in hamlet.playing.values())  # Outside what is rolled back.

    def busy_night():
        """Ilse is wounded by a Werewolf."""
        say(hamlet.other.seat, "The Doctor", to=["team"])
        hamlet.declare("Tomas", "attack", "Rook")
        hamlet.declare("Tomas", "attack", "Ilse", defence_bid=7)
        hamlet.declare("Wren", "village_ability", "Bram")
        hamlet.declare("Ilse", "night_ability", "Rook")
        hamlet.declare("Bram", "own_words", "Rook", words="I listen at the door")
        nights.amend(hamlet.gm.seat, {hamlet.ids["Bram"]: {"ruling": "Snoring"}})

    def quiet_night():
        """Ilse bruises herself, in a bungled attack."""
        hamlet.declare("Ilse", "attack", "Tomas")

    def wolves_fall_out():
        hamlet.declare("Tomas", "attack", "Wren", attack_bid=3)

    def wren_dies_and_no_killer_is_left():
        hamlet.declare("Ilse", "attack", "Rook")
        hamlet.declare("Wren", "village_ability", "Ilse")
        nights.amend(hamlet.gm.seat, {hamlet.ids["Wren"]: {"harm": 3}})

    one, gm_one = play(
        hamlet, {"Tomas": "Werewolf", "Wren": "Werewolf", "Ilse": "Seer"}, busy_night, 9, wolves_fall_out
    )
    other, gm_other = play(
        hamlet, {"Wren": "Cultist", "Bram": "Hunter"}, quiet_night, 0, wren_dies_and_no_killer_is_left
    )
    assert (gm_one["last_team"], gm_other["last_team"]) == ("", "One team is left: the village.")
    assert "Ilse is hurt." in one[2]["api stream/"][1] and "Wren is dead." in one[3][""][1]
    for moment, (these, those) in enumerate(zip(one, other, strict=True)):
        assert [status for status, _ in these.values()].count(200) == len(these) - 3
        for path in these:
            assert these[path] == those[path], (moment, path)


def test_outside_the_cover_a_werewolfs_own_page_is_a_villagers(hamlet):
    assert hamlet.other.client and hamlet.other.token

    def uncovered(roles):
        with transaction.atomic():
            hamlet.begin(roles).to_night().to_dawn().to_night()
            if "Tomas" in roles:
                say(hamlet.third.seat, "The Doctor", to=["team"])
            say(hamlet.gm.seat, f"You are one of {roles}", to=[hamlet.other.seat.pk])
            page = hamlet.other.read("")
            transaction.set_rollback(True)
        cover = r'<details id="cover.*?</summary>.*?</details>\s*(?=</section>)'
        hidden = rf'(?s){cover}|<article[^>]* secret"[^>]*>.*?</article>'
        page = re.sub(r'(?s)<details class="grow fold covered">.*?</details>', "", page)
        return "".join(ID.sub("", VARYING.sub("", re.sub(hidden, "", page))).split())

    assert uncovered({"Tomas": "Werewolf", "Wren": "Werewolf"}) == uncovered({"Wren": "Werewolf"})


def test_awkward_names_and_words_stay_text_through_a_whole_game(hamlet):
    save_role(hamlet.gm.seat, None, name=AWKWARD, kind="night", ability=AWKWARD, team=AWKWARD, description=AWKWARD)
    change_character(hamlet.gm.seat, hamlet.ilse, name=AWKWARD)
    pages = [hamlet.gm.read(""), hamlet.player.read("library/roles/")]

    def look():
        pages.extend(person.read("") for person in (hamlet.gm, hamlet.player))

    hamlet.begin({"Ilse": AWKWARD}).to_night()
    hamlet.playing[AWKWARD] = hamlet.player
    say(hamlet.player.seat, AWKWARD, to=["team"])
    hamlet.declare(AWKWARD, "night_ability", "Wren", words=AWKWARD)
    look()
    nights.amend(hamlet.gm.seat, {hamlet.ids[AWKWARD]: {"ruling": AWKWARD, "harm": 1}})
    hamlet.step("close")
    look()
    hamlet.to_dawn().fight("Wren", AWKWARD)
    votes.call_vote(hamlet.gm.seat)
    votes.cast_ballot(hamlet.player.seat, hamlet.ids[AWKWARD], hamlet.ids[AWKWARD])
    look()
    pages.append(hamlet.other.read(f"village/games/{hamlet.step('end').json()['id']}/"))
    assert all(escape(AWKWARD) in page and not re.search(r'Néil <b>|Jinx "Chef|&amp;(#34|lt);', page) for page in pages)


def test_the_villages_queries_do_not_grow_with_its_nights_or_fights(hamlet):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert hamlet.gm.read("") and hamlet.other.read("") and hamlet.state(hamlet.other)
        return len(made)

    def another_day():
        hamlet.to_night().to_dawn().fight("Ilse", "Tomas", "dice", faces=(2, 1))

    hamlet.begin()
    another_day()
    _, before = queries(), queries()
    for _ in range(2):
        another_day()
    assert queries() == before
