"""What each button of the roll panel does."""

from dataclasses import replace
from typing import Any

from django.http import QueryDict

from campaigns.models import Seat
from libraries.access import library_for
from play.actions.asks import ask_for_rolls, roll_as_asked
from play.actions.contests import SideChoice, call_contest
from play.actions.flips import use_language
from play.actions.recording import RollRequest
from play.actions.research import ask_to_research
from play.actions.rolls import make_roll
from play.contest_plans import Tried
from play.terms import CHANGED
from rules.refusal import Outdated, Refusal
from rules.three_d6.languages import Use
from table.feat_form import FeatForm, is_feat
from table.forms import ASK, CHALLENGE, RESEARCH, PanelForm, RollForm
from web.forms import cleaned


def _try_feat(seat: Seat, form: FeatForm) -> None:
    given = cleaned(form)
    character, feat = given["character"], form.feat(given["pick"])
    if given["deed"] == ASK:
        ask_for_rolls(seat, [character], form.bare_feat(given["pick"]), given["note"], form.seen_by)
    elif given["deed"] == CHALLENGE:
        _challenge(seat, given, replace(feat, target=None))
    elif form.asked:
        roll_as_asked(seat, form.asked, form.faces, chosen=feat, terms=given["terms"])
    else:
        make_roll(seat, RollRequest(character, feat, given["note"], form.seen_by, form.faces, given["terms"]))


def act(seat: Seat, sent: QueryDict) -> None:
    if PanelForm(sent).is_for_another:
        raise Outdated(CHANGED)
    library = library_for(seat)
    if is_feat(sent.get("pick", ""), seat.campaign, library):
        _try_feat(seat, FeatForm(sent))
        return
    given = cleaned(form := RollForm(sent))
    if given["deed"] in list(Use):
        use_language(
            seat, given["character"], given["pick"], Use(given["deed"]), given["note"], visibility=form.seen_by
        )
    elif given["deed"] == CHALLENGE:
        _challenge(seat, given, form.attempt(library))
    elif given["deed"] == RESEARCH:
        ask_to_research(seat, given["character"], given["subject"], given["note"])
    elif given["deed"] == ASK:
        ask_for_rolls(seat, [given["character"]], form.attempt(library), given["note"], form.seen_by)
    else:
        make_roll(seat, form.request(library))


def _challenge(seat: Seat, given: dict[str, Any], tried: Tried) -> None:
    if not given["rival"]:
        raise Refusal("Pick whom you challenge.", "rival")
    call_contest(seat, [SideChoice(given["character"], tried), SideChoice(given["rival"])], given["note"])
