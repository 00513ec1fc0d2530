"""What the roll panel shows for a feat."""

from dataclasses import dataclass, replace
from typing import Any

from characters.models import Character
from characters.sheets import ComputedSheet
from play.feat_plans import FeatPlan, plan_feat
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
from rules.words import added
from table.feat_form import UNASKED, FeatForm

_TARGETS = {
    System.EDGE: (USUAL_TARGET, {USUAL_TARGET: "Usual", 7: "", 8: "", 10: ""}),
    System.DOUBLE: (double.STANDARD, double.TARGETS),
}


@dataclass(frozen=True)
class FeatPanel:
    template = "table/panels/feat.html"
    follows = "inbox"
    """It shows the GM's requests, and a careful roll that is open."""

    character: Character
    form: FeatForm
    plain: FeatPlan
    """Of the pick alone."""
    plan: FeatPlan | None
    obstacle: str
    requests: list[tuple[Ask, Feat]]
    ask: Ask | None
    targets: dict[int, str]
    target: int | None
    terms: dict[str, Any]
    """What the section's own fields need."""

    @property
    def given(self) -> dict[str, Any]:
        return self.form.cleaned_data

    @property
    def section(self) -> Section:
        return self.plain.feat.section

    @property
    def unseen(self) -> bool:
        """Its player will not see the dice."""
        visibility = self.ask.visibility if self.ask else self.given.get("visibility")
        return visibility == Visibility.GM and not self.character.is_npc

    @property
    def dice_count(self) -> int:
        return self.plain.roll.DICE

    @property
    def uses_coins(self) -> bool:
        return self.plain.system is System.TWO_SIDES

    @property
    def shows_modifiers(self) -> bool:
        return self.plan is not None and bool(self.plan.modifiers) and self.plan.system is not System.BASIC_EDGE

    @property
    def button_words(self) -> str:
        assert self.plan
        if self.uses_coins:
            return "Use my coins" if self.form.faces else "Toss three coins"
        if self.form.faces:
            return "Use my die"
        if self.plan.system is System.BASIC_EDGE:
            return "Roll a d6"
        return f"Roll d6{added(self.plan.net)} against {self.plan.target}"


def feat_panel(sheet: ComputedSheet, form: FeatForm, pick: str) -> FeatPanel:
    """Refuses a pick that is not on this sheet."""
    given, bare = form.cleaned_data, replace(form.bare_feat(pick), target=None)
    plain = plan_feat(sheet, bare)
    requests = [(ask, feat) for ask, feat in _requests(sheet) if _answers(bare, feat)]
    # A request that the pick would answer is taken up, unless the player says otherwise.
    ranked = sorted(requests, key=lambda pair: pair[0].pk != given.get("request"))
    ask, terms = ranked[0] if ranked and given.get("request") != UNASKED else (None, None)
    given["request"] = ask.pk if ask else UNASKED
    feat = replace(form.feat(pick), careful=False)
    feat = replace(feat, target=terms.target) if terms else feat
    usual, targets = _TARGETS.get(plain.system, (None, {}))
    if given.get("own_target") is None and given.get("target") not in (None, *targets):
        given["own_target"] = given["target"]
    try:
        plan = plan_feat(sheet, feat)
        obstacle = plan.obstacle
    except Refusal as refusal:
        plan, obstacle = None, refusal.message
    return FeatPanel(
        character=sheet.character,
        form=form,
        plain=plain,
        plan=plan,
        obstacle=form.problem or obstacle,
        requests=requests,
        ask=ask,
        targets={} if bare.second_wind else targets,
        target=given.get("target") or usual,
        terms=_TERMS.get(bare.section, _no_terms)(sheet.sections[bare.section], feat, bare),
    )


def _requests(sheet: ComputedSheet) -> list[tuple[Ask, Feat]]:
    asks = sheet.character.asks.filter(state=Ask.State.OPEN, feat__isnull=False)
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
        "burn_bonus": grid.burn_bonus,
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
