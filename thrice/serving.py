"""Running the server, and telling whoever started it where to go."""

import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches

import click
import uvicorn
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management import call_command
from django.db import OperationalError, connection
from uvicorn.supervisors import Multiprocess

from accounts import actions
from accounts.access import server_has_owner
from accounts.models import User
from rules.words import fold, listed
from thrice.demo import add_demo, demo_gm
from transfer.backups.served import served
from web.addresses import http_origin, is_loopback, is_wildcard, network_hosts

KEEP_ALIVE_SECONDS = 125
"""Longer than proxies keep an idle connection, so that none sends a roll down one that is closing."""
STALLED_SECONDS = 60
"""A connection that takes nothing for so long is dropped, where the system can do that."""


def serve(host: str, port: int, with_demo: bool, workers: int = 1) -> None:
    if workers > 1 and connection.vendor == "sqlite":
        raise click.ClickException("Several workers need PostgreSQL: set DATABASE_URL, or leave out --workers.")
    _allow_many_connections()
    listener = _listen(host, port)
    with suppress(OperationalError):  # On a full disk it still starts, and can be read.
        call_command("clearsessions")
    click.echo("\n".join(greeting(host, listener.getsockname()[1], with_demo)))
    connection.close()
    config = uvicorn.Config(
        "thrice.asgi:application",
        workers=workers,
        http="h11",  # It limits the size of headers.
        lifespan="on",
        ws="none",
        log_config=None,  # So that its records go by Django's handler, which hides secrets.
        log_level="error",
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.THRICE_TRUSTED_PROXIES,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=30,
    )
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # uvicorn raises its signal again when it has stopped.
    with served(), suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, [listener]).run()
        else:
            uvicorn.Server(config).run([listener])


def _allow_many_connections() -> None:
    """Each stream is an open file, and a process often starts with room for 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = settings.THRICE_STREAMS_A_WORKER * 2
        for room in (wanted, min(wanted, hard), 10_240):  # The last is what macOS allows.
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, room), hard))
    return None


def _listen(host: str, port: int) -> socket.socket:
    """Before anything is printed, so that no link is shown for a server that will not start."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise click.ClickException(
            f"Thrice cannot listen on {host}, port {port}: {error.strerror}.\n"
            f"If it is already running, use that one. Otherwise try another port, such as --port {port + 1}."
        ) from None
    # Connections inherit this. Without it, each small event waits some 40 ms for the one before to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)
    return listener


def greeting(host: str, port: int, with_demo: bool) -> Iterator[str]:
    here = settings.THRICE_URL or http_origin("127.0.0.1" if is_wildcard(host) else host, port)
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
    if not server_has_owner():
        yield f"\nOpen this link to make your account. It works once:\n\n    {here}{actions.owner_link()}"
    if with_demo:
        yield ""
        if gm := demo_gm():
            yield f"The demo is already here. Sign in as {gm.name}; if the password is lost, set a new one at"
            yield f"\n    {here}{actions.recovery_link(gm)}"
        else:
            yield from add_demo().in_words()
    if _signed_with_another_key():
        yield "\nThe secret key is not the one that people signed in under, so they will have to sign in again."
        yield "Servers that share a database must share THRICE_SECRET_KEY."
    kept = f"in {settings.THRICE_DATA_DIR}" if connection.vendor == "sqlite" else "in PostgreSQL"
    yield f"\nYour games are kept {kept}\nLeave this window open while you play. Ctrl-C stops it.\n"


def _signed_with_another_key() -> bool:
    newest = Session.objects.order_by("-expire_date").first()
    try:
        return newest is not None and signing.loads(newest.session_data, salt=SessionStore().key_salt) is None
    except signing.BadSignature:
        return True


def recovery_words(name: str, port: int) -> Iterator[str]:
    users = {user.folded_name: user for user in User.objects.all()}
    if fold(name) not in users:
        alike = get_close_matches(fold(name), users) or [it for it in users if fold(name) in it][:3]
        near = [users[match].name for match in alike]
        raise click.ClickException(
            f"Nobody here is called {name}." + (f" Did you mean {listed(near, 'or')}?" * bool(near))
        )
    user = users[fold(name)]
    path = actions.recovery_link(user)
    yield f"With this link {user.name} can set a new password, once, within {actions.LINK_LIFE.days} days:\n"
    yield f"    {settings.THRICE_URL or http_origin('127.0.0.1', port)}{path}"
    if not settings.THRICE_URL and (network := network_hosts("0.0.0.0")):
        yield "\nFrom another device, if the server runs with --host 0.0.0.0:\n"
        yield f"    {http_origin(network[0], port)}{path}"
