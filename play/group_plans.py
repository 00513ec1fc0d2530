"""Where the members of a group roll stand."""

from characters.sheets import ComputedSheet
from play.feat_plans import FeatPlan, plan_as_chosen
from play.models import Ask, Roll
from play.previews import check_attempt
from play.records import attempt_from
from rules.double import Outcome
from rules.three_d6.attempts import Plan


def last_roll_of(member: Ask) -> Roll | None:
    return member.rolls_in_a_group.filter(struck=False).order_by("entry__position").last()


def is_open(last: Roll | None) -> bool:
    """Stopping is a failure, and somebody who is stuck stays open until their repeat."""
    return last is None or last.open or last.outcome == Outcome.STUCK


def plan_for(sheet: ComputedSheet, ask: Ask) -> Plan | FeatPlan | None:
    """None while its player has yet to pick."""
    if ask.feat:
        return plan_as_chosen(sheet, ask)
    return check_attempt(sheet, attempt_from(ask.attempt), gms_terms=True).plan
