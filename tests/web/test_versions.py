"""A form from an older tab overwrites nothing."""

from bs4 import BeautifulSoup

from libraries.actions.offers import save_move, save_skill
from play.actions.handouts import save_handout
from tests.cast import fields_of, form_at, refused_fields


def test_older_settings_keep_what_has_changed_since_and_save_what_was_changed_in_them(table):
    old = form_at(table.gm, "settings/")
    table.settings(open_sheets=False, starting_xp=7)
    assert table.gm.post("settings/", **old | {"name": "The Coast"}).status_code == 302
    table.campaign.refresh_from_db()
    assert (table.campaign.name, table.campaign.open_sheets, table.campaign.starting_xp) == ("The Coast", False, 7)


def test_a_field_that_both_have_changed_is_refused_once_with_what_was_typed_kept(table):
    old = form_at(table.gm, "settings/")
    table.settings(starting_xp=7, open_sheets=False)
    page = table.gm.post("settings/", **old | {"starting_xp": 5})
    assert refused_fields(page) == ["starting_xp"] and "changed this to “7”" in page.text
    again = fields_of(BeautifulSoup(page.text, "html.parser").select_one("form.form"))
    assert table.gm.post("settings/", **again).status_code == 302
    table.campaign.refresh_from_db()
    assert (table.campaign.starting_xp, table.campaign.open_sheets) == (5, False)


def test_an_older_skill_keeps_the_requirements_that_were_added_since(table):
    law = table.id_of("Law")
    old = form_at(table.gm, path := f"library/skills/{law}/")
    needs = {"2": {"skill": table.id_of("History"), "at_least": 1}}
    save_skill(table.gm.seat, law, requires=needs)
    assert table.gm.post(path, **old | {"description": "Torts"}).status_code == 302
    skill = table.gm.api("GET", f"skills/{law}/").json()
    assert (skill["description"], list(skill["requires"])) == ("Torts", ["2"])


def test_a_skill_with_requirements_is_saved_from_a_fresh_form_unchanged(table):
    for skill in table.gm.results("skills/"):
        path = f"library/skills/{skill['id']}/"
        old = form_at(table.gm, path)
        save_skill(table.gm.seat, skill["id"], requires={}, imposes={})
        assert table.gm.post(path, **old).status_code == 302
        assert table.gm.api("GET", f"skills/{skill['id']}/").json()["requires"] == {}


def test_an_older_move_is_refused_once(table):
    move = table.move_id("Size Someone Up")
    old = form_at(table.gm, path := f"library/moves/{move}/")
    save_move(table.gm.seat, move, {"when": "you stare"}, whole=False)
    page = table.gm.post(path, **old)
    assert page.status_code == 422 and "somebody has changed this move" in page.text


def test_an_older_handout_is_not_pinned_again_for_those_it_was_taken_from(table):
    handout = save_handout(table.gm.seat, None, "A note", "Come\nalone.", ["everyone"])
    old = form_at(table.gm, path := f"journal/handouts/{handout.pk}/")
    save_handout(table.gm.seat, handout.pk, pinned_for=[])
    assert table.gm.post(path, **old | {"text": "Bring help."}).status_code == 302
    assert (table.player.results("handouts/"), table.gm.results("handouts/")[0]["text"]) == ([], "Bring help.")
