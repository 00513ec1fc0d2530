import pytest

from characters.actions.belongings import add_belonging
from play.actions.handouts import save_handout
from rules.refusal import Refusal


def belongings(person, character):
    return person.api("GET", f"characters/{character}/").json()["belongings"]


def test_other_players_see_conditions_and_not_possessions_or_counters(table):
    for kind, name in (("condition", "Limping"), ("possession", "A key"), ("counter", "Marks")):
        table.player.click(f"characters/{table.ilse}/belongings/", kind=kind, name=name)
    assert [belonging["name"] for belonging in belongings(table.player, table.ilse)] == ["Limping", "A key", "Marks"]
    assert [belonging["name"] for belonging in belongings(table.other, table.ilse)] == ["Limping"]
    assert table.last_news() == "Ilse has a new condition: Limping"


def test_each_tap_on_a_counter_counts_and_a_bad_number_changes_nothing(table):
    add_belonging(table.gm.seat, table.ilse, "counter", "Wounds", 1)
    path = f"characters/{table.ilse}/belongings/{belongings(table.gm, table.ilse)[0]['id']}/"
    for step in (1, 1, -1):
        table.player.click(path, step=step)
    assert table.player.click(path, value="lots").text == "Type a whole number."
    assert belongings(table.gm, table.ilse)[0]["value"] == 2
    with pytest.raises(Refusal, match="has that already"):
        add_belonging(table.gm.seat, table.ilse, "counter", "wounds")


def test_a_handout_is_read_by_those_that_it_is_pinned_for_who_are_told_once(table):
    def readers():
        return [bool(person.results("handouts/")) for person in (table.player, table.other)]

    def notices(person):
        return sum("handout" in entry.get("text", "") for entry in person.results("log/"))

    gm = table.gm.seat
    note = save_handout(gm, None, "A note", "Come alone.").pk
    assert readers() == [False, False]
    save_handout(gm, note, pinned_for=[table.player.seat.pk])
    save_handout(gm, note, text="Come armed.")
    assert readers() == [True, False] and (notices(table.player), notices(table.other)) == (1, 0)
    save_handout(gm, note, pinned_for=["everyone"])
    assert "Come armed." in table.other.read("journal/")
    save_handout(gm, note, pinned_for=[])
    assert readers() == [False, False]
