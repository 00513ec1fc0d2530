from typing import Any

from django.core.exceptions import ValidationError

from accounts.access import account_for, require_owner
from accounts.models import Policy, User
from campaigns.actions.campaigns import discard
from campaigns.actions.seats import free_seat
from campaigns.models import Seat
from campaigns.writing import Writing, locked
from rules.refusal import Refusal
from web.transactions import write_transaction


def change_policy(owner: User, **changes: Any) -> Policy:
    require_owner(owner)
    with write_transaction():
        policy = Policy.in_force()
        for field, value in changes.items():
            setattr(policy, field, value)
        try:
            policy.clean_fields()
        except ValidationError as error:
            field, messages = next(iter(error.message_dict.items()))
            raise Refusal(messages[0], field) from None
        policy.save()
    return policy


def change_account(
    owner: User, user_id: str, is_active: bool | None = None, may_start_campaigns: bool | None = None
) -> User:
    with write_transaction():
        account = account_for(owner, user_id)
        if is_active is not None:
            if account.is_owner and not is_active:
                raise Refusal("The owner’s account cannot be disabled.", "is_active")
            account.is_active = is_active
        if may_start_campaigns is not None:
            account.may_start_campaigns = may_start_campaigns
        account.save(update_fields=["is_active", "may_start_campaigns"])
    return account


def delete_account(owner: User, user_id: str) -> None:
    """The owner becomes the GM of any campaign that would be left with players and no GM."""
    _delete(account_for(owner, user_id), heir=owner)


def delete_own_account(user: User) -> None:
    _delete(user, heir=None)


def _delete(account: User, heir: User | None) -> None:
    if account.is_owner:
        raise Refusal("The owner’s account cannot be deleted.")
    with write_transaction():
        for campaign_id in account.seats.order_by("campaign").values_list("campaign", flat=True):
            _leave(campaign_id, account, heir)
        User.objects.filter(pk=account.pk).update(is_active=False)
    for library_id in list(account.shelf.values_list("pk", flat=True)):  # Each can be megabytes.
        with write_transaction():
            account.shelf.filter(pk=library_id).delete()
    with write_transaction():
        account.delete()


def _leave(campaign_id: str, account: User, heir: User | None) -> None:
    """Their seat stays, with its characters and rolls, unless nobody is left to see it."""
    with locked(campaign_id) as campaign:
        seat = campaign.seats.get(user=account)
        others = campaign.seats.exclude(user=None).exclude(pk=seat.pk)
        if not others.exists():
            discard(campaign)
            return
        write = Writing(campaign, seat)
        if not others.filter(is_gm=True).exists():
            if heir is None:
                raise Refusal(
                    f"You are the only GM of {campaign.name}. Make somebody else its GM, or delete it, first."
                )
            Seat.objects.update_or_create({"is_gm": True}, campaign=campaign, user=heir)
            write.announce(f"{heir.name}, who owns this server, is now a GM.")
        free_seat(write, seat)
