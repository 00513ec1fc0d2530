"""A program written against a release keeps working. Each folder of tests/samples/releases stays as it is for good."""

import copy
import json

import pytest

from tests.cast import browser
from tests.promises import surface
from tests.promises.breaks import ApiBreaks, command_breaks, python_breaks, takes_the_same_calls

pytestmark = pytest.mark.once


@pytest.fixture(params=surface.RELEASES, ids=lambda folder: folder.name)
def release(request):
    folder = request.param
    kept = json.loads((folder / "surface.json").read_text(encoding="utf-8"))
    return kept | {"openapi": json.loads((folder / "openapi.json").read_text(encoding="utf-8"))}


def test_every_address_takes_the_methods_that_it_took(release):
    routes = surface.routes()
    lost = {address: set(methods) - set(routes.get(address, ())) for address, methods in release["routes"].items()}
    assert {address: methods for address, methods in lost.items() if methods} == {}


def test_the_api_takes_what_it_took_and_gives_what_it_gave(release):
    assert list(ApiBreaks(release["openapi"], browser().get("/api/v1/schema/").json())) == []


def test_commands_keep_their_flags(release):
    assert list(command_breaks(release["commands"], surface.commands())) == []


def test_settings_keep_their_names(release):
    assert set(release["environment"]) <= set(surface.environment_names())
    assert set(release["settings"]) <= set(surface.setting_names())


def test_python_names_stay_and_take_the_same_calls(release):
    assert list(python_breaks(release["python"])) == []


def test_no_released_migration_is_changed(release):
    assert release["migrations"].items() <= surface.migration_digests().items()


@pytest.mark.parametrize(
    ("after", "holds"),
    [
        ("seat, name=, *, preset=", True),
        ("seat, name=, more=, *, preset=, library=", True),
        ("seat=, name=, preset=", True),
        ("seat, name, *, preset=", False),
        ("seat, title=, *, preset=", False),
        ("name=, seat=, *, preset=", False),
        ("seat, *, name=, preset=", False),
        ("seat, name=", False),
        ("seat, name=, *, preset=, library", False),
    ],
)
def test_the_guard_knows_which_changes_of_arguments_break_a_call(after, holds):
    assert takes_the_same_calls("seat, name=, *, preset=", after) is holds


def test_the_guard_notices_a_name_or_a_flag_that_has_gone():
    assert len(list(python_breaks({"rules.dice:gone": None, "rules.gone:roll": None, "rules.words:fold": "a, b"}))) == 3
    fewer = copy.deepcopy(surface.commands())
    del fewer["thrice serve"]["--demo"]
    assert list(command_breaks(surface.commands(), fewer)) == ["thrice serve --demo has gone"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda schemas: schemas["Character"]["properties"].pop("name"),
        lambda schemas: schemas["Character"]["required"].remove("name"),
        lambda schemas: schemas["Character"]["properties"]["name"].update(type="integer"),
        lambda schemas: schemas["Character"]["properties"]["name"].update(nullable=True),
        lambda schemas: schemas["CharacterState"]["enum"].pop(),
        lambda schemas: schemas["TokenRequest"]["required"].append("expiry"),
        lambda schemas: schemas["TokenRequest"]["properties"]["name"].update(minLength=3),
    ],
)
def test_the_guard_notices_a_field_of_the_api_that_has_changed(release, spoil):
    changed = copy.deepcopy(release["openapi"])
    spoil(changed["components"]["schemas"])
    assert list(ApiBreaks(release["openapi"], changed))
