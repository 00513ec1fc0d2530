from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from play.actions import groups
from play.models import GroupRoll
from rules.groups import Need
from table.api.attempts import TriedSerializer, tried_in
from table.api.log import PageQuery, card_reply, made_reply, page_reply
from table.kinds.group import GroupSerializer
from web.api import IDEMPOTENCY_KEY, idempotency_key, list_of, sent


class NewGroupSerializer(TriedSerializer):
    characters = serializers.ListField(child=serializers.CharField(), min_length=2, max_length=groups.MOST_MEMBERS)
    need = serializers.ChoiceField([need.value for need in Need], default=Need.HALF.value)
    visibility = None  # type: ignore[assignment]


_about_a_group = extend_schema(tags=["group rolls"], responses=GroupSerializer)


@_about_a_group
class GroupsView(APIView):
    @extend_schema(parameters=[PageQuery], responses=list_of(GroupSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The group rolls, newest first."""
        return page_reply(request, seat_at(request, campaign_id), GroupRoll.KIND)

    @extend_schema(request=NewGroupSerializer, parameters=[IDEMPOTENCY_KEY], responses={201: GroupSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Ask several characters to roll for one deed. Each gets a request. For GMs."""
        seat, given = gm_seat_at(request, campaign_id), sent(NewGroupSerializer, request)
        ids, key = given["characters"], idempotency_key(request)
        entry = groups.call_group_roll(seat, ids, tried_in(given, seat, ids[0]), given["need"], given["note"], key)
        return made_reply(seat, entry)


@_about_a_group
class GroupView(APIView):
    def get(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """One group roll, with its tally."""
        return card_reply(seat_at(request, campaign_id), entry_id, GroupRoll.KIND)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, campaign_id: str, entry_id: str) -> Response:
        """Leave out all who have yet to roll. For GMs."""
        groups.leave_out(seat_at(request, campaign_id), entry_id)
        return Response(status=204)


@extend_schema(tags=["group rolls"], responses={204: None})
class MemberView(APIView):
    def delete(self, request: Request, campaign_id: str, entry_id: str, character_id: str) -> Response:
        """Leave out somebody who has yet to roll. For GMs."""
        groups.leave_out(seat_at(request, campaign_id), entry_id, character_id)
        return Response(status=204)
