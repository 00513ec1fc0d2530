from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from libraries.access import found_in, library_for
from libraries.actions.entries import save_entry
from libraries.api.skills import TraitSerializer
from libraries.kinds.insanities import write
from rules.three_d6.library import Library
from web.api import list_of, listing, sent

_SYMPTOM = 'Words, or {"text": "…", "effect": {"name": "…", "modifier": -1}}. Null takes it away.'


class ListedInsanitySerializer(TraitSerializer):
    minor = serializers.JSONField(required=False, allow_null=True, help_text=_SYMPTOM)
    major = serializers.JSONField(required=False, allow_null=True)
    ruling = serializers.JSONField(required=False, allow_null=True)


def _insanity(library: Library, insanity_id: str) -> dict[str, Any]:
    insanity = found_in(library.insanities, insanity_id)
    return {"id": insanity_id, "description": "", "retired": False, **write(insanity, library)}


@extend_schema(tags=["library"])
class ListedInsanitiesView(APIView):
    @extend_schema(responses=list_of(ListedInsanitySerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The insanities that the library lists."""
        library = library_for(seat_at(request, campaign_id))
        return listing(ListedInsanitySerializer, [_insanity(library, one) for one in library.insanities])

    @extend_schema(request=ListedInsanitySerializer, responses={201: ListedInsanitySerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """List an insanity. For GMs."""
        gm = gm_seat_at(request, campaign_id)
        insanity = save_entry(gm, "insanities", None, **sent(ListedInsanitySerializer, request))
        return Response(ListedInsanitySerializer(_insanity(library_for(gm), insanity.id)).data, status=201)


@extend_schema(tags=["library"])
class ListedInsanityView(APIView):
    serializer_class = ListedInsanitySerializer

    def get(self, request: Request, campaign_id: str, listed_id: str) -> Response:
        """One listed insanity."""
        return Response(ListedInsanitySerializer(_insanity(library_for(seat_at(request, campaign_id)), listed_id)).data)

    def patch(self, request: Request, campaign_id: str, listed_id: str) -> Response:
        """Edit or retire a listed insanity. Sheets with one of that name follow. For GMs."""
        gm = gm_seat_at(request, campaign_id)
        save_entry(gm, "insanities", listed_id, **sent(ListedInsanitySerializer, request))
        return self.get(request, campaign_id, listed_id)
