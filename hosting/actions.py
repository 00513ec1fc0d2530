from typing import Any

from django.core.exceptions import ValidationError

from accounts.access import account_for, require_owner
from accounts.models import Policy, User
from campaigns.actions.campaigns import discard
from campaigns.actions.seats import free_seat, leave_to_the_gm
from campaigns.models import Seat
from campaigns.writing import Writing, locked
from rules.refusal import Refusal
from web.transactions import Busy, write_transaction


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
    try:
        _clear_away(account)
    except Busy:
        raise Refusal(
            "The account is closed, but the server was too busy to clear it away. Its owner can delete it again."
        ) from None


def _clear_away(account: User) -> None:
    for library_id in list(account.shelf.values_list("pk", flat=True)):  # Each can be megabytes.
        with write_transaction():
            account.shelf.filter(pk=library_id).delete()
    with write_transaction():
        account.delete()


def _leave(campaign_id: str, account: User, heir: User | None) -> None:
    """Their characters and rolls stay, unless nobody is left to see them."""
    with locked(campaign_id) as campaign:
        seat = campaign.seats.get(user=account)
        others = campaign.seats.exclude(user=None).exclude(pk=seat.pk)
        if not others.exists():
            discard(campaign)
            return
        write = Writing(campaign, seat)
        if seat.is_gm and not others.filter(is_gm=True, user__is_active=True).exists():
            if heir is None:
                raise Refusal(
                    f"You are the only GM of {campaign.name}. Make somebody else its GM, or delete it, first."
                )
            new_gm, _ = Seat.objects.update_or_create({"is_gm": True}, campaign=campaign, user=heir)
            leave_to_the_gm(write, new_gm)
            write.announce(f"{heir.name}, who owns this server, is now a GM.")
        if seat.is_gm:  # Whoever was handed the seat would read all that this GM had whispered.
            write.announce(f"{seat.name} leaves the table.")
            write.touch()
            seat.delete()
        else:
            free_seat(write, seat)
