"""Running the server."""

import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress

import click
import uvicorn
from django.conf import settings
from django.core.management import call_command
from django.db import OperationalError, connection
from uvicorn.supervisors import Multiprocess

from accounts import actions
from accounts.access import server_has_owner
from thrice.connections import BoundedConnection
from thrice.greeting import greeting, own_address
from transfer.backups.served import is_served, served

KEEP_ALIVE_SECONDS = 125
"""Longer than proxies keep an idle connection, so that none sends a roll down one that is closing."""
STALLED_SECONDS = 60
"""A connection that takes nothing for so long is dropped, where the system can do that."""


def serve(host: str, port: int, with_demo: bool, workers: int = 1, *, open_browser: bool = False) -> None:
    if workers > 1 and connection.vendor == "sqlite":
        raise click.ClickException("Several workers need PostgreSQL: set DATABASE_URL, or leave out --workers.")
    if open_browser and is_served() and _is_in_use(port):
        click.echo(f"Thrice is running already, at {own_address(host, port)}")
        webbrowser.open(own_address(host, port))
        return
    _allow_many_connections()
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    with suppress(OperationalError):  # On a full disk it still starts, and can be read.
        call_command("clearsessions")
    owner_link = "" if server_has_owner() else actions.owner_link()
    click.echo("\n".join(greeting(host, port, owner_link, with_demo)))
    if open_browser:  # In a thread, since some browsers are waited for.
        threading.Thread(target=webbrowser.open, args=[own_address(host, port) + owner_link], daemon=True).start()
    connection.close()
    config = uvicorn.Config(
        "thrice.asgi:application",
        workers=workers,
        # Windows' usual loop stops listening for good if a connection is reset as it is accepted (cpython#93821).
        loop="asyncio:SelectorEventLoop",
        http=BoundedConnection,  # It is h11, which hangs up on headers that never end.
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
        wanted = settings.THRICE_CONNECTIONS_A_WORKER + 1000
        for room in (wanted, min(wanted, hard), 10_240):  # The last is what macOS allows.
            with suppress(ValueError, OSError):
                return resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, room), hard))
    return None


def _is_in_use(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=2):
        return True
    return False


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
