"""The odds page and the rules reference. Both are public."""

from fractions import Fraction
from functools import cache
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules import double
from rules.edge.rolls import EdgeRoll
from rules.manual import Page, read_page
from rules.three_d6.difficulty import Wish, nearest_difficulty
from rules.three_d6.knowledge import TIERS, depth_counts, single_depth_counts, tier_name
from rules.three_d6.library import RANKS
from rules.three_d6.odds import odds_of
from rules.three_d6.roll import HIGHEST_NET, LOWEST_NET, Outcome, Terms
from rules.three_d6.sheet import UNTRAINED
from rules.two_sides.action import CoinRoll

NETS = range(LOWEST_NET, HIGHEST_NET + 1)
REFERENCES = {
    "rules": "3d6",
    "edge": "Edge",
    "grid": "Grid",
    "double": "Double",
    "after-dark": "After Dark",
    "two-sides": "Two-Sides",
    "words": "Words",
}
EDGE_TARGETS = (6, 7, 8, 10, 12)


class FinderForm(forms.Form):
    rank = forms.TypedChoiceField(
        choices=[
            (UNTRAINED, "Somebody untrained"),
            *((rank, f"{'An' if name.startswith('A') else 'A'} {name}") for rank, name in RANKS.items()),
        ],
        coerce=int,
    )
    wish = forms.ChoiceField(
        choices=[
            (Wish.FAIL, "should fail"),
            (Wish.FLAWLESS, "should be flawless"),
            (Wish.FAIL_MORE, "should fail more than usual, by"),
        ]
    )
    percent = forms.IntegerField(
        min_value=0,
        max_value=100,
        error_messages=dict.fromkeys(
            ("required", "invalid", "min_value", "max_value"), "Give a whole number from 0 to 100."
        ),
    )

    def answer(self) -> dict[str, Any]:
        rank, wish, percent = (self.cleaned_data[name] for name in ("rank", "wish", "percent"))
        difficulty = nearest_difficulty(rank, Wish(wish), Fraction(percent, 100))
        return {"difficulty": difficulty, "net": rank - difficulty, "odds": odds_of(Terms.of(rank, -difficulty))}


@cache
def _depths(terms: Terms) -> list[tuple[int, Fraction]]:
    return [(count, Fraction(count, odds_of(terms).out_of)) for count in depth_counts(terms).values()]


@login_not_required
@require_safe
def odds(request: HttpRequest, **around: Any) -> HttpResponse:
    form = FinderForm(
        {"rank": 3, "wish": "fail", "percent": 50}
        | {name: typed.rstrip("% ") for name, typed in request.GET.dict().items()}
    )
    context = {
        "form": form,
        "found": form.answer() if form.is_valid() else None,
        "outcomes": list(Outcome),
        "chart": [(net, odds_of(Terms.of(net))) for net in NETS],
        "tiers": [tier_name(tier) for tier in TIERS],
        "depths": [(net, _depths(Terms.of(net))) for net in NETS],
        "single_depths": [(net, single_depth_counts(Terms.of(net))) for net in NETS],
        "edge_targets": EDGE_TARGETS,
        "edge_chart": [(value, [EdgeRoll(value, target).odds for target in EDGE_TARGETS]) for value in range(11)],
        "double_targets": double.TARGETS,
        "double_chart": [
            (value, [double.DoubleRoll(value, target).odds for target in double.TARGETS]) for value in range(11)
        ],
        "coin_chart": [("Leaning that way", CoinRoll(1).odds), ("Against the grain", CoinRoll(0).odds)],
    }
    return render(request, "rules/odds.html", context | around)


@cache
def manual_page(name: str) -> Page:
    return read_page(settings.ASSETS / f"docs/{name}.md")


@login_not_required
@require_safe
def reference(request: HttpRequest, page: str = "rules", **around: Any) -> HttpResponse:
    if page not in REFERENCES:
        raise Http404
    return render(
        request, "rules/reference.html", {"page": page, "pages": REFERENCES, "text": manual_page(page), **around}
    )
