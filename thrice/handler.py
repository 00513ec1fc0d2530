"""Django's requests, on a fixed few threads that each keep their connection to the database.

Django's own ASGI handler starts a thread and opens a connection for each request, and crosses to that thread twice for
each middleware. A WSGI adapter would let a slow upload or download hold a thread.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import IO, Any, TypeVar

from django.core import signals
from django.core.exceptions import RequestAborted, RequestDataTooBig
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpResponseBase, StreamingHttpResponse

from table.live.streams import Receive
from web.errors import failure

THREADS = 6
LARGEST_REQUEST = 16_000_000
"""Room for a phone's photograph."""
SILENCE_SECONDS = 60
"""How long a request's body may pause."""

T = TypeVar("T")


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(THREADS, "request")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body: IO[bytes] | None = await self.read_body(_limited(scope, receive))
        except (RequestAborted, TimeoutError):
            return
        except RequestDataTooBig:
            body = None
        response = await self._in_a_thread(self._answer, scope, body)
        if isinstance(response, StreamingHttpResponse):
            response.streaming_content = self._part_by_part(iter(response), receive)
        await self.send_response(response, send)

    def _in_a_thread(self, work: Callable[..., T], *arguments: Any) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)

    def _answer(self, scope: dict[str, Any], body: IO[bytes] | None) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        request, garbled = self.create_request(scope, body or BytesIO())
        try:
            if request is None:
                assert garbled is not None
                return garbled
            if body is None:
                message = f"That is more than the {LARGEST_REQUEST // 1_000_000} MB that the server takes at once."
                return failure(request, 413, "Too large", message)
            return self.get_response(request)
        finally:
            if request:
                request.close()
            signals.request_finished.send(sender=type(self))

    async def _part_by_part(self, parts: Iterator[bytes], receive: Receive) -> AsyncIterator[bytes]:
        """Each is made only when the last has been taken, and none once the reader has gone."""
        gone = asyncio.ensure_future(receive())
        try:
            while not gone.done() and (part := await self._in_a_thread(_next_of, parts)) is not None:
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

    async def limited() -> Mapping[str, Any]:
        nonlocal received
        if announced > LARGEST_REQUEST:
            raise RequestDataTooBig
        async with asyncio.timeout(SILENCE_SECONDS):
            message = await receive()
        received += len(message.get("body", b""))
        if received > LARGEST_REQUEST:
            raise RequestDataTooBig
        return message

    return limited
