"""Foes, who have a name and one rating in place of a sheet."""

from django.utils import timezone

from campaigns.allowances import require_space_in
from campaigns.models import Seat
from campaigns.writing import writing
from characters.actions.characters import checked_foe_rating, require_room
from characters.actions.counters import give_standard_counters
from characters.actions.numbering import highest_met, number_the_hidden, stem_of
from characters.models import Character
from play.actions.scenes import changing_the_cast, next_place
from rules.refusal import Refusal
from rules.words import listed
from web import text

MOST_AT_ONCE = 20


def add_foes(actor: Seat, name: str, foe_rating: int, count: int = 1, hidden: bool = False) -> list[Character]:
    """They join the scene. Several are numbered, after any of that name whom the players have met."""
    require_space_in(actor)
    with writing(actor, gm=True) as write, changing_the_cast(write):
        name = text.line(name, "name", text.LONGEST_NAME, missing="Name the foe, such as “Guard”.")
        if not 1 <= count <= MOST_AT_ONCE:
            raise Refusal(f"Add from 1 to {MOST_AT_ONCE} at a time.", "count")
        require_room(write, None, count)
        stem, first_place = stem_of(name), next_place(write, count)
        met = highest_met(write, stem)
        is_alone = count == 1 and not (met and name == stem)
        is_a_copy = not is_alone or name != stem
        foes = [
            write.campaign.characters.create(
                name=name if is_alone else f"{stem} {met + place + 1}",
                copy_of=stem if hidden and is_a_copy else "",
                is_npc=True,
                foe_rating=checked_foe_rating(write.campaign, foe_rating),
                shown=Character.Shown.HIDDEN if hidden else Character.Shown.NAME,
                state=Character.State.PLAYING,
                entered_play_at=timezone.now(),
                cast_place=first_place + place,
            )
            for place in range(count)
        ]
        give_standard_counters(write.campaign, foes)
        number_the_hidden(write, stem)
        if not hidden:
            write.announce(f"{listed(foe.name for foe in foes)} {'enters' if count == 1 else 'enter'} the scene.")
        return list(write.campaign.characters.filter(pk__in=[foe.pk for foe in foes]).order_by("cast_place"))
