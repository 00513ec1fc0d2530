"""The lines of `urls.EXPECTED` for contests, group rolls and scenes."""

from tests.thrice.who import ANYONE, GM, MEMBERS, PLAYER_AND_GM

CONTEST, THROWING, WON = ({"entry_id": f"{{{name}}}"} for name in ("contest", "throwing", "won"))
GROUP, ASK, BLOW = {"entry_id": "{group}"}, {"entry_id": "{request}"}, {"entry_id": "{blow}"}
FEAT_ASKED = {"preset": "custom", "entry_id": "{feat_asked}"}
TV = {"code": "{tv_code}"}
OWN_SIDE = {"character": "{ilse}"}
FOES = {"name": "Rat", "foe_rating": 1, "count": 2, "hidden": False}
CLOCK = {"name": "Dawn", "segments": 4, "secret": False, "lasting": True}
STRAIN = {"name": "Strain", "maximum": 3, "when_full": "Spent", "shown": True}
CATCH = {"kind": "bargain", "what": "It burns", "price": "An hour"}
IDEA = {"name": "It rains", "kind": "bargain"}
SIDES = [{"character": "{ilse}", "rating": "Cooking"}, {"character": "{guard}"}]
TOGETHER = {"characters": ["{ilse}", "{guard}"], "rating": "Cooking", "need": "all", "note": "Heave"}

OF_SCENES = {
    "api:contest-odds GET": [ANYONE],
    "choose-means POST": [PLAYER_AND_GM, {"section": "grid", "rating": "mental_power"}, FEAT_ASKED],
    "api:choose-means PUT": [PLAYER_AND_GM, {"rating": "mental_power"}, FEAT_ASKED],
    **{
        f"{name} POST": [PLAYER_AND_GM, {"character": "{ally}", "how": "I stir"}, ASK]
        for name in ("lend-a-hand", "api:hands")
    },
    "answer-hand POST": [GM, {"hand": "{hand_id}", "accepted": "true"}, ASK],
    "api:hand PUT": [GM, {"accepted": True}, ASK],
    "answer-consequence POST": [GM, {"consequence": "{consequence_id}", "applied": "true"}, BLOW],
    "api:consequence PUT": [GM, {"applied": True}, BLOW],
    # Contests
    "api:contests GET": [MEMBERS],
    "api:contests POST": [PLAYER_AND_GM, {"sides": SIDES, "note": "Pies"}],
    "api:contest GET": [MEMBERS, {}, CONTEST],
    "change-side POST": [PLAYER_AND_GM, OWN_SIDE | {"rating": "History"}, CONTEST],
    "api:side PUT": [PLAYER_AND_GM, {"rating": "History"}, CONTEST],
    **{
        name: [GM, {"first_move": "{ilse}", "no_dice": True}, CONTEST]
        for name in ("contest-terms POST", "api:contest PATCH")
    },
    **{f"{name} POST": [PLAYER_AND_GM, OWN_SIDE | {"terms": ""}, CONTEST] for name in ("commit", "api:commit")},
    "contest-dice POST": [PLAYER_AND_GM, OWN_SIDE | {"die0": 1, "die1": 2, "die2": 3}, THROWING],
    "api:contest-dice POST": [PLAYER_AND_GM, OWN_SIDE | {"dice": [1, 2, 3]}, THROWING],
    **{name: [GM, {}, CONTEST] for name in ("call-off-contest POST", "api:contest DELETE")},
    **{f"{name} POST": [GM, {"reason": "Cocked"}, WON] for name in ("strike-contest", "api:strike-contest")},
    **{f"{name} POST": [GM, CATCH, WON] for name in ("contest-catch", "api:contest-catches")},
    **{
        f"{name} POST": [PLAYER_AND_GM, {"choice": "0", "picked": [0]}, WON]
        for name in ("contest-pick", "api:contest-picks")
    },
    # Group rolls
    "api:group-rolls GET": [MEMBERS],
    "api:group-rolls POST": [GM, TOGETHER],
    "api:group-roll GET": [MEMBERS, {}, GROUP],
    "leave-out POST": [GM, OWN_SIDE, GROUP],
    **{f"api:{name} DELETE": [GM, {}, GROUP] for name in ("group-roll", "member")},
    # The scene
    **{f"{name} GET": [MEMBERS] for name in ("stage", "api:scene", "api:clocks", "api:clock")},
    **{f"{name} GET": [GM] for name in ("wings", "screen-scene")},
    "quick-roll POST": [GM, {"character": "{guard}", "pick": "basic"}],
    **{f"{name} POST": [GM, FOES] for name in ("add-foes", "api:foes")},
    "set-turns POST": [GM, {"on": "false"}],
    "api:scene PATCH": [GM, {"turns": True, "order": ["{guard}"]}],
    "set-in-scene POST": [GM, {"in_scene": "false"}],
    **{name: [PLAYER_AND_GM, {"acted": True, "round": 1}] for name in ("set-acted POST", "api:actor PATCH")},
    "move-in-order POST": [GM, {"step": 1}],
    "mark-character POST": [GM, {"kind": "condition", "name": "Winded", "modifier": -1}],
    "change-standing POST": [GM, {"foe_rating": 2}, {"character_id": "{guard}"}],
    **{f"{name} POST": [GM] for name in ("duplicate-character", "api:duplicate-character")},
    **{f"{name} POST": [GM, CLOCK] for name in ("add-clock", "api:clocks")},
    "change-clock POST": [GM, {"step": 1}],
    "api:clock PATCH": [GM, CLOCK | {"filled": 1}],
    **{name: [GM] for name in ("remove-clock POST", "api:clock DELETE")},
    # The TV's link
    **{name: [GM] for name in ("tv-link GET", "tv-link POST", "api:tv-link GET", "api:tv-link PUT")},
    "api:tv-link DELETE": [GM],
    **{f"{name} GET": [ANYONE, {}, TV] for name in ("tv-by-link", "tv-updates", "tv-portrait")},
    # Counters, and the catches that are suggested
    **{f"{name} GET": [GM] for name in ("belonging-terms", "standard-counters", "api:standard-counters")},
    **{f"{name} POST": [GM, STRAIN] for name in ("belonging-terms", "standard-counters", "api:standard-counters")},
    **{name: [GM] for name in ("remove-standard-counter POST", "api:standard-counter DELETE")},
    **{f"{name} GET": [GM] for name in ("catches", "catch-ideas", "new-catch", "edit-catch")},
    **{f"api:{name} GET": [GM] for name in ("suggested-catches", "suggested-catch")},
    **{f"{name} POST": [GM, IDEA] for name in ("new-catch", "edit-catch", "api:suggested-catches")},
    "api:suggested-catch PATCH": [GM, IDEA | {"retired": True}],
}
