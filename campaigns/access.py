from enum import Enum, auto

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from accounts.access import signed_in
from accounts.models import User
from campaigns.models import Audience, Campaign, Change, Entry, Invitation, Seat
from rules.refusal import NotYours
from rules.words import name_key
from web import rows


def seats_of(user: User) -> QuerySet[Seat]:
    return user.seats.select_related("campaign").order_by("-created_at")


def seat_at(request: HttpRequest, campaign_id: str) -> Seat:
    """The viewer's own seat, through which all else in a campaign is fetched."""
    user = signed_in(request)
    campaign = rows.one(rows.select(Campaign, "id = %s AND NOT deleted", campaign_id))
    seat = rows.one(rows.select(Seat, "campaign_id = %s AND user_id = %s", campaign_id, user.pk))
    seat.campaign, seat.user = campaign, user
    return seat


def gm_seat_at(request: HttpRequest, campaign_id: str) -> Seat:
    seat = seat_at(request, campaign_id)
    require_gm(seat)
    return seat


def onlooker(campaign: Campaign) -> Seat:
    """Nobody's seat, which sees only what everyone does."""
    return Seat(pk="", campaign=campaign)


def require_gm(seat: Seat) -> None:
    if not seat.is_gm:
        raise NotYours("Only a GM can do that. Ask yours.")


def seats_around(viewer: Seat) -> QuerySet[Seat]:
    return viewer.campaign.seats.select_related("user")


def seats_by_id(viewer: Seat) -> dict[str, Seat]:
    """`seats_around` in plain SQL."""
    seats = rows.select_in(Seat, "campaign_id", [viewer.campaign_id])
    user_ids = [seat.user_id for seat in seats if seat.user_id]
    users = {user.pk: user for user in rows.select_in(User, "id", user_ids)}
    for seat in seats:
        seat.campaign, seat.user = viewer.campaign, users.get(seat.user_id or "")
    return {seat.pk: seat for seat in seats}


def seat_for(viewer: Seat, seat_id: str) -> Seat:
    return get_object_or_404(seats_around(viewer), pk=seat_id)


def invitations_for(viewer: Seat) -> QuerySet[Invitation]:
    require_gm(viewer)
    return viewer.campaign.invitations.select_related("seat")


def invitation_for(viewer: Seat, invitation_id: str) -> Invitation:
    return get_object_or_404(invitations_for(viewer), pk=invitation_id)


def live_invitation(code: str) -> Invitation | None:
    """A campaign with no GM but a disabled one takes nobody in, or that GM could come back under another name."""
    gms = Seat.objects.filter(campaign=OuterRef("campaign"), is_gm=True, user__is_active=True)
    invitations = Invitation.objects.filter(Exists(gms), code=code, campaign__archived=False)
    found = invitations.select_related("campaign", "seat__user").first()
    return found if found and (found.seat is None or found.seat.can_be_handed_over) else None


def may_merge(seated: Seat, invitation: Invitation) -> bool:
    """Only under the same first name, since a link may be posted where the whole group can tap it."""
    other = invitation.seat
    if other is None or other == seated or seated.is_gm:
        return False
    return name_key(other.name).split()[:1] == name_key(seated.name).split()[:1]


def account_left_behind(invitation: Invitation) -> User | None:
    """The guest's, if this link would take away all that it has."""
    old = invitation.seat.user if invitation.seat else None
    return old if old and old.seats.count() == 1 and not (old.is_owner or old.shelf.exists()) else None


def name_to_offer(invitation: Invitation) -> str:
    """The seat's, unless it would be refused."""
    name = invitation.seat.name if invitation.seat else ""
    return name if User.objects.called(name) in (None, account_left_behind(invitation)) else ""


class ViewerRole(Enum):
    """How a viewer stands to an entry. Viewers in the same role see the same."""

    GM = auto()
    OWNER = auto()
    ADDRESSEE = auto()
    ONLOOKER = auto()


Role = ViewerRole
"""Its name in 0.1.0."""


def role_towards(entry: Entry, viewer: Seat) -> ViewerRole | None:
    """None if the viewer may not know of the entry. `entries_for` is the same rule as a query."""
    if viewer.is_gm:
        return ViewerRole.GM
    if entry.owner_id == viewer.pk:
        return ViewerRole.OWNER
    if viewer.pk in entry.addressee_ids:
        return ViewerRole.ADDRESSEE
    return ViewerRole.ONLOOKER if entry.audience == Audience.EVERYONE else None


def entries_for(viewer: Seat) -> QuerySet[Entry]:
    entries = Entry.objects.filter(campaign=viewer.campaign_id)
    if viewer.is_gm:
        return entries
    addressed = Entry.addressees.through.objects.filter(entry=OuterRef("pk"), seat=viewer)
    return entries.filter(Q(audience=Audience.EVERYONE) | Q(owner=viewer) | Exists(addressed))


def newest_entries(viewer: Seat, count: int) -> list[Entry]:
    """The end of `entries_for`, newest first, in plain SQL."""
    where, values = "campaign_id = %s", [viewer.campaign_id]
    if not viewer.is_gm:
        where += """ AND (audience = %s OR owner_id = %s OR EXISTS (
            SELECT 1 FROM campaigns_entry_addressees WHERE entry_id = campaigns_entry.id AND seat_id = %s
        ))"""
        values += [Audience.EVERYONE.value, viewer.pk, viewer.pk]
    return rows.select(Entry, f"{where} ORDER BY position DESC LIMIT %s", *values, count)


def waiting_for(viewer: Seat) -> QuerySet[Entry]:
    if viewer.is_gm:
        return Entry.objects.filter(campaign=viewer.campaign_id, waits_for_gm=True)
    # Told the campaign too, SQLite would read its whole log.
    return Entry.objects.filter(Q(waits_for=viewer) | Q(also_waits_for=viewer))


def require_owner_or_gm(entry: Entry, seat: Seat) -> None:
    if role_towards(entry, seat) not in (ViewerRole.GM, ViewerRole.OWNER):
        raise NotYours("That is for another player, or the GM, to answer.")


def entry_for(viewer: Seat, entry_id: str, kind: str) -> Entry:
    return get_object_or_404(entries_for(viewer), pk=entry_id, kind=kind)


def may_hear_of(change: Change, viewer: Seat) -> bool:
    return viewer.is_gm or change.audience == Audience.EVERYONE or change.owner_id == viewer.pk
