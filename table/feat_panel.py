"""What the roll panel shows for a feat."""

from dataclasses import replace
from typing import Any

from characters.reckoning import Reckoning
from play.feat_plans import plan_feat
from play.models import Ask, Visibility
from play.records import feat_from
from rules import double
from rules.edge.edges import DIVINE_USES, TOOL_USES
from rules.edge.life import Life
from rules.edge.rolls import USUAL_TARGET
from rules.feats import Feat, find
from rules.grid.sheet import CLASS, Grid
from rules.refusal import Refusal
from rules.systems import Section, System
from rules.two_sides.sheet import Cast
from table.feat_form import UNASKED, FeatForm

_TARGETS = {
    System.EDGE: (USUAL_TARGET, {USUAL_TARGET: "Usual", 7: "", 8: "", 10: ""}),
    System.DOUBLE: (double.STANDARD, double.TARGETS),
}


def feat_panel(now: Reckoning, form: FeatForm, pick: str) -> dict[str, Any]:
    """Refuses a pick that is not on this sheet."""
    given, bare = form.cleaned_data, replace(form.bare_feat(pick), target=None)
    plain = plan_feat(now, bare)
    requests = [(ask, feat) for ask, feat in _requests(now) if _answers(bare, feat)]
    # A request that the pick would answer is taken up, unless the player says otherwise.
    ranked = sorted(requests, key=lambda pair: pair[0].pk != given.get("request"))
    ask, terms = ranked[0] if ranked and given.get("request") != UNASKED else (None, None)
    given["request"] = ask.pk if ask else UNASKED
    feat = replace(form.feat(pick), careful=False)
    feat = replace(feat, target=terms.target) if terms else feat
    usual, targets = _TARGETS.get(plain.system, (None, {}))
    if given.get("own_target") is None and given.get("target") not in (None, *targets):
        given["own_target"] = given["target"]
    panel = {
        "form": form,
        "given": given,
        "section": bare.section,
        "plain": plain,
        "requests": requests,
        "ask": ask,
        "unseen": (ask.visibility if ask else given.get("visibility")) == Visibility.GM and not now.character.is_npc,
        "targets": {} if bare.second_wind else targets,
        "target": given.get("target") or usual,
        "dice": form.dice[: plain.roll.DICE],
        **_TERMS.get(bare.section, _no_terms)(now.sections[bare.section], feat, bare),
    }
    try:
        plan = plan_feat(now, feat)
    except Refusal as refusal:
        return panel | {"obstacle": form.problem or refusal.message}
    return panel | {"plan": plan, "obstacle": form.problem or plan.obstacle}


def _requests(now: Reckoning) -> list[tuple[Ask, Feat]]:
    asks = now.character.asks.filter(state=Ask.State.OPEN, feat__isnull=False)
    return [(ask, feat_from(ask.feat)) for ask in asks.select_related("entry").order_by("entry__position")]


def _answers(picked: Feat, asked: Feat) -> bool:
    return picked.section == asked.section and asked.rating in ("", picked.rating) and not picked.second_wind


def _no_terms(sheet: Any, feat: Feat, bare: Feat) -> dict[str, Any]:
    return {}


def _edge_terms(life: Life, feat: Feat, bare: Feat) -> dict[str, Any]:
    picked = find(life.edges, bare.rating)
    if picked is None:
        return {}
    chosen = {"rating": feat.rating, "tool": feat.tool, "divine": feat.divine, picked.slot: picked.id}
    offered = {slot: [edge for edge in life.edges if edge.slot == slot] for slot in chosen}
    used = {slot: find(offered[slot], chosen[slot]) for slot in chosen}
    slots = (("rating", "base", "Skill or Talent"), ("tool", "tool", "Tool"), ("divine", "divine", "Divine Edge"))
    return {
        "picked": picked,
        "slots": [(name, label, offered[slot], used[slot]) for slot, name, label in slots if offered[slot]],
        "tool_uses": TOOL_USES.items() if used["tool"] and not feat.theory else (),
        "tool": used["tool"],
        "divine_uses": [(use, use.capitalize()) for use in DIVINE_USES if used["divine"] and not used["rating"]],
    }


def _grid_terms(grid: Grid, feat: Feat, bare: Feat) -> dict[str, Any]:
    attribute = grid.shape.faith if bare.second_wind else find(grid.shape.attributes, bare.rating)
    assert attribute
    fuel = None if bare.second_wind else grid.shape.fuel_of(attribute)
    claims = (("claim_class", grid.descriptor(CLASS)), ("claim_word", grid.descriptor(attribute.word_id)))
    return {
        "claims": [(name, word, getattr(feat, name)) for name, word in claims if word],
        "fuel": fuel,
        "fuel_left": grid.gauge(fuel) if fuel else 0,
    }


def _hexagram_terms(cast: Cast, feat: Feat, bare: Feat) -> dict[str, Any]:
    side = find(cast.sides, bare.rating)
    assert side
    return {"side": side, "pair": cast.pair_of(side.id)}


_TERMS: dict[Section, Any] = {
    Section.TIMELINE: _edge_terms,
    Section.GRID: _grid_terms,
    Section.HEXAGRAM: _hexagram_terms,
}
