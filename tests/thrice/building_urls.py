"""The lines of `urls.EXPECTED` for the builder's steps, routes, and what a library has besides skills and moves."""

from tests.thrice.who import GM, MEMBERS, PLAYER_AND_GM, PLAYER_AND_GM_UNSEEN, THEIRS_ALONE

DRAFT, SKILL, SECRET = {"character_id": "{draft}"}, {"entry_id": "{skill_id}"}, {"entry_id": "{secret}"}
GOAL = {"skill": "Ride Pegasus", "rank": 2}
INSANITY = {"name": "Counts gulls", "minor": "You lose the thread."}
SHELVED = {"section": "skills", "entry_id": "{shelved_entry}"}

OF_BUILDING = {
    **{f"{name} GET": [MEMBERS] for name in ("grow", "about", "route", "listed-insanities")},
    "build-step GET": [PLAYER_AND_GM_UNSEEN, {}, DRAFT | {"part": "review"}],
    **{f"{name} GET": [MEMBERS, {}, SKILL] for name in ("tree", "api:tree")},
    **{f"api:{name} GET": [PLAYER_AND_GM] for name in ("route", "dormancy")},
    **{name: [PLAYER_AND_GM, GOAL] for name in ("pin-goal POST", "api:goal PUT")},
    **{name: [PLAYER_AND_GM] for name in ("drop-goal POST", "api:goal DELETE")},
    **{f"{name} POST": [PLAYER_AND_GM_UNSEEN, {}, DRAFT] for name in ("surprise", "api:surprise")},
    # The library
    **{f"{name} GET": [GM] for name in ("new-listed-insanity", "listed-insanity")},
    **{f"api:{name} GET": [MEMBERS] for name in ("listed-insanities", "listed-insanity")},
    **{f"{name} POST": [GM, INSANITY] for name in ("new-listed-insanity", "listed-insanity", "api:listed-insanities")},
    "api:listed-insanity PATCH": [GM, INSANITY],
    **{f"{name} GET": [GM] for name in ("random-tables", "new-random-table", "random-table")},
    **{f"api:{name} GET": [GM] for name in ("random-tables", "random-table")},
    **{f"{name} POST": [GM, {"name": "Inns", "rows": "The Eel"}] for name in ("new-random-table", "random-table")},
    **{
        name: [GM, {"name": "Inns", "rows": ["The Eel"]}]
        for name in ("api:random-tables POST", "api:random-table PATCH")
    },
    **{f"{name} POST": [GM] for name in ("roll-table", "api:roll-table")},
    **{name: [GM, {}, SECRET] for name in ("show-entry GET", "api:shown-entry GET")},
    **{name: [GM, {"seats": ["{seat_id}"]}, SECRET] for name in ("show-entry POST", "api:shown-entry PUT")},
    "retire-ticked POST": [GM, {"entries": ["{skill_id}"], "retired": "yes"}],
    "api:retirements POST": [GM, {"entries": ["{skill_id}"], "retired": True}],
    # The shelf
    "retire-shelved POST": [THEIRS_ALONE, {"entries": ["{shelved_entry}"], "retired": "yes"}],
    **{f"{name} GET": [THEIRS_ALONE, {}, SHELVED] for name in ("new-shelved-entry", "shelved-entry")},
    **{f"{name} POST": [THEIRS_ALONE, {"name": "Oars"}, SHELVED] for name in ("new-shelved-entry", "shelved-entry")},
}
