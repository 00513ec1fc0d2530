import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.actions.seats import add_seat
from campaigns.writing import writing
from characters.actions.belongings import add_belonging
from characters.actions.insanities import add_insanity
from characters.actions.petitions import propose_skill
from characters.actions.skills import award_xp
from characters.sections.timeline.actions import grant_edge
from libraries.actions.lore import save_subject
from libraries.actions.offers import save_skill, save_trait
from play.actions.archives import tell
from play.actions.asks import ask_for_rolls
from play.actions.chat import say
from play.actions.flips import use_language
from play.actions.handouts import save_handout
from play.actions.rolls import reveal_roll, strike_roll
from play.models import Visibility
from rules.feats import Feat
from rules.systems import Section
from rules.three_d6.attempts import Attempt
from rules.three_d6.languages import Use
from rules.three_d6.requirements import Degree
from table.live.batches import LARGEST
from table.live.cursors import cursor_at
from tests.server import events


def now(table):
    table.campaign.refresh_from_db()
    return cursor_at(table.id, table.campaign.counter)


def announce(table, count):
    with writing(table.gm.seat) as write:
        for number in range(count):
            write.announce(f"News {number}")


def test_paging_neither_repeats_nor_skips_while_entries_arrive(table):
    for number in range(25):
        table.roll(table.player, table.ilse, note=str(number))
        table.roll(table.gm, table.ilse, visibility=Visibility.GM)
    notes, onward = [], "rolls/?limit=10"
    while onward:
        page = table.other.api("GET", onward).json()
        notes, onward = notes + [roll["note"] for roll in page["results"]], page["next"]
        table.roll(table.player, table.ilse, note="late")
    assert notes == [str(number) for number in reversed(range(25))]


def test_the_page_leads_through_older_entries_to_the_beginning(table):
    announce(table, 70)
    html, shown = table.player.read(""), []
    while True:
        shown += re.findall(r"News (\d+)", html)
        if not (older := re.search(r'hx-get="([^"]*)\?before=(\w+)"', html)):
            break
        html = table.player.read(older[1], before=older[2])
    assert shown == [str(number) for number in reversed(range(70))] and "The story begins here" in html


def test_a_hidden_entry_is_no_place_to_page_from(table):
    hidden = table.roll(table.gm, table.ilse, visibility=Visibility.GM)
    replies = [table.other.api("GET", f"log/?before={entry}") for entry in (hidden, "unknown")]
    assert replies[0].status_code == 400 and replies[0].json() == replies[1].json()


def test_a_page_catches_up_in_log_order_and_is_told_what_is_new_to_it(table):
    hidden = table.roll(table.gm, table.ilse, visibility=Visibility.GM)
    since = now(table)
    first, second = table.roll(table.player, table.ilse), table.roll(table.player, table.ilse)
    strike_roll(table.gm.seat, first, "Too soon")
    reveal_roll(table.gm.seat, hidden)
    update = table.other.get("log/updates/", cursor=since).json()
    assert [(card["id"], card["new"]) for card in update["cards"]][:3] == [
        (hidden, False),
        (first, True),
        (second, True),
    ]
    assert table.other.get("log/updates/", cursor=update["cursor"]).json()["cards"] == []


def test_a_page_that_missed_too_much_or_has_a_strange_cursor_is_told_to_reload(table):
    since = now(table)
    announce(table, LARGEST + 1)
    for cursor in (since, "junk", "é", cursor_at("elsewhere", 1), cursor_at(table.id, 10**6)):
        assert table.player.get("log/updates/", cursor=cursor).json()["reload"]


def test_the_api_stream_resumes_after_any_event(table):
    since = table.other.api("GET", "log/")["Stream-Cursor"]
    opening_id = table.other.api("GET", "stream/").text.removeprefix("id: ").strip()
    first = table.roll(table.player, table.ilse, note="first")
    table.roll(table.player, table.ilse, note="second")
    strike_roll(table.gm.seat, first, "Too soon")

    def after(cursor):
        return list(events(table.other.api("GET", "stream/", headers={"Last-Event-ID": cursor}).text.split("\n")))

    heard = after(since)
    assert [(event["data"]["note"], event["data"]["struck"]) for event in heard] == [("second", False), ("first", True)]
    assert [event["data"] for event in after(opening_id)] == [event["data"] for event in heard]
    assert [event["data"] for event in after(heard[0]["id"])] == [heard[1]["data"]]
    assert table.other.api("GET", "stream/", headers={"Last-Event-ID": "junk"}).status_code == 400


def grow(table, round_number):
    gm = table.gm.seat
    table.settings(preset="3d6")
    save_trait(gm, None, name=f"Trait {round_number}")
    skill = save_skill(gm, None, name=f"Skill {round_number}", requires={2: {"skill": "Law"}})
    friend = table.build(table.gm, f"Friend {round_number}", {"Law": 1}, seat=add_seat(gm, f"Seat {round_number}").pk)
    award_xp(gm, [table.ilse], 2)
    table.set_rank(table.gm, table.ilse, skill.name, 1)
    add_insanity(gm, table.ilse, f"Fear {round_number}", Degree.MINOR)
    table.roll(table.gm, friend)
    say(gm, "Psst", to=[table.player.seat.pk])
    propose_skill(table.player.seat, table.ilse, f"Wish {round_number}")
    rule = {"when": "you wait", "then": "Pick.", "options": ["A", "B"], "pick": 1, "tokens": {"count": 1}}
    table.make(table.write_move(name=f"Move {round_number}", for_everyone=True, **rule))
    save_subject(gm, None, name=f"Lore {round_number}", skills=["History"], fragments="Old.", secrets=["Older."])
    table.consult(table.player, table.ilse, f"Lore {round_number}", faces=(5, 5, 5))
    tell(gm, table.ilse, f"Lore {round_number}", [table.secret_of(f"Lore {round_number}")])
    ask_for_rolls(gm, [table.ilse, friend], Attempt("Law"))
    use_language(table.player.seat, table.ilse, "Common Speech", Use.EAVESDROP)
    add_belonging(gm, friend, "counter", "Marks")
    save_handout(gm, None, f"Note {round_number}", "", [table.player.seat.pk])
    table.settings(preset="custom")
    table.live(friend)
    table.allocate(friend)
    grant_edge(gm, table.ilse, f"Domain {round_number}", "divine")
    ask_for_rolls(gm, [table.ilse, friend], Feat(Section.GRID, "Mental Power"))
    table.roll(table.gm, friend, Feat(Section.GRID, "Mental Power", careful=True), (3,))


@pytest.mark.parametrize("who", ["gm", "player"])
@pytest.mark.once
def test_query_counts_do_not_grow_with_the_log_the_library_or_the_party(table, who):
    person, sheet, start = getattr(table, who), f"characters/{table.ilse}/", cursor_at(table.id, 0)
    requests = {
        path: lambda path=path: person.get(path, cursor=start)
        for path in (
            "",
            "desk/",
            "log/",
            "log/updates/",
            "characters/",
            sheet,
            "library/",
            "people/",
            "inbox/",
            "journal/",
            "library/moves/",
            *["screen/", "library/knowledge/"] * (who == "gm"),
        )
    }
    requests |= {
        f"api {path}": lambda path=path: person.api("GET", path, headers={"Last-Event-ID": start})
        for path in (
            "log/",
            "rolls/",
            "stream/",
            "characters/",
            sheet,
            "skills/",
            "seats/",
            "inbox/",
            "requests/",
            "journal/",
            "handouts/",
        )
    }
    requests["roll"] = lambda: person.click("roll/", character=table.ilse, pick=table.move_id("Trust to Luck"))

    def counts():
        counted = {}
        for name, request in requests.items():
            with CaptureQueriesContext(connection) as queries:
                assert request().status_code in (200, 204)
            counted[name] = len(queries)
        return counted

    grow(table, 0)
    counts()  # The first requests also make the session and the token.
    small = counts()
    for round_number in range(1, 7):
        grow(table, round_number)
    assert counts() == small


def test_a_bookmark_counts_what_is_unread_and_moves_only_forward(table):
    first, second = (table.roll(table.player, table.ilse) for _ in range(2))
    hidden = table.roll(table.player, table.ilse, visibility=Visibility.ROLLER)
    assert table.other.api("PUT", "bookmark/", {"entry": first}).json() == {"entry": first, "unread": 1}
    assert f'data-read="{first}" data-unread="1"' in table.other.read("")
    assert table.other.api("PUT", "bookmark/", {"entry": hidden}).status_code == 400
    marks = [table.other.api("PUT", "bookmark/", {"entry": entry}).json() for entry in (second, first)]
    assert marks == [{"entry": second, "unread": 0}] * 2
