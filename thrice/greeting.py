"""Telling whoever is at the terminal where to go."""

from collections.abc import Iterator
from difflib import get_close_matches

import click
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import connection

from accounts import actions
from accounts.models import User
from hosting import backups
from rules.words import fold, listed
from thrice.demo import add_demo, demo_gm
from web.addresses import http_origin, is_loopback, is_wildcard, network_hosts


def own_address(host: str, port: int) -> str:
    return settings.THRICE_URL or http_origin("127.0.0.1" if is_wildcard(host) else host, port)


def greeting(host: str, port: int, owner_link: str, with_demo: bool) -> Iterator[str]:
    here = own_address(host, port)
    yield f"\nThrice is running at {here}"
    network = [http_origin(found, port) for found in network_hosts(host)]
    if not settings.THRICE_URL:
        if is_loopback(host):
            yield "Only this computer can reach it. To let phones in, start it with --host 0.0.0.0"
        elif network:
            others = f" (or try {listed(network[1:], 'or')})" if network[1:] else ""
            yield f"Address to share on this network: {network[0]}{others}"
        else:
            yield "This computer is on no network yet. Join the players' Wi-Fi, and invitations will find the address."
    if owner_link:
        yield f"\nOpen this link to make your account. It works once:\n\n    {here}{owner_link}"
    if with_demo:
        yield ""
        if gm := demo_gm():
            if gm.is_active:
                yield f"The demo is already here. Sign in as {gm.name}; if the password is lost, set a new one at"
                yield f"\n    {here}{actions.standing_recovery_link(gm)[1]}"
        else:
            yield from add_demo().in_words()
    if _signed_with_another_key():
        yield "\nThe secret key is not the one that people signed in under, so they will have to sign in again."
        yield "Servers that share a database must share THRICE_SECRET_KEY."
    kept = f"in {settings.THRICE_DATA_DIR}" if connection.vendor == "sqlite" else "in PostgreSQL"
    yield f"\nYour games are kept {kept}"
    yield backups.why_none_are_made() or "They are backed up there as you play. Find the backups under This server."
    yield "Leave this window open while you play. Ctrl-C stops it.\n"


def _signed_with_another_key() -> bool:
    newest = Session.objects.order_by("-expire_date").first()
    try:
        return newest is not None and signing.loads(newest.session_data, salt=SessionStore().key_salt) is None
    except signing.BadSignature:
        return True


def recovery_words(name: str, port: int) -> Iterator[str]:
    user = User.objects.called(name)
    if user is None:
        users = {other.folded_name: other for other in User.objects.all()}
        alike = get_close_matches(fold(name), users) or [known for known in users if fold(name) in known][:3]
        near = [users[match].name for match in alike]
        hint = f" Did you mean {listed(near, 'or')}?" if near else ""
        raise click.ClickException(f"Nobody here is called {name}.{hint}")
    path = actions.recovery_link(user)
    yield f"With this link {user.name} can set a new password, once, within {actions.LINK_LIFE.days} days:\n"
    yield f"    {settings.THRICE_URL or http_origin('127.0.0.1', port)}{path}"
    if not settings.THRICE_URL and (network := network_hosts("0.0.0.0")):
        yield "\nFrom another device, if the server runs with --host 0.0.0.0:\n"
        yield f"    {http_origin(network[0], port)}{path}"
