from typing import Any

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.access import signed_in
from campaigns import access
from campaigns.actions import campaigns, seats
from campaigns.games import presets
from campaigns.models import Campaign, Invitation, Seat
from web.api import Strict, list_of, listing, sent
from web.links import SharedLink


class SettingsSerializer(Strict, serializers.ModelSerializer):
    class Meta:
        model = Campaign
        fields = Campaign.SETTINGS


class CampaignSerializer(Strict):
    """A campaign as seen from a seat."""

    id = serializers.CharField(read_only=True, source="campaign_id")
    name = serializers.CharField(source="campaign.name")
    preset = serializers.CharField(read_only=True, source="campaign.preset")
    systems = serializers.DictField(
        child=serializers.CharField(),
        read_only=True,
        source="campaign.systems",
        help_text="The sections of a sheet, and what resolves each.",
    )
    archived = serializers.BooleanField(source="campaign.archived")
    settings = SettingsSerializer(source="campaign")
    seat = serializers.CharField(read_only=True, source="pk", help_text="Your seat.")
    is_gm = serializers.BooleanField(read_only=True, help_text="Whether you are a GM here.")


class CampaignChangeSerializer(Strict):
    name = serializers.CharField()
    preset = serializers.ChoiceField(list(presets()), help_text="Every sheet is kept.")
    archived = serializers.BooleanField()
    settings = SettingsSerializer(source="*")


class SeatSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    is_gm = serializers.BooleanField(read_only=True)
    has_account = serializers.SerializerMethodField()

    def get_has_account(self, seat: Seat) -> bool:
        return seat.user_id is not None


class SeatChangeSerializer(Strict):
    is_gm = serializers.BooleanField()


class InvitationSerializer(Strict):
    id = serializers.CharField(read_only=True)
    seat = serializers.CharField(default=None, allow_null=True, help_text="A seat without an account, to hand over.")
    guests = serializers.BooleanField(required=False, help_text="A name is enough to join by it. So in a one-shot.")
    code = serializers.CharField(read_only=True)
    url = serializers.URLField(read_only=True, allow_null=True, help_text="Null while the server is on loopback alone.")


class InvitationChangeSerializer(Strict):
    guests = serializers.BooleanField()


def _invitation(invitation: Invitation, request: Request) -> dict[str, Any]:
    url = next(iter(SharedLink.to(invitation.path, request).urls), None)
    return {
        "id": invitation.pk,
        "seat": invitation.seat_id,
        "guests": invitation.guests,
        "code": invitation.code,
        "url": url,
    }


@extend_schema(tags=["campaigns"])
class CampaignView(APIView):
    serializer_class = CampaignSerializer

    def get(self, request: Request, campaign_id: str) -> Response:
        """A campaign and its settings."""
        return Response(CampaignSerializer(access.seat_at(request, campaign_id)).data)

    @extend_schema(request=CampaignChangeSerializer)
    def patch(self, request: Request, campaign_id: str) -> Response:
        """Rename, archive or change settings. For GMs."""
        campaigns.change_campaign(access.gm_seat_at(request, campaign_id), **sent(CampaignChangeSerializer, request))
        return self.get(request, campaign_id)

    def delete(self, request: Request, campaign_id: str) -> Response:
        """Delete the campaign and all in it, for good. For GMs."""
        campaigns.delete_campaign(access.seat_at(request, campaign_id))
        return Response(status=204)


@extend_schema(tags=["people"])
class SeatsView(APIView):
    @extend_schema(responses=list_of(SeatSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """Who is at the table."""
        return listing(SeatSerializer, access.seats_around(access.seat_at(request, campaign_id)))

    @extend_schema(request=SeatSerializer, responses={201: SeatSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Add a seat for somebody without an account. For GMs."""
        seat = seats.add_seat(access.gm_seat_at(request, campaign_id), **sent(SeatSerializer, request))
        return Response(SeatSerializer(seat).data, status=201)


@extend_schema(tags=["people"])
class SeatView(APIView):
    @extend_schema(request=SeatChangeSerializer, responses=SeatSerializer)
    def patch(self, request: Request, campaign_id: str, seat_id: str) -> Response:
        """Make or unmake a co-GM. For GMs."""
        viewer = access.gm_seat_at(request, campaign_id)
        if changes := sent(SeatChangeSerializer, request):
            seats.set_gm(viewer, seat_id, **changes)
        return Response(SeatSerializer(access.seat_for(viewer, seat_id)).data)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, seat_id: str) -> Response:
        """Remove a member, as a GM; or leave. Their characters and rolls stay."""
        seats.remove_seat(access.seat_at(request, campaign_id), seat_id)
        return Response(status=204)


@extend_schema(tags=["people"], request=None, responses=InvitationSerializer)
class VacateView(APIView):
    def post(self, request: Request, campaign_id: str, seat_id: str) -> Response:
        """Take a seat from a player who has dropped out, and get the link that passes it on. For GMs."""
        viewer = access.gm_seat_at(request, campaign_id)
        sent(Strict, request)
        return Response(_invitation(seats.vacate_seat(viewer, seat_id), request))


@extend_schema(tags=["people"])
class InvitationsView(APIView):
    @extend_schema(responses=list_of(InvitationSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The invitations that work. For GMs."""
        invitations = access.invitations_for(access.seat_at(request, campaign_id))
        return listing(InvitationSerializer, [_invitation(invitation, request) for invitation in invitations])

    @extend_schema(request=InvitationSerializer, responses={201: InvitationSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Make an invitation. For GMs."""
        viewer, given = access.gm_seat_at(request, campaign_id), sent(InvitationSerializer, request)
        invitation = seats.invite(viewer, given["seat"], given.get("guests"))
        return Response(_invitation(invitation, request), status=201)


@extend_schema(tags=["people"])
class InvitationView(APIView):
    @extend_schema(request=InvitationChangeSerializer, responses=InvitationSerializer)
    def patch(self, request: Request, campaign_id: str, invitation_id: str) -> Response:
        """Let guests in by name alone, or stop that. For GMs."""
        viewer = access.gm_seat_at(request, campaign_id)
        if changes := sent(InvitationChangeSerializer, request):
            seats.admit_guests(viewer, invitation_id, **changes)
        return Response(_invitation(access.invitation_for(viewer, invitation_id), request))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, invitation_id: str) -> Response:
        """Revoke an invitation. For GMs."""
        seats.revoke_invitation(access.seat_at(request, campaign_id), invitation_id)
        return Response(status=204)


@extend_schema(tags=["people"], request=None, responses=CampaignSerializer)
class JoinView(APIView):
    def post(self, request: Request, code: str) -> Response:
        """Accept an invitation."""
        sent(Strict, request)
        invitation = access.live_invitation(code)
        if invitation is None:
            raise Http404
        return Response(CampaignSerializer(seats.join(signed_in(request), invitation)).data)
