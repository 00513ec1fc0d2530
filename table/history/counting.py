"""What the rolls add up to. They are grouped by the database, from columns."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from math import fsum
from typing import Any

from django.db.models import Count, Q, QuerySet

from campaigns.models import Audience, Entry, Seat
from characters.access import names_in_sight
from play.models import Roll, Side
from play.models.rolls import NAMED, TALLIED
from rules.luck import THROWS, Luck, Spread
from rules.words import sort_key
from table.history.finding import found, outcome_seen

_NOT_NARROWING = ("outcome", "kind", "zone", "struck")
"""Picking by outcome would bend every count."""


@dataclass(frozen=True)
class Counts:
    spreads: list[Spread]
    """The most used dice first."""
    luck: list[Luck]
    """The luckiest first."""


def counted_rolls(viewer: Seat, entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.filter(outcome_seen(viewer), kind=Roll.KIND, roll__struck=False)


def _rolls_seen(viewer: Seat) -> QuerySet[Roll]:
    """Those whose outcome the viewer knows: `counted_rolls` of the whole log, without reading the log."""
    rolls = Roll.objects.filter(campaign=viewer.campaign_id)
    own = Entry.objects.filter(owner=viewer, audience=Audience.PRIVATE)
    return rolls if viewer.is_gm else rolls.filter(Q(public=True) | Q(entry__in=own))


def _sides_seen(viewer: Seat) -> QuerySet[Side]:
    """The server's dice in contests. They neither succeed nor fail, so they are no part of anybody's luck."""
    standing = Side.objects.filter(contest__campaign=viewer.campaign_id, contest__struck=False)
    sides = standing.filter(method__in=THROWS, real_dice=False)
    return sides if viewer.is_gm else sides.filter(Q(numbers_hidden=False) | Q(player=viewer))


def counts_for(viewer: Seat, given: dict[str, Any]) -> Counts:
    """Careful rolls are left out, since the choice to stop would bend the counts."""
    rolls, sides = _rolls_seen(viewer), _sides_seen(viewer)
    narrowing = {name for name, value in given.items() if value and name not in _NOT_NARROWING}
    if narrowing == {"character"}:
        rolls = rolls.filter(character=given["character"])
    elif narrowing:
        entries = found(viewer, given | {"outcome": "", "kind": "all"}).filter(outcome_seen(viewer))
        rolls, sides = Roll.objects.filter(entry__in=entries), sides.filter(contest__in=entries.values("pk"))
    for name, column in (("character", "character"), ("player", "player"), ("rolled", "rating_name")):
        sides = sides.filter(**{column: given[name]}) if name in narrowing else sides
    tallies = rolls.filter(struck=False, careful=False, total__isnull=False).values(*TALLIED).annotate(times=Count("*"))
    seen: dict[str, Counter[int]] = defaultdict(Counter)
    with_odds: dict[str, list[Any]] = defaultdict(list)
    for tally in tallies:
        if tally["method"] in THROWS and not tally["real_dice"]:
            seen[tally["method"]][tally["total"]] += tally["times"]
        if tally["chance"] is not None and (viewer.is_gm or not tally["numbers_hidden"]):
            with_odds[tally["character"] or tally["character_name"]].append(tally)
    for method, total, times in sides.values_list("method", "total").annotate(Count("pk")).order_by():
        seen[method][total] += times
    names = dict(names_in_sight(viewer))
    luck = [_luck(names.get(who), tallies) for who, tallies in with_odds.items()]
    return Counts(
        sorted(
            (Spread(*method_and_totals) for method_and_totals in seen.items()),
            key=lambda spread: (-spread.rolls, spread.method),
        ),
        sorted(luck, key=lambda luck: (-round(luck.surplus, 6), luck.name)),
    )


def _luck(name_now: str | None, tallies: list[Any]) -> Luck:
    return Luck(
        name=name_now or max(tally["character_name"] for tally in tallies),
        rolls=sum(tally["times"] for tally in tallies),
        successes=sum(tally["times"] for tally in tallies if tally["succeeded"]),
        expected=fsum(tally["times"] * tally["chance"] for tally in tallies),
        variance=fsum(tally["times"] * tally["chance"] * (1 - tally["chance"]) for tally in tallies),
    )


def menus_for(viewer: Seat) -> tuple[list[str], list[str]]:
    """The skills and moves, and the outcomes, of the rolls whose outcome the viewer knows."""
    rows = list(_rolls_seen(viewer).values_list(*NAMED).distinct())
    names = {name for *both, _ in rows for name in both if name}
    return sorted(names, key=sort_key), list({outcome for *_, outcome in rows if outcome})
