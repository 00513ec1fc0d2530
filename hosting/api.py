from django.http import HttpResponseBase
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.access import account_for, accounts_for, require_owner, signed_in
from accounts.models import Policy
from accounts.signing_in import require_password
from hosting import actions, backups
from hosting.holdings import holdings_of
from transfer.api.libraries import a_file
from web.api import Strict, list_of, listing, sent


class PolicySerializer(Strict):
    who_starts = serializers.ChoiceField(Policy.Starters.choices)
    most_campaigns = serializers.IntegerField(help_text="For each account but the owner's.")
    quota_mb = serializers.IntegerField(help_text="Likewise.")


class SwitchesSerializer(Strict):
    is_active = serializers.BooleanField(help_text="False disables the account, and loses nothing.")
    may_start_campaigns = serializers.BooleanField(help_text="Whatever the server's `who_starts` says.")


class KeptCampaignSerializer(serializers.Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    bytes = serializers.IntegerField()


class HoldingsSerializer(serializers.Serializer):
    id = serializers.CharField(source="account.pk")
    name = serializers.CharField(source="account.name")
    is_active = serializers.BooleanField(source="account.is_active")
    may_start_campaigns = serializers.BooleanField(source="account.may_start_campaigns")
    bytes = serializers.IntegerField(help_text="An estimate of all that counts against its quota.")
    campaigns = KeptCampaignSerializer(many=True, help_text="Those in which it is the longest-seated GM.")
    seats = serializers.IntegerField()
    characters = serializers.IntegerField()
    libraries = serializers.IntegerField()
    tokens = serializers.IntegerField()


class DeletionSerializer(Strict):
    current_password = serializers.CharField(default="", trim_whitespace=False, help_text="A guest has none.")


class BackupSerializer(serializers.Serializer):
    name = serializers.CharField()
    made_at = serializers.DateTimeField()
    bytes = serializers.IntegerField()


@extend_schema(tags=["server"])
class PolicyView(APIView):
    serializer_class = PolicySerializer

    def get(self, request: Request) -> Response:
        """Who may start campaigns, and the limits of each account."""
        return Response(PolicySerializer(Policy.in_force()).data)

    def patch(self, request: Request) -> Response:
        """Change them. For the server's owner."""
        require_owner(signed_in(request))
        actions.change_policy(signed_in(request), **sent(PolicySerializer, request))
        return self.get(request)


@extend_schema(tags=["server"], responses=list_of(HoldingsSerializer))
class AllHoldingsView(APIView):
    def get(self, request: Request) -> Response:
        """What each account holds. For the server's owner."""
        return listing(HoldingsSerializer, holdings_of(accounts_for(signed_in(request))))


@extend_schema(tags=["server"], request=SwitchesSerializer, responses=HoldingsSerializer)
class AccountView(APIView):
    def get(self, request: Request, user_id: str) -> Response:
        """What one account holds. For the server's owner."""
        (holdings,) = holdings_of([account_for(signed_in(request), user_id)])
        return Response(HoldingsSerializer(holdings).data)

    def patch(self, request: Request, user_id: str) -> Response:
        """Disable or enable it, or let it start campaigns. For the server's owner."""
        require_owner(signed_in(request))
        actions.change_account(signed_in(request), user_id, **sent(SwitchesSerializer, request))
        return self.get(request, user_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, user_id: str) -> Response:
        """Delete it. Its rolls stay, and you become the GM wherever it was the only one. For the server's owner."""
        actions.delete_account(signed_in(request), user_id)
        return Response(status=204)


@extend_schema(tags=["accounts"], responses=HoldingsSerializer)
class OwnHoldingsView(APIView):
    def get(self, request: Request) -> Response:
        """What you hold."""
        (holdings,) = holdings_of([signed_in(request)])
        return Response(HoldingsSerializer(holdings).data)


@extend_schema(tags=["accounts"], request=DeletionSerializer, responses={204: None})
class OwnDeletionView(APIView):
    def post(self, request: Request) -> Response:
        """Delete your account, your shelf, and any campaign with nobody else in it. Your rolls in others stay."""
        user = signed_in(request)
        require_password(request, user, sent(DeletionSerializer, request)["current_password"])
        actions.delete_own_account(user)
        return Response(status=204)


@extend_schema(tags=["server"], responses=list_of(BackupSerializer))
class BackupsView(APIView):
    def get(self, request: Request) -> Response:
        """The backups that the server has made by itself, newest first. For its owner."""
        require_owner(signed_in(request))
        return listing(BackupSerializer, backups.kept())


@extend_schema(tags=["server"], responses=a_file)
class BackupFileView(APIView):
    def get(self, request: Request, backup_name: str) -> HttpResponseBase:
        """One of them. For the server's owner."""
        require_owner(signed_in(request))
        return backups.download(backup_name)
