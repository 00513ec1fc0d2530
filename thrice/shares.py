"""How a worker's threads are shared out, so that no one person, table or kind of work can take them all.

A request waits, without a thread, until it has a place in each of its shares.
"""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings
from django.http import parse_cookie
from django.urls import Resolver404, resolve

from transfer.journal.limits import LARGEST_ZIP
from web.pictures import LARGEST_FILE

THREADS = 8
"""More than the shares for files, passwords and writes together, so that something is always left for reading."""
FOR_FILES, FOR_WRITES = 1, 4
FOR_PASSWORDS = 2 if (os.cpu_count() or 1) > 2 else 1
"""Each takes a whole core while it is hashed."""
FOR_A_PERSON, FOR_A_CAMPAIGN = 2, 3
FOR_LIBRARIES = 1
"""Of the places for writes. Saving an entry checks its whole library, which in the largest takes a second."""

LARGEST_REQUEST = 16_000_000
LARGER_REQUESTS = {
    **dict.fromkeys(("pictures", "upload-picture", "edit-pitch", "set-portrait", "api:pictures"), LARGEST_FILE),
    **dict.fromkeys(("import-journal", "api:journal-imports"), LARGEST_ZIP),
}

# By the names of their URLs. Whatever can take seconds belongs here.
FILES_READ = {
    *("download-campaign", "download-history", "download-library", "download-shelved", "import", "shelved"),
    *("api:campaign-file", "api:history-file", "api:library-file", "api:shelved-file", "api:shelved-entries"),
    *("arrival", "server", "api:holdings", "own-holdings", "api:own-holdings"),
    *("export-journal", "api:journal-file"),
}
FILES_WRITTEN = {
    *("library-files", "shelf", "shelved", "import", "shelve-library", "copy-shelved", "duplicate", "home"),
    *("api:imports", "api:shelved-imports", "api:shelve-library", "api:shelf", "api:duplicate", "api:campaigns"),
    *("bring-character", "arrival", "api:arrivals", "api:answer-arrival", "api:portrait"),
    *("copy-campaign", "api:copy-campaign"),
    *LARGER_REQUESTS,
}
PASSWORDS_HASHED = {"sign-in", "welcome", "join", "account", "delete-own-account", "api:delete-own-account"}

_route_of = lru_cache(500)(resolve)


@dataclass(frozen=True)
class Share:
    name: str
    places: int


def shares_for(scope: dict[str, Any]) -> list[Share]:
    """The narrowest first, so that whoever sends many requests queues only behind their own."""
    person, writes = _sender(scope), scope["method"] not in ("GET", "HEAD")
    try:
        route = _route_of(scope["path"])
    except Resolver404:
        return [Share(f"requests of {person}", FOR_A_PERSON)]
    view, campaign = route.view_name, route.kwargs.get("campaign_id")
    if view in (FILES_WRITTEN if writes else FILES_READ):
        return [Share(f"files of {person}", 1), Share("files", FOR_FILES)]
    if writes and view in PASSWORDS_HASHED:
        return [Share(f"passwords of {person}", 1), Share("passwords", FOR_PASSWORDS)]
    shares = [Share(f"requests of {person}", FOR_A_PERSON)]
    if campaign:
        shares.append(Share(f"campaign {campaign}", FOR_A_CAMPAIGN))
    if writes and route.func.__module__.startswith("libraries."):
        shares.append(Share("libraries", FOR_LIBRARIES))
    if writes:
        shares.append(Share("writes", FOR_WRITES))
    return shares


def largest_request(path: str) -> int:
    try:
        return LARGER_REQUESTS.get(_route_of(path).view_name, LARGEST_REQUEST)
    except Resolver404:
        return LARGEST_REQUEST


def _sender(scope: dict[str, Any]) -> str:
    """As they claim to be: nothing has been checked yet."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    session = parse_cookie(headers.get(b"cookie", "")).get(settings.SESSION_COOKIE_NAME)
    return headers.get(b"authorization") or session or (scope.get("client") or ["nobody"])[0]


class Places:
    def __init__(self) -> None:
        self._queues: WeakValueDictionary[Share, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def taken(self, shares: list[Share], patience_seconds: float | None) -> AsyncIterator[None]:
        """Raises TimeoutError if they do not all come free in time."""
        async with AsyncExitStack() as held:
            async with asyncio.timeout(patience_seconds):
                for share in shares:
                    await held.enter_async_context(self._queues.setdefault(share, asyncio.Semaphore(share.places)))
            yield
