"""The idempotency key of the request that is being served, which the request's first write claims."""

from contextvars import ContextVar
from dataclasses import dataclass, field

from django.db import connection
from django.utils import timezone

from web.ids import new_id
from web.models import Receipt


@dataclass(frozen=True)
class Claim:
    key: str
    digest: str = ""
    attempt: str = field(default_factory=new_id)

    def enter(self) -> bool:
        """Whether it is the first under its key. Within a write, so that the two are stored together or not at all."""
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        with connection.cursor() as cursor:
            cursor.execute(
                "INSERT INTO web_receipt (key, attempt, digest, location, created_at) VALUES (%s, %s, %s, '', %s) "
                "ON CONFLICT (key) DO NOTHING",
                [self.key, self.attempt, self.digest, now],
            )
            return cursor.rowcount == 1

    def earlier(self) -> Receipt | None:
        """What another request left under its key."""
        return Receipt.objects.filter(key=self.key).exclude(attempt=self.attempt).first()


class AlreadyAnswered(Exception):
    def __init__(self, receipt: Receipt) -> None:
        self.receipt = receipt


current_claim: ContextVar[Claim | None] = ContextVar("current_claim", default=None)


def claim_the_write() -> None:
    if (claim := current_claim.get()) and not claim.enter() and (receipt := claim.earlier()):
        raise AlreadyAnswered(receipt)
