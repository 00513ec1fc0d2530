"""A move as a plain mapping: the form that it takes in the database, the API and library files.

A refusal's field is the path to the part at fault, such as "strong.tokens".
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.refusal import Refusal
from rules.three_d6 import effect_notation as gifts
from rules.three_d6.changes import read_changes, write_change
from rules.three_d6.library import RANKS
from rules.three_d6.moves import ALWAYS, OUTCOMES, Clause, Method, Move
from rules.three_d6.notation import read_requirement, write_requirement
from rules.three_d6.reading import (
    LONGEST_NAME,
    IdOf,
    Refer,
    Written,
    flag,
    items,
    mapping,
    reference,
    text,
    whole,
    within,
)
from rules.three_d6.requirements import NOTHING
from rules.words import counted, listed

LONGEST_THEN = 500
MOST_BRANCHES = 6
MOST_GRANTS = 10
ANY_SKILL = "any skill"

OUTCOME_KEYS = tuple(key for keys in OUTCOMES.values() for key in (*keys[0], *keys[1]) if key != ALWAYS)
CLAUSE_KEYS = {
    *("then", "pick", "pick_bad", "picked_by", "tokens", "points", "effect", "branches", "changes"),
    *gifts.SPAN_KEYS,
}
KEYS = {
    *("name", "when", "if", "each_session", "roll", "options", "bad_options"),
    *("for_everyone", "cost", "granted_by", "requires", "retired", "secret"),
    *CLAUSE_KEYS,
    *OUTCOME_KEYS,
}


def read_move(move_id: str, written: object, id_of: IdOf) -> Move:
    given = mapping(written, "A move", KEYS)
    with within("name"):
        move = Move(move_id, text(given.get("name", ""), "A name", LONGEST_NAME, "Give the move a name."))
    with within("if" if "if" in given else "when"):
        move = _with_trigger(move, given)
    with within("roll"):
        move = _with_roll(move, given.get("roll"), id_of)
    with within("options"):
        move = replace(move, options=gifts.read_options(given.get("options", []), id_of))
    with within("bad_options"):
        move = replace(move, bad_options=gifts.read_options(given.get("bad_options", []), id_of))
    with within("retired"):
        move = replace(move, retired=flag(given.get("retired", False), "“retired”"))
    with within("secret"):
        move = replace(move, secret=flag(given.get("secret", False), "“secret”"))
    return _with_access(replace(move, clauses=_clauses(move, given, id_of)), given, id_of)


def _with_trigger(move: Move, given: Mapping[str, Any]) -> Move:
    each_session = flag(given.get("each_session", False), "“each_session”")
    if ("when" in given) + ("if" in given) + each_session > 1:
        raise Refusal("A move starts with one of “when”, “if” and “each_session”. Keep one.")
    if each_session:
        return replace(move, each_session=True)
    trigger = text(given.get("if", given.get("when", "")), "A trigger", missing="Say when the move is made.")
    return replace(move, trigger=trigger, is_condition="if" in given)


def _with_roll(move: Move, roll: object, id_of: IdOf) -> Move:
    if roll is None:
        return move
    if move.each_session:
        raise Refusal("A move that happens at the start of each session has no dice. Take them away.")
    if roll in (Method.THREE_DICE, Method.HALF_DIE, Method.COIN):
        return replace(move, method=Method(str(roll)))
    if roll == ANY_SKILL:
        return replace(move, method=Method.THREE_DICE, any_skill=True)
    if not isinstance(roll, Mapping) or list(roll) not in (["trait"], ["skill"], ["take"]):
        raise Refusal(f"A roll is 3d6, {ANY_SKILL}, d6/2 or coin; or a mapping with one of trait, skill and take.")
    if "take" in roll:
        return replace(move, method=Method.TAKE, take=gifts.read_take(roll["take"]))
    trait, skill = (reference(roll[kind], kind, id_of) if kind in roll else None for kind in ("trait", "skill"))
    return replace(move, method=Method.THREE_DICE, trait=trait, skill=skill)


def _clauses(move: Move, given: Mapping[str, Any], id_of: IdOf) -> dict[str, Clause]:
    needed, optional = OUTCOMES[move.method]
    own = {key: given[key] for key in given if key in CLAUSE_KEYS}
    allowed = {*needed, *optional, *(own if ALWAYS in needed else ())}
    if stray := next((key for key in (*OUTCOME_KEYS, *own) if key in given and key not in allowed), None):
        outcomes = listed([key.replace(ALWAYS, "then") for key in (*needed, *optional)])
        raise Refusal(f"“{stray}” does not go with this move’s dice. It can have {outcomes}.", stray)
    clauses = {}
    for key in (*needed, *(key for key in optional if key in given)):
        if key == ALWAYS:
            clauses[key] = _clause(move, own, id_of)
        else:
            with within(key):
                clauses[key] = _clause(move, mapping(given.get(key, {}), "An outcome", CLAUSE_KEYS), id_of)
    return clauses


def _clause(move: Move, given: Mapping[str, Any], id_of: IdOf, condition: str = "") -> Clause:
    with within("then"):
        then = text(given.get("then", ""), "What happens", LONGEST_THEN, "Say what happens.")
        span = gifts.read_span(given)
    with within("pick"):
        pick, pick_bad = _picks(given, "pick", len(move.options)), _picks(given, "pick_bad", len(move.bad_options))
        if given.get("picked_by", "player") not in ("player", "gm"):
            raise Refusal("A list is picked by “player” or “gm”.")
    with within("tokens"):
        tokens = gifts.read_stock(given["tokens"]) if "tokens" in given else None
    with within("points"):
        points = gifts.read_stock(given["points"]) if "points" in given else None
        if points and not move.options:
            raise Refusal("Points are spent on options, and this move has none. Add some, or give tokens.")
    with within("changes"):
        changes = read_changes(given.get("changes", []), id_of)
    if move.each_session and (pick or pick_bad or changes or given.get("branches")):
        raise Refusal("A move that happens by itself has no lists, changes or branches. Give tokens instead.", "then")
    branches = []
    with within("branches"):
        for place, item in enumerate(items(given.get("branches", []), "Branches", MOST_BRANCHES)):
            with within(place):
                branch = mapping(item, "A branch", CLAUSE_KEYS - {"branches"} | {"if"})
                with within("then"):
                    holds = text(branch.get("if", ""), "A condition", missing="Say when this branch applies.")
                branches.append(_clause(move, branch, id_of, holds))
    effect, gm_picks = gifts.read_own_effect(given, id_of), given.get("picked_by") == "gm"
    return Clause(then, condition, span, pick, pick_bad, gm_picks, tokens, points, effect, tuple(branches), changes)


def _picks(given: Mapping[str, Any], key: str, offered: int) -> int:
    picks = whole(given.get(key, 0), "The number of picks", 0, gifts.MOST_OPTIONS)
    if picks > offered:
        kind = "bad option" if key == "pick_bad" else "option"
        raise Refusal(f"This picks {picks}, and the move has {counted(offered, kind)}. Add more, or pick fewer.")
    return picks


def _with_access(move: Move, given: Mapping[str, Any], id_of: IdOf) -> Move:
    with within("for_everyone"):
        for_everyone = flag(given.get("for_everyone", False), "“for_everyone”")
        if for_everyone and ("cost" in given or given.get("granted_by")):
            raise Refusal("A move that is open to all is not bought or granted. Keep one of the two.")
    with within("cost"):
        cost = whole(given["cost"], "A cost in XP", 0, gifts.MOST) if "cost" in given else None
    with within("granted_by"):
        grants = [
            mapping(grant, "A grant", {"skill", "rank"})
            for grant in items(given.get("granted_by", []), "Grants", MOST_GRANTS)
        ]
        granted_by = tuple(
            (reference(grant.get("skill"), "skill", id_of), whole(grant.get("rank"), "A rank", min(RANKS), max(RANKS)))
            for grant in grants
        )
    with within("requires"):
        requires = read_requirement(given["requires"], id_of) if "requires" in given else NOTHING
    return replace(move, for_everyone=for_everyone, cost=cost, granted_by=granted_by, requires=requires)


def write_move(move: Move, refer: Refer) -> Written:
    written: Written = {
        "name": move.name,
        "each_session": move.each_session,
        "if" if move.is_condition else "when": move.trigger,
        "roll": _roll(move, refer),
        "options": gifts.write_options(move.options, refer),
        "bad_options": gifts.write_options(move.bad_options, refer),
        "for_everyone": move.for_everyone,
        "granted_by": [{"skill": refer(skill), "rank": rank} for skill, rank in move.granted_by],
        "requires": move.requires != NOTHING and write_requirement(move.requires, refer),
        "retired": move.retired,
        "secret": move.secret,
    }
    for key, clause in move.clauses.items():
        written |= _write_clause(clause, refer) if key == ALWAYS else {key: _write_clause(clause, refer)}
    return _given(written) | ({} if move.cost is None else {"cost": move.cost})


def _roll(move: Move, refer: Refer) -> object:
    if move.trait or move.skill:
        return {"trait" if move.trait else "skill": refer(move.trait or move.skill or "")}
    if move.take:
        return {"take": gifts.write_take(move.take)}
    return ANY_SKILL if move.any_skill else move.method is not Method.NO_DICE and move.method.value


def _write_clause(clause: Clause, refer: Refer) -> Written:
    written = {
        "if": clause.condition,
        "then": clause.then,
        "pick": clause.pick,
        "pick_bad": clause.pick_bad,
        "picked_by": clause.gm_picks and "gm",
        "tokens": clause.tokens and gifts.write_stock(clause.tokens),
        "points": clause.points and gifts.write_stock(clause.points),
        "effect": clause.effect and gifts.write_effect(clause.effect, refer),
        "changes": [write_change(change, refer) for change in clause.changes],
        "branches": [_write_clause(branch, refer) for branch in clause.branches],
    }
    return _given(written) | gifts.write_span(clause.span)


def _given(written: Written) -> Written:
    return {key: value for key, value in written.items() if value}
