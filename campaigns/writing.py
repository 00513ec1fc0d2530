"""The frame of every write to a campaign: one transaction, the campaign's row locked, and the log to hand."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256

from django.db import connection
from django.http import Http404
from django.shortcuts import get_object_or_404

from accounts.models import User
from campaigns import throttle, waking
from campaigns.access import require_gm
from campaigns.models import Audience, Campaign, Change, Entry, Seat
from rules.refusal import Conflict, Refusal
from web import rows
from web.transactions import write_transaction

ARCHIVED = "This campaign is archived. Its GM can bring it back from the settings page."


@dataclass(frozen=True)
class Once:
    """An idempotency key, and what was asked under it."""

    key: str
    digest: str

    @classmethod
    def of(cls, key: str, *asked: object) -> "Once | None":
        return cls(sha256(key.encode()).hexdigest(), sha256(ascii(asked).encode()).hexdigest()) if key else None


@dataclass(frozen=True)
class Writing:
    campaign: Campaign
    seat: Seat
    """Who is acting."""
    signed: list[Entry] = field(default_factory=list)
    """What this write has added to the log in their name."""

    def append(
        self,
        kind: str,
        text: str = "",
        audience: Audience = Audience.EVERYONE,
        owner: Seat | None = None,
        addressees: Iterable[Seat] = (),
        once: Once | None = None,
        subject: str = "",
        *,
        signed: bool = True,
    ) -> Entry:
        number = self._next_number()
        entry = Entry.objects.create(
            campaign=self.campaign,
            position=number,
            revision=number,
            kind=kind,
            text=text,
            subject=subject,
            author=self.seat if signed else None,
            author_name=self.seat.name if signed else "",
            by_gm=signed and self.seat.is_gm,
            audience=audience,
            owner=owner,
            request_key=once.key if once else "",
            request_digest=once.digest if once else "",
        )
        if addressees:
            entry.addressees.add(*addressees)
        if signed:
            self.signed.append(entry)
        return entry

    def announce(
        self, text: str, audience: Audience = Audience.EVERYONE, owner: Seat | None = None, subject: str = ""
    ) -> Entry:
        return self.append(Entry.NOTICE, text, audience, owner, subject=subject)

    def revise(self, entry: Entry) -> None:
        entry.revision = self._next_number()
        entry.indexed, entry.searched, entry.searched_by_owner, entry.searched_by_gm = False, "", "", ""
        entry.save()

    def wait(self, entry: Entry, *, player: Seat | None = None, gm: bool = False, also: Seat | None = None) -> None:
        """Say whose answer the entry needs now, if anybody's. The GM answers for a seat that has no account."""
        entry.waits_for, entry.also_waits_for = player, also
        entry.waits_for_gm = gm or any(seat.is_gm or seat.user_id is None for seat in (player, also) if seat)
        self.revise(entry)

    def touch(
        self, subject: str = Change.CAMPAIGN, audience: Audience = Audience.EVERYONE, owner: Seat | None = None
    ) -> None:
        """Tell open pages that something outside the log has changed."""
        latest = {"owner": owner, "revision": self._next_number()}
        Change.objects.update_or_create(latest, campaign=self.campaign, subject=subject, audience=audience)

    def already_done(self, once: Once | None) -> Entry | None:
        done = rows.select(Entry, "author_id = %s AND request_key = %s", self.seat.pk, once.key) if once else []
        entry = done[0] if done else None
        if entry and once and entry.request_digest != once.digest:
            raise Conflict("An earlier try got through, with other details. Look in the log before you go again.")
        return entry

    def _next_number(self) -> int:
        self.campaign.counter += 1
        return self.campaign.counter


def as_it_stands(seat: Seat) -> Seat:
    """For work that is done before the lock is taken. `writing` then reads it once more."""
    return get_object_or_404(Seat.objects.select_related("campaign", "user"), pk=seat.pk, user=seat.user_id)


@contextmanager
def locked(campaign_id: str) -> Iterator[Campaign]:
    with write_transaction():
        lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
        campaign = rows.one(rows.select(Campaign, f"id = %s AND NOT deleted {lock}", campaign_id))
        counter = campaign.counter
        yield campaign
        if campaign.counter != counter:
            rows.update(campaign, "counter")
            waking.wake_after_commit(campaign_id)


@contextmanager
def writing(
    seat: Seat, *, gm: bool = False, even_if_archived: bool = False, throttled: bool = True
) -> Iterator[Writing]:
    """The seat is read afresh, since it may have been removed or demoted while the request waited."""
    with locked(seat.campaign_id) as campaign:
        fresh = rows.one(rows.select(Seat, "id = %s", seat.pk))
        if fresh.user_id != seat.user_id:
            raise Http404
        fresh.campaign, fresh.user = campaign, next(iter(rows.select(User, "id = %s", seat.user_id)), None)
        if gm:
            require_gm(fresh)
        if campaign.archived and not even_if_archived:
            raise Refusal(ARCHIVED)
        if throttled:
            throttle.require_room(fresh)
        yield (write := Writing(campaign, fresh))
        if write.signed:
            throttle.count_post(fresh)
