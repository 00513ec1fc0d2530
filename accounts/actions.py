from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from axes.utils import reset as lift_lockout
from django.db import IntegrityError
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.access import digest, live_link, require_owner
from accounts.models import OneUseLink, Token, User
from rules.refusal import Refusal
from rules.words import fold, name_key
from web import text
from web.hooks import call_each
from web.ids import random_code
from web.transactions import write_transaction

SHORTEST_PASSWORD = 8
_NAME_TAKEN = "Add a surname or an initial. If that is you, sign in, or ask your GM to get you back in."
LINK_LIFE = timedelta(days=7)
MOST_TOKENS = 50


def create_account(name: str, password: str | None = None, *, demo: bool = False) -> User:
    """A guest has no password yet."""
    user = _unsaved_account(name, password)
    user.is_demo = demo
    with _claiming_name(user):
        user.save()
    return user


def rename(user: User, name: str) -> None:
    if text.name(name) != user.name:
        call_each("THRICE_BEFORE_RENAMING", user)
    user.name = text.name(name)
    if fold(user.name) != user.folded_name:
        user.folded_name = name_key(user.name)
    with _claiming_name(user):
        user.save(update_fields=["name", "folded_name"])


def change_password(user: User, password: str, *, revoke_tokens: bool = False) -> None:
    _set_password(user, password)
    with write_transaction():
        user.save(update_fields=["password"])
        if revoke_tokens:
            user.tokens.all().delete()


def owner_link() -> str:
    return _issue(OneUseLink.Purpose.OWNER)


def newcomer_link(owner: User) -> str:
    require_owner(owner)
    return _issue(OneUseLink.Purpose.NEWCOMER)


def recovery_link(user: User) -> str:
    """For the server's owner, or its command line. It replaces any earlier one."""
    with write_transaction():
        OneUseLink.objects.filter(user=user).delete()
        return standing_recovery_link(user)[1]


def standing_recovery_link(user: User, replacing: str = "") -> tuple[str, str]:
    """Its id and its path. Asking again gives the same link, unless `replacing` is its id."""
    if not user.is_active:
        raise Refusal(f"{user.name}’s account is disabled. Enable it first, under This server.")
    with write_transaction():
        links = OneUseLink.objects.filter(user=user)
        if replacing in links.values_list("pk", flat=True):
            links.delete()
        live = links.filter(expires_at__gt=timezone.now())
        link = next((link for link in live if link.digest == digest(_code_of(link))), None)
        link = link or OneUseLink(purpose=OneUseLink.Purpose.RECOVERY, user=user)
        link.digest, link.expires_at = digest(_code_of(link)), timezone.now() + LINK_LIFE
        link.save()
    return link.pk, OneUseLink.path(_code_of(link))


def _code_of(link: OneUseLink) -> str:
    """It can be shown again, and yet the database alone does not give it away."""
    return salted_hmac("recovery link", link.pk, algorithm="sha256").hexdigest()[:32]


def use_link(code: str, password: str, name: str = "") -> User:
    spent = Refusal("This link has been used, or is too old. Ask for a new one.")
    link = live_link(code)
    if link is None:
        raise spent
    if user := link.user:
        _set_password(user, password)
    else:
        user = _unsaved_account(name, password)
        user.is_owner = link.purpose == OneUseLink.Purpose.OWNER
    # Each start prints an owner's link until one is used, which spends them all.
    same = {"purpose": link.purpose} if link.purpose == OneUseLink.Purpose.OWNER else {"pk": link.pk}
    with _claiming_name(user):
        deleted, _ = OneUseLink.objects.filter(**same).delete()
        if not deleted:
            raise spent
        if link.user:
            user.save(update_fields=["password"])
            user.tokens.all().delete()  # Whoever had the account may have made some.
            OneUseLink.objects.filter(user=user).delete()
        else:
            user.save()
        lift_lockout(username=digest(name_key(user.name)))
    return user


def make_token(user: User, name: str) -> tuple[Token, str]:
    secret = f"thrice_{random_code(40)}"
    with write_transaction():
        if user.tokens.count() >= MOST_TOKENS:
            raise Refusal(f"An account has at most {MOST_TOKENS} tokens. Revoke one first.", "name")
        return Token.objects.create(user=user, name=text.name(name), digest=digest(secret)), secret


def revoke_token(token: Token) -> None:
    with write_transaction():
        token.delete()


def _issue(purpose: OneUseLink.Purpose) -> str:
    code = random_code(26)
    with write_transaction():
        OneUseLink.objects.create(digest=digest(code), purpose=purpose, expires_at=timezone.now() + LINK_LIFE)
    return OneUseLink.path(code)


def _unsaved_account(name: str, password: str | None) -> User:
    """Hashing is slow, so it is done before any transaction opens."""
    user = User(name=text.name(name), folded_name=name_key(name))
    if password is None:
        user.set_unusable_password()
    else:
        _set_password(user, password)
    return user


def _set_password(user: User, password: str) -> None:
    if len(password) < SHORTEST_PASSWORD:
        raise Refusal(f"Use at least {SHORTEST_PASSWORD} characters. A few words work well.", "password")
    user.set_password(password)


@contextmanager
def _claiming_name(user: User) -> Iterator[None]:
    try:
        with write_transaction():
            yield
    except IntegrityError:
        raise Refusal(f"Somebody here is already called {user.name}. {_NAME_TAKEN}", "name") from None
