import re

from django.utils import timezone

from campaigns.access import require_gm
from campaigns.models import Audience, Seat
from campaigns.writing import Writing, writing
from rules.refusal import Refusal
from table.models import Webhook

_ADDRESS = re.compile(
    r"https://((ptb|canary)\.)?discord(app)?\.com/api(/v[0-9]{1,2})?/webhooks/[0-9]{1,25}/[A-Za-z0-9_-]{1,200}"
    r"(\?thread_id=[0-9]{1,25})?"
)


def webhook_of(viewer: Seat) -> Webhook | None:
    require_gm(viewer)
    return Webhook.objects.filter(campaign=viewer.campaign_id).first()


def connect(actor: Seat, url: str) -> None:
    """Only Discord's own addresses, or a GM could make the server call anything on its network."""
    with writing(actor, gm=True) as write:
        if not _ADDRESS.fullmatch(url := url.strip()):
            raise Refusal("That is not a Discord webhook. It starts with https://discord.com/api/webhooks/", "url")
        _forget(write)
        write.announce("Public rolls, nightfall and morning reports are now posted to Discord.")
        counter, now = write.campaign.counter, timezone.now()
        Webhook.objects.create(
            campaign=write.campaign, url=url, since=counter, revision=counter, not_before=now, paused_at=now
        )


def carry(actor: Seat, posts: bool, dates: bool) -> None:
    """The table is told when its talk begins to leave the server."""
    with writing(actor, gm=True) as write:
        webhook = webhook_of(write.seat)
        if webhook is None:
            raise Refusal("Give the webhook’s address first.", "url")
        if posts and not webhook.carries_posts:
            webhook.posts_since = write.announce("What is said to everyone is now posted to Discord too.").position
        webhook.carries_posts, webhook.carries_dates = posts, dates
        webhook.save(update_fields=["carries_posts", "posts_since", "carries_dates"])


def set_discord_id(actor: Seat, discord_id: str) -> None:
    """Empty, to be mentioned no more."""
    given = re.fullmatch(r"(?:<@!?)?([0-9]{17,20})>?|", discord_id.strip())
    if given is None:
        raise Refusal("That is not a user id. It is a number of 17 to 20 digits, and not your name.", "discord_id")
    with writing(actor) as write:
        Seat.objects.filter(pk=write.seat.pk).update(discord_id=given[1] or "")


def disconnect(actor: Seat) -> None:
    with writing(actor, gm=True, even_if_archived=True) as write:
        if _forget(write):
            write.announce("Nothing more is posted to Discord.")


def _forget(write: Writing) -> bool:
    webhook = webhook_of(write.seat)
    if webhook and webhook.warning:
        write.wait(webhook.warning)
    return bool(webhook and webhook.delete())


def stop(gm: Seat, url: str, why: str) -> None:
    with writing(gm, even_if_archived=True, throttled=False) as write:
        webhook = webhook_of(write.seat)
        if webhook and webhook.url == url:
            news = f"Posting to Discord has stopped. {why} Give another, or turn it off, in Settings."
            webhook.stopped, webhook.warning = why, write.announce(news, Audience.GM)
            webhook.save()
            write.wait(webhook.warning, gm=True)


def tell_of_a_skipped_post(gm: Seat, why: str) -> None:
    with writing(gm, even_if_archived=True, throttled=False) as write:
        write.announce(f"{why} Later posts still go to Discord.", Audience.GM)
