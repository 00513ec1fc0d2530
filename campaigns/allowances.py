"""The limits that the server's owner sets. They refuse what is new: what is stored stays, and play goes on.

Measuring space takes some queries, so do it before the lock is taken.
"""

from accounts.models import Policy, User
from campaigns import storage
from campaigns.models import Seat
from rules.refusal import Refusal
from rules.words import counted

MEGABYTE = 1_000_000


def why_not_start(user: User) -> str:
    """Why this person cannot start another campaign, or nothing."""
    policy = Policy.in_force()
    if user.is_owner:
        return ""
    if not policy.lets_start(user):
        if policy.who_starts == Policy.Starters.WITH_A_PASSWORD:
            return "To start a campaign on this server, first add a password to your account."
        return "The owner of this server chooses who starts campaigns. Ask them."
    if storage.campaigns_kept_by(user.pk).count() >= policy.most_campaigns:
        return (
            f"An account here can have {counted(policy.most_campaigns, 'campaign')}. "
            "Delete one of yours, or ask the server’s owner for more."
        )
    return ""


def require_may_start(user: User) -> None:
    if why_not := why_not_start(user):
        raise Refusal(why_not)


def require_space(user: User) -> None:
    if quota := _quota_reached(user):
        raise Refusal(
            f"You have used your {quota:,} MB on this server. "
            "Delete a campaign, or a library on your shelf, or ask the server’s owner for more."
        )


def require_space_in(actor: Seat) -> None:
    first_gm = Seat.objects.filter(campaign=actor.campaign_id, is_gm=True).select_related("user").first()
    if first_gm is None or first_gm.user is None:
        return
    if first_gm.pk == actor.pk:
        require_space(first_gm.user)
    elif quota := _quota_reached(first_gm.user):
        raise Refusal(f"This campaign counts against {first_gm.name}’s {quota:,} MB, which are used up. Tell them.")


def _quota_reached(user: User) -> int | None:
    if user.is_owner:
        return None
    quota = Policy.in_force().quota_mb
    return quota if storage.bytes_of(user.pk) >= quota * MEGABYTE else None
