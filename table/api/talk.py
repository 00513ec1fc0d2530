"""Chat, and what players ask of the GM."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import seat_at
from characters.actions import petitions
from characters.models import Petition
from play.actions import chat
from play.models import Message
from table.api.log import PageQuery, card_reply, page_reply
from table.keeping import keep_in_the_journal
from table.kinds.message import MessageSerializer
from table.kinds.petition import PetitionSerializer
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, list_of, optional_text, sent


class NewMessageSerializer(Strict):
    text = serializers.CharField(help_text="Markdown. It may start with `/r`, `/gmroll`, `/me` or `/w NAME`.")
    answers = optional_text("The id of the entry that it answers.")
    character = serializers.CharField(required=False, allow_null=True, help_text="Speak as this character.")
    to = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        max_length=500,
        help_text="Whisper to these seats, or to `gm`. In After Dark, also `team`, `team:NAME` or `dead`.",
    )


class EditedPostSerializer(Strict):
    text = serializers.CharField()


class KeptPostSerializer(serializers.Serializer):
    page = serializers.CharField(source="pk")
    title = serializers.CharField()


class RankPetitionSerializer(Strict):
    skill = serializers.CharField(help_text="By name or id.")
    rank = serializers.IntegerField()
    reason = optional_text("Needed unless there is a trainer.")
    trainer = serializers.CharField(required=False, help_text="Another player character's id. Their player answers.")
    xp = serializers.IntegerField(required=False, help_text="The price that you expect. A higher one gives 409.")


class ProposalSerializer(Strict):
    name = serializers.CharField()
    description = serializers.CharField(required=False, allow_blank=True)


class AnswerSerializer(Strict):
    state = serializers.ChoiceField(Petition.ANSWERS)


@extend_schema(
    tags=["log"],
    request=NewMessageSerializer,
    parameters=[IDEMPOTENCY_KEY],
    responses={201: MessageSerializer, 200: MessageSerializer},
)
class MessagesView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """Say something, or whisper it."""
        seat = seat_at(request, campaign_id)
        entry, new = chat.say(seat, **sent(NewMessageSerializer, request), key=idempotency_key(request))
        return card_reply(seat, entry.pk, Message.KIND, new=new)


@extend_schema(tags=["log"], request=None, responses={201: KeptPostSerializer})
class KeptPostsView(APIView):
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Make a page of the journal from a message."""
        seat = seat_at(request, campaign_id)
        sent(Strict, request)
        return Response(KeptPostSerializer(keep_in_the_journal(seat, entry_id)).data, 201)


@extend_schema(tags=["log"])
class MessageView(APIView):
    @extend_schema(request=EditedPostSerializer, responses=MessageSerializer)
    def put(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Change the words of your own post."""
        seat = seat_at(request, campaign_id)
        chat.edit_post(seat, entry_id, **sent(EditedPostSerializer, request))
        return card_reply(seat, entry_id, Message.KIND)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Erase a message's words. For GMs."""
        chat.remove_message(seat_at(request, campaign_id), entry_id)
        return Response(status=204)


@extend_schema(tags=["petitions"], parameters=[PageQuery], responses=list_of(PetitionSerializer))
class PetitionsView(APIView):
    def get(self, request: Request, campaign_id: str) -> Response:
        """What you have asked of the GM, or as a GM what has been asked. Newest first."""
        return page_reply(request, seat_at(request, campaign_id), Petition.KIND)


@extend_schema(tags=["petitions"], request=RankPetitionSerializer, responses={201: PetitionSerializer})
class RankPetitionsView(APIView):
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Ask the GM or a trainer for a rank in play. The XP is spent when they accept."""
        seat = seat_at(request, campaign_id)
        entry = petitions.ask_for_rank(seat, character_id, **sent(RankPetitionSerializer, request))
        return card_reply(seat, entry.pk, Petition.KIND, new=True)


@extend_schema(tags=["petitions"], request=ProposalSerializer, responses={201: PetitionSerializer})
class ProposalsView(APIView):
    def post(self, request: Request, campaign_id: str, character_id: str) -> Response:
        """Propose a skill for the library."""
        seat = seat_at(request, campaign_id)
        entry = petitions.propose_skill(seat, character_id, **sent(ProposalSerializer, request))
        return card_reply(seat, entry.pk, Petition.KIND, new=True)


@extend_schema(tags=["petitions"], request=AnswerSerializer, responses=PetitionSerializer)
class AnswerView(APIView):
    def post(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Accept or decline, as a GM or the trainer's player; or withdraw your own."""
        seat = seat_at(request, campaign_id)
        petitions.answer_petition(seat, entry_id, **sent(AnswerSerializer, request))
        return card_reply(seat, entry_id, Petition.KIND)
