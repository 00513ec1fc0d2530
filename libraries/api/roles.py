from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from campaigns.access import gm_seat_at, seat_at
from libraries.access import found_in, roles_for
from libraries.actions.roles import save_role
from rules.after_dark.roles import Effect, Kind
from web.api import Strict, list_of, listing, optional_text, sent

KINDS = [kind.value for kind in Kind]


class RoleSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    description = optional_text()
    kind = serializers.ChoiceField(KINDS, required=False, help_text="A village role unless given.")
    effect = serializers.ChoiceField([effect.value for effect in Effect], required=False, allow_blank=True)
    ability = optional_text("In place of an effect, free text that the GM rules on.")
    team = optional_text("Of a night role. Empty for the village.")
    retired = serializers.BooleanField(required=False)


class HeldRoleSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    effect = serializers.CharField(allow_null=True)
    means = serializers.CharField(help_text="Its ability, in words.")
    acts = serializers.BooleanField(help_text="Its ability can be a night's deed.")
    team = serializers.CharField(help_text="Empty for the village.")


@extend_schema(tags=["library"])
class RolesView(APIView):
    @extend_schema(responses=list_of(RoleSerializer))
    def get(self, request: Request, campaign_id: str) -> Response:
        """After Dark's roles."""
        return listing(RoleSerializer, roles_for(seat_at(request, campaign_id)).values())

    @extend_schema(request=RoleSerializer, responses={201: RoleSerializer})
    def post(self, request: Request, campaign_id: str) -> Response:
        """Write a role. For GMs."""
        role = save_role(gm_seat_at(request, campaign_id), None, **sent(RoleSerializer, request))
        return Response(RoleSerializer(role).data, status=201)


@extend_schema(tags=["library"])
class RoleView(APIView):
    serializer_class = RoleSerializer

    def get(self, request: Request, campaign_id: str, role_id: str) -> Response:
        """One role."""
        return Response(RoleSerializer(found_in(roles_for(seat_at(request, campaign_id)), role_id)).data)

    def patch(self, request: Request, campaign_id: str, role_id: str) -> Response:
        """Edit or retire a role. A game under way keeps it as it was. For GMs."""
        save_role(gm_seat_at(request, campaign_id), role_id, **sent(RoleSerializer, request))
        return self.get(request, campaign_id, role_id)
