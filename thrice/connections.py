"""A bound on a worker's open connections, which a newcomer meets only if every one of them is in use."""

import asyncio

from django.conf import settings
from uvicorn.protocols.http.h11_impl import H11Protocol

_longest_silent_first: dict["BoundedConnection", None] = {}


class BoundedConnection(H11Protocol):
    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        _longest_silent_first[self] = None
        if len(_longest_silent_first) > settings.THRICE_CONNECTIONS_A_WORKER:
            _drop_an_idle_one()

    def data_received(self, data: bytes) -> None:
        _longest_silent_first.pop(self, None)
        _longest_silent_first[self] = None
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        _longest_silent_first.pop(self, None)
        super().connection_lost(exc)


def _drop_an_idle_one() -> None:
    for connection in _longest_silent_first:
        if not connection.transport.is_closing():
            connection.shutdown()  # One that is being answered, such as a stream, stays open until its answer ends.
        if connection.transport.is_closing():
            connection.transport.abort()
            del _longest_silent_first[connection]
            return
