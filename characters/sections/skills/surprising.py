from random import Random

from campaigns.models import Seat
from characters.actions.editing import editing
from characters.models import Purchase, TraitScore
from rules.three_d6.surprise import ranks_for, with_traits_filled


def spend_at_random(actor: Seat, character_id: str, random: Random) -> None:
    """The GM's own characters have nothing to spend."""
    with editing(actor, character_id) as edit:
        sheet = edit.load_sheet()
        if sheet.budget is None:
            return
        filled = with_traits_filled(sheet.skill_sheet, sheet.budget, random)
        for trait_id, value in filled.chosen_traits.items():
            TraitScore.objects.update_or_create({"chosen": value}, character=edit.character, trait_id=trait_id)
        Purchase.objects.bulk_create(
            Purchase(character=edit.character, skill_id=skill.id, rank=rank, paid=0)  # A draft is priced on reading.
            for skill, rank in ranks_for(filled, sheet.budget, sheet.xp, random)
        )
        edit.touch()
