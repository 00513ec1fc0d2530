"""Open streams, held outside Django's request handler, so that none keeps a thread or a connection.

A view checks access and writes the opening events as an ordinary response. `Streams` then keeps that response open.
"""

import asyncio
import signal
import threading
from collections.abc import Awaitable, Callable, Mapping
from types import FrameType
from typing import Any

from django.http import HttpRequest, HttpResponse

from accounts.access import Credential
from campaigns.models import Seat
from rules.refusal import TooFast
from table.discord.watching import keep_posting
from table.live.deliveries import Subscriber
from table.live.feeds import Feed
from table.live.tailer import Tailer

HEARTBEAT_SECONDS = 15
_HANDED_OVER = "thrice.subscribers"

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Any, Any, Any], Awaitable[None]]


def open_stream(request: HttpRequest, seat: Seat, feed: Feed, opening: str, revision: int) -> HttpResponse:
    """`opening` brings the viewer up to `revision`, and the tailer takes it from there."""
    if request.method == "GET" and _HANDED_OVER in getattr(request, "scope", ()):
        tailer, handed_over = request.scope[_HANDED_OVER]  # type: ignore[attr-defined]
        if not tailer.has_room_for(seat):
            raise TooFast("Too many streams are open. Close one, or read the log now and then instead.", 60)
        # The seat as it was fetched would keep its campaign, its user and through that the whole request in memory.
        bare = Seat(pk=seat.pk, campaign_id=seat.campaign_id, user_id=seat.user_id, is_gm=seat.is_gm)
        handed_over.append(Subscriber(bare, Credential.of(request), feed, revision))
    return HttpResponse(opening, content_type="text/event-stream", headers={"X-Accel-Buffering": "no"})


class Streams:
    def __init__(self, application: Application) -> None:
        self.application = application
        self.tailer = Tailer()

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
            return
        handed_over: list[Subscriber] = []
        opened = False

        async def holding_open(message: Message) -> None:
            nonlocal opened
            if handed_over and message.get("status") == 200:
                opened = True
                message = {**message, "headers": [h for h in message["headers"] if h[0].lower() != b"content-length"]}
            elif opened:
                message = {**message, "more_body": True}
            await send(message)

        await self.application({**scope, _HANDED_OVER: (self.tailer, handed_over)}, receive, holding_open)
        if opened:
            await self._stream(handed_over[0], receive, send)

    async def _stream(self, subscriber: Subscriber, receive: Receive, send: Send) -> None:
        async def end_on_disconnect() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            subscriber.outbox.put_nowait(None)

        watcher = asyncio.create_task(end_on_disconnect())
        self.tailer.subscribe(subscriber)
        try:
            while (events := await _next_events(subscriber)) is not None:
                self.tailer.read_on(subscriber)
                await send({"type": "http.response.body", "body": events.encode(), "more_body": True})
            await send({"type": "http.response.body"})
        finally:
            self.tailer.unsubscribe(subscriber)
            watcher.cancel()

    async def _live(self, receive: Receive, send: Send) -> None:
        await receive()
        tailing = asyncio.create_task(self.tailer.run())
        stopping = threading.Event()
        threading.Thread(target=keep_posting, args=[stopping], name="discord", daemon=True).start()
        if threading.current_thread() is threading.main_thread():
            self._close_streams_on(signal.SIGINT)
            self._close_streams_on(signal.SIGTERM)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        stopping.set()
        tailing.cancel()
        await asyncio.wait([tailing])
        await send({"type": "lifespan.shutdown.complete"})

    def _close_streams_on(self, number: signal.Signals) -> None:
        """uvicorn waits for open responses before it announces shutdown, so they must end on the signal itself."""
        loop, previous = asyncio.get_running_loop(), signal.getsignal(number)

        def close(number: int, frame: FrameType | None) -> None:
            loop.call_soon_threadsafe(self.tailer.close)
            if callable(previous):
                previous(number, frame)

        signal.signal(number, close)


async def _next_events(subscriber: Subscriber) -> str | None:
    try:
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            return await subscriber.outbox.get()
    except TimeoutError:
        return subscriber.feed.heartbeat
