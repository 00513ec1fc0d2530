"""What a viewer sees of conditions and counters."""

from copy import copy
from dataclasses import dataclass

from characters.access import Sight
from characters.models import Belonging
from characters.sheets import ComputedSheet
from rules.feats import Meter
from rules.words import signed


@dataclass(frozen=True)
class Condition:
    name: str
    modifier: int
    does: str

    @property
    def tag(self) -> str:
        return f"{self.name} {signed(self.modifier)}" if self.modifier else self.name


def effect_in_words(sheet: ComputedSheet, thing: Belonging) -> str:
    return thing.effect.in_words(sheet.library.name_of) if thing.effect else ""


def conditions_seen(sheet: ComputedSheet, sight: Sight) -> list[Condition]:
    return [
        Condition(thing.condition, thing.effect.modifier if thing.effect else 0, effect_in_words(sheet, thing))
        for thing in (sheet.conditions if sight >= Sight.RATINGS else ())
    ]


def meters_seen(sheet: ComputedSheet, sight: Sight) -> list[Meter]:
    counters = [counter for counter in sheet.counters if counter.shown or sight is Sight.WHOLE]
    meters = [Meter(counter.name, counter.value or 0, counter.maximum) for counter in counters]
    meters.sort(key=lambda meter: meter.maximum is None)  # A row has room for one: Wounds, rather than coins.
    return meters + (sheet.gauges if sight >= Sight.RATINGS else [])


def belongings_seen(sheet: ComputedSheet, sight: Sight) -> list[Belonging]:
    if sight is Sight.WHOLE:
        return sheet.belongings
    if sight is Sight.RATINGS:
        return [thing for thing in sheet.belongings if thing.shown or thing.kind == Belonging.Kind.CONDITION]
    return [_count_alone(counter) for counter in sheet.counters if counter.shown]


def _count_alone(counter: Belonging) -> Belonging:
    bare = copy(counter)
    bare.when_full, bare.rule = "", None
    return bare
