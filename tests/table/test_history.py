import csv
import io
import json
from datetime import UTC, datetime
from importlib import import_module

import pytest
from django.apps import apps
from markdown_it import MarkdownIt

from campaigns.models import Entry
from characters.actions.characters import change_character
from characters.actions.skills import award_xp
from play.actions.chat import remove_message, say
from play.actions.periods import end_session, start_session
from play.actions.rolls import reveal_roll, strike_roll
from play.models import Roll, Visibility
from rules.feats import Feat
from rules.refusal import Refusal
from rules.systems import Section
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty
from transfer.log_files import _cell


def found(person, query):
    return [entry["id"] for entry in person.results(f"history/?{query}")]


def counts(person, query=""):
    return person.api("GET", f"history/counts/?{query}").json()


def file(person, path):
    return b"".join(person.api("GET", path).streaming_content).decode()


def test_each_filter_finds_what_it_should(table):
    soup = table.roll(
        table.player, table.ilse, Attempt("Cooking", difficulty=Difficulty(("Wet wood",))), note="Élan soup"
    )
    start_session(table.gm.seat)
    sail = table.roll(table.gm, table.tomas, "Sailing", (6, 6, 6))
    said, free = (say(table.player.seat, text)[0].pk for text in ("100% soup", "/r d6 soup"))
    strike_roll(table.gm.seat, sail, "No boat")
    Entry.objects.filter(pk=soup).update(created_at=datetime(2020, 1, 1, 23, 30, tzinfo=UTC))
    wanted = {
        "": [free, sail, soup],
        "q=SOUP": [free, said, soup],
        "q=éLAN+wet+ilse": [soup],
        "q=%25": [said],
        "q=soup&kind=chat": [said],
        f"character={table.tomas}": [sail],
        f"player={table.other.seat.pk}": [sail],
        "rolled=Cooking": [soup],
        "rolled=Use+Skill": [sail, soup],
        "outcome=devils": [sail],
        "session=1": [free, sail],
        "struck=hidden": [free, soup],
        "until=2020-01-01": [soup],
        "until=2020-01-01&zone=Europe/Oslo": [],
        "since=2020-01-02&until=2020-01-02&zone=Europe/Oslo": [soup],
    }
    assert {query: found(table.other, query) for query in wanted} == wanted
    assert (
        table.other.api("GET", table.other.api("GET", "history/?q=soup&limit=2").json()["next"]).json()["results"][0][
            "id"
        ]
        == soup
    )
    remove_message(table.gm.seat, said)
    assert found(table.gm, "q=100") == [] and "Élan soup" in table.other.read(f"history/{soup}/")


@pytest.mark.parametrize(
    "query", ["session=9", "since=soon", "zone=../x", "kind=x", "q=%00", "since=2021-01-01&until=2020-01-01"]
)
def test_a_bad_filter_is_explained(table, query):
    assert table.player.api("GET", f"history/?{query}").status_code == 400
    assert 'class="refusal"' in table.player.client.get(f"/c/{table.id}/history/?{query}").text


def test_luck_goes_by_the_odds_that_each_roll_had_and_only_the_servers_dice_are_tested(mixed):
    mixed.settings(real_dice=True)
    rolls = [
        mixed.roll(mixed.player, mixed.ilse, rating, faces)
        for rating, faces in (("Cooking", (5, 5, 5)), ("Law", (1, 2, 3)))
    ]
    rolls.append(
        mixed.player.api("POST", "rolls/", {"character": mixed.ilse, "rating": "Law", "dice": [6, 6, 5]}).json()["id"]
    )
    strike_roll(mixed.gm.seat, mixed.roll(mixed.player, mixed.ilse), "Too soon")
    mixed.roll(mixed.player, mixed.ilse, Feat(Section.GRID, "Mental Power", careful=True), (1, 2))
    counted = counts(mixed.other, "outcome=strong")
    (dice,), (luck,) = counted["dice"], counted["luck"]
    assert {total["total"]: total["seen"] for total in dice["totals"] if total["seen"]} == {6: 1, 15: 1} and dice[
        "p_value"
    ] is None
    assert (luck["rolls"], luck["successes"]) == (3, 2)
    assert luck["expected"] == pytest.approx(sum(mixed.card(mixed.gm, entry)["chance"] for entry in rolls))


def test_a_concealed_outcome_and_hidden_numbers_answer_no_filter_and_enter_no_count(table):
    concealed = table.roll(table.player, table.ilse, faces=(6, 6, 6), visibility=Visibility.GM)
    assert found(table.player, "") == [concealed] and found(table.player, "outcome=devils") == []
    assert counts(table.player) == {"dice": [], "luck": []} and 'value="devils"' not in table.player.read("history/")
    assert "Devils" not in file(table.player, "history/file/csv/")
    ogre = table.build(table.gm, "Ogre", npc=True)
    change_character(table.gm.seat, ogre, shown="name")
    table.roll(table.gm, ogre, Attempt("Law", difficulty=Difficulty(("Xyzzy",))))
    assert (len(counts(table.other)["dice"]), counts(table.other)["luck"], found(table.other, "q=difficulty")) == (
        1,
        [],
        [],
    )
    reveal_roll(table.gm.seat, concealed)
    assert found(table.other, "outcome=devils") == [concealed]


def test_a_recap_has_its_sessions_extremes_xp_and_learning_as_far_as_the_viewer_knows(table):
    table.prepare_the_customs_house()
    table.roll(table.player, table.ilse, faces=(6, 6, 6))
    start_session(table.gm.seat, "Low water")
    fates = table.roll(table.player, table.ilse, faces=(1, 1, 1))
    table.consult(table.player, table.ilse, faces=(3, 4, 4))
    award_xp(table.gm.seat, [table.ilse], 2, "Bravery")
    table.set_rank(table.gm, table.ilse, "Law", 1)
    end_session(table.gm.seat)
    award_xp(table.gm.seat, [table.ilse], 1)
    hers, his = (person.api("GET", "history/sessions/1/").json() for person in (table.player, table.other))
    assert (hers["name"], hers["rolls"], [extreme["id"] for extreme in hers["extremes"]]) == (
        "Session 1: Low water",
        2,
        [fates],
    )
    assert [(gain["what"], gain["xp"]) for gain in his["awards"] + his["learned"]] == [("Bravery", 2), ("Law 1", None)]
    assert hers["findings"][0]["text"] in table.player.read("history/sessions/1/") and his["findings"] == []


def test_each_export_holds_every_entry_once_and_what_people_typed_stays_text(table, monkeypatch):
    monkeypatch.setattr("table.access.LONGEST_PAGE", 2)
    typed = ["=1+1", "@SUM(A1)", "-2", 'a,"b"\nc', "<b>*x*</b> [y](http://z) &amp; `q`"]
    ids = [say(table.player.seat, text)[0].pk for text in typed]
    rows = list(
        csv.DictReader(io.StringIO(file(table.other, "history/file/csv/?kind=chat").removeprefix("\ufeff"), newline=""))
    )
    assert [(row["id"], row["what"]) for row in rows] == list(
        zip(ids, ["'=1+1", "'@SUM(A1)", "'-2", *typed[3:]], strict=True)
    )
    assert (
        json.loads(file(table.other, "history/file/json/?kind=chat"))["entries"]
        == table.other.results("history/?kind=chat")[::-1]
    )
    html = MarkdownIt().render(file(table.other, "history/file/md/?kind=chat"))
    assert html.count("<li>") == 5 and "&lt;b&gt;*x*&lt;/b&gt; [y](http://z) &amp;amp; `q`" in html


def test_the_campaigns_file_has_all_of_the_game_and_nothing_that_lets_anyone_in(hamlet):
    hamlet.begin().to_night().declare("Tomas", "attack", "Rook")
    hamlet.to_dawn().gm.api("PUT", "discord/", {"url": "https://discord.com/api/webhooks/1/Xyzzy"})
    text = file(hamlet.gm, "file/")
    whole = json.loads(text)
    assert whole["entries"] == hamlet.gm.results("log/?limit=500")[::-1] and len(whole["characters"]) == 5
    assert whole["games"][0]["chapters"][0]["dawn"]["dead"] == ["Rook"]
    assert not any(
        secret in text for secret in ("Xyzzy", hamlet.invitation.code, hamlet.gm.token, hamlet.gm.user.password)
    )
    assert hamlet.gm.api("POST", "library/imports/", {"text": json.dumps(whole["library"])}).json()["changed"] == []


def test_free_dice_are_marked_as_such_and_whispered_like_any_message(table):
    entry, _ = say(table.player.seat, "/r 2d6+3 damage", to=["gm"], die=lambda sides: 4)
    card = table.card(table.gm, entry.pk)
    assert (card["text"], card["free_roll"]["expression"], card["free_roll"]["total"]) == ("damage", "2d6 + 3", 11)
    assert "Free roll" in table.player.read("log/") and "Free roll" not in table.other.read("history/")
    refused = table.player.api("POST", "messages/", {"text": "/r 2d6^3"})
    assert "not dice that Thrice knows" in refused.json()["text"][0] and table.last_news() == "damage"


def test_the_migration_indexes_old_entries(mixed):
    mixed.consult(mixed.player, mixed.ilse, note="Hm")
    mixed.roll(mixed.player, mixed.ilse, Feat(Section.GRID, "Mental Power", careful=True), (3,))
    stored = Roll.objects.order_by("entry__position").values_list("move_name", "rating_name", "careful")
    indexed = list(stored.all())
    Roll.objects.update(move_name="", rating_name="", careful=False)
    import_module("play.migrations.0004_index_the_log").index(apps, None)
    assert list(stored.all()) == indexed
    assert Entry.objects.filter(searched__startswith="hm ilse consult knowledge").count() == 1


@pytest.mark.parametrize("typed", ["/msg Maren hi", "/blindroll d20"])
def test_a_command_from_another_program_is_not_said_aloud(table, typed):
    with pytest.raises(Refusal, match="The commands are"):
        say(table.player.seat, typed)
    assert found(table.other, "kind=all&q=" + typed.split()[1]) == []


def test_a_formula_after_a_semicolon_stays_text_where_a_spreadsheet_splits_there():
    assert _cell("x;=1+1;\n@A1") == "x;'=1+1;\n'@A1"
