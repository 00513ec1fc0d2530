"""A roll carries the terms that were on the screen, and is refused if they no longer hold."""

from characters.models import Character
from play.feat_plans import FeatPlan
from rules.refusal import Outdated
from rules.three_d6.attempts import Plan
from web.ids import id_from

CHANGED = "The roll has changed since your screen showed it, so nothing was rolled. Look again, and then roll."


def terms_of(character_id: str, plan: Plan | FeatPlan) -> str:
    """Who rolls what, with which modifiers, against what. Both ways of a Double roll have the same terms."""
    if isinstance(plan, FeatPlan):
        own: object = (plan.feat.section, plan.worth.title, plan.target, plan.worth.burns, plan.feat.turn)
    else:
        own = (plan.title, plan.twists_in_words, plan.attempt.ruling.in_words(), plan.attempt.aimed_at)
    modifiers = [(part.source, part.value) for part in plan.modifiers]
    return id_from(character_id, str(plan.method), ascii((own, modifiers)))


def require_as_shown(shown: str, character: Character, plan: Plan | FeatPlan) -> None:
    """A caller that sends no terms takes the roll as it stands."""
    if shown and shown != terms_of(character.pk, plan):
        raise Outdated(CHANGED, "terms")
