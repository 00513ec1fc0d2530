from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from libraries.access import found_in, library_for
from libraries.actions.offers import save_move
from rules.three_d6.library import Library
from rules.three_d6.move_notation import KEYS, write_move
from web.api import Strict, list_of, listing, sent


class MoveSerializer(Strict):
    """A move in the notation that docs/api.md describes. Keys that it does not use are left out."""

    id = serializers.CharField(read_only=True)
    name = serializers.CharField()

    def get_fields(self) -> dict[str, Any]:
        rest = {key: serializers.JSONField(required=False, allow_null=True) for key in sorted(KEYS - {"name"})}
        return super().get_fields() | rest

    def to_representation(self, instance: Any) -> Any:
        return instance


def _move(library: Library, move_id: str) -> dict[str, Any]:
    move = found_in(library.moves, move_id)
    return {"id": move_id, **write_move(move, library.name_of), "retired": move.retired, "secret": move.secret}


@extend_schema(tags=["library"])
class MovesView(APIView):
    @extend_schema(responses=list_of(MoveSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """The campaign's moves, less those that every character has."""
        library = library_for(seat_at(request, campaign_id))
        return listing(MoveSerializer, [_move(library, move_id) for move_id in library.moves])

    @extend_schema(request=MoveSerializer, responses={201: MoveSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Add a move. For GMs."""
        seat = gm_seat_at(request, campaign_id)
        move = save_move(seat, None, sent(MoveSerializer, request))
        return Response(_move(library_for(seat), move.id), status=201)


@extend_schema(tags=["library"])
class MoveView(APIView):
    serializer_class = MoveSerializer

    def get(self, request: Request, campaign_id: str, move_id: str) -> Response:
        """One move."""
        return Response(_move(library_for(seat_at(request, campaign_id)), move_id))

    def patch(self, request: Request, campaign_id: str, move_id: str) -> Response:
        """Edit or retire a move. Each key that is sent replaces the old one whole, and null takes it away. For GMs."""
        save_move(gm_seat_at(request, campaign_id), move_id, sent(MoveSerializer, request), whole=False)
        return self.get(request, campaign_id, move_id)
