"""What the rolls add up to. They are grouped by the database, from columns."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, F, Max, Q, QuerySet, Sum

from campaigns.access import entries_for
from campaigns.models import Entry, Seat
from play.models import Roll
from rules.luck import THROWS, Luck, Spread
from table.history.finding import found, outcome_seen


@dataclass(frozen=True)
class Counts:
    spreads: list[Spread]
    """The most used dice first."""
    luck: list[Luck]
    """The luckiest first."""


def counted_rolls(viewer: Seat, entries: QuerySet[Entry]) -> QuerySet[Entry]:
    return entries.filter(outcome_seen(viewer), kind=Roll.KIND, roll__struck=False)


def counts_for(viewer: Seat, given: dict[str, Any]) -> Counts:
    """Picking by outcome would bend every count, and so would the choice to stop a careful roll. Both are left out."""
    entries = found(viewer, given | {"outcome": "", "kind": "all"})
    rolls = counted_rolls(viewer, entries).filter(roll__careful=False, roll__total__isnull=False)
    seen: dict[str, dict[int, int]] = {}
    thrown = rolls.filter(roll__real_dice=False, roll__method__in=THROWS)
    for method, total, times in thrown.values_list("roll__method", "roll__total").annotate(Count("pk")):
        seen.setdefault(method, {})[total] = times
    with_odds = rolls.filter(Q() if viewer.is_gm else Q(roll__numbers_hidden=False), roll__chance__isnull=False)
    sums = with_odds.values_list("subject").annotate(
        name=Max("roll__character_name"),
        rolls=Count("pk"),
        successes=Count("pk", filter=Q(roll__succeeded=True)),
        expected=Sum("roll__chance"),
        variance=Sum(F("roll__chance") * (1 - F("roll__chance"))),
    )
    luck = [Luck(*row[1:]) for row in sums]
    return Counts(
        sorted((Spread(*it) for it in seen.items()), key=lambda it: (-it.rolls, it.method)),
        sorted(luck, key=lambda it: (-round(it.surplus, 6), it.name)),
    )


def menus_for(viewer: Seat) -> tuple[list[str], list[str]]:
    """The skills and moves, and the outcomes, of the rolls that the viewer knows."""
    rolls = entries_for(viewer).filter(kind=Roll.KIND)
    names = {name for pair in rolls.values_list("roll__rating_name", "roll__move_name").distinct() for name in pair}
    outcomes = rolls.filter(outcome_seen(viewer)).values_list("roll__outcome", flat=True).distinct()
    return sorted(names - {""}, key=str.casefold), [it for it in outcomes if it]
