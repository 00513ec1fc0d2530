"""The form fields of a move's outcomes and options, to and from their notation."""

from libraries.effect_editor import effect_draft, span_draft, written_effect, written_span
from rules.three_d6.changes import ROLLER, Changed
from rules.three_d6.reading import Written
from rules.three_d6.requirements import Degree
from web.drafts import Draft, number_or_text, numbered, part, rows, typed


def option_draft(option: Written) -> Draft:
    effect = {"effect": effect_draft(option["effect"])} if "effect" in option else {}
    return {"text": option["text"], "price": str(option["price"]), **effect}


def written_option(draft: Draft, blank: str) -> Written:
    effect = {"effect": written_effect(part(draft, "effect"), blank)} if "effect" in draft else {}
    return {
        "text": typed(draft, "text") or blank,
        "price": number_or_text(draft, "price") if typed(draft, "price") else 1,
        **effect,
    }


def _change_draft(change: Written) -> Draft:
    what = next(what.value for what in Changed if what in change)
    plain = {key: str(change.get(key, "")) for key in ("by", "degree", "who")}
    return plain | {"what": what, "name": change[what], "effect": effect_draft(change.get("effect", {}))}


def _written_change(draft: Draft, blank: str) -> Written:
    """The form holds the fields of every kind of change."""
    what = typed(draft, "what") or Changed.COUNTER.value
    change: Written = {what: typed(draft, "name") or blank}
    if what != Changed.CLOCK:
        change["who"] = typed(draft, "who") or ROLLER
    if what == Changed.CONDITION:
        effect = written_effect(part(draft, "effect"), blank)
        return change | {"effect": {key: value for key, value in effect.items() if key != "name"}}
    if what == Changed.INSANITY:
        return change | {"degree": typed(draft, "degree") or Degree.MINOR.key}
    return change | {"by": number_or_text(draft, "by") or 1}


def clause_draft(clause: Written) -> Draft:
    draft = {"if": clause.get("if", ""), "then": clause["then"]}
    if "for" in clause or "until" in clause:
        draft["span"] = span_draft(clause)
    if "pick" in clause or "pick_bad" in clause:
        good, bad = str(clause.get("pick", "")), str(clause.get("pick_bad", ""))
        draft["pick"] = {"good": good, "bad": bad, "by": clause.get("picked_by", "player")}
    for key in ("tokens", "points"):
        if key in clause:
            draft[key] = {"count": str(clause[key]["count"]), **span_draft(clause[key])}
    if "effect" in clause:
        draft["effect"] = effect_draft(clause["effect"])
    draft["changes"] = numbered([_change_draft(change) for change in clause.get("changes", [])])
    return draft | {"branches": numbered([clause_draft(branch) for branch in clause.get("branches", [])])}


def written_clause(draft: Draft, blank: str) -> Written:
    clause: Written = {"then": typed(draft, "then") or blank, **written_span(part(draft, "span"), blank)}
    if pick := part(draft, "pick"):
        clause |= {"pick": number_or_text(pick, "good") or 0, "pick_bad": number_or_text(pick, "bad") or 0}
        clause["picked_by"] = typed(pick, "by") or "player"
    for key in ("tokens", "points"):
        if stock := part(draft, key):
            clause[key] = {"count": number_or_text(stock, "count"), **written_span(stock, blank)}
    if "effect" in draft:
        clause["effect"] = written_effect(part(draft, "effect"), blank)
    if changes := rows(draft, "changes"):
        clause["changes"] = [_written_change(change, blank) for change in changes]
    if branches := rows(draft, "branches"):
        clause["branches"] = [
            {"if": typed(branch, "if") or blank, **written_clause(branch, blank)} for branch in branches
        ]
    return clause
