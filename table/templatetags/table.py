from dataclasses import dataclass
from typing import Any

from django import template
from django.urls import reverse

from campaigns.models import Seat
from characters.access import characters_for
from characters.ready_made.stock import stock_for
from play.access import pause_at
from rules.odds import Odds
from rules.three_d6 import odds as three_d6
from rules.three_d6.roll import LADDER, Outcome
from table.access import bookmark_of
from table.live.cursors import cursor_at
from table.summons import summons_for

register = template.Library()


@register.simple_tag
def live_cursor(seat: Seat) -> str:
    """The seat was read before all else on the page, so following from here misses nothing."""
    return cursor_at(seat.campaign_id, seat.campaign.counter)


@register.inclusion_tag("parts/pause.html")
def pause_banner(seat: Seat) -> dict[str, Any]:
    return {"seat": seat, "pause": pause_at(seat)}


@register.inclusion_tag("table/summons.html")
def summons(seat: Seat) -> dict[str, Any]:
    return {"summons": summons_for(seat)}


@register.inclusion_tag("table/bookmark.html")
def bookmark(seat: Seat) -> dict[str, Any]:
    return {"seat": seat, "bookmark": bookmark_of(seat)}


@register.simple_tag(takes_context=True)
def rules_url(context: template.Context, page: str = "") -> str:
    """Within the campaign, if there is one. The page is its own game's unless given."""
    if seat := context.get("seat"):
        return reverse("table-rules", args=[seat.campaign_id, page or seat.campaign.rules_page])
    return reverse("rules") if page in ("", "rules") else reverse("system-rules", args=[page])


@register.simple_tag(takes_context=True)
def odds_url(context: template.Context) -> str:
    return reverse("table-odds", args=[seat.campaign_id]) if (seat := context.get("seat")) else reverse("odds")


@register.filter
def has_ready_made(seat: Seat) -> bool:
    return any(it.is_ready_made for it in characters_for(seat)) or bool(stock_for(seat))


@dataclass(frozen=True)
class Bar:
    outcome: str
    count: int
    start: str
    width: str


@register.inclusion_tag("table/odds_bar.html", name="odds_bar")
@register.inclusion_tag("table/odds.html")
def odds_chart(odds: Odds[Any], caveat: str = "") -> dict[str, Any]:
    bars, before = [], 0
    for outcome, count in odds.counts.items():
        bars.append(Bar(outcome, count, f"{before / odds.out_of:.2%}", f"{count / odds.out_of:.2%}"))
        before += count
    return {"odds": odds, "caveat": caveat, "bars": bars}


@register.inclusion_tag("table/ladder.html")
def ladder(odds: three_d6.Odds) -> dict[str, Any]:
    def span(lowest: int | None, highest: int | None) -> str:
        if lowest is None or highest is None:
            return f"{highest} or less" if lowest is None else f"{lowest} or more"
        return str(lowest) if lowest == highest else f"{lowest}–{highest}"

    def dice_for(outcome: Outcome) -> str:
        totals = odds.totals[outcome]
        return span(min(totals), max(totals)) if totals else "not possible"

    rungs = [(rung.outcome, span(rung.lowest, rung.highest), dice_for(rung.outcome)) for rung in reversed(LADDER)]
    return {"rows": [(Outcome.FATES, "any", "three ones"), *rungs, (Outcome.DEVILS, "any", "three sixes")]}
