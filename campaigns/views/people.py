from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.actions import create_account
from accounts.forms import GuestForm, NewAccountForm
from accounts.models import User
from accounts.signing_in import sign_in
from campaigns import access
from campaigns.actions import seats as actions
from campaigns.forms import SeatForm
from web.errors import failure
from web.forms import page, posted, refusals_on
from web.links import SharedLink


def people(request: HttpRequest, campaign_id: str) -> HttpResponse:
    seat = access.seat_at(request, campaign_id)
    form = SeatForm(posted(request))
    if form.is_bound:
        access.require_gm(seat)
    if form.is_valid():
        with refusals_on(form):
            actions.add_seat(seat, **form.cleaned_data)
            return redirect("people", campaign_id)
    invitations = access.invitations_for(seat) if seat.is_gm else []
    links = [(invitation, SharedLink.to(invitation.path, request)) for invitation in invitations]
    seats = access.seats_around(seat)
    context = {
        "seat": seat,
        "seats": seats,
        "may_leave": any(other.is_gm and other != seat for other in seats),
        "invitations": [(invitation, link) for invitation, link in links if invitation.seat is None],
        "handovers": [(invitation, link) for invitation, link in links if invitation.seat],
        "form": form,
    }
    return page(request, "campaigns/people.html", context)


@require_POST
def invite(request: HttpRequest, campaign_id: str, seat_id: str | None = None) -> HttpResponse:
    actions.invite(access.seat_at(request, campaign_id), seat_id)
    return redirect("people", campaign_id)


@require_POST
def admit_guests(request: HttpRequest, campaign_id: str, invitation_id: str) -> HttpResponse:
    actions.admit_guests(access.seat_at(request, campaign_id), invitation_id, request.POST.get("guests") == "yes")
    return redirect("people", campaign_id)


@require_POST
def revoke_invitation(request: HttpRequest, campaign_id: str, invitation_id: str) -> HttpResponse:
    actions.revoke_invitation(access.seat_at(request, campaign_id), invitation_id)
    messages.success(request, "The invitation is revoked. Those who joined by it keep their seats.")
    return redirect("people", campaign_id)


@require_POST
def set_gm(request: HttpRequest, campaign_id: str, seat_id: str) -> HttpResponse:
    actions.set_gm(access.seat_at(request, campaign_id), seat_id, request.POST.get("is_gm") == "yes")
    return redirect("people", campaign_id)


@require_POST
def vacate_seat(request: HttpRequest, campaign_id: str, seat_id: str) -> HttpResponse:
    actions.vacate_seat(access.seat_at(request, campaign_id), seat_id)
    return redirect("people", campaign_id)


def remove_seat(request: HttpRequest, campaign_id: str, seat_id: str) -> HttpResponse:
    seat = access.seat_at(request, campaign_id)
    leaver = access.seat_for(seat, seat_id)
    if leaver != seat:
        access.require_gm(seat)
    if request.method != "POST":
        return render(request, "campaigns/remove.html", {"seat": seat, "leaver": leaver})
    actions.remove_seat(seat, seat_id, revoke_invitations="revoke_invitations" in request.POST)
    return redirect("home") if leaver == seat else redirect("people", campaign_id)


ANOTHERS_LINK = (
    "This link is for somebody else’s seat. If their characters are meant for you, the GM can hand them over."
)


@login_not_required
def join(request: HttpRequest, code: str) -> HttpResponse:
    invitation = access.live_invitation(code)
    if invitation is None:
        message = "It has been revoked or used up. Ask your GM for a new one, or sign in if you have joined already."
        return failure(request, 404, "This invitation no longer works", message)
    user = request.user if isinstance(request.user, User) else None
    seated = access.seats_of(user).filter(campaign=invitation.campaign).first() if user else None
    if seated and not access.may_merge(seated, invitation):
        if invitation.seat not in (None, seated) and not seated.is_gm:
            return failure(request, 409, "You have a seat here already", ANOTHERS_LINK)
        return redirect("table", invitation.campaign_id)
    asked_for = GuestForm if invitation.guests else NewAccountForm
    form = asked_for(posted(request), initial={"name": access.name_to_offer(invitation)})
    if user is None and form.is_valid():
        with refusals_on(form):
            actions.require_no_seat_waits(invitation, form.cleaned_data["name"])
            actions.free_the_name(invitation, form.cleaned_data["name"])
            user = create_account(**form.cleaned_data)
            sign_in(request, user)
    if user and request.method == "POST":
        actions.join(user, invitation)
        return redirect("table", invitation.campaign_id)
    return page(request, "campaigns/join.html", {"form": form, "invitation": invitation, "seated": seated})
