"""Every URL, by every method that it takes, as each of the cast. A new URL fails here until it is given its line."""

import json

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse

from accounts import actions as accounts
from accounts.models import User
from campaigns.actions.seats import add_seat
from characters.actions.insanities import add_insanity
from characters.actions.petitions import ask_for_rank
from characters.actions.skills import award_xp
from play.actions.chat import say
from play.models import Visibility
from rules.three_d6.requirements import Degree
from tests.cast import PASSWORD, browser

# What anonymous, the outsider, the player, the other player and the GM get. The GM owns the server; characters,
# entries and tokens in a URL are the player's. OK is any success, and IN is being asked to sign in.
OK, IN = "ok", "sign in"
ANYONE = (OK, OK, OK, OK, OK)
SIGNED_IN = (IN, OK, OK, OK, OK)
SERVER_OWNER = (IN, 403, 403, 403, OK)
THEIRS_ALONE = (IN, 404, OK, 404, 404)
MEMBERS = (IN, 404, OK, OK, OK)
GM = (IN, 404, 403, 403, OK)
PLAYER_AND_GM = (IN, 404, OK, 403, OK)
PLAYER_AND_GM_UNSEEN = (IN, 404, OK, 404, OK)
GM_UNSEEN = (IN, 404, 403, 404, OK)

NEWCOMER = {"name": "Yusuf", "password": PASSWORD}
NAMED = {"name": "Wren"}
DRAFT = {"character_id": "{draft}"}
ROLL = {"character": "{ilse}", "rating": "Cooking"}
MESSAGE, PETITION = {"entry_id": "{message}"}, {"entry_id": "{petition}"}
EMPTY_SEAT = {"seat_id": "{sam}"}
SETTINGS = NAMED | {"starting_xp": 3, "rank_cost": "flat", "trait_total": 1, "extreme_rolls": "warn"}

# name and method: who may, the body, and parts of the URL other than the usual.
EXPECTED = {
    "health GET": [ANYONE],
    "sign-in GET": [ANYONE],
    "sign-in POST": [ANYONE, {"name": "Noor", "password": PASSWORD}],
    "sign-out POST": [ANYONE],
    "welcome GET": [ANYONE, {}, {"code": "{link}"}],
    "welcome POST": [ANYONE, NEWCOMER, {"code": "{link}"}],
    "join GET": [ANYONE],
    "join POST": [ANYONE, NEWCOMER],
    "home GET": [SIGNED_IN],
    "home POST": [SIGNED_IN, NAMED | {"preset": "3d6"}],
    "account GET": [SIGNED_IN],
    "account POST": [SIGNED_IN, NAMED | {"which": "name"}],
    "revoke-token POST": [THEIRS_ALONE],
    "server GET": [SERVER_OWNER],
    "newcomer-link POST": [SERVER_OWNER],
    "recovery-link POST": [SERVER_OWNER],
    "settings GET": [GM],
    "settings POST": [GM, SETTINGS],
    "archive POST": [GM, {"archived": "yes"}],
    "delete-campaign GET": [GM],
    "delete-campaign POST": [GM, {"confirmation": "The Drowned Coast"}],
    "people GET": [MEMBERS],
    "people POST": [GM, NAMED],
    "set-gm POST": [GM, {"is_gm": "yes"}],
    "hand-over-seat POST": [GM, {}, EMPTY_SEAT],
    "remove-seat GET": [PLAYER_AND_GM],
    "remove-seat POST": [PLAYER_AND_GM],
    "invite POST": [GM],
    "revoke-invitation POST": [GM],
    "library GET": [MEMBERS],
    **{f"{name} GET": [GM] for name in ("new-trait", "trait", "new-skill", "skill")},
    **{f"{name} POST": [GM, NAMED] for name in ("new-trait", "trait", "new-skill", "skill")},
    "retire POST": [GM, {"retired": "yes"}, {"entry_id": "{skill_id}"}],
    "characters GET": [MEMBERS],
    "new-character GET": [MEMBERS],
    "new-character POST": [MEMBERS, NAMED | {"seat": "npc"}],
    "award GET": [GM],
    "award POST": [GM, {"characters": ["{ilse}"], "xp": 1}],
    "character GET": [MEMBERS],
    "change-character POST": [PLAYER_AND_GM, {"state": "away"}],
    "write-text POST": [PLAYER_AND_GM, {"field": "description", "typed": "Tall", "was": ""}],
    "enter-play POST": [PLAYER_AND_GM_UNSEEN, {}, DRAFT],
    "delete-character POST": [PLAYER_AND_GM_UNSEEN, {}, DRAFT],
    "set-rank POST": [PLAYER_AND_GM_UNSEEN, {"rank": 1}, DRAFT],
    "step-trait POST": [PLAYER_AND_GM_UNSEEN, {"step": 1}, DRAFT],
    "add-insanity POST": [GM, NAMED | {"degree": "minor"}],
    "change-insanity POST": [GM, {"degree": "major"}],
    "cure-insanity POST": [GM],
    "ask-for-rank GET": [PLAYER_AND_GM],
    "ask-for-rank POST": [PLAYER_AND_GM, {"reason": "Practice"}],
    "propose-skill GET": [PLAYER_AND_GM],
    "propose-skill POST": [PLAYER_AND_GM, NAMED],
    **{f"{name} GET": [MEMBERS] for name in ("table", "desk", "log", "updates", "stream")},
    "roll POST": [PLAYER_AND_GM, {"character": "{ilse}"}],
    "say POST": [MEMBERS, {"text": "Aye", "to": "everyone"}],
    "remove-message POST": [GM, {}, MESSAGE],
    "reveal POST": [GM],
    "strike POST": [GM, {"reason": "Too soon"}],
    "answer POST": [GM_UNSEEN, {"state": "accepted"}, PETITION],
    **{f"api:{name} GET": [ANYONE] for name in ("schema", "docs", "odds")},
    **{f"api:{name} GET": [SIGNED_IN] for name in ("me", "tokens", "campaigns")},
    "api:me PATCH": [SIGNED_IN, NAMED],
    "api:tokens POST": [SIGNED_IN, NAMED],
    "api:token DELETE": [THEIRS_ALONE],
    "api:accounts GET": [SERVER_OWNER],
    "api:recovery-links POST": [SERVER_OWNER],
    "api:newcomer-links POST": [SERVER_OWNER],
    "api:join POST": [SIGNED_IN],
    "api:campaigns POST": [SIGNED_IN, NAMED],
    **{f"api:{name} GET": [MEMBERS] for name in ("campaign", "seats", "traits", "trait", "skills", "skill")},
    **{f"api:{name} GET": [MEMBERS] for name in ("characters", "character", "log", "stream", "rolls", "petitions")},
    **{f"api:{name} PATCH": [GM, NAMED] for name in ("campaign", "trait", "skill")},
    **{f"api:{name} POST": [GM, NAMED] for name in ("seats", "traits", "skills")},
    "api:campaign DELETE": [GM],
    "api:seat PATCH": [GM, {"is_gm": True}],
    "api:seat DELETE": [PLAYER_AND_GM],
    "api:invitations GET": [GM],
    "api:invitations POST": [GM],
    "api:invitation DELETE": [GM],
    "api:characters POST": [MEMBERS, NAMED],
    "api:character PATCH": [PLAYER_AND_GM, NAMED],
    "api:character DELETE": [PLAYER_AND_GM_UNSEEN, {}, DRAFT],
    "api:rank PUT": [GM, {"rank": 1}],
    "api:trait-value PUT": [GM, {"value": 1}],
    "api:insanities POST": [GM, NAMED | {"degree": "minor"}],
    "api:insanity PATCH": [GM, {"degree": "major"}],
    "api:insanity DELETE": [GM],
    "api:awards POST": [GM, {"characters": ["{ilse}"], "xp": 1}],
    "api:rolls POST": [PLAYER_AND_GM, ROLL],
    "api:preview POST": [PLAYER_AND_GM, ROLL],
    "api:roll GET": [PLAYER_AND_GM_UNSEEN],
    "api:reveal POST": [GM],
    "api:strike POST": [GM, {"reason": "Too soon"}],
    "api:messages POST": [MEMBERS, {"text": "Aye"}],
    "api:message DELETE": [GM, {}, MESSAGE],
    "api:rank-petitions POST": [PLAYER_AND_GM, {"skill": "Law", "rank": 1, "reason": "Practice"}],
    "api:proposals POST": [PLAYER_AND_GM, NAMED],
    "api:answer POST": [GM_UNSEEN, {"state": "accepted"}, PETITION],
}


def every_route(patterns=None, prefix="", parts=()):
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        so_far = (*parts, *pattern.pattern.converters)
        if isinstance(pattern, URLResolver):
            yield from every_route(
                pattern.url_patterns, prefix + f"{pattern.namespace}:" * bool(pattern.namespace), so_far
            )
        else:
            yield f"{prefix}{pattern.name}", so_far


ROUTES = dict(every_route())


def furnish(table):
    """Something for each part of a URL to name."""
    User.objects.filter(pk=table.gm.user.pk).update(is_owner=True)
    award_xp(table.gm.seat, [table.ilse], 2)
    return {
        "campaign_id": table.id,
        "character_id": table.ilse,
        "ilse": table.ilse,
        "draft": table.build(table.player, "Unready", draft=True),
        "seat_id": table.player.seat.pk,
        "sam": add_seat(table.gm.seat, "Sam").pk,
        "user_id": table.player.user.pk,
        "token_id": accounts.make_token(table.player.user, "Bot")[0].pk,
        "invitation_id": table.invitation.pk,
        "code": table.invitation.code,
        "link": accounts.owner_link().split("/")[-2],
        "skill_id": table.id_of("Law"),
        "trait_id": table.id_of("Mighty"),
        "insanity_id": add_insanity(table.gm.seat, table.ilse, "Bells", Degree.MINOR).pk,
        "entry_id": table.roll(table.player, table.ilse, visibility=Visibility.ROLLER),
        "message": say(table.player.seat, "Aye")[0].pk,
        "petition": ask_for_rank(table.player.seat, table.ilse, "Writing", 1, "Practice").pk,
    }


def filled(value, things):
    if isinstance(value, dict):
        return {key: filled(item, things) for key, item in value.items()}
    if isinstance(value, list):
        return [filled(item, things) for item in value]
    return value.format(**things) if isinstance(value, str) else value


def url_of(name, things):
    return reverse(name, kwargs={part: things[part] for part in ROUTES[name]})


def ask(person, name, method, things, body):
    url = url_of(name, things)
    if name.startswith("api:"):
        headers = {"Authorization": f"Bearer {person.token}"} if person else {}
        client, send = browser(headers=headers), {"data": json.dumps(body), "content_type": "application/json"}
    else:
        client, send = person.client if person else browser(), {"data": body}
    cookies = client.cookies.copy()
    with transaction.atomic():
        response = getattr(client, method.lower())(url, **({} if method == "GET" else send))
        transaction.set_rollback(True)
    client.cookies.clear()
    client.cookies.update(cookies)
    return response


def verdict(response):
    if response.status_code == 401 or response.get("Location", "").startswith("/sign-in/?next="):
        return IN
    return OK if response.status_code < 400 else response.status_code


def test_no_expectation_is_for_a_url_that_has_gone():
    assert {key.split()[0] for key in EXPECTED} == set(ROUTES)
    assert len(ROUTES) == len(list(every_route()))


@pytest.mark.parametrize("name", ROUTES)
def test_each_of_the_cast_gets_what_they_should(table, name):
    things = furnish(table)
    for method in ("GET", "POST", "PUT", "PATCH", "DELETE") if name.startswith("api:") else ("GET", "POST"):
        if f"{name} {method}" not in EXPECTED:
            assert ask(table.gm, name, method, things, {}).status_code == 405, f"No expectation for {name} {method}"
            continue
        expected, body, parts = (*EXPECTED[f"{name} {method}"], {}, {})[:3]
        people = (None, table.outsider, table.player, table.other, table.gm)
        got = [ask(person, name, method, things | filled(parts, things), filled(body, things)) for person in people]
        assert tuple(map(verdict, got)) == expected, method


@pytest.mark.parametrize(
    "junk", ["", "a\0b", "\ud800", "x" * 30_000, -1, 10**30, None, [], [[]], {"a": {}}], ids=lambda j: ascii(j)[:9]
)
def test_junk_in_any_field_is_never_a_server_error(table, junk):
    things = furnish(table)
    for key, (expected, body, parts, *_) in ((key, (*line, {}, {})) for key, line in EXPECTED.items()):
        name, method = key.split()
        if name.startswith("api:") or junk in ("", "a\0b", "x" * 30_000, -1, 10**30):
            for field in body:
                person = table.gm if expected[-1] == OK else table.player
                response = ask(
                    person, name, method, things | filled(parts, things), filled(body, things) | {field: junk}
                )
                assert response.status_code < 500, (key, field)


def test_the_api_refuses_a_field_that_it_does_not_know(table):
    things = furnish(table)
    for key, (_, body, parts, *_) in ((key, (*line, {}, {})) for key, line in EXPECTED.items()):
        name, method = key.split()
        if name.startswith("api:") and method in ("POST", "PUT", "PATCH"):
            response = ask(table.gm, name, method, things | filled(parts, things), filled(body, things) | {"extra": 1})
            assert (response.status_code, "extra" in response.json()) == (400, True), key
