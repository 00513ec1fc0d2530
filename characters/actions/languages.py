"""The two things that the GM can do with a language and not with a skill. Neither can be taken back."""

from django.utils import timezone

from campaigns.models import Seat
from characters.actions.editing import editing, sight_for
from characters.actions.goals import follow_goal
from characters.models import Purchase
from libraries.access import found_in, of_kind
from rules.refusal import Conflict, Refusal
from rules.systems import Section
from rules.three_d6.explain import rank_name


def grant_language(actor: Seat, character_id: str, language_id: str, rank: int) -> None:
    with editing(actor, character_id, gm=True, section=Section.SKILLS) as edit:
        sheet, name = edit.load_sheet(), edit.character.name
        language = found_in(of_kind(sheet.library, languages=True), language_id)
        if rank not in language.ranks:
            raise Refusal("A language has two ranks: 1 is Passing and 2 is Fluent.", "rank")
        if rank <= sheet.skill_sheet.bought_rank(language):
            raise Conflict(f"{name} has {rank_name(language, rank)} already.", "rank")
        Purchase.objects.bulk_create(
            Purchase(character=edit.character, skill_id=language.id, rank=new, paid=0, granted=True)
            for new in range(sheet.skill_sheet.bought_rank(language) + 1, rank + 1)
        )
        edit.report(f"The GM grants {name} {rank_name(language, rank)}, free and for good.", sight_for(language))
        follow_goal(edit)


def refund_dead_language(actor: Seat, character_id: str, language_id: str) -> None:
    with editing(actor, character_id, gm=True, section=Section.SKILLS) as edit:
        sheet, character = edit.load_sheet(), edit.character
        language = found_in(of_kind(sheet.library, languages=True), language_id)
        purchases = character.purchases.filter(skill=language.id)
        if character.is_draft:
            raise Refusal(f"{character.name} is a draft, so the ranks can just be undone.")
        if any(purchase.refunded_at for purchase in purchases):
            raise Conflict(f"{language.name} has been refunded once already.")
        if not (xp := sum(purchase.paid for purchase in purchases)):
            raise Refusal(f"{character.name} paid nothing for {language.name}, so there is nothing to refund.")
        purchases.filter(paid__gt=0).update(refunded_at=timezone.now())
        edit.report(
            f"The story has left {language.name} behind: {character.name} gets {xp} XP back, and still knows it.",
            sight_for(language),
        )
        follow_goal(edit)
