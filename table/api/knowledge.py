"""The journal, and what the GM and archives tell."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from play.access import findings_for
from play.actions import archives, consulting
from play.actions.research import ask_to_research
from rules.three_d6.effect_notation import WIDEST_MODIFIER
from table.api.log import card_reply, made_reply
from table.kinds.message import MessageSerializer
from table.kinds.request_serializers import AskSerializer
from table.kinds.research import ResearchWishSerializer
from table.kinds.roll.serializers import RollSerializer
from table.kinds.telling import LearnedSerializer, TellingSerializer
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, list_of, listing, optional_text, sent


class FindingSerializer(LearnedSerializer):
    character = serializers.CharField(source="character_id")


class InquirySerializer(Strict):
    character = serializers.CharField()
    subject = serializers.CharField(help_text="A prepared one by name or id, or any name.")
    archive = optional_text("By name or id.")


class ResearchSerializer(InquirySerializer):
    archive = serializers.CharField(help_text="By name or id.")
    time = optional_text("What it costs, such as “two days”.")


class NewTellingSerializer(InquirySerializer):
    pieces = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="Keys of the subject's pieces."
    )
    text = optional_text("Your own words.")
    time = optional_text("What it costs, such as “two days”.")
    roll = optional_text("The Consult Knowledge roll that this answers.")


class RaiseSerializer(InquirySerializer):
    by = serializers.IntegerField()
    text = optional_text("What they learn. Needed if nothing is prepared.")


class RerollSerializer(InquirySerializer):
    bonus = serializers.IntegerField(default=0, min_value=0, max_value=WIDEST_MODIFIER)


_tells = extend_schema(tags=["knowledge"], parameters=[IDEMPOTENCY_KEY], responses={201: TellingSerializer})


@extend_schema(tags=["knowledge"], responses=list_of(FindingSerializer))
class JournalView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """What your characters have learned, and what others have shared. GMs see every journal."""
        return listing(FindingSerializer, findings_for(seat_at(request, campaign_id)))


@extend_schema(tags=["knowledge"], request=None, responses={201: MessageSerializer})
class ShareView(APIView):
    def post(self, request: Request, campaign_id: str, finding_id: str) -> Response:
        """Share a finding with the table."""
        seat = seat_at(request, campaign_id)
        sent(Strict, request)
        return card_reply(seat, consulting.share(seat, finding_id).pk, new=True)


@_tells
class TellingsView(APIView):
    @extend_schema(request=NewTellingSerializer)
    def post(self, request: Request, campaign_id: str) -> Response:
        """Answer a roll, hand over a secret, or name an archive's finding and its price in time. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        entry = archives.tell(seat, **sent(NewTellingSerializer, request), key=idempotency_key(request))
        return made_reply(seat, entry)


@_tells
class ResearchView(APIView):
    @extend_schema(request=ResearchSerializer)
    def post(self, request: Request, campaign_id: str) -> Response:
        """Let a character research a subject in a rated archive. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        entry = archives.research(seat, **sent(ResearchSerializer, request), key=idempotency_key(request))
        return made_reply(seat, entry)


@_tells
class RaisesView(APIView):
    @extend_schema(request=RaiseSerializer)
    def post(self, request: Request, campaign_id: str) -> Response:
        """Let an archive raise a failure or a weak success. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        entry = archives.raise_result(seat, **sent(RaiseSerializer, request), key=idempotency_key(request))
        return made_reply(seat, entry)


@extend_schema(tags=["knowledge"], request=RerollSerializer, responses={201: AskSerializer})
class RerollsView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Let an archive allow one more roll, as a request to the player. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        return card_reply(seat, archives.allow_reroll(seat, **sent(RerollSerializer, request)).pk, new=True)


class MatchSerializer(Strict):
    subject = serializers.CharField(help_text="The id of one of the roll's `near_matches`.")


@extend_schema(tags=["knowledge"], request=MatchSerializer, responses=RollSerializer)
class MatchView(APIView):
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Say which prepared subject a roll was meant for. It becomes the one try at that. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        consulting.match_try(seat, entry_id, **sent(MatchSerializer, request))
        return card_reply(seat, entry_id)


class NewResearchWishSerializer(Strict):
    character = serializers.CharField()
    subject = serializers.CharField()
    note = optional_text("Where, or how.")


@extend_schema(tags=["knowledge"], request=NewResearchWishSerializer, responses={201: ResearchWishSerializer})
class ResearchRequestsView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Ask the GM to let a character look a subject up. Telling them of it, or research, answers this."""
        seat = seat_at(request, campaign_id)
        return card_reply(seat, ask_to_research(seat, **sent(NewResearchWishSerializer, request)).pk, new=True)
