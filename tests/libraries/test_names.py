"""Names as people type them, in a library and for accounts."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from accounts.actions import create_account
from accounts.models import User
from libraries.access import library_for
from libraries.actions.copying import duplicate_entry
from libraries.actions.offers import save_skill
from libraries.contents import Contents
from libraries.merging import merged
from rules.refusal import Refusal
from transfer.files import read_library_file
from transfer.imports import apply, preview


def test_a_skill_is_found_and_taken_whatever_its_apostrophe_and_searched_without_its_accents(table):
    skill = save_skill(table.gm.seat, None, name="Thieves' Électricité")
    assert table.id_of("thieves’ électricité") == skill.id
    with pytest.raises(Refusal, match="already a skill"):
        save_skill(table.gm.seat, None, name="Thieves’ Électricité")
    assert "Électricité" in table.player.read("library/search/", q="electricite")
    apply(table.gm.user, table.gm.seat, read_library_file("Thieves’ Électricité: Sparks".encode()))
    assert library_for(table.gm.seat).skills[skill.id].description == "Sparks"


def test_two_names_that_were_stored_as_two_stay_two():
    twins = {"skills": ["O'Neil Lore", "O’Neil Lore"]}
    library = merged(merged(Contents(), twins), twins).offers
    assert [library.find(name).name for name in twins["skills"]] == twins["skills"] and len(library.skills) == 2


def test_accounts_do_not_differ_by_an_apostrophe_and_two_that_did_both_sign_in(db):
    for name in ("D’Arcy", "O'Neil", "O’Neil"):
        User.objects.create(name=name, folded_name=name.lower())
    import_module("accounts.migrations.0003_one_style_of_apostrophe").rekey(
        apps, SimpleNamespace(connection=connection)
    )
    found = [User.objects.called(name).name for name in ("d'arcy", "O'Neil", "O’Neil")]
    assert found == ["D’Arcy", "O'Neil", "O’Neil"]
    with pytest.raises(Refusal, match="already called"):
        create_account("D'Arcy")


def test_every_skill_of_a_long_list_can_be_retired_and_brought_back(table):
    apply(table.gm.user, table.gm.seat, read_library_file("\n".join(f"Zither {n}" for n in range(160)).encode()))
    assert "Retire Zither 159" in table.gm.read("library/", page=2)
    assert "Retire Zither 159" in table.gm.read("library/search/", q="zither 159")
    second_page = f"/c/{table.id}/library/?page=2"
    retire = f"library/retire/{table.id_of('Zither 159')}/"
    assert table.gm.click(retire, {"Referer": second_page}, retired="yes")["Location"] == second_page
    assert "Bring back Zither 159" in table.gm.read("library/")
    notes = preview(table.gm.seat, read_library_file(b"Zither 159")).notes
    assert notes == ("Retired here, and staying so until you bring them back: Zither 159.",)


def test_a_copy_of_a_granted_move_is_granted_alike_and_is_not_for_sale(table):
    grants = [{"skill": "Cooking", "rank": 4}]
    move = table.write_move(name="Feast", when="you cook", then="All eat.", granted_by=grants)
    _, copy = duplicate_entry(table.gm.seat, move)
    moves = library_for(table.gm.seat).moves
    assert (moves[copy].granted_by, moves[copy].price) == (moves[move].granted_by, None)


def test_a_preview_gives_a_moves_requirements_in_words(table):
    table.write_move(name="Feast", when="you cook", then="All eat.", cost=1)
    file = b"moves:\n- {name: Feast, when: you cook, then: All eat., cost: 1, requires: {skill: Law, at_least: 2}}"
    (change,) = preview(table.gm.seat, read_library_file(file)).changed
    assert [(key, "at least" in after, "Law" in after) for key, _, after in change.in_words] == [
        ("requires", False, True)
    ]
