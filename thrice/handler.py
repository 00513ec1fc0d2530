"""Django's requests, on a fixed few threads that each keep their connection to the database.

Django's own ASGI handler starts a thread and opens a connection for each request, and crosses to that thread twice for
each middleware. A WSGI adapter would let a slow upload or download hold a thread.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from io import BytesIO
from typing import IO, Any, TypeVar

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpResponseBase, StreamingHttpResponse

from table.live.streams import Receive
from thrice.shares import THREADS, Places, Share, largest_request, shares_for
from web.errors import failure
from web.outages import Outage

LARGEST_HEADERS = 64 * 1024
PATIENCE_IN_LOCKS = 6
"""How long a request may wait for a thread, as a multiple of how long a write may wait for the lock."""
SILENCE_SECONDS = 60
"""How long a request's body may pause."""

T = TypeVar("T")


@dataclass
class _TurnedAway(Exception):
    """A request that is answered without reaching a view."""

    status: int
    title: str
    message: str


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(THREADS, "request")
        self._places = Places()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            response = await self._response_to(scope, receive)
        except _TurnedAway as why:
            response = await self._in_a_thread(self._answer, scope, BytesIO(), why)
        except (RequestAborted, TimeoutError):
            return
        await self.send_response(response, send)

    async def _response_to(self, scope: dict[str, Any], receive: Receive) -> HttpResponseBase:
        if sum(len(name) + len(value) for name, value in scope["headers"]) > LARGEST_HEADERS:
            message = f"The headers are more than {LARGEST_HEADERS // 1024} KB. Clear this site’s cookies."
            raise _TurnedAway(431, "Too large", message)
        body, shares = await self.read_body(_limited(scope, receive)), shares_for(scope)
        try:
            async with self._places.taken(shares, settings.THRICE_LOCK_SECONDS * PATIENCE_IN_LOCKS):
                response = await self._in_a_thread(self._answer, scope, body)
        except TimeoutError:
            body.close()
            raise _TurnedAway(Outage.BUSY.status, "The server needs a moment", Outage.BUSY.message) from None
        if isinstance(response, StreamingHttpResponse):
            response.streaming_content = self._part_by_part(iter(response), shares, receive)
        return response

    def _in_a_thread(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)

    def _answer(self, scope: dict[str, Any], body: IO[bytes], why_not: _TurnedAway | None = None) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        request, garbled = self.create_request(scope, body)
        try:
            if request is None:
                assert garbled is not None
                return garbled
            if why_not:
                return failure(request, why_not.status, why_not.title, why_not.message)
            return self.get_response(request)
        finally:
            if request:
                request.close()
            signals.request_finished.send(sender=type(self))

    async def _part_by_part(
        self, parts: Iterator[bytes], shares: list[Share], receive: Receive
    ) -> AsyncIterator[bytes]:
        """Each is made only when the last has been taken, and none once the reader has gone."""
        gone = asyncio.ensure_future(receive())
        try:
            while True:
                async with self._places.taken(shares, patience_seconds=None):
                    part = None if gone.done() else await self._in_a_thread(_next_of, parts)
                if part is None:
                    return
                yield part
        finally:
            gone.cancel()


def _next_of(parts: Iterator[bytes]) -> bytes | None:
    try:
        return next(parts, None)
    finally:
        close_old_connections()


def _limited(scope: dict[str, Any], receive: Receive) -> Callable[[], Any]:
    announced, received = int(dict(scope["headers"]).get(b"content-length", 0)), 0
    largest = largest_request(scope["path"])
    too_large = _TurnedAway(
        413, "Too large", f"That is more than the {largest // 1_000_000} MB that the server takes at once."
    )

    async def limited() -> Mapping[str, Any]:
        nonlocal received
        if announced > largest:
            raise too_large
        async with asyncio.timeout(SILENCE_SECONDS):
            message = await receive()
        received += len(message.get("body", b""))
        if received > largest:
            raise too_large
        return message

    return limited
