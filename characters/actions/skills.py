"""Ranks, moves, traits and XP."""

from collections.abc import Callable, Sequence

from campaigns.models import Seat
from campaigns.writing import writing
from characters.access import character_played_by
from characters.actions.editing import Editing, editing, sight_for
from characters.actions.goals import follow_goal
from characters.models import Award, Purchase, Refund, TraitScore
from characters.sheets import STARTING_XP, ComputedSheet
from libraries.access import found_in
from rules.refusal import Outdated, Refusal
from rules.systems import Section
from rules.three_d6 import building
from rules.three_d6.explain import rank_name
from rules.three_d6.library import Skill
from rules.words import number, signed
from web import text

FAULTS_TOLD = 3
LARGEST_AWARD = 999


def set_rank(actor: Seat, character_id: str, skill_id: str, rank: int, xp: int | None = None) -> None:
    """Buy up to this rank, or undo down to it. Asking twice changes nothing more. `xp` is the price that was shown."""
    with editing(actor, character_id, section=Section.SKILLS) as edit:
        edit.require_draft_or_gm("In play, a new rank needs the GM to accept a reason for it. Ask from your sheet.")
        sheet = edit.load_sheet()
        skill = found_in(sheet.library.skills, skill_id)
        if rank > sheet.skill_sheet.bought_rank(skill):
            require_price(building.price_to(sheet.skill_sheet, skill, rank, sheet.budget), xp)
            buy_ranks(edit, sheet, skill, rank)
        elif rank < sheet.skill_sheet.bought_rank(skill):
            _undo_ranks(edit, sheet, skill, rank)


def require_price(price: int, shown: int | None) -> None:
    if shown is not None and price > shown:
        raise Outdated(f"That now costs {price} XP, and not the {shown} that was shown. Nothing was spent.", "xp")


def buy_ranks(edit: Editing, now: ComputedSheet, skill: Skill, rank: int, trainer: str = "") -> None:
    costs = building.buy(now.skill_sheet, skill, rank, now.budget, now.xp)
    Purchase.objects.bulk_create(
        Purchase(character=edit.character, skill_id=skill.id, rank=new, paid=xp) for new, xp in costs.items()
    )
    price = f", for {sum(costs.values())} XP" if now.budget else ""
    news = f"{edit.character.name} learns {rank_name(skill, rank)}{trainer and f' from {trainer}'}{price}."
    edit.report(news, sight_for(skill))
    follow_goal(edit)


def _undo_ranks(edit: Editing, sheet: ComputedSheet, skill: Skill, rank: int) -> None:
    building.check_undo(sheet.skill_sheet, skill, rank)
    bought = sheet.skill_sheet.bought_rank(skill)
    refund = _give_back(
        edit, sheet, [bought for bought in sheet.purchases if bought.skill_id == skill.id and bought.rank > rank]
    )
    if rank > sheet.skill_sheet.free_rank(skill):  # It has no row if it was free when the next rank was bought.
        Purchase.objects.get_or_create({"paid": 0}, character=edit.character, skill_id=skill.id, rank=rank)
    left = f", down to rank {rank}" if rank else ""
    edit.report(
        f"The GM undoes buying {edit.character.name}’s {rank_name(skill, bought)}{left}, and refunds {refund} XP.",
        sight_for(skill),
    )
    follow_goal(edit)


def _give_back(edit: Editing, sheet: ComputedSheet, purchases: list[Purchase]) -> int:
    refunds = [
        Refund(character=edit.character, what=sheet.name_of(*p.key), xp=sheet.paid[p.key], bought_at=p.created_at)
        for p in purchases
        if sheet.paid.get(p.key)
    ]
    if not edit.character.is_draft:
        Refund.objects.bulk_create(refunds)
    Purchase.objects.filter(pk__in=[purchase.pk for purchase in purchases]).delete()
    return sum(refund.xp for refund in refunds)


def set_move(actor: Seat, character_id: str, move_id: str, bought: bool, xp: int | None = None) -> None:
    """House: a move needs no justification, even in play, since its requirements say who may have it."""
    with editing(actor, character_id, section=Section.SKILLS) as edit:
        sheet, name = edit.load_sheet(), edit.character.name
        move = found_in(sheet.library.moves, move_id)
        purchases = [purchase for purchase in edit.character.purchases.all() if purchase.move_id == move.id]
        if bought and not edit.write.campaign.plays_3d6:
            raise Refusal("Moves belong to the 3d6 game, and this campaign rolls skills with Double.", "move")
        if bought and not purchases:
            require_price(building.move_price(move, sheet.budget), xp)
            xp = building.buy_move(sheet.skill_sheet, move, sheet.budget, sheet.xp)
            Purchase.objects.create(character=edit.character, move_id=move.id, rank=1, paid=xp)
            edit.report(
                f"{name} learns the move {move.name}{f', for {xp} XP' if sheet.budget else ''}.", sight_for(move)
            )
        elif purchases and not bought:
            edit.require_draft_or_gm("In play, only the GM undoes a purchase. Ask yours.")
            edit.report(
                f"The GM undoes buying {name}’s {move.name}, and refunds {_give_back(edit, sheet, purchases)} XP.",
                sight_for(move),
            )
        elif not bought and sheet.skill_sheet.holds(move):
            raise Refusal(f"{move.name} came free, so there is no XP to get back. It stays on the sheet.", "move")
        follow_goal(edit)


def set_trait(actor: Seat, character_id: str, trait_id: str, value: int) -> None:
    """In a draft this is the value chosen, before any that ranks impose. In play it is the value that counts."""
    _change_trait(actor, character_id, trait_id, lambda _: value)


def step_trait(actor: Seat, character_id: str, trait_id: str, step: int) -> None:
    """Quick taps each count, though the page has not caught up with them."""
    _change_trait(actor, character_id, trait_id, lambda value: value + step)


def _change_trait(actor: Seat, character_id: str, trait_id: str, changed: Callable[[int], int]) -> None:
    with editing(actor, character_id, section=Section.SKILLS) as edit:
        edit.require_draft_or_gm("In play, only the GM changes traits. Ask yours.")
        sheet = edit.load_sheet()
        trait, skill_sheet = found_in(sheet.library.traits, trait_id), sheet.skill_sheet
        old = (
            skill_sheet.chosen_traits.get(trait.id, 0) if edit.character.is_draft else skill_sheet.trait_value(trait.id)
        )
        value = changed(old)
        if value == old:
            return
        if edit.character.is_draft:
            building.check_chosen_trait(skill_sheet, trait, value, sheet.budget)
            score = {"chosen": value}
        else:
            score = {"changed": building.change_to_reach(skill_sheet, trait, value)}
        TraitScore.objects.update_or_create(score, character=edit.character, trait_id=trait.id)
        edit.report(f"{edit.character.name}’s {trait.name} goes from {signed(old)} to {signed(value)}.")
        follow_goal(edit)


def award_xp(actor: Seat, characters: Sequence[str], xp: int, reason: str = "") -> None:
    """A negative award takes back XP that has not been spent."""
    reason = text.line(reason, "reason")
    if not 0 < abs(xp) <= LARGEST_AWARD:
        raise Refusal(f"Award from 1 to {LARGEST_AWARD} XP, or a negative number to take some back.", "xp")
    if not characters:
        raise Refusal("Pick at least one character.", "characters")
    with writing(actor, gm=True) as write:
        for character_id in dict.fromkeys(characters):
            edit = Editing(write, character_played_by(write.seat, character_id))
            name = edit.character.name
            if edit.character.is_npc:
                raise Refusal(f"{name} is a non-player character, and needs no XP. Just tap their ranks.", "characters")
            if xp < 0 and (left := edit.load_sheet().xp) < -xp:
                raise Refusal(f"{name} has {number(left)} XP unspent. Take back less, or undo a rank first.", "xp")
            news = f"{name} {'gains' if xp > 0 else 'loses'} {abs(xp)} XP{f': {reason}' if reason else '.'}"
            Award.objects.create(character=edit.character, xp=xp, reason=reason, entry=edit.report(news))
            follow_goal(edit)


def settle_draft(edit: Editing) -> None:
    """Write down the starting XP and the prices, which no longer follow the settings."""
    sheet, character = edit.load_sheet(), edit.character
    if faults := sheet.faults:
        untold = len(faults) - FAULTS_TOLD
        more = f" And {untold} more, marked on the sheet." if untold > 0 else ""
        raise Refusal(" ".join(faults[:FAULTS_TOLD]) + more, "state")
    stored = {purchase.key: purchase for purchase in character.purchases.all()}
    for key, purchase in stored.items():
        if key not in sheet.paid:  # It has become free, or its skill has become minor.
            purchase.delete()
    for (bought, rank), xp in sheet.paid.items():
        purchase = stored.get((bought, rank)) or Purchase(character=character, skill_id=bought, rank=rank)
        if not purchase.is_gift:
            purchase.paid = xp
            purchase.save()
    if sheet.budget:
        Award.objects.create(character=character, xp=sheet.budget.starting_xp, reason=STARTING_XP, starting=True)


def unsettle(edit: Editing) -> None:
    edit.character.awards.filter(starting=True).delete()
