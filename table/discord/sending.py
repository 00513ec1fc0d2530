"""One message to a webhook, and what Discord's answer means. The codes are those of its developer documentation."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto
from importlib.metadata import version
from typing import Any

import httpx

AFTER_A_FAILURE = timedelta(seconds=30)
LONGEST_WAIT = timedelta(days=1)
USER_AGENT = f"DiscordBot (thrice, {version('thrice')})"
"""Discord asks for this form, and its firewall may turn away any other."""
_NO_LINK_PREVIEWS = 1 << 2
_BLOCKED_BY_THE_FIREWALL = 40333

_GONE = "Discord says that the webhook is gone, or its address is wrong."
_FAULTS_OF_THE_WEBHOOK = {
    10003: "Discord says that the channel or thread is gone.",
    10015: _GONE,
    50027: _GONE,
    50083: "Discord says that the thread is archived.",
    160005: "Discord says that the thread is locked.",
    220001: "The webhook is of a forum. Use a text channel, or add ?thread_id= and a thread’s id to the address.",
}
_FAULTS_OF_THE_MESSAGE = {
    200000: "the Discord server’s AutoMod blocked it",
    200001: "the Discord server’s AutoMod blocked it",
    240000: "Discord’s filter of harmful links blocked it",
}


class Next(Enum):
    GO_ON = auto()
    SKIP = auto()
    WAIT = auto()
    STOP = auto()


@dataclass(frozen=True)
class Answer:
    next: Next
    why: str = ""
    """For the GM."""
    wait: timedelta = AFTER_A_FAILURE


def address_of(webhook_url: str) -> httpx.URL:
    """Without a version, `retry_after` may be in milliseconds. Without `wait`, a refused message gives no error."""
    given = httpx.URL(webhook_url)
    path = f"/api/v10/webhooks/{given.path.partition('/webhooks/')[2]}"
    return given.copy_with(host="discord.com", path=path).copy_set_param("wait", "true")


def send(client: httpx.Client, webhook_url: str, content: str, mentioned: Sequence[str] = ()) -> Answer:
    """Discord pings nobody but the users whose ids are `mentioned`, whatever the content holds."""
    allowed = {"parse": [], "users": list(mentioned)} if mentioned else {"parse": []}
    message = {"content": content, "allowed_mentions": allowed, "flags": _NO_LINK_PREVIEWS}
    try:
        response = client.post(
            address_of(webhook_url), json=message, headers={"User-Agent": USER_AGENT}, follow_redirects=False
        )
    except httpx.HTTPError:
        return Answer(Next.WAIT, "This server cannot reach Discord. Check its internet connection.")
    return _meaning_of(response)


def _meaning_of(response: httpx.Response) -> Answer:
    status, body = response.status_code, _body_of(response)
    code = body["code"] if isinstance(body.get("code"), int) else 0
    if response.is_success:
        return Answer(Next.GO_ON)
    if status == 429:
        return Answer(Next.WAIT, "Discord has asked for a pause.", _retry_after(response, body))
    if response.is_server_error:
        return Answer(Next.WAIT, f"Discord is having trouble (status {status}).")
    if status == 403 and (code == _BLOCKED_BY_THE_FIREWALL or not body):
        return Answer(Next.WAIT, "Discord’s firewall is turning this server’s network away.", 10 * AFTER_A_FAILURE)
    if code in _FAULTS_OF_THE_WEBHOOK or status in (401, 404):
        return Answer(Next.STOP, _FAULTS_OF_THE_WEBHOOK.get(code, _GONE))
    if code in _FAULTS_OF_THE_MESSAGE or status in (400, 413):
        cause = _FAULTS_OF_THE_MESSAGE.get(code) or f"Discord refused it, {_in_its_own_words(status, body)}"
        return Answer(Next.SKIP, f"A post was left out, because {cause}.")
    return Answer(Next.STOP, f"Discord refuses this webhook, {_in_its_own_words(status, body)}.")


def _body_of(response: httpx.Response) -> dict[str, Any]:
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def _in_its_own_words(status: int, body: dict[str, Any]) -> str:
    said = "".join(filter(str.isprintable, str(body.get("message", ""))))[:200]
    return f"saying “{said}”" if said else f"with status {status}"


def _retry_after(response: httpx.Response, body: dict[str, Any]) -> timedelta:
    try:
        seconds = float(body.get("retry_after", response.headers.get("Retry-After")))
    except (ValueError, TypeError):
        seconds = math.nan
    return timedelta(seconds=min(seconds, LONGEST_WAIT.total_seconds())) if seconds >= 0 else AFTER_A_FAILURE
