from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from table.discord import actions
from web.api import Strict, sent


class WebhookSerializer(Strict):
    url = serializers.CharField(write_only=True, help_text="On Discord's own hosts. It is never given back.")
    posts = serializers.BooleanField(default=False, help_text="Also carry what is said to everyone.")
    dates = serializers.BooleanField(default=False, help_text="Also carry the next game.")
    connected = serializers.BooleanField(read_only=True)
    stopped = serializers.CharField(read_only=True, help_text="Why posting has stopped, or empty.")
    trouble = serializers.CharField(read_only=True, help_text="Why the last post was skipped or waits, or empty.")


@extend_schema(tags=["campaigns"])
class DiscordView(APIView):
    serializer_class = WebhookSerializer

    def get(self, request: Request, campaign_id: str) -> Response:
        """Whether the campaign posts to Discord. For GMs."""
        webhook = actions.webhook_of(gm_seat_at(request, campaign_id))
        if webhook is None:
            return Response({"connected": False, "stopped": "", "trouble": "", "posts": False, "dates": False})
        carried = {"posts": webhook.carries_posts, "dates": webhook.carries_dates}
        return Response({"connected": True, "stopped": webhook.stopped, "trouble": webhook.trouble, **carried})

    def put(self, request: Request, campaign_id: str) -> Response:
        """Post public rolls, nightfall and morning reports to this webhook from now on. For GMs."""
        seat, given = gm_seat_at(request, campaign_id), sent(WebhookSerializer, request)
        actions.connect(seat, given.pop("url"))
        actions.carry(seat, **given)
        return self.get(request, campaign_id)

    def delete(self, request: Request, campaign_id: str) -> Response:
        """Stop posting. For GMs."""
        actions.disconnect(gm_seat_at(request, campaign_id))
        return Response(status=204)


class DiscordIdSerializer(Strict):
    discord_id = serializers.CharField(allow_blank=True, help_text="Empty for none.")


@extend_schema(tags=["campaigns"])
class DiscordIdView(APIView):
    serializer_class = DiscordIdSerializer

    def get(self, request: Request, campaign_id: str) -> Response:
        """The Discord user who is mentioned when something public waits for you."""
        return Response({"discord_id": seat_at(request, campaign_id).discord_id})

    def put(self, request: Request, campaign_id: str) -> Response:
        """Give your Discord user id, or take it back."""
        actions.set_discord_id(seat_at(request, campaign_id), **sent(DiscordIdSerializer, request))
        return self.get(request, campaign_id)
