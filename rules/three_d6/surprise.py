"""Spending at random whatever a draft has left. It takes no insanity, and buys no rank that imposes anything."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from rules.refusal import Refusal
from rules.three_d6.building import TRAITS_AT_CREATION, Budget, buy, spare_trait_points
from rules.three_d6.library import Skill
from rules.three_d6.sheet import Sheet

MOST_CONSIDERED = 100
"""Skills, of a large library."""


def with_traits_filled(sheet: Sheet, budget: Budget, random: Random) -> Sheet:
    traits = [trait.id for trait in sheet.library.traits.values() if not trait.retired]
    chosen, spare = dict(sheet.chosen_traits), spare_trait_points(sheet, budget)
    while spare:
        step = 1 if spare > 0 else -1
        movable = [trait for trait in traits if chosen.get(trait, 0) + step in TRAITS_AT_CREATION]
        if not movable:
            break
        trait = random.choice(movable)
        chosen[trait], spare = chosen.get(trait, 0) + step, spare - step
    return replace(sheet, chosen_traits=chosen)


def ranks_for(sheet: Sheet, budget: Budget, xp: int, random: Random) -> list[tuple[Skill, int]]:
    """In the order that they can be bought in. Half the time it builds on what is held."""
    offered = [skill for skill, _ in sheet.library.on_offer if not (skill.free or skill.secret)]
    offered = random.sample(offered, min(len(offered), MOST_CONSIDERED))
    bought = []
    while xp > 0:
        random.shuffle(offered)
        in_order = sorted(offered, key=lambda skill: not sheet.bought_rank(skill)) if random.random() < 0.5 else offered
        found = next(((skill, cost) for skill in in_order if (cost := _price_of_more(sheet, skill, budget, xp))), None)
        if found is None:
            break
        skill, cost = found
        bought.append((skill, sheet.bought_rank(skill) + 1))
        sheet, xp = sheet.with_rank(*bought[-1]), xp - cost
    return bought


def _price_of_more(sheet: Sheet, skill: Skill, budget: Budget, xp: int) -> int:
    """0 if its next rank is not to be had."""
    rank = sheet.bought_rank(skill) + 1
    if rank in skill.imposes or (skill.minor_of and not sheet.rank_counts(skill.minor_of, 1)):
        return 0
    with suppress(Refusal):
        return sum(buy(sheet, skill, rank, budget, xp).values())
    return 0
