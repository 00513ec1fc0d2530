"""Buying ranks and moves, and setting traits."""

from dataclasses import dataclass

from rules.refusal import Refusal
from rules.three_d6.explain import rank_name, shortfall, why_dormant
from rules.three_d6.library import HIGHEST_TRAIT, LOWEST_TRAIT, Skill, Trait
from rules.three_d6.moves import Move
from rules.three_d6.requirements import Need, NeedsSkill, Requirement, unmet_needs
from rules.three_d6.sheet import Sheet
from rules.words import signed

TRAITS_AT_CREATION = range(-1, 3)
TRAITS_IN_PLAY = range(LOWEST_TRAIT, HIGHEST_TRAIT + 1)


@dataclass(frozen=True)
class Budget:
    """A campaign's terms for making a character. The GM's own characters have none."""

    starting_xp: int = 3
    escalating: bool = False
    trait_total: int = 1


@dataclass(frozen=True)
class Lock:
    """Why a rank cannot be bought, or does not count."""

    rank: int
    asked: Requirement
    reason: str
    unmet: tuple[Need, ...]


def price(rank: int, budget: Budget | None) -> int:
    if budget is None:
        return 0
    return rank if budget.escalating else 1


def price_to(sheet: Sheet, skill: Skill, rank: int, budget: Budget | None) -> int:
    """Of every rank that is lacking, up to this one."""
    return sum(price(new, budget) for new in skill.ranks if sheet.bought_rank(skill) < new <= rank)


def prices(sheet: Sheet, skill: Skill, budget: Budget | None) -> dict[int, int]:
    """What each rank that was not free costs at today's prices."""
    ranks = range(sheet.free_rank(skill) + 1, sheet.bought_rank(skill) + 1)
    return {rank: 0 if (skill.id, rank) in sheet.gifts else price(rank, budget) for rank in ranks}


def lock_on(sheet: Sheet, skill: Skill, up_to: int) -> Lock | None:
    """The first rank in the way, were the ranks up to this one bought in turn."""
    for rank in range(1, up_to + 1):
        asked: list[Requirement] = [skill.requires[rank]] if rank in skill.requires else []
        if skill.limited_to:
            asked.append(NeedsSkill(skill.limited_to, rank))
        by_then = sheet.with_rank(skill, rank - 1) if asked and rank - 1 > sheet.bought_rank(skill) else sheet
        for requirement in asked:
            if unmet := tuple(unmet_needs(requirement, by_then)):
                return Lock(rank, requirement, shortfall(requirement, by_then), unmet)
    return None


def buy(sheet: Sheet, skill: Skill, rank: int, budget: Budget | None, xp: int) -> dict[int, int]:
    """The price of each new rank up to this one, or a refusal."""
    _check_rank(skill, rank)
    if skill.retired:
        raise Refusal(f"The GM has retired {skill.name}, so no more of it can be bought. Pick another skill.", "skill")
    if lock := lock_on(sheet, skill, rank):
        subject = skill.name if skill.minor else f"Rank {lock.rank} of {skill.name}"
        raise Refusal(f"{subject} needs {lock.reason}.", "rank")
    costs = {new: price(new, budget) for new in range(sheet.bought_rank(skill) + 1, rank + 1)}
    _check_purse(sheet, sum(costs.values()), xp, "rank")
    return costs


def move_price(move: Move, budget: Budget | None) -> int:
    return (move.price or 0) if budget else 0


def buy_move(sheet: Sheet, move: Move, budget: Budget | None, xp: int) -> int:
    """Its price, or a refusal. The GM's own characters can be given a move that is otherwise only granted."""
    if move.retired:
        raise Refusal(f"The GM has retired {move.name}, so it cannot be bought. Pick another move.", "move")
    if sheet.holds(move):
        raise Refusal(f"{sheet.name} has {move.name} already.", "move")
    if move.price is None and budget:
        raise Refusal(f"{move.name} is not for sale. It comes with {why_dormant(move, sheet)}.", "move")
    if not move.requires.met_by(sheet):
        raise Refusal(f"{move.name} needs {shortfall(move.requires, sheet)}.", "move")
    _check_purse(sheet, move_price(move, budget), xp, "move")
    return move_price(move, budget)


def _check_purse(sheet: Sheet, cost: int, xp: int, field: str) -> None:
    if cost > max(xp, 0):
        raise Refusal(
            f"That costs {cost} XP, and {sheet.name} has {xp if xp > 0 else 'none'} left. "
            "Undoing another rank frees some, and the GM can award more.",
            field,
        )


def check_trainer(trainer: Sheet, skill: Skill, rank: int) -> None:
    if (effective := trainer.effective_rank(skill)) < rank:
        has = rank_name(skill, effective) if effective else f"no {skill.name}"
        raise Refusal(f"A trainer teaches up to their own effective rank, and {trainer.name} has {has}.", "trainer")


def check_undo(sheet: Sheet, skill: Skill, rank: int) -> None:
    _check_rank(skill, rank)
    if rank >= sheet.purchases.get(skill.id, 0):
        raise Refusal(f"{skill.name} came free, so there is no XP to get back. It stays on the sheet.", "rank")
    if any(gifted == skill.id and rank < gift for gifted, gift in sheet.gifts):
        raise Refusal(f"{skill.name} is a gift now: a rank that was granted or refunded is never taken back.", "rank")


def _check_rank(skill: Skill, rank: int) -> None:
    if rank and rank not in skill.ranks:
        rule = (
            "is a minor skill: 1 holds it and 0 does not"
            if skill.minor
            else f"has ranks 1 to {skill.ranks[-1]}, or 0 for none"
        )
        raise Refusal(f"{skill.name} {rule}.", "rank")


def trait_range(budget: Budget | None) -> range:
    return TRAITS_AT_CREATION if budget else TRAITS_IN_PLAY


def spare_trait_points(sheet: Sheet, budget: Budget) -> int:
    return budget.trait_total - sum(sheet.chosen_traits.values())


def check_chosen_trait(sheet: Sheet, trait: Trait, value: int, budget: Budget | None) -> None:
    """A step towards what the rules allow is never refused, so a draft that no longer fits can be mended."""
    chosen, allowed = sheet.chosen_traits.get(trait.id, 0), trait_range(budget)
    if value < min(chosen, allowed[0]) or value > max(chosen, allowed[-1]):
        raise Refusal(f"At creation a trait is {_span(allowed)}. Keep {trait.name} within that.", "value")
    if trait.retired and not min(chosen, 0) <= value <= max(chosen, 0):
        raise Refusal(f"The GM has retired {trait.name}. It can only go back towards 0.", "value")
    if budget and value > chosen and value - chosen > spare_trait_points(sheet, budget):
        raise Refusal(f"Traits add up to at most {signed(budget.trait_total)}. Lower another one first.", "value")


def change_to_reach(sheet: Sheet, trait: Trait, value: int) -> int:
    """What the GM's changes to a trait must come to, for it to stand at this value."""
    if value not in TRAITS_IN_PLAY:
        raise Refusal(f"In play a trait is {_span(TRAITS_IN_PLAY)}. Keep {trait.name} within that.", "value")
    return sheet.trait_changes.get(trait.id, 0) + value - sum(part.value for part in sheet.unheld_trait_parts(trait.id))


def draft_faults(sheet: Sheet, budget: Budget | None, xp: int) -> list[str]:
    """What keeps a draft from entering play. Only a change of settings, library or player leaves any."""
    if budget is None:
        return []
    faults = [
        f"{trait.name} is {signed(value)}. At creation a trait is {_span(TRAITS_AT_CREATION)}: bring it within that."
        for trait in sheet.traits
        if (value := sheet.chosen_traits.get(trait.id, 0)) not in TRAITS_AT_CREATION
    ]
    if (spare := spare_trait_points(sheet, budget)) < 0:
        faults.append(f"Traits add up to at most {signed(budget.trait_total)}. Lower them by {-spare}.")
    faults += [
        f"{move.name} is no longer for sale. Undo buying it."
        for move in sheet.moves
        if move.id in sheet.purchases and move.price is None and not move.for_everyone
    ]
    if xp < 0:
        faults.append(f"{sheet.name} has spent {-xp} XP too much. Undo some ranks.")
    return faults


def _span(allowed: range) -> str:
    return f"{signed(allowed[0])} to {signed(allowed[-1])}"
