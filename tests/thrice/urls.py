"""Who may use each URL, and something for each to act on. A new URL fails `test_every_url` until it has a line."""

import json

from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse

from accounts import actions as accounts
from accounts.models import User
from campaigns.actions.seats import add_seat
from characters.actions.belongings import add_belonging
from characters.actions.insanities import add_insanity
from characters.actions.petitions import ask_for_rank
from characters.actions.skills import award_xp
from play.actions.asks import address, ask_for_rolls
from play.actions.chat import say
from play.actions.flips import use_language
from play.actions.handouts import save_handout
from play.models import Choice, Plea, Visibility
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty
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
ASK, FLIP, PENDING = {"entry_id": "{request}"}, {"entry_id": "{flip}"}, {"entry_id": "{pending}"}
LISTED = {"entry_id": "{listed}"}
INQUIRY = {"character": "{ilse}", "subject": "The Customs House"}
MOVE_FORM = {
    "m.name": "Wren",
    "m.words": "you sing",
    "m.dice": "",
    "m.always.then": "They listen.",
    "m.access": "everyone",
}
EMPTY_SEAT = {"seat_id": "{sam}"}
SETTINGS = NAMED | {
    "starting_xp": 3,
    "rank_cost": "flat",
    "trait_total": 1,
    "extreme_rolls": "warn",
    "language_test": "coin",
}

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
    **{f"{name} GET": [ANYONE] for name in ("odds", "rules")},
    **{f"{name} GET": [MEMBERS] for name in ("moves", "inbox", "journal")},
    **{f"{name} GET": [GM] for name in ("new-language", "language", "new-move", "move", "lore", "give", "screen")},
    **{f"{name} GET": [GM] for name in ("new-subject", "subject", "new-archive", "edit-archive", "ask-odds", "tell")},
    **{f"{name} GET": [GM] for name in ("new-handout", "handout")},
    **{f"{name} POST": [GM, NAMED | {"kind": "code"}] for name in ("new-language", "language")},
    **{f"{name} POST": [GM, MOVE_FORM] for name in ("new-move", "move")},
    **{
        f"{name} POST": [GM, NAMED | {"obscurity": 1, "secrets": "Two", "depth_0": "Old"}]
        for name in ("new-subject", "subject")
    },
    **{f"{name} POST": [GM, NAMED] for name in ("new-archive", "edit-archive")},
    **{
        f"{name} POST": [GM, {"title": "A map", "text": "X", "pinned_for": ["everyone"]}]
        for name in ("new-handout", "handout")
    },
    "delete-handout POST": [GM],
    "set-move POST": [PLAYER_AND_GM, {"bought": "true"}],
    "grant-language POST": [GM, {"rank": 2}],
    "refund-language POST": [GM],
    "give POST": [GM, {"effect.name": "Cold", "effect.modifier": -1, "effect.lasts": "scene", "effect.only": ""}],
    "spend POST": [PLAYER_AND_GM, {"left": 3}],
    "end-holding POST": [GM],
    "add-belonging POST": [PLAYER_AND_GM, NAMED | {"kind": "condition"}],
    "change-belonging POST": [PLAYER_AND_GM, {"step": 1, "value": 2}],
    "remove-belonging POST": [PLAYER_AND_GM],
    "card GET": [PLAYER_AND_GM_UNSEEN],
    "pick POST": [PLAYER_AND_GM, {"choice": "{choice}", "picked": [0, 1]}, LISTED],
    "catch POST": [GM, {"kind": "bargain", "what": "It burns", "price": "An hour"}],
    "dismiss POST": [PLAYER_AND_GM_UNSEEN],
    "roll-as-asked POST": [PLAYER_AND_GM, {"die0": "", "verdict": ""}, ASK],
    "set-terms POST": [GM, {"point": "Rain", "obscurity": ""}, ASK],
    "withdraw POST": [GM, {}, ASK],
    "address POST": [PLAYER_AND_GM, {"point": "time", "how": "I start early"}, ASK],
    "answer-plea POST": [GM, {"plea": "{plea_id}", "accepted": "true"}, ASK],
    "settle-flip POST": [GM, {"target": ""}, PENDING],
    "flip-again POST": [GM, {"target": ""}, FLIP],
    "ask POST": [GM, {"characters": ["{ilse}"], "pick": "basic", "lines": "Rain", "bonus": 1}],
    "mark-time POST": [GM, {"deed": "start_session", "title": "Low water"}],
    "inquire POST": [GM, INQUIRY | {"text": "It is old", "archive": "", "time": "", "roll": ""}],
    "share POST": [PLAYER_AND_GM_UNSEEN],
    **{f"api:{name} GET": [ANYONE] for name in ("schema", "docs", "odds", "depths", "difficulty")},
    **{f"api:{name} GET": [MEMBERS] for name in ("languages", "language", "moves", "move", "inbox", "requests")},
    **{f"api:{name} GET": [MEMBERS] for name in ("flips", "journal", "periods", "handouts")},
    **{f"api:{name} GET": [GM] for name in ("subjects", "subject", "archives", "archive")},
    "api:languages POST": [GM, NAMED | {"kind": "code", "common": False}],
    "api:moves POST": [
        GM,
        NAMED
        | {
            "when": "you sing",
            "roll": "d6/2",
            "then": "They listen.",
            "options": [],
            "tokens": {"count": 1},
            "effect": NAMED,
            "branches": [],
            "granted_by": [],
            "cost": 1,
            "requires": {"skill": "Law"},
        },
    ],
    "api:subjects POST": [GM, NAMED | {"skills": ["Law"], "obscurity": 1, "secrets": ["Two"], "depths": {"0": "Old"}}],
    "api:archives POST": [GM, NAMED | {"topics": {"Law": 2}}],
    **{f"api:{name} PATCH": [GM, NAMED] for name in ("language", "move", "subject", "archive")},
    "api:held-move PUT": [PLAYER_AND_GM],
    "api:held-move DELETE": [PLAYER_AND_GM],
    "api:grant-language POST": [GM, {"rank": 2}],
    "api:refund-language POST": [GM],
    "api:effects POST": [GM, {"effect": {"name": "Cold", "modifier": -1}}],
    "api:stocks POST": [GM, NAMED | {"kind": "points", "stock": {"count": 2}, "options": ["A song"]}],
    "api:holding DELETE": [GM],
    "api:spend POST": [PLAYER_AND_GM, {"left": 3}],
    "api:belongings POST": [PLAYER_AND_GM, NAMED | {"kind": "counter", "value": 1}],
    "api:belonging PATCH": [PLAYER_AND_GM, {"step": 1, "value": 2}],
    "api:belonging DELETE": [PLAYER_AND_GM],
    "api:picks POST": [PLAYER_AND_GM, {"choice": "{choice}", "picked": [0, 1]}, LISTED],
    "api:catches POST": [GM, {"kind": "ugly", "options": ["Burnt", "Raw"]}],
    "api:dismiss DELETE": [PLAYER_AND_GM_UNSEEN],
    "api:requests POST": [
        PLAYER_AND_GM,
        {"characters": ["{ilse}"], "rating": "Law", "move": "consult_knowledge", "subject": "Tolls"},
    ],
    "api:request GET": [MEMBERS, {}, ASK],
    "api:request PATCH": [GM, {"point": "Rain"}, ASK],
    "api:request DELETE": [GM, {}, ASK],
    "api:roll-as-asked POST": [PLAYER_AND_GM, {}, ASK],
    "api:pleas POST": [PLAYER_AND_GM, {"point": "time", "how": "I start early"}, ASK],
    "api:plea PUT": [GM, {"accepted": True}, ASK],
    "api:flips POST": [PLAYER_AND_GM, {"character": "{ilse}", "language": "The Old Tongue", "use": "eavesdrop"}],
    "api:settle-flip POST": [GM, {}, PENDING],
    "api:flip-again POST": [GM, {}, FLIP],
    "api:share POST": [PLAYER_AND_GM_UNSEEN],
    "api:tellings POST": [GM, INQUIRY | {"pieces": ["full"], "text": "And more", "roll": ""}],
    "api:research POST": [GM, INQUIRY | {"archive": "The Chapel Muniments"}],
    "api:raises POST": [GM, INQUIRY | {"by": 4}],
    "api:rerolls POST": [GM, INQUIRY | {"bonus": 1}],
    "api:periods POST": [GM, {"kind": "session", "title": "Low water"}],
    "api:end-period POST": [GM, {"kind": "scene"}],
    "api:handouts POST": [GM, {"title": "A map", "pinned_for": ["everyone"]}],
    "api:handout GET": [PLAYER_AND_GM_UNSEEN],
    "api:handout PATCH": [GM, {"text": "X"}],
    "api:handout DELETE": [GM],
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


def _in_play(table):
    gm, player, ilse = table.gm.seat, table.player.seat, table.ilse
    subject, archive = table.prepare_the_customs_house()
    table.set_rank(table.gm, ilse, "The Old Tongue", 1)
    table.consult(table.player, ilse, faces=(3, 4, 4))
    table.roll(table.player, ilse, Attempt(move="Stand Your Ground"), (5, 5, 6))
    add_belonging(player, ilse, "counter", "Marks")
    listed = table.roll(table.player, ilse, Attempt(move="Size Someone Up"), (5, 5, 6))
    (request,), _ = ask_for_rolls(gm, [ilse], Attempt("Cooking", difficulty=Difficulty(("Wet wood",))))
    address(player, request.pk, "help", "I call Tomas")
    flip, _ = use_language(player, ilse, "The Old Tongue")
    table.settings(language_test="d6")
    pending, _ = use_language(player, ilse, "The Old Tongue")
    table.settings(language_test="coin")
    character = table.now(ilse).character
    return {
        "subject_id": subject.id,
        "archive_id": archive.id,
        "language_id": table.id_of("The Old Tongue"),
        "move_id": table.move_id("A Friend in Every Port"),
        "holding_id": character.holdings.get().pk,
        "belonging_id": character.belongings.get().pk,
        "finding_id": character.findings.first().pk,
        "handout_id": save_handout(gm, None, "A note", "Come alone.", [player.pk]).pk,
        "listed": listed,
        "choice": Choice.objects.get(roll=listed).pk,
        "request": request.pk,
        "plea_id": Plea.objects.get(ask=request.pk).pk,
        "flip": flip.pk,
        "pending": pending.pk,
    }


def furnish(table):
    """Something for each part of a URL to name."""
    User.objects.filter(pk=table.gm.user.pk).update(is_owner=True)
    award_xp(table.gm.seat, [table.ilse], 5)
    return _in_play(table) | {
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
    query = {"api:difficulty": {"rank": 3, "percent": 50}}.get(name)
    return reverse(name, kwargs={part: things[part] for part in ROUTES[name]}, query=query)


def line_for(key):
    """Who may, the body, and the parts of the URL."""
    return (*EXPECTED[key], {}, {})[:3]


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
