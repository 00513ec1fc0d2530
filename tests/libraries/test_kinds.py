"""What holds for every kind of entry, so that a new one is held to it too."""

import json

import pytest
from django.apps import apps
from django.urls import reverse

import libraries.kinds
from libraries import models
from libraries.kinds import KINDS, moves
from libraries.shapes import json_schema
from rules.three_d6.move_notation import KEYS as MOVE_KEYS
from tests.libraries.write_the_schema import SCHEMA_FILE


def test_the_served_schema_is_the_one_that_the_kinds_give():
    served = json.loads(SCHEMA_FILE.read_text(encoding="utf-8"))
    assert served == json_schema(), "Run python -m tests.libraries.write_the_schema"


def test_no_two_kinds_define_the_same_part_of_the_schema():
    names = ["name", *(name for kind in KINDS for name in (kind.noun.lower(), *kind.definitions))]
    assert len(names) == len(set(names))


def test_a_move_has_the_keys_that_the_rules_read():
    assert set(moves.KIND.keys) == MOVE_KEYS


def test_every_table_of_entries_belongs_to_a_kind():
    assert {model for model in apps.get_models() if issubclass(model, models.Listed)} == {kind.model for kind in KINDS}


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.section)
def test_each_kind_has_a_module_named_for_its_section_and_an_editor(kind):
    assert getattr(libraries.kinds, kind.section).KIND is kind
    assert reverse(kind.editor, args=["campaign", "entry"]).endswith(f"/library/{kind.section}/entry/")
