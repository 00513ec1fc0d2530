"""Game sessions and scenes."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from journal.actions.sessions import wrap_up_session
from play.access import periods_for
from play.actions import periods
from play.models import Period
from rules.refusal import Refusal
from table.api.log import card_reply, made_reply
from table.kinds.notices import DividerSerializer
from web.api import IDEMPOTENCY_KEY, Strict, idempotency_key, list_of, listing, optional_text, sent


class PeriodKindSerializer(Strict):
    kind = serializers.ChoiceField(Period.Kind.choices)
    clear = serializers.BooleanField(
        default=False, write_only=True, help_text="As a scene ends, withdraw its requests, contests and catches."
    )
    keep_foes = serializers.BooleanField(default=False, write_only=True, help_text="They stay for the next scene.")


class PeriodSerializer(PeriodKindSerializer):
    id = serializers.CharField(read_only=True)
    number = serializers.IntegerField(read_only=True)
    title = optional_text()
    opened = serializers.CharField(read_only=True, source="opened_id", help_text="Its divider in the log.")
    closed = serializers.CharField(
        read_only=True, source="closed_id", allow_null=True, help_text="Null while it is on."
    )


@extend_schema(tags=["sessions"])
class PeriodsView(APIView):
    @extend_schema(responses=list_of(PeriodSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The game sessions and scenes, newest first."""
        return listing(PeriodSerializer, periods_for(seat_at(request, campaign_id)).order_by("-opened__position"))

    @extend_schema(request=PeriodSerializer, parameters=[IDEMPOTENCY_KEY], responses={201: DividerSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Start a game session, which hands out its tokens; or a scene, which ends the last. For GMs."""
        seat, given = gm_seat_at(request, campaign_id), sent(PeriodSerializer, request)
        if given["kind"] == Period.Kind.SESSION:
            entry = periods.start_session(seat, given.get("title", ""))
        else:
            entry = periods.start_scene(
                seat, given.get("title", ""), idempotency_key(request), given["clear"], given["keep_foes"]
            )
        return made_reply(seat, entry)


class PeriodEndSerializer(PeriodKindSerializer):
    recap = optional_text("Of a session, in Markdown.")
    xp = serializers.IntegerField(required=False, help_text="For each of `characters`, as a session ends.")
    characters = serializers.ListField(child=serializers.CharField(), required=False, max_length=500)


@extend_schema(
    tags=["sessions"], request=PeriodEndSerializer, parameters=[IDEMPOTENCY_KEY], responses=DividerSerializer
)
class PeriodEndView(APIView):
    def post(self, request: Request, campaign_id: str) -> Response:
        """End the game session or the scene, and all that lasted for it. For GMs."""
        seat, given = gm_seat_at(request, campaign_id), sent(PeriodEndSerializer, request)
        if given.pop("kind") == Period.Kind.SESSION:
            return card_reply(seat, wrap_up_session(seat, **given).pk)
        if given.get("recap") or given.get("xp"):
            raise Refusal("A recap and XP go with the end of a session, not of a scene.", "kind")
        ended = periods.end_scene(seat, idempotency_key(request), given["clear"], given["keep_foes"])
        return card_reply(seat, ended.pk)
