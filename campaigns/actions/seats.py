from django.db.models import Q

from accounts.models import User
from campaigns import access
from campaigns.actions.merging import merge_seats
from campaigns.games import presets
from campaigns.models import Campaign, Invitation, Seat
from campaigns.writing import Writing, locked, writing
from rules.refusal import Refusal
from rules.words import name_key
from web import text
from web.ids import random_code
from web.transactions import write_transaction

MOST_SEATS = 200
MOST_INVITATIONS = 200


def invite(actor: Seat, seat_id: str | None = None, guests: bool | None = None) -> Invitation:
    """With a seat, the link hands that seat to one person: for an empty seat, or a guest who is locked out."""
    with writing(actor, gm=True) as write:
        guests = presets()[write.campaign.preset].guests if guests is None else guests
        if seat_id is None:
            if write.campaign.invitations.filter(seat=None).count() >= MOST_INVITATIONS:
                raise Refusal(f"A campaign has at most {MOST_INVITATIONS} invitations. Revoke one first.")
            return Invitation.objects.create(campaign=write.campaign, guests=guests)
        seat = access.seats_around(write.seat).filter(pk=seat_id).first()
        if seat is None or not seat.can_be_handed_over:
            raise Refusal("Only a guest’s seat, or one without an account, is handed over. Pick one of those.", "seat")
        guests = guests or seat.user is not None
        return Invitation.objects.get_or_create({"guests": guests}, campaign=write.campaign, seat=seat)[0]


def admit_guests(actor: Seat, invitation_id: str, guests: bool) -> None:
    with writing(actor, gm=True) as write:
        invitation = access.invitation_for(write.seat, invitation_id)
        invitation.guests = guests
        invitation.save()


def revoke_invitation(actor: Seat, invitation_id: str) -> None:
    with writing(actor, gm=True, even_if_archived=True) as write:
        access.invitation_for(write.seat, invitation_id).delete()


def join(user: User, invitation: Invitation) -> Seat:
    """A player who is seated already, and follows the link to an empty seat, has the two made one."""
    with locked(invitation.campaign_id) as campaign:
        seated, live = campaign.seats.filter(user=user).first(), access.live_invitation(invitation.code)
        if seated and live and live.seat and access.may_merge(seated, live):
            merge_seats(Writing(campaign, seated), live.seat)
        if seated:
            return seated
        if live is None:
            raise Refusal("This invitation no longer works. Ask your GM for a new one.")
        require_no_seat_waits(live, user.name)
        seat = live.seat or _new_seat(campaign)
        if seat.user:
            news = f"{user.name} is back at the table, on another device."
        else:
            news = f"{user.name} takes {seat.label}’s seat." if seat.label else f"{user.name} joins the table."
        seat.user = user
        seat.save()
        if live.seat:
            live.delete()
        write = Writing(campaign, seat)
        write.announce(news)
        write.touch()
        return seat


def require_no_seat_waits(invitation: Invitation, name: str) -> None:
    """The ordinary invitation cannot give that seat, since anybody could type the name."""
    empty = invitation.campaign.seats.filter(user=None) if invitation.seat is None else []
    if waiting := next((seat for seat in empty if name_key(seat.label) == name_key(name)), None):
        raise Refusal(
            f"A seat is kept for {waiting.label}. If that is you, ask the GM for its own link: it is under People. "
            "If not, add a surname or an initial to your name. If you are signed in, that is under Account.",
            "name",
        )


def free_the_name(invitation: Invitation, name: str) -> None:
    """For a guest who comes back under their own name. Their old account is nobody's, once it has no seat."""
    if (old := access.account_left_behind(invitation)) and name_key(old.name) == name_key(name):
        with write_transaction():
            old.name = f"{old.name[: text.LONGEST_NAME - 20]} (before, {random_code(4)})"
            old.folded_name = name_key(old.name)
            old.save(update_fields=["name", "folded_name"])


def add_seat(actor: Seat, name: str) -> Seat:
    """A seat for somebody with no account, whom the GM builds and rolls for."""
    name = text.name(name)
    with writing(actor, gm=True) as write:
        if any(name_key(seat.name) == name_key(name) for seat in access.seats_around(write.seat)):
            raise Refusal(f"{name} already has a seat. For somebody else, add a surname or an initial.", "name")
        seat = _new_seat(write.campaign, name)
        seat.save()
        write.announce(f"{name} joins the table.")
        write.touch()
        return seat


def set_gm(actor: Seat, seat_id: str, is_gm: bool) -> Seat:
    with writing(actor, gm=True) as write:
        seat = access.seat_for(write.seat, seat_id)
        if seat.is_gm == is_gm:
            return seat
        if seat.user is None:
            raise Refusal(f"A GM needs an account. Hand {seat.name} their seat with its link first.", "is_gm")
        _keep_a_gm(write, seat)
        leave_to_the_gm(write, seat)
        seat.is_gm = is_gm
        seat.save()
        write.announce(f"{seat.name} is now a GM." if is_gm else f"{seat.name} is no longer a GM.")
        write.touch()
        return seat


def remove_seat(actor: Seat, seat_id: str, *, revoke_invitations: bool = False) -> None:
    """A GM removes anybody, and anybody can leave. Their characters and rolls stay."""
    leaving = actor.pk == seat_id
    with writing(actor, gm=revoke_invitations or not leaving, even_if_archived=True) as write:
        seat = access.seat_for(write.seat, seat_id)
        _keep_a_gm(write, seat)
        if revoke_invitations:
            write.campaign.invitations.filter(seat=None).delete()
        write.announce(f"{seat.name} leaves the table." if leaving else f"The GM removes {seat.name} from the table.")
        write.touch()
        leave_to_the_gm(write, seat)
        seat.delete()


def vacate_seat(actor: Seat, seat_id: str) -> Invitation:
    """For a player who has dropped out. Whoever follows the link has their characters, and all that they were told."""
    with writing(actor, gm=True) as write:
        seat = access.seat_for(write.seat, seat_id)
        if seat.is_gm:
            raise Refusal(f"{seat.name} is a GM. Only a player’s seat is passed on.")
        if seat.user:
            free_seat(write, seat)
        guests = presets()[write.campaign.preset].guests
        return Invitation.objects.get_or_create({"guests": guests}, campaign=write.campaign, seat=seat)[0]


def free_seat(write: Writing, seat: Seat) -> None:
    """It keeps its name, its characters and its rolls."""
    seat.label, seat.user, seat.read_to, seat.is_gm = seat.name, None, None, False
    seat.story_places, seat.discord_id, seat.freed_at = {}, "", write.campaign.counter
    seat.save()
    leave_to_the_gm(write, seat)
    write.announce(f"{seat.name}’s seat is free. The GM plays it until somebody takes it.")
    write.touch()


def mark_read(actor: Seat, entry_id: str) -> None:
    """It only moves forward, and nobody else hears of it."""
    entry = access.entries_for(actor).filter(pk=entry_id).first()
    if entry is None:
        raise Refusal("That is no entry of this log.", "entry")
    with write_transaction():
        Seat.objects.filter(pk=actor.pk).exclude(read_to__gte=entry.position).update(read_to=entry.position)


def _new_seat(campaign: Campaign, label: str = "") -> Seat:
    if campaign.seats.count() >= MOST_SEATS:
        raise Refusal(f"This campaign has all the {MOST_SEATS} seats that it can. Its GM must remove somebody first.")
    return Seat(campaign=campaign, label=label)


def leave_to_the_gm(write: Writing, seat: Seat) -> None:
    """What waited for a player who leaves, or becomes a GM, must not drop out of every inbox."""
    for entry in write.campaign.entries.filter(Q(waits_for=seat) | Q(also_waits_for=seat)):
        write.wait(entry, player=entry.waits_for, gm=True, also=entry.also_waits_for)


def _keep_a_gm(write: Writing, seat: Seat) -> None:
    if seat.is_gm and not write.campaign.seats.filter(is_gm=True).exclude(pk=seat.pk).exists():
        raise Refusal("A campaign needs a GM. Make somebody else one first.")
