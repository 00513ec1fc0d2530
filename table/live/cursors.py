"""A place in a campaign's stream. Each is sealed afresh, so two do not tell whether anything lies between."""

from base64 import urlsafe_b64encode
from functools import cache

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac

from campaigns.models import Campaign


@cache
def _seal() -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac(__name__, "key", algorithm="sha256").digest()))


def cursor_at(campaign_id: str, revision: int) -> str:
    return _seal().encrypt(revision.to_bytes(8) + campaign_id.encode()).decode().rstrip("=")


def revision_at(cursor: str, campaign: Campaign) -> int | None:
    """None for a cursor from another campaign, another secret key, or after the backup that was restored."""
    try:
        opened = _seal().decrypt(cursor + "=" * (-len(cursor) % 4))
    except (InvalidToken, ValueError):
        return None
    revision = int.from_bytes(opened[:8])
    return revision if opened[8:] == campaign.pk.encode() and revision <= campaign.counter else None
