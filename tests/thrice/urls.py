"""Who may use each URL. A new URL fails `test_every_url` until it has a line."""

import json
from base64 import b64encode

from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse

from campaigns.models import Campaign
from play.models import Game
from tests.cast import PASSWORD, browser, picture
from tests.thrice.building_urls import OF_BUILDING
from tests.thrice.journal_urls import OF_THE_JOURNAL
from tests.thrice.playtest_urls import OF_PLAYTESTS
from tests.thrice.scene_urls import OF_SCENES
from tests.thrice.who import (
    ANYONE,
    GM,
    GM_UNSEEN,
    IN,
    MEMBERS,
    OK,
    PLAYER_AND_GM,
    PLAYER_AND_GM_UNSEEN,
    SERVER_OWNER,
    SIGNED_IN,
    THEIRS_ALONE,
)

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
SETTINGS = NAMED | {"preset": "3d6"} | {name: getattr(Campaign(), name) for name in Campaign.SETTINGS}
MIXED = {"preset": "custom"}
MIXED_DRAFT, ONE_SHOT = MIXED | DRAFT, DRAFT | {"preset": "one-shot"}
WREN = MIXED | {"character_id": "{wren}"}
OPEN, STUCK = MIXED | {"entry_id": "{open}"}, MIXED | {"entry_id": "{stuck}"}
FEAT = {"characters": ["{ilse}"], "pick": "grid:mental_power", "own_target": 12, "note": "Think"}
CHAPTER = {"story": "At sea", "name": "Knots", "kind": "skill", "supernatural": False, "promotes": 1}
GRANT = {"name": "The Sea", "kind": "divine", "core": True, "supernatural": False}
COINS, DAY = DRAFT | {"preset": "two-sides"}, {"preset": "after-dark"}
NIGHT, BETWEEN_GAMES = DAY | {"phase": "night"}, DAY | {"phase": "over"}
FIGHT, FOUGHT = DAY | {"entry_id": "{fight}"}, DAY | {"entry_id": "{fought}"}
ROLE = NAMED | {"kind": "night", "description": "Sly", "effect": "", "ability": "Sings", "team": "Birds"}
DEED = {"act": "attack", "target": "{priest}", "attack_bid": 1, "defence_bid": 1, "day": 2}
BRAWL = {"attacker": "{priest}", "defender": "{mayor}", "call": "bids", "bid": 1, "note": "Now"}
ARRIVAL, FIRST, HOOK = {"entry_id": "{arrival}"}, {"number": 1}, {"url": "https://discord.com/api/webhooks/1/a"}
IMPORT = {"text": "Rowing", "filename": "a.txt", "apply": True, "digest": ""}
POLICY = {"who_starts": "chosen", "most_campaigns": 3, "quota_mb": 10}
SWITCHES = {"is_active": False, "may_start_campaigns": True}
YEARS = {"characters": ["{wren}"], "years": 5}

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
    "home POST": [SIGNED_IN, SETTINGS],
    "account GET": [SIGNED_IN],
    "account POST": [SIGNED_IN, NAMED | {"which": "name"}],
    "revoke-token POST": [THEIRS_ALONE],
    "server GET": [SERVER_OWNER],
    "server POST": [SERVER_OWNER, POLICY],
    **{f"{name} GET": [SERVER_OWNER] for name in ("hosted-account", "delete-account", "download-backup")},
    **{f"api:{name} GET": [SERVER_OWNER] for name in ("account", "holdings", "backups", "backup-file")},
    **{name: [SERVER_OWNER] for name in ("delete-account POST", "api:account DELETE")},
    **{name: [SERVER_OWNER, SWITCHES] for name in ("change-account POST", "api:account PATCH")},
    **{f"{name} GET": [SIGNED_IN] for name in ("own-holdings", "delete-own-account", "api:own-holdings", "api:server")},
    "api:server PATCH": [SERVER_OWNER, POLICY],
    "delete-own-account POST": [(IN, OK, OK, OK, 422), {"current_password": PASSWORD}],
    "api:delete-own-account POST": [(IN, OK, OK, OK, 400), {"current_password": PASSWORD}],
    "newcomer-link POST": [SERVER_OWNER],
    "recovery-link POST": [SERVER_OWNER, {"replacing": ""}],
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
    **{f"{name} GET": [ANYONE] for name in ("odds", "rules", "api:words")},
    **{
        f"{name} GET": [MEMBERS]
        for name in ("tv", "table-rules", "table-odds", "summons", "ready-made", "api:ready-made")
    },
    **{f"{name} GET": [MEMBERS] for name in ("portrait", "api:portrait")},
    "ready-made POST": [(IN, 404, 422, 422, OK), {"stock_id": "sailor", "character_id": ""}],
    "api:take-ready-made POST": [(IN, 404, 409, 409, OK)],
    "api:take-character POST": [(IN, 404, OK, 409, 409)],
    "set-portrait POST": [(IN, 404, 422, 403, 422), {"picture": ""}],
    "remove-portrait POST": [PLAYER_AND_GM],
    "api:portrait PUT": [PLAYER_AND_GM, {"picture": b64encode(picture()).decode()}],
    "api:portrait DELETE": [PLAYER_AND_GM],
    **{f"{name} GET": [MEMBERS] for name in ("moves", "inbox", "journal")},
    **{f"{name} GET": [GM] for name in ("new-language", "language", "new-move", "move", "lore", "give")},
    **{f"{name} GET": [GM] for name in ("screen", "screen-inbox", "glance")},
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
    "untick POST": [PLAYER_AND_GM, {"choice": "{choice_id}"}, {"entry_id": "{ticked}"}],
    "ask-again POST": [GM, {}, {"entry_id": "{struck}"}],
    "match-subject POST": [GM, {"subject": "{subject_id}"}, {"entry_id": "{guess}"}],
    "settle POST": [(IN, 410, 410, 410, 410), {"key": "k"}],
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
    "system-rules GET": [ANYONE],
    "admit-guests POST": [GM, {"guests": "yes"}],
    "pause GET": [MEMBERS],
    "ask-for-pause POST": [MEMBERS],
    "play-on POST": [GM],
    "edges GET": [MEMBERS],
    "new-edge GET": [GM],
    "new-edge POST": [GM, NAMED | {"kind": "tool", "description": "Small"}],
    "edge GET": [GM],
    "edge POST": [GM, NAMED | {"kind": "tool"}],
    "set-edges POST": [PLAYER_AND_GM_UNSEEN, {"edge0": "Runs"}, ONE_SHOT],
    "change-life POST": [PLAYER_AND_GM_UNSEEN, {"age": 20, "pace": ""}, MIXED_DRAFT],
    "write-period POST": [PLAYER_AND_GM_UNSEEN, CHAPTER | {"core_name-1": "", "core_kind-1": ""}, MIXED_DRAFT],
    "grant-edge POST": [GM, GRANT, MIXED],
    "take-back-edge POST": [GM, {}, WREN],
    "pass-years POST": [GM, YEARS, MIXED],
    "step-attribute POST": [PLAYER_AND_GM_UNSEEN, {"step": 1}, MIXED_DRAFT],
    "describe POST": [PLAYER_AND_GM_UNSEEN, {"key": "class", "word": "Cop"}, MIXED_DRAFT],
    "move-gauge POST": [PLAYER_AND_GM, {"step": -1}, MIXED],
    "reflect POST": [PLAYER_AND_GM, {"not_yet": "true"}, WREN],
    "decide POST": [PLAYER_AND_GM, {"choice": "go_on", "second_die": ""}, OPEN],
    "repeat POST": [PLAYER_AND_GM, {"careful": "true", "die0": ""}, STUCK],
    "feat-odds GET": [GM],
    "ask-for-feat POST": [GM, FEAT, MIXED],
    "api:invitation PATCH": [GM, {"guests": True}],
    "api:pause POST": [MEMBERS],
    "api:pause DELETE": [GM],
    "api:edges GET": [MEMBERS],
    "api:edges POST": [GM, NAMED | {"kind": "tool", "description": "Small"}],
    "api:edge GET": [MEMBERS],
    "api:edge PATCH": [GM, {"retired": True}],
    "api:basic-edges GET": [PLAYER_AND_GM],
    "api:basic-edges PUT": [PLAYER_AND_GM_UNSEEN, {"edges": [NAMED]}, ONE_SHOT],
    "api:life GET": [PLAYER_AND_GM],
    "api:life PATCH": [PLAYER_AND_GM_UNSEEN, {"age": 20, "pace": None, "deity": False}, MIXED_DRAFT],
    "api:life-period PATCH": [PLAYER_AND_GM_UNSEEN, CHAPTER | {"core_name": "", "core_kind": ""}, MIXED_DRAFT],
    "api:grants POST": [GM, GRANT, MIXED],
    "api:grant DELETE": [GM, {}, WREN],
    "api:years POST": [GM, YEARS, MIXED],
    "api:grid GET": [PLAYER_AND_GM],
    "api:grid PATCH": [PLAYER_AND_GM_UNSEEN, {"scores": {"mental_power": 4}, "descriptors": {}}, MIXED_DRAFT],
    "api:gauges POST": [PLAYER_AND_GM, {"gauge": "Mental Power", "by": -1}, MIXED],
    "api:reflection POST": [(IN, 404, 409, 403, OK), {}, WREN],
    "api:reflection DELETE": [PLAYER_AND_GM, {}, WREN],
    "api:decide POST": [PLAYER_AND_GM, {"go_on": True}, OPEN],
    "api:repeat POST": [PLAYER_AND_GM, {"way": "careful"}, STUCK],
    "api:picks POST": [PLAYER_AND_GM, {"choice": "{choice}", "picked": [0, 1]}, LISTED],
    "api:catches POST": [GM, {"kind": "ugly", "options": ["Burnt", "Raw"]}],
    "api:untick DELETE": [PLAYER_AND_GM, {}, {"entry_id": "{ticked}"}],
    "api:ask-again POST": [GM, {}, {"entry_id": "{struck}"}],
    "api:match-subject POST": [GM, {"subject": "{subject_id}"}, {"entry_id": "{guess}"}],
    "api:research-requests POST": [PLAYER_AND_GM, INQUIRY | {"note": "In the chapel"}],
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
    "vacate-seat POST": [GM],
    "api:vacate-seat POST": [GM],
    "mark-read POST": [MEMBERS, {"entry_id": "{message}"}],
    "api:bookmark GET": [MEMBERS],
    "api:bookmark PUT": [MEMBERS, {"entry": "{message}"}],
    # Two-Sides.
    "toss-line POST": [PLAYER_AND_GM_UNSEEN, {"line": 1, "die0": ""}, COINS],
    "allow-recast POST": [GM, {}, COINS],
    "api:hexagram GET": [PLAYER_AND_GM],
    "api:hexagram DELETE": [GM, {}, COINS],
    "api:tosses POST": [PLAYER_AND_GM_UNSEEN, {"line": 1, "dice": []}, COINS],
    # After Dark.
    **{f"{name} GET": [MEMBERS] for name in ("roles", "api:roles", "api:role", "village-desk")},
    **{f"api:{name} GET": [MEMBERS] for name in ("village", "games", "fights")},
    **{f"{name} GET": [GM] for name in ("new-role", "role", "story", "api:story")},
    **{name: [GM, ROLE] for name in ("new-role POST", "role POST", "api:roles POST", "api:role PATCH")},
    "change-villager POST": [PLAYER_AND_GM_UNSEEN, {"status": 1, "role": "Pedlar"}, DAY | DRAFT],
    "api:villager GET": [PLAYER_AND_GM],
    "api:villager PATCH": [PLAYER_AND_GM_UNSEEN, {"status": 1, "role": "Pedlar"}, DAY | DRAFT],
    "begin-game POST": [
        GM,
        {"role_of_{ilse}": "Seer", "role_of_{npc}": "", "role_of_{other_npc}": "", "deal_Werewolf": 1},
        BETWEEN_GAMES,
    ],
    "api:games POST": [
        GM,
        {"characters": ["{ilse}", "{npc}", "{other_npc}"], "assigned": {"{ilse}": "Seer"}, "deal": {"Werewolf": 1}},
        BETWEEN_GAMES,
    ],
    **{f"{name} POST": [GM, {"step": "close", "day": 2}, NIGHT] for name in ("village-step", "api:village-step")},
    "set-deadline POST": [GM, {"count": 5, "unit": "hours"}, DAY],
    "api:village PATCH": [GM, {"deadline": None}, DAY],
    "declare POST": [PLAYER_AND_GM, DEED | {"words_attack": ""}, NIGHT],
    "api:deed PUT": [PLAYER_AND_GM, DEED | {"words": ""}, NIGHT],
    "amend POST": [GM, {"harm_{priest}": 1, "ruling_{priest}": "Ouch", "day": 2}, NIGHT],
    "api:amendment PATCH": [GM, {"harm": 1, "ruling": "Ouch", "day": 2}, NIGHT],
    **{name: [GM, {"damage": 1, "banished": False}, DAY] for name in ("change-resident POST", "api:resident PATCH")},
    **{name: [PLAYER_AND_GM, {"against": "{priest}"}, DAY] for name in ("cast-ballot POST", "api:ballot PUT")},
    **{f"{name} POST": [GM, BRAWL, DAY] for name in ("start-fight", "api:fights")},
    **{
        f"{name} POST": [PLAYER_AND_GM, {"call": "bids", "bid": 1}, FIGHT]
        for name in ("answer-fight", "api:answer-fight")
    },
    **{f"{name} POST": [GM, {}, FIGHT] for name in ("give-leave", "call-off-fight")},
    "api:give-leave POST": [GM, {"given": False}, FIGHT],
    **{f"{name} POST": [GM, {"reason": "Too soon"}, FOUGHT] for name in ("strike-fight", "api:strike-fight")},
    **{f"{name} POST": [GM, {}, DAY] for name in ("call-vote", "close-vote", "api:call-vote")},
    "api:close-vote POST": [GM, {"counted": True}, DAY],
    # The history, libraries and files.
    **{f"{name} GET": [MEMBERS] for name in ("history", "download-history", "catalogue", "bring-character")},
    **{f"api:{name} GET": [MEMBERS] for name in ("history", "counts", "history-file", "catalogue")},
    **{f"{name} GET": [MEMBERS, {}, FIRST] for name in ("recap", "api:recap")},
    "history-entry GET": [PLAYER_AND_GM_UNSEEN],
    **{f"{name} GET": [GM] for name in ("discord", "download-campaign", "download-library", "library-files")},
    **{f"api:{name} GET": [GM] for name in ("discord", "campaign-file", "library-file")},
    **{name: [GM, HOOK] for name in ("discord POST", "api:discord PUT")},
    "api:discord DELETE": [GM],
    **{f"{name} POST": [GM, {}, {"entry_id": "{skill_id}"}] for name in ("duplicate", "api:duplicate")},
    "library-files POST": [GM, {"pasted": "Rowing"}],
    "api:imports POST": [GM, IMPORT],
    "shelve-library POST": [GM, {"over": ""}],
    "api:shelve-library POST": [GM, NAMED],
    **{name: [SIGNED_IN] for name in ("shelf GET", "api:shelf GET", "copy-starter POST")},
    "shelf POST": [SIGNED_IN, {"pasted": "Rowing"}],
    "api:shelf POST": [SIGNED_IN, NAMED],
    **{f"{name} GET": [THEIRS_ALONE] for name in ("shelved", "download-shelved", "rename-shelved", "import")},
    **{f"api:{name} GET": [THEIRS_ALONE] for name in ("shelved", "shelved-entries", "shelved-file")},
    **{name: [THEIRS_ALONE] for name in ("copy-shelved POST", "delete-shelved POST", "api:shelved DELETE")},
    **{name: [THEIRS_ALONE, NAMED] for name in ("rename-shelved POST", "api:shelved PATCH")},
    "shelved POST": [THEIRS_ALONE, {"pasted": "Rowing"}],
    "api:shelved-imports POST": [THEIRS_ALONE, IMPORT],
    "import POST": [THEIRS_ALONE, {"digest": ""}],
    **{f"{name} GET": [PLAYER_AND_GM] for name in ("print-character", "download-character", "api:character-file")},
    "bring-character POST": [(IN, 404, 422, 422, 422)],
    "api:arrivals POST": [MEMBERS, NAMED | {"thrice_character": 1, "description": "", "skills": {}}],
    "arrival GET": [PLAYER_AND_GM_UNSEEN, {}, ARRIVAL],
    "arrival POST": [GM, {"accepted": "no"}, ARRIVAL],
    "api:answer-arrival POST": [GM, {"accepted": False}, ARRIVAL],
    **OF_SCENES,
    **OF_THE_JOURNAL,
    **OF_BUILDING,
    **OF_PLAYTESTS,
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
QUERIES = {
    "api:difficulty": {"rank": 3, "percent": 50},
    "api:dormancy": {"trait": "Charisma", "value": 0},
    **{name: {"skill": "Abyssal Lore", "rank": 3} for name in ("route", "api:route")},
}


def filled(value, things):
    if isinstance(value, dict):
        return {filled(key, things): filled(item, things) for key, item in value.items()}
    if isinstance(value, list):
        return [filled(item, things) for item in value]
    return value.format(**things) if isinstance(value, str) else value


def url_of(name, things):
    query = QUERIES.get(name)
    return reverse(name, kwargs={part: things[part] for part in ROUTES[name]}, query=query)


def line_for(key):
    """Who may, the body, and the parts of the URL."""
    return (*EXPECTED[key], {}, {})[:3]


def set_the_scene(things):
    if "preset" in things:
        Campaign.objects.update(preset=things["preset"])
    if "phase" in things:
        Game.objects.update(phase=things["phase"], ending=things["message"] if things["phase"] == "over" else None)


def ask(person, name, method, things, body):
    url = url_of(name, things)
    if name.startswith("api:"):
        headers = {"Authorization": f"Bearer {person.token}"} if person else {}
        client, send = browser(headers=headers), {"data": json.dumps(body), "content_type": "application/json"}
    else:
        client, send = person.client if person else browser(), {"data": body}
    cookies = client.cookies.copy()
    with transaction.atomic():
        set_the_scene(things)
        response = getattr(client, method.lower())(url, **({} if method == "GET" else send))
        transaction.set_rollback(True)
    client.cookies.clear()
    client.cookies.update(cookies)
    return response


def verdict(response):
    if response.status_code == 401 or response.get("Location", "").startswith("/sign-in/?next="):
        return IN
    return OK if response.status_code < 400 else response.status_code
