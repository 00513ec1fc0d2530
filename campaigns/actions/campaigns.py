from typing import Any

from django.core.exceptions import ValidationError

from accounts.models import User
from campaigns.allowances import require_may_start
from campaigns.games import parts_of_games, presets
from campaigns.models import Campaign, Invitation, Seat
from campaigns.models.settings import SIDES
from campaigns.writing import writing
from rules.refusal import Refusal
from rules.words import name_key
from web import hooks, text
from web.transactions import write_transaction


def create_campaign(user: User, name: str, preset: str, **settings: Any) -> Seat:
    """A bare campaign with its GM and an invitation. `play.starting.start_campaign` also stocks it."""
    campaign = Campaign()
    _apply(campaign, {"name": name, "preset": preset, **settings})
    with write_transaction():
        require_may_start(user)
        campaign.save()
        Invitation.objects.create(campaign=campaign, guests=presets()[preset].guests)
        return Seat.objects.create(campaign=campaign, user=user, is_gm=True)


def change_campaign(actor: Seat, **changes: Any) -> Campaign:
    """Rename, archive, bring back, or change settings. Sheets are worked out on reading, so none is written to."""
    with writing(actor, gm=True, even_if_archived=True) as write:
        campaign = write.campaign
        was_archived, systems, rank_cost = campaign.archived, campaign.systems, campaign.rank_cost
        _apply(campaign, changes)
        for section in parts_of_games("SECTIONS"):
            if section.key in systems and section.key not in campaign.systems:
                section.require_free_to_drop(campaign)
        campaign.save()
        if campaign.archived != was_archived:
            write.announce("The campaign is archived." if campaign.archived else "The campaign is open again.")
        if campaign.systems != systems:
            write.announce(f"The GM changes the game to: {campaign.game}. Every sheet is kept.")
        write.touch()
    if campaign.rank_cost != rank_cost and not campaign.archived:
        hooks.call_each("THRICE_AFTER_A_CHANGE_TO_THE_LIBRARY", write.seat)  # Its prices have changed.
    return campaign


def delete_campaign(actor: Seat) -> None:
    """It is gone for everybody at once. Its rows go afterwards, a few at a time, so that no other table waits."""
    with writing(actor, gm=True, even_if_archived=True) as write:
        discard(write.campaign)


def discard(campaign: Campaign) -> None:
    """With its lock held. Everything in a campaign is reached through a seat or an invitation."""
    campaign.invitations.all().delete()
    campaign.seats.update(user=None, is_gm=False)
    campaign.deleted = True
    campaign.save(update_fields=["deleted"])


def _apply(campaign: Campaign, changes: dict[str, Any]) -> None:
    for field in ("name", "preset", "archived", *Campaign.SETTINGS):
        if field in changes:
            setattr(campaign, field, text.name(changes[field], field) if field in ("name", *SIDES) else changes[field])
    for side in (side for side in SIDES if side in changes):
        name = getattr(campaign, side)
        if any(name_key(name) in (name_key(getattr(campaign, other)), other) for other in SIDES if other != side):
            raise Refusal(f"Two sides would be called {name}. Give each a name of its own.", side)
    try:
        campaign.clean_fields()
    except ValidationError as error:
        field, messages = next(iter(error.message_dict.items()))
        raise Refusal(messages[0], field) from None
    if not campaign.systems:
        raise Refusal("A sheet needs something on it. Keep skills, a timeline or the Grid.", "skills_by")
