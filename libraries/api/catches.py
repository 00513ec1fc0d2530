from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at
from libraries.access import catches_for, found_in
from libraries.actions.catches import save_catch
from libraries.models import Catch
from web.api import Strict, list_of, listing, sent


class SuggestedCatchSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField(help_text="The suggestion itself.")
    kind = serializers.ChoiceField(Catch.Kind.choices, required=False)
    retired = serializers.BooleanField(required=False)


@extend_schema(tags=["library"])
class SuggestedCatchesView(APIView):
    @extend_schema(responses=list_of(SuggestedCatchSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The suggested catches. For GMs."""
        return listing(SuggestedCatchSerializer, catches_for(gm_seat_at(request, campaign_id)).values())

    @extend_schema(request=SuggestedCatchSerializer, responses={201: SuggestedCatchSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Suggest a catch. For GMs."""
        catch = save_catch(gm_seat_at(request, campaign_id), None, **sent(SuggestedCatchSerializer, request))
        return Response(SuggestedCatchSerializer(catch).data, status=201)


@extend_schema(tags=["library"])
class SuggestedCatchView(APIView):
    serializer_class = SuggestedCatchSerializer

    def get(self, request: Request, campaign_id: str, catch_id: str) -> Response:
        """One suggested catch. For GMs."""
        catch = found_in(catches_for(gm_seat_at(request, campaign_id)), catch_id)
        return Response(SuggestedCatchSerializer(catch).data)

    def patch(self, request: Request, campaign_id: str, catch_id: str) -> Response:
        """Edit or retire a suggested catch. For GMs."""
        save_catch(gm_seat_at(request, campaign_id), catch_id, **sent(SuggestedCatchSerializer, request))
        return self.get(request, campaign_id, catch_id)
