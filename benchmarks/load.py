"""Just enough HTTP to be a load. A full client would take more of the cores than the server does."""

import asyncio
import json
import secrets
from typing import Any
from urllib.parse import urlencode

SEATS, GM = 5, 0
_CSRF = "c" * 32

Table = dict[str, Any]


def request(method: str, path: str, headers: dict[str, str], body: str = "") -> bytes:
    lines = {"Host": "127.0.0.1", "Accept-Encoding": "gzip", "Content-Length": str(len(body)), **headers}
    return "\r\n".join([f"{method} {path} HTTP/1.1", *(f"{k}: {v}" for k, v in lines.items()), "", body]).encode()


def as_seat(table: Table, seat: int = 1) -> dict[str, str]:
    return {"Cookie": f"thrice_session={table['sessions'][seat]}; thrice_csrf={_CSRF}", "X-CSRFToken": _CSRF}


def stream(table: Table, seat: int) -> bytes:
    return request("GET", f"/c/{table['id']}/log/stream/", as_seat(table, seat))


def part_of_a_page(table: Table, seat: int, path: str) -> bytes:
    return request("GET", f"/c/{table['id']}/{path}", as_seat(table, seat) | {"HX-Request": "true"})


def _roll_panel(table: Table, note: str) -> str:
    fields = {"new_point": "", "time": "enough", "help": "as_usual", "visibility": "everyone"}
    return urlencode({"character": table["character"], "pick": table["trait"], "note": note, **fields})


def preview(table: Table) -> bytes:
    """What a tap on the sheet sends."""
    return part_of_a_page(table, 1, f"desk/?{_roll_panel(table, '')}&part=panel")


def page_roll(table: Table, note: str = "") -> bytes:
    """What the Roll button sends."""
    sent = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
    headers = as_seat(table) | sent | {"Idempotency-Key": secrets.token_hex(8)}
    return request("POST", f"/c/{table['id']}/roll/", headers, _roll_panel(table, note))


def api_roll(table: Table) -> bytes:
    headers = as_seat(table) | {"Content-Type": "application/json", "Idempotency-Key": secrets.token_hex(8)}
    body = json.dumps({"character": table["character"], "rating": table["trait"]})
    return request("POST", f"/api/v1/campaigns/{table['id']}/rolls/", headers, body)


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def to(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def begin(self, sent: bytes) -> bytes:
        self.writer.write(sent)
        head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"The server refused {sent.splitlines()[0]!r}: {head.splitlines()[0]!r}")
        return head

    async def ask(self, sent: bytes) -> None:
        head = (await self.begin(sent)).lower()
        if not head.startswith(b"http/1.1 204"):
            await self.reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))

    async def chunk(self) -> bytes:
        return await self.reader.readexactly(int(await self.reader.readline(), 16) + 2)
