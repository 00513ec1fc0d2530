"""A damaged SQLite file: nothing more is written to it, and everybody is told which backup will mend it."""

import logging
import sys
import threading
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from hosting import backups
from web import errors
from web.outages import is_damage

found = threading.Event()
"""It stays set until the server is started again, which checks the whole file."""

logger = logging.getLogger(__name__)


def advice() -> str:
    """For the terminal."""
    if newest := next(iter(backups.kept()), None):
        remedy = f"The newest backup was made {newest.age}. To go back to it, run:\n\n    {restore_command(newest)}\n"
    else:
        remedy = f"Thrice has no backup of its own. If you have one, run:\n\n    {_thrice()} restore FILE --replace\n"
    return f"The database is damaged. {remedy}\nThe damaged file is then kept, under “copies” in the data folder."


def restore_command(backup: backups.Backup) -> str:
    return f'{_thrice()} restore "{backup.path}" --replace'


def _thrice() -> str:
    return f'"{sys.executable}" -m thrice' if " " in sys.executable else f"{sys.executable} -m thrice"


def notice() -> str:
    """For anybody who asks, so it names no folder."""
    newest = next(iter(backups.kept()), None)
    remedy = (
        f"It then offers to restore {newest.path.name}, made {newest.age}." if newest else "It then says what to do."
    )
    return (
        "The server’s database is damaged, so nothing more can be saved. "
        f"Whoever runs it must stop Thrice and start it again. {remedy}"
    )


def report() -> None:
    if not found.is_set():
        found.set()
        logger.error("Stop Thrice with Ctrl-C. %s", advice())


def server_error(request: HttpRequest) -> HttpResponse:
    if not is_damage(sys.exception()):
        return errors.server_error(request)
    report()
    return _refusal(request)


def _refusal(request: HttpRequest) -> HttpResponse:
    return errors.failure(request, 503, "The database is damaged", notice())


class DamageMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if found.is_set() and request.method not in ("GET", "HEAD"):
            return _refusal(request)
        return self.get_response(request)
