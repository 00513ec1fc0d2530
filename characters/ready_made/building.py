"""One of the stock, built by its taker's own taps, so that the campaign's rules check each as they would any other."""

from contextlib import suppress

from campaigns.allowances import require_space_in
from campaigns.models import Seat
from characters.access import character_for
from characters.actions.characters import change_character, start_draft
from characters.actions.handing import require_none_in_play
from characters.models import Character
from characters.ready_made.stock import stock_for
from characters.sections.base import sections_of
from rules.refusal import Conflict, Refusal
from web.transactions import write_transaction


def take_from_stock(actor: Seat, stock_id: str) -> Character:
    """What does not fit the campaign is left out. If something is then missing, it stays a draft."""
    require_space_in(actor)
    with write_transaction():
        # Under a passing name. This takes the campaign's lock, so of two who race, the second sees the first's.
        draft = start_draft(actor, "Ready-made")
        character, actor.campaign = draft.pk, draft.campaign
        require_none_in_play(actor)
        stock = next((offered for offered in stock_for(actor) if offered.id == stock_id), None)
        if stock is None:
            raise Conflict("That one is not on offer now. Pick another, or build your own.")
        change_character(actor, character, name=stock.name, description=stock.description)
        for section in sections_of(actor.campaign):
            with suppress(Refusal):
                section.take_stock(actor, character, stock)
        with suppress(Refusal):
            change_character(actor, character, state=Character.State.PLAYING)
        return character_for(actor, character)
