"""Surprise me: filling whatever is left of a draft with legal choices."""

from random import Random

from campaigns.models import Seat
from characters.actions.editing import editing
from characters.sections.base import sections_of
from rules.refusal import Refusal
from web.transactions import write_transaction


def surprise(actor: Seat, character_id: str, random: Random | None = None) -> None:
    """What has been chosen stays. It remains a draft, so that any of it can be changed."""
    with write_transaction():
        with editing(actor, character_id) as edit:  # Its lock holds until the whole is done.
            sections = [section for section in sections_of(edit.write.campaign) if section.can_surprise]
        if not edit.character.is_draft:
            raise Refusal(f"{edit.character.name} is no longer a draft, so nothing is left to chance.")
        if not sections:
            raise Refusal("In this game the coins decide already. Toss them.")
        for section in sections:
            section.surprise(edit.write.seat, character_id, random or Random())
