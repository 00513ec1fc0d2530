"""What the roll panel shows for a feat."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from characters.access import Sight, group_sight
from characters.models import Character
from characters.sections.base import all_sections
from characters.sheets import ComputedSheet
from play.feat_plans import FeatPlan, plan_feat
from play.models import Ask, Visibility
from play.records import feat_from
from play.terms import terms_of
from rules.feats import Feat
from rules.refusal import Refusal
from table.feat_form import UNASKED, FeatForm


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
    targets: Mapping[int, str]
    target: int | None
    terms: dict[str, Any]
    """What the section's own fields need."""

    @property
    def given(self) -> dict[str, Any]:
        return self.form.cleaned_data

    @property
    def section(self) -> str:
        return self.plain.feat.section

    @property
    def shown_terms(self) -> str:
        return terms_of(self.character.pk, self.plan or self.plain)

    @property
    def seen_by(self) -> str:
        return self.ask.visibility if self.ask else self.given.get("visibility") or Visibility.EVERYONE

    @property
    def shows_on_the_sheet(self) -> bool:
        """A roll in private changes a sheet that the others can read."""
        changes = self.plan and (self.plan.worth.burns or self.plan.worth.mends or self.plan.feat.turn)
        return bool(changes) and self.seen_by != Visibility.EVERYONE and group_sight(self.character) >= Sight.RATINGS

    @property
    def unseen(self) -> bool:
        """Its player will not see the dice."""
        return self.seen_by == Visibility.GM and not self.character.is_npc

    @property
    def dice_count(self) -> int:
        return self.plain.roll.DICE

    @property
    def uses_coins(self) -> bool:
        return self.plain.system.uses_coins

    @property
    def shows_modifiers(self) -> bool:
        return self.plan is not None and bool(self.plan.modifiers) and self.plan.system.shows_sums

    @property
    def button_words(self) -> str:
        assert self.plan
        return self.plan.system.button_words(self.plan.roll, real_dice=bool(self.form.faces))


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
    feat = replace(feat, target=terms.target, helped=terms.helped) if terms else feat
    usual, targets = plain.system.usual_target, plain.system.targets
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
        terms=all_sections()[bare.section].panel_terms(sheet.sections[bare.section], feat, bare),
    )


def _requests(sheet: ComputedSheet) -> list[tuple[Ask, Feat]]:
    asks = sheet.character.asks.filter(state=Ask.State.OPEN, feat__isnull=False)
    return [(ask, feat_from(ask.feat)) for ask in asks.select_related("entry").order_by("entry__position")]


def _answers(picked: Feat, asked: Feat) -> bool:
    return picked.section == asked.section and asked.rating in ("", picked.rating) and not picked.second_wind
