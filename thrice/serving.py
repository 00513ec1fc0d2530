"""Running the server, and telling whoever started it where to go."""

import socket
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches

import click
import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import connection

from accounts import actions
from accounts.access import server_has_owner
from accounts.models import User
from rules.words import fold, listed
from thrice.demo import add_demo, demo_gm
from web.addresses import http_origin, is_loopback, is_wildcard, network_hosts


def serve(host: str, port: int, with_demo: bool) -> None:
    listener = _listen(host, port)
    call_command("clearsessions")
    click.echo("\n".join(greeting(host, listener.getsockname()[1], with_demo)))
    connection.close()
    config = uvicorn.Config(
        "thrice.asgi:application",
        lifespan="on",
        ws="none",
        log_level="warning",
        access_log=False,
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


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
    kept = f"in {settings.THRICE_DATA_DIR}" if connection.vendor == "sqlite" else "in PostgreSQL"
    yield f"\nYour games are kept {kept}\nLeave this window open while you play. Ctrl-C stops it.\n"


def recovery_words(name: str, port: int) -> Iterator[str]:
    users = {user.folded_name: user for user in User.objects.all()}
    if fold(name) not in users:
        near = [users[match].name for match in get_close_matches(fold(name), users)]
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
