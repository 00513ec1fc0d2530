from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import cos, sin, tau
from typing import Any

from campaigns.models import Campaign, Seat
from libraries.templating import library_parts
from play.access import pause_at
from play.systems.base import systems_of
from rules.odds import Odds
from rules.systems import System, usual_foe
from rules.three_d6 import odds as three_d6
from rules.three_d6.difficulty import OBSCURITIES
from rules.three_d6.roll import LADDER, Outcome
from table import wording
from table.access import bookmark_of
from table.calling.cues import fault_in, rolls_to_prepare
from table.drawing import any_card, card_macros, history_row
from table.history.story import what_came_of
from table.inbox import banner_for
from table.kinds.contest import wording as contest_words
from table.kinds.notices import marks_a_session
from table.kinds.roll.wording import arithmetic, headline
from table.live.cursors import cursor_at
from table.own_tables import own_table_of
from table.posts import fits_a_line, post_as_html
from table.projection import line_of
from table.screen import listing_of, quick_rolls, to_do
from web.templating import url

_ON_THE_ODDS_PAGE: dict[str, str] = {
    System.BASIC_EDGE: "#edge",
    System.EDGE: "#edge",
    System.DOUBLE: "#double",
    System.TWO_SIDES: "#two-sides",
}


def live_cursor(seat: Seat) -> str:
    """The seat was read before all else on the page, so following from here misses nothing."""
    return cursor_at(seat.campaign_id, seat.campaign.counter)


@dataclass(frozen=True)
class PageLink:
    href: str
    label: str
    is_current: bool


def page_links(seat: Seat, path: str) -> list[PageLink]:
    """The masthead's links within a campaign. A phone has room for the first three."""
    screen = url("screen", seat.campaign_id)
    has_a_screen = seat.is_gm and own_table_of(seat.campaign) is not None
    views = [("screen", "GM’s screen"), ("journal", "Journal")] if has_a_screen else [("journal", "Journal")]
    views += [("characters", "Characters"), ("history", "History")]
    views += [(view, "Library") for view, _ in library_parts(seat)[:1]]
    views.append(("people", "People"))
    if seat.is_gm:
        views.append(("settings", "Settings"))
    table = url("table", seat.campaign_id)
    others = [(url(view, seat.campaign_id), label) for view, label in views]
    at_the_table = path == table or (path == screen and not has_a_screen)
    home = url("campaign-home", seat.campaign_id)
    first = [PageLink(home, "Home", home in path), PageLink(table, "Table", at_the_table)]
    return [*first, *(PageLink(href, label, href in path) for href, label in others)]


def rules_url(seat: Seat | None, page: str = "") -> str:
    """Within the campaign, if there is one. The page is its own game's unless given."""
    if seat:
        return url("table-rules", seat.campaign_id, page or seat.campaign.rules_page)
    return url("rules") if page in ("", "rules") else url("system-rules", page)


def takes_a_target(campaign: Campaign) -> bool:
    return any(getattr(system, "targets", None) for system in systems_of(campaign))


def odds_url(seat: Seat | None) -> str:
    return url("table-odds", seat.campaign_id) if seat else url("odds")


def own_odds_url(seat: Seat | None) -> str:
    """At the campaign's own dice."""
    systems = list(seat.campaign.systems.values()) if seat and not seat.campaign.plays_3d6 else []
    return odds_url(seat) + next((_ON_THE_ODDS_PAGE[system] for system in systems if system in _ON_THE_ODDS_PAGE), "")


@dataclass(frozen=True)
class Bar:
    outcome: str
    start: str
    width: str


def bars_of(odds: Odds[Any]) -> list[Bar]:
    bars, before, out_of = [], 0, odds.out_of
    for outcome, count in odds.counts.items():
        if count:
            bars.append(Bar(outcome, f"{before / out_of:.2%}", f"{count / out_of:.2%}"))
        before += count
    return bars


@cache
def wedges(segments: int) -> list[str]:
    """The paths of a clock's face, within a circle of radius 19 around 0, 0."""
    turns = [tau * segment / segments for segment in range(segments + 1)]
    points = [f"{19 * sin(turn):.1f} {-19 * cos(turn):.1f}" for turn in turns]
    return [f"M0 0L{start}A19 19 0 0 1 {end}Z" for start, end in pairwise(points)]


def ladder_rows(odds: three_d6.Odds) -> list[tuple[Outcome, str, str]]:
    """Each outcome, best first, with the results and the dice that give it."""

    def span(lowest: int | None, highest: int | None) -> str:
        if lowest is None or highest is None:
            return f"{highest} or less" if lowest is None else f"{lowest} or more"
        return str(lowest) if lowest == highest else f"{lowest}–{highest}"

    def dice_for(outcome: Outcome) -> str:
        totals = odds.totals[outcome]
        return span(min(totals), max(totals)) if totals else "not possible"

    rungs = [(rung.outcome, span(rung.lowest, rung.highest), dice_for(rung.outcome)) for rung in reversed(LADDER)]
    return [(Outcome.FATES, "any", "three ones"), *rungs, (Outcome.DEVILS, "any", "three sixes")]


GLOBALS: dict[str, Any] = {
    "OBSCURITY_MENU": [(level, f"Obscurity {level}: {words}") for level, words in OBSCURITIES.items()],
    "any_card": any_card,
    "arithmetic": arithmetic,
    "banner_for": banner_for,
    "bars_of": bars_of,
    "bookmark_of": bookmark_of,
    "card_macros": card_macros,
    "contest_words": contest_words,
    "fault_in_cue": fault_in,
    "fits_a_line": fits_a_line,
    "headline": headline,
    "history_row": history_row,
    "ladder_rows": ladder_rows,
    "line_of": line_of,
    "listing_of": listing_of,
    "live_cursor": live_cursor,
    "marks_a_session": marks_a_session,
    "odds_url": odds_url,
    "own_odds_url": own_odds_url,
    "page_links": page_links,
    "pause_at": pause_at,
    "post_as_html": post_as_html,
    "quick_rolls": quick_rolls,
    "roll_words": wording.roll_words,
    "rolls_to_prepare": rolls_to_prepare,
    "rules_url": rules_url,
    "takes_a_target": takes_a_target,
    "to_do": to_do,
    "twists_of": wording.twists_of,
    "usual_foe": usual_foe,
    "wedges": wedges,
    "what_came_of": what_came_of,
}
FILTERS: dict[str, Any] = {}
