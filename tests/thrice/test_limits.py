import logging
import socket
from contextlib import ExitStack
from datetime import timedelta

import httpx
import pytest
from axes.models import AccessAttempt
from django.db.models import F

from accounts import signing_in
from campaigns.models import Entry, Seat
from tests.cast import PASSWORD, browser
from tests.server import Server, wait_for
from thrice.shares import LARGEST_REQUEST
from web.logs import Formatter


def test_rolls_and_chat_are_throttled_by_seat_and_come_back_with_time(table, settings):
    settings.THRICE_POSTS_A_MINUTE = 4
    Seat.objects.update(busy_until=None)
    posts = [("rolls/", {"character": table.ilse, "rating": "Cooking"}), ("messages/", {"text": "Aye"})]
    assert [table.player.api("POST", *post).status_code for post in posts * 2] == [201] * 4
    entries = Entry.objects.count()
    by_the_page = table.player.click("log/say/", text="Aye", to="everyone")
    for refused in (*(table.player.api("POST", *post) for post in posts), by_the_page):
        assert refused.status_code == 429 and "Wait a moment" in refused.text
    assert 0 < int(table.player.api("POST", *posts[0])["Retry-After"]) <= 15 and Entry.objects.count() == entries
    assert table.player.click("pause/ask/").status_code == 204
    assert table.other.api("POST", *posts[1]).status_code == 201
    Seat.objects.update(busy_until=F("busy_until") - timedelta(seconds=15))
    assert [table.player.api("POST", *post).status_code for post in posts] == [201, 429]


def test_a_list_of_very_many_values_is_refused_before_each_is_checked(table):
    refused = table.gm.api("POST", "awards/", {"characters": [[]] * 500_000, "xp": 1})
    assert refused.json() == {"detail": "That JSON holds more than 20,000 values."}


@pytest.mark.parametrize("seconds", [30, 70, 90, 119, 3600])
def test_setting_the_clock_back_throttles_nobody(table, seconds):
    roll = {"character": table.ilse, "rating": "Cooking"}
    assert [table.player.api("POST", "rolls/", roll).status_code for _ in range(2)] == [201, 201]
    Seat.objects.update(busy_until=F("busy_until") + timedelta(seconds=seconds))
    assert [table.player.api("POST", "rolls/", roll).status_code for _ in range(2)] == [201, 201]


def test_an_address_that_guesses_at_name_after_name_is_stopped_and_no_other_is(table, monkeypatch):
    monkeypatch.setattr(signing_in, "WRONG_FROM_AN_ADDRESS", 12)

    def sign_in(name, password, address):
        return browser(REMOTE_ADDR=address).post("/sign-in/", {"name": name, "password": password}).status_code

    assert [sign_in(f"Name {number}", "wrong", "10.0.0.1") for number in range(13)][-3:] == [422, 429, 429]
    assert (sign_in("Noor", PASSWORD, "10.0.0.1"), sign_in("Noor", PASSWORD, "10.0.0.2")) == (429, 302)


def test_no_mistyped_password_is_stored(table):
    browser().post("/sign-in/", {"name": "Noor", "password": "Xyzzy"})
    table.other.post("/account/", which="password", current_password="Xyzzy", password="Xyzzy and more")
    assert AccessAttempt.objects.count() == 2 and "Xyzzy" not in str(list(AccessAttempt.objects.values()))


@pytest.mark.once
def test_streams_are_limited_by_account_and_in_all_and_a_closed_one_makes_room(server):
    demo = server.demo("one-shot")
    limits = {"THRICE_STREAMS_A_PERSON": "2", "THRICE_STREAMS_A_WORKER": "3"}
    with Server(server.environment | limits) as limited, ExitStack() as stack:

        def opened(who):
            return stack.enter_context(stack.enter_context(demo.api(who, limited)).stream("GET", "stream/"))

        streams = [opened(who) for who in ("player", "player", "player", "gm", "other_player")]
        assert [stream.status_code for stream in streams] == [200, 200, 429, 200, 429]
        streams[0].close()
        wait_for(lambda: opened("player").status_code == 200)


@pytest.mark.once
@pytest.mark.parametrize(
    "sent",
    [
        f"Content-Length: {LARGEST_REQUEST + 1}\r\n\r\n",
        f"Transfer-Encoding: chunked\r\n\r\n{LARGEST_REQUEST + 1:x}\r\n{'x' * (LARGEST_REQUEST + 1)}",
    ],
    ids=["announced", "unannounced"],
)
def test_a_request_that_is_too_large_is_refused_before_its_end(server, sent):
    with socket.create_connection(("127.0.0.1", server.port), 30) as connection:
        connection.sendall(f"POST /api/v1/campaigns/ HTTP/1.1\r\nHost: localhost\r\n{sent}".encode())
        assert connection.recv(12) == b"HTTP/1.1 413"


@pytest.mark.once
@pytest.mark.parametrize("size", [66_000, 200_000, 1_000_000])
def test_a_long_body_without_a_file_and_long_headers_are_refused(server, size):
    with server.demo("one-shot").api("gm") as api:
        assert api.post("messages/", json={"text": "x" * 3_000_000}).status_code == 413
        assert api.get("", headers={"Padding": "x" * 60_000}).status_code == 200
        try:
            status = api.get("", headers={"Padding": "x" * size}).status_code
        except httpx.TransportError:  # It may hang up while they are still being sent.
            status = 400
    assert status in (400, 431)  # By whether they came in one piece.


@pytest.mark.parametrize(
    "line",
    [
        "Internal Server Error: /join/SECRET/",
        "Internal Server Error: /welcome/SECRET/",
        "POST https://discord.com/api/webhooks/1/SECRET failed",
        f"Bearer thrice_{'SECRET':x<40}",
        "postgres://thrice:SECRET@p@database/thrice",
        "host=database password=SECRET",
        "duplicate key\nDETAIL:  Key (code)=(SECRET) already exists.",
    ],
)
def test_secrets_are_hidden_in_a_logged_line_and_in_its_traceback(line):
    record = logging.makeLogRecord({"msg": line, "exc_info": (ValueError, ValueError(line), None)})
    logged = Formatter().format(record)
    assert "SECRET" not in logged and logged.count("[hidden]") == 2
