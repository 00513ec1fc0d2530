from collections.abc import Collection
from dataclasses import dataclass
from hashlib import sha256

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import OneUseLink, Token, User
from rules.refusal import NotYours
from web import rows


def digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def signed_in(request: HttpRequest) -> User:
    if not isinstance(request.user, User):
        raise Http404
    return request.user


def server_has_owner() -> bool:
    return User.objects.filter(is_owner=True).exists()


def require_owner(user: User) -> None:
    if not user.is_owner:
        raise NotYours("Only the owner of this server can do that. Ask whoever runs it.")


def accounts_for(owner: User) -> QuerySet[User]:
    require_owner(owner)
    return User.objects.order_by("folded_name")


def account_for(owner: User, user_id: str) -> User:
    return get_object_or_404(accounts_for(owner), pk=user_id)


def token_for(user: User, token_id: str) -> Token:
    return get_object_or_404(user.tokens.all(), pk=token_id)


def live_link(code: str) -> OneUseLink | None:
    links = OneUseLink.objects.filter(expires_at__gt=timezone.now()).exclude(user__is_active=False)
    return links.filter(digest=digest(code)).select_related("user").first()


@dataclass(frozen=True)
class Credential:
    """What let a request in, for a stream that outlives the request."""

    token_id: str | None
    session_key: str | None
    password: str
    """The hash that the session was opened under. A new password ends every session."""

    def holds_under(self, password: str) -> bool:
        return self.token_id is not None or password == self.password

    @classmethod
    def of(cls, request: HttpRequest) -> "Credential":
        token = getattr(request, "auth", None)
        if isinstance(token, Token):
            return cls(token.pk, None, "")
        return cls(None, request.session.session_key, signed_in(request).password)


def _existing(table: str, column: str, keys: set[str]) -> set[str]:
    sql = f"SELECT {column} FROM {table} WHERE {column} IN ({rows.marks_for(keys)})"
    return {key for (key,) in rows.tuples(sql, *keys)} if keys else set()


def still_valid(credentials: Collection[Credential]) -> set[Credential]:
    """Those whose token is not revoked, or whose session has not been signed out."""
    tokens = {credential.token_id for credential in credentials if credential.token_id}
    sessions = {credential.session_key for credential in credentials if credential.session_key}
    live = _existing("accounts_token", "id", tokens) | _existing("django_session", "session_key", sessions)
    return {credential for credential in credentials if (credential.token_id or credential.session_key) in live}
