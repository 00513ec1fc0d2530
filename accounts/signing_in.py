"""How requests prove who they are: a session that lasts between game nights, or a bearer token."""

from collections.abc import Callable, Mapping
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.auth import authenticate, login
from django.contrib.auth.middleware import LoginRequiredMiddleware
from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError
from django.db.models import Sum
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed

from accounts.access import digest
from accounts.models import Token, User
from accounts.sessions import BACKEND
from rules.refusal import Refusal
from rules.words import name_key
from web.errors import failure

WRONG_FOR_A_NAME, WRONG_FROM_AN_ADDRESS = 10, 100
DISABLED = "The owner of this server has disabled this account. Ask them about it."


def sign_in(request: HttpRequest, user: User) -> None:
    login(request, user, backend=BACKEND)


def is_disabled(name: str, password: str) -> bool:
    """Only somebody who knows the password is told."""
    user = User.objects.called(name)
    return user is not None and not user.is_active and user.check_password(password)


def require_password(request: HttpRequest, user: User, typed: str) -> None:
    """A wrong one counts as it does at signing in, or a borrowed phone could guess without end."""
    if not (user.is_guest or authenticate(request, username=user.name, password=typed)):
        raise Refusal("That is not your present password.", "current_password")


def throttled_name(request: HttpRequest, credentials: Mapping[str, Any] | None) -> str:
    """Wrong passwords are counted by name and address together: an address alone is the whole table."""
    typed = credentials.get("username") if credentials else request.POST.get("name")
    return digest(name_key(typed or ""))


def failure_limit(request: HttpRequest, credentials: object) -> int:
    """An address that tries name after name is left no tries."""
    since = timezone.now() - settings.AXES_COOLOFF_TIME
    recent = AccessAttempt.objects.filter(ip_address=request.axes_ip_address, attempt_time__gte=since)  # type: ignore[attr-defined]
    wrong = recent.aggregate(wrong=Sum("failures_since_start", default=0))["wrong"]
    return WRONG_FOR_A_NAME if wrong < WRONG_FROM_AN_ADDRESS else 0


def locked_out(request: HttpRequest, *args: Any) -> HttpResponse:
    message = "Too many wrong passwords. Wait five minutes, or ask the server’s owner for a recovery link."
    return failure(request, 429, "Wait a moment", message)


class SignInMiddleware(LoginRequiredMiddleware):
    def handle_no_permission(self, request: HttpRequest, view_func: Callable[..., Any]) -> HttpResponseRedirect:
        if "HX-Request" in request.headers:  # Stay on the page, so that what was typed is not lost.
            message = "You have been signed out. Sign in again in another tab, or reload this page."
            return failure(request, 401, "Signed out", message)  # type: ignore[return-value]
        return super().handle_no_permission(request, view_func)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """A session's life starts again on each day that it is used, at the cost of one write a day."""
        today = timezone.now().date().isoformat()
        if (
            not request.path.startswith("/api/")
            and request.user.is_authenticated
            and request.session.get("day") != today
        ):
            request.session["day"] = today
            try:
                request.session.save()
            except (DatabaseError, UpdateError):  # A full disk must not stop anybody from reading.
                request.session.modified = False
        return response


class BearerAuthentication(TokenAuthentication):
    keyword = "Bearer"

    def authenticate_credentials(self, key: str) -> tuple[User, Token]:
        token = Token.objects.select_related("user").filter(digest=digest(key)).first()
        if token is None:
            raise AuthenticationFailed("That token is unknown or revoked. Make one on your account page.")
        if not token.user.is_active:
            raise AuthenticationFailed(DISABLED)
        return token.user, token


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "A token from your account page."}
