from html.parser import HTMLParser

import pytest

from libraries.access import library_for
from libraries.actions.offers import save_language, save_move
from rules.refusal import Refusal
from rules.three_d6.move_notation import write_move
from tests.cast import SAMPLE
from tests.rules.sheets import read_library


class Fields(HTMLParser):
    """What a browser would send for a page's fields."""

    def __init__(self, html):
        super().__init__()
        self.sent, self.select = {}, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "input" and "name" in attrs:
            self.sent[attrs["name"]] = attrs.get("value") or ""
        elif tag == "select":
            self.select = attrs["name"]
        elif tag == "option" and (self.select not in self.sent or "selected" in attrs):
            self.sent[self.select] = attrs["value"]


def test_every_sample_and_starter_move_passes_through_the_form_unchanged(table):
    coast = read_library(SAMPLE)
    for move in coast.moves.values():
        save_move(table.gm.seat, None, write_move(move, coast.name_of))
    before = library_for(table.gm.seat).moves
    for move in before:
        path = f"library/moves/{move}/"
        assert table.gm.post(path, **Fields(table.gm.read(path)).sent).status_code == 302
    as_written = [
        [write_move(move, str) | {"cost": move.price} for move in moves.values()]
        for moves in (before, library_for(table.gm.seat).moves)
    ]
    assert len(before) == 16 and as_written[0] == as_written[1]


def test_a_refused_move_keeps_all_that_was_typed_and_says_why_at_the_part(table):
    sent = Fields(table.gm.read("library/moves/new/")).sent
    sent |= {"m.name": "Sing", "m.words": "you sing", "m.strong.then": "They weep.", "m.failure.then": "They leave."}
    refused = table.gm.post("library/moves/new/", **sent)
    assert (
        refused.status_code == 422
        and Fields(refused.text).sent.items() >= {k: v for k, v in sent.items() if k.startswith("m.")}.items()
    )
    assert (
        refused.text.index("m.weak.then")
        < refused.text.index("Say what happens")
        < refused.text.index("m.failure.then")
    )


def test_changing_the_dice_keeps_the_outcomes_that_no_longer_suit_them(table):
    sent = {"m.dice": "coin", "m.strong.then": "They weep.", "edit": ""}
    kept = Fields(table.gm.click("library/moves/new/", **sent).text).sent
    assert kept["m.strong.then"] == "They weep." and "m.heads.then" in kept


def test_the_api_changes_only_the_keys_that_are_sent(table):
    path = f"moves/{table.move_id('Scrounge')}/"
    changed = table.gm.api("PATCH", path, {"tokens": None, "when": "you dig"}).json()
    assert (changed["when"], changed["roll"], "tokens" in changed) == ("you dig", "d6/2", False)
    assert "strong" in table.gm.api("PATCH", path, {"strong": {"then": "So."}}).json()


@pytest.mark.parametrize("name", ["scrounge", "Basic Move"])
def test_two_moves_cannot_share_a_name(table, name):
    with pytest.raises(Refusal, match="Pick another name"):
        table.write_move(name=name, when="you wait", then="Time passes.")


def test_there_is_one_common_tongue(table):
    save_language(table.gm.seat, table.id_of("The Old Tongue"), starting=True)
    assert [language["name"] for language in table.player.results("languages/") if language["common"]] == [
        "The Old Tongue"
    ]
    assert [language.name for language in table.sheet(table.ilse).skill_sheet.languages] == ["The Old Tongue"]


def test_a_subject_and_an_archive_are_written_in_the_browser(table):
    history = table.id_of("History")
    fields = {
        "name": "The quay",
        "topic": "Local History",
        "obscurity": 2,
        "skills": [history],
        "secrets": "One\r\n\r\nTwo",
        "depth_2": "Old",
    }
    assert "cannot be both" in table.gm.post("library/subjects/new/", **fields, tenuous=[history]).text
    table.gm.post("library/subjects/new/", **fields)
    (subject,) = table.gm.results("subjects/")
    assert (subject["skills"], subject["secrets"], subject["depths"]) == (["History"], ["One", "Two"], {"2": "Old"})
    (topic,) = (name for name in Fields(table.gm.read("library/archives/new/")).sent if name.startswith("topic_"))
    table.gm.post("library/archives/new/", name="The chapel", **{topic: "0"})
    (archive,) = table.gm.results("archives/")
    assert archive["topics"] == {"Local History": 0}
    assert Fields(table.gm.read(f"library/archives/{archive['id']}/")).sent[topic] == "0"
