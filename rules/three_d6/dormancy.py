"""What would stop counting, were a trait lowered or an insanity eased."""

from dataclasses import replace

from rules.three_d6.building import change_to_reach
from rules.three_d6.explain import rank_name
from rules.three_d6.library import Trait
from rules.three_d6.requirements import Degree
from rules.three_d6.sheet import Sheet


def dormant_at(sheet: Sheet, trait: Trait, value: int) -> list[str]:
    changes = {**sheet.trait_changes, trait.id: change_to_reach(sheet, trait, value)}
    return _put_to_sleep(sheet, replace(sheet, trait_changes=changes))


def dormant_once_eased(sheet: Sheet, insanity_id: str, degree: Degree | None) -> list[str]:
    """With no degree, it is cured."""
    left = [insanity for insanity in sheet.own_insanities if insanity.id != insanity_id]
    left += [replace(insanity, degree=degree) for insanity in sheet.own_insanities if degree and insanity not in left]
    return _put_to_sleep(sheet, replace(sheet, own_insanities=tuple(left)))


def _put_to_sleep(before: Sheet, after: Sheet) -> list[str]:
    ranks = [
        rank_name(skill, rank)
        for skill in (*before.skills, *before.languages)
        for rank in range(after.effective_rank(skill) + 1, before.effective_rank(skill) + 1)
    ]
    moves = [move for move in before.moves if before.can_make(move) and not after.can_make(move)]
    return ranks + [f"the move {move.name}" for move in moves]
