from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import access, actions
from web.api import Strict, list_of, listing, sent
from web.links import SharedLink


class AccountSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    is_owner = serializers.BooleanField(read_only=True)
    is_guest = serializers.BooleanField(read_only=True, help_text="It has no password yet.")
    is_active = serializers.BooleanField(read_only=True, help_text="False while the owner has it disabled.")


class TokenSerializer(Strict):
    id = serializers.CharField(read_only=True)
    name = serializers.CharField()
    created_at = serializers.DateTimeField(read_only=True)


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(read_only=True, help_text="Given only this once.")


class LinkSerializer(serializers.Serializer):
    url = serializers.URLField()


@extend_schema(tags=["accounts"])
class MeView(APIView):
    serializer_class = AccountSerializer

    def get(self, request: Request) -> Response:
        """Your account."""
        return Response(AccountSerializer(request.user).data)

    def patch(self, request: Request) -> Response:
        """Change your name."""
        if changes := sent(AccountSerializer, request):
            actions.rename(access.signed_in(request), **changes)
        return self.get(request)


@extend_schema(tags=["accounts"])
class TokensView(APIView):
    @extend_schema(responses=list_of(TokenSerializer))
    def get(self, request: Request) -> Response:
        """Your API tokens."""
        return listing(TokenSerializer, access.signed_in(request).tokens.all())

    @extend_schema(request=TokenSerializer, responses={201: NewTokenSerializer})
    def post(self, request: Request) -> Response:
        """Make a token."""
        token, secret = actions.make_token(access.signed_in(request), **sent(TokenSerializer, request))
        return Response({**TokenSerializer(token).data, "token": secret}, status=201)


@extend_schema(tags=["accounts"], responses={204: None})
class TokenView(APIView):
    def delete(self, request: Request, token_id: str) -> Response:
        """Revoke a token."""
        actions.revoke_token(access.token_for(access.signed_in(request), token_id))
        return Response(status=204)


@extend_schema(tags=["accounts"], responses=list_of(AccountSerializer))
class AccountsView(APIView):
    def get(self, request: Request) -> Response:
        """Every account on the server. For its owner."""
        return listing(AccountSerializer, access.accounts_for(access.signed_in(request)))


@extend_schema(tags=["accounts"], request=None, responses={201: LinkSerializer})
class RecoveryLinkView(APIView):
    def post(self, request: Request, user_id: str) -> Response:
        """Issue a one-use link that sets a new password and revokes tokens. For the server's owner.

        It replaces any earlier one.
        """
        sent(Strict, request)
        path = actions.recovery_link(access.account_for(access.signed_in(request), user_id))
        return Response(LinkSerializer(SharedLink.to(path, request)).data, status=201)


@extend_schema(tags=["accounts"], request=None, responses={201: LinkSerializer})
class NewcomerLinkView(APIView):
    def post(self, request: Request) -> Response:
        """Issue a one-use link that makes an account, such as for another GM. For the server's owner."""
        sent(Strict, request)
        path = actions.newcomer_link(access.signed_in(request))
        return Response(LinkSerializer(SharedLink.to(path, request)).data, status=201)
