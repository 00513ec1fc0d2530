"""Schemathesis makes bodies and queries from the schema. Ids in paths are real, so that they get past the door."""

import json

import pytest
import schemathesis
from django.db import transaction
from django.urls import resolve
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.cast import browser
from tests.thrice.fixtures import furnish
from tests.thrice.urls import OK, filled, line_for, set_the_scene, url_of

SHARES = 4


@pytest.fixture(scope="module")
def operations():
    schema = schemathesis.openapi.from_dict(browser().get("/api/v1/schema/").json())
    operations = [result.ok() for result in schema.get_all_operations()]
    return [operation for operation in operations if operation.body or operation.query]


@pytest.mark.once
@pytest.mark.parametrize("share", range(SHARES))
def test_schemathesis_finds_no_server_error(table, operations, request, share):
    things, statuses = furnish(table), set()
    assert table.gm.token and table.player.token  # Made outside what is rolled back.
    for operation in operations[share::SHARES]:
        name = resolve(operation.path.replace("{", "").replace("}", "").replace("/number/", "/1/")).view_name
        expected, sound, parts = line_for(f"{name} {operation.method.upper()}")
        person = table.gm if expected[-1] == OK else table.player
        examples = 3 * request.config.getoption("harder")
        statuses |= fuzz(operation, name, person, things | filled(parts, things), filled(sound, things), examples)
    assert {200, 400} <= statuses


def fuzz(operation, name, person, things, sound, examples):
    client, statuses = browser(headers={"Authorization": f"Bearer {person.token}"}), set()
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode)

    @settings(max_examples=examples, phases=[Phase.generate])
    @given(cases)
    def send(case):
        body = case.body if isinstance(case.body, dict | list | str | int | float | None) else {}
        query = {key: value for key, value in (case.query or {}).items() if value is not None}
        # Made-up ids are refused at once, so each body is also sent with real ones, and each field of it alone.
        mixed = [body | sound, *(sound | {key: body[key]} for key in body)] if isinstance(body, dict) else []
        for sent in dict.fromkeys(map(json.dumps, [body, *mixed])):
            with transaction.atomic():
                set_the_scene(things)
                url = url_of(name, things).partition("?")[0]
                status = client.generic(case.method, url, sent, "application/json", query_params=query).status_code
                transaction.set_rollback(True)
            assert status < 500, (name, sent, query)
            statuses.add(status)

    send()
    return statuses
