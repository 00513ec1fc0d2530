"""Every URL, by every method that it takes, as each of the cast. Each request is rolled back."""

import pytest

from tests.thrice.fixtures import furnish
from tests.thrice.urls import EXPECTED, OK, ROUTES, ask, every_route, filled, line_for, verdict

SHARES = 4


def test_no_expectation_is_for_a_url_that_has_gone():
    assert {key.split()[0] for key in EXPECTED} == set(ROUTES)
    assert len(ROUTES) == len(list(every_route()))


def test_all_that_can_be_read_is_served_on_this_database(table):
    things = furnish(table)
    for name in (key.split()[0] for key in EXPECTED if key.endswith(" GET")):
        (_, _, player, _, gm), _, parts = line_for(f"{name} GET")
        for person, wanted in ((table.player, player), (table.gm, gm)):
            assert verdict(ask(person, name, "GET", things | filled(parts, things), {})) == wanted, name


@pytest.mark.once
@pytest.mark.parametrize("share", range(SHARES))
def test_each_of_the_cast_gets_what_they_should(table, share):
    things, people = furnish(table), (None, table.outsider, table.player, table.other, table.gm)
    assert all(person.token and person.client for person in people[1:])  # Made outside what is rolled back.
    got, wanted = {}, {}
    for name in list(ROUTES)[share::SHARES]:
        for method in ("GET", "POST", "PUT", "PATCH", "DELETE") if name.startswith("api:") else ("GET", "POST"):
            key = f"{name} {method}"
            if key in EXPECTED:
                wanted[key], body, parts = line_for(key)
                answers = (
                    ask(person, name, method, things | filled(parts, things), filled(body, things)) for person in people
                )
                got[key] = tuple(map(verdict, answers))
            else:
                wanted[key], got[key] = 405, ask(table.gm, name, method, things, {}).status_code
    assert got == wanted


UNSTORABLE = ["a\0b", "x" * 30_000, -1, 10**30]
"""The two databases differ over these."""
MISSHAPEN = [pytest.param(junk, marks=pytest.mark.once) for junk in ("", "\ud800", None, [], [[]], {"a": {}})]


@pytest.mark.parametrize("junk", UNSTORABLE + MISSHAPEN, ids=lambda junk: ascii(junk)[:9])
def test_junk_in_any_field_is_never_a_server_error(table, junk):
    things = furnish(table)
    for key in EXPECTED:
        (name, method), (expected, body, parts) = key.split(), line_for(key)
        if name.startswith("api:") or junk in ("", *UNSTORABLE):
            for field in filled(body, things):
                person = table.gm if expected[-1] == OK else table.player
                response = ask(
                    person, name, method, things | filled(parts, things), filled(body, things) | {field: junk}
                )
                assert response.status_code < 500, (key, field)


def test_the_api_refuses_a_field_that_it_does_not_know(table):
    things = furnish(table)
    for key in EXPECTED:
        (name, method), (expected, body, parts) = key.split(), line_for(key)
        if name.startswith("api:") and method in ("POST", "PUT", "PATCH"):
            person = table.gm if expected[-1] == OK else table.player
            response = ask(person, name, method, things | filled(parts, things), filled(body, things) | {"extra": 1})
            assert (response.status_code, "extra" in response.json()) == (400, True), key
