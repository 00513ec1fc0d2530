import pytest

from journal.actions.pages import delete_page, save_page
from journal.actions.sessions import write_session_page
from play.actions.periods import start_session
from rules.refusal import NotYours


@pytest.mark.parametrize("has_a_hidden_page", [False, True])
def test_a_players_page_takes_none_of_the_gms_links_with_it_when_it_is_renamed(table, has_a_hidden_page):
    if has_a_hidden_page:
        table.write("Vane", "The traitor.", "gm")
    quay = table.write("Quay", "Ask [[Vane]].")
    own = save_page(table.player.seat, None, title="Vane", text="Who?")
    save_page(table.player.seat, own.pk, title="My suspicions")
    for reader in (table.gm, table.player):
        assert f'{own.pk}/">My suspicions</a>.' not in reader.read(f"journal/pages/{quay}/")
    assert table.player.results(f"pages/{own.pk}/mentions/") == []


def test_whoever_begins_a_recap_cannot_delete_it(table):
    start_session(table.gm.seat)
    recap = write_session_page(table.player.seat, 1, "recap", "We won.")
    with pytest.raises(NotYours):
        delete_page(table.player.seat, recap.pk)


def test_the_form_of_a_handout_still_pins_it_and_keeps_what_was_typed_when_it_refuses(table):
    table.gm.post("journal/handouts/new/", title="Map", text="North.", base="", pinned_for="everyone")
    assert [page["title"] for page in table.player.results("pages/")] == ["Map"]
    assert "South." in table.gm.post("journal/handouts/new/", title="", text="South.").text
