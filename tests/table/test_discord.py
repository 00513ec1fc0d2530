"""Against a stand-in on this machine. Nothing here reaches Discord."""

import json
import re
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from django.utils import timezone

from campaigns.actions.seats import vacate_seat
from journal.actions.home import offer_dates
from play.actions.asks import ask_for_rolls, roll_as_asked
from play.actions.chat import edit_post, say
from play.actions.contests import SideChoice, call_contest, commit_side
from play.actions.groups import call_group_roll
from play.actions.pleas import address
from play.actions.rolls import reveal_roll, strike_roll
from play.models import Visibility
from rules.dice import loaded
from rules.three_d6.attempts import Attempt
from rules.three_d6.difficulty import Difficulty
from table.discord.actions import carry
from table.discord.due import due_webhooks
from table.discord.posting import post_what_is_due
from table.models import Webhook
from tests.table.test_secrets import SECRET, plant

URL = "https://discord.com/api/webhooks/123/a-token"


class StandIn(httpx.HTTPTransport):
    def __init__(self):
        super().__init__()
        self.received, self.answers = received, answers = [], []
        self.requests = []

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                status, body = answers.pop(0) if answers else (200, "{}")
                if "harmful" in received[-1]["content"]:
                    status, body = 400, '{"code": 240000, "message": "Message blocked by harmful links filter"}'
                self.send_response(status)
                self.end_headers()
                self.wfile.write(body.encode())

            def log_message(self, *_):
                pass

        self.server = HTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def handle_request(self, request):
        self.requests.append((str(request.url), request.headers["User-Agent"]))
        request.url = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.server.server_port)
        return super().handle_request(request)

    def post(self):
        """What one round sends."""
        before = len(self.received)
        post_what_is_due(httpx.Client(transport=self, trust_env=False))
        return [message["content"] for message in self.received[before:]]


@pytest.fixture
def discord():
    stand_in = StandIn()
    yield stand_in
    stand_in.server.shutdown()
    stand_in.server.server_close()


def connect(table):
    connected = table.gm.api("PUT", "discord/", {"url": URL}).json()
    assert connected == {"connected": True, "stopped": "", "trouble": "", "posts": False, "dates": False}


def test_only_discords_own_addresses_are_taken(table):
    hosts = (
        "discord.com.example.org",
        "discord.com@example.org",
        "example.org/discord.com",
        "discord.com:8443",
        "xdiscord.com",
    )
    for url in (*(URL.replace("discord.com", host) for host in hosts), URL.replace("https", "http"), f"{URL}/../../x"):
        assert "url" in table.gm.api("PUT", "discord/", {"url": url}).json()
    connect(table)
    assert "a-token" not in table.gm.read("settings/discord/")


def test_a_public_roll_is_posted_once_and_afterwards_with_mentions_off(table, discord):
    table.roll(table.player, table.ilse, note="Before")
    connect(table)
    roll = table.roll(table.player, table.ilse, note="@everyone *now*")
    say(table.player.seat, "Just talk")
    say(table.player.seat, "/r d8", die=lambda sides: 5)
    assert discord.received == []
    assert discord.post() == [
        "**Ilse** · Cooking · *\\@everyone \\*now\\** · Cooking +2 · 3 4 4 → 13 · **Weak success**\n"
        "**Noor** · Free roll: d8 · 5 → 5"
    ]
    assert discord.received[0]["allowed_mentions"] == {"parse": []}
    strike_roll(table.gm.seat, roll, "Too soon")
    assert discord.post() == []


def test_a_contest_and_a_group_roll_are_posted_once_they_are_settled(table, discord):
    connect(table)
    gm, cooking = table.gm.seat, Attempt("Cooking")
    contest = call_contest(gm, [SideChoice(table.ilse, cooking), SideChoice(table.tomas)]).pk
    first, second = call_group_roll(gm, [table.ilse, table.tomas], cooking, "one").group.asks.all()
    commit_side(table.player.seat, contest)
    assert discord.post() == []
    commit_side(table.other.seat, contest, dice=loaded(5, 5, 5, 2, 2, 2))
    roll_as_asked(gm, first.pk, dice=loaded(5, 5, 5))
    (posted,) = discord.post()
    assert "Ilse wins by 12, decisively" in posted and "The group succeeds" in posted
    roll_as_asked(gm, second.pk)
    assert "The group" not in "".join(discord.post())


def test_no_planted_secret_is_posted_until_it_is_revealed(table, discord):
    connect(table)
    rolls = plant(table)
    say(table.player.seat, f"/r d6 {SECRET}", to=["gm"])
    assert discord.post() == []
    reveal_roll(table.gm.seat, rolls[1])
    assert SECRET in discord.post()[0]


def test_nightfall_and_the_morning_report_are_posted_and_nothing_else_of_a_night(hamlet, discord):
    connect(hamlet.begin())
    say(hamlet.to_night().other.seat, "/r d6", to=["team"])
    hamlet.declare("Tomas", "attack", "Rook")
    hamlet.to_dawn()
    assert discord.post() == ["Night 1 falls\nDay 2. Rook is dead. Rook turns out to be a Villager."]


def test_much_news_goes_in_order_in_messages_of_at_most_2000_characters(table, discord):
    connect(table)
    for label in ("a" * 900, "b" * 900, "c" * 900, "d" + "🎲*" * 900):
        say(table.player.seat, f"/r d6 {label}")
    messages = [message for _ in range(4) for message in discord.post()]
    assert [[line.split("*")[5][0] for line in message.splitlines()] for message in messages] == [
        ["a", "b"],
        ["c"],
        ["d"],
    ]
    assert all(len(message.encode("utf-16-le")) <= 4000 for message in messages)


@pytest.mark.parametrize(
    ("answer", "seconds"), [((429, '{"retry_after": 64.5}'), 64.5), ((429, "?"), 30), ((503, ""), 30)]
)
def test_when_discord_asks_for_a_pause_or_fails_the_same_is_sent_after_it(table, discord, answer, seconds):
    connect(table)
    table.roll(table.player, table.ilse, visibility=Visibility.EVERYONE)
    discord.answers.append(answer)
    began = timezone.now()
    first = discord.post()
    assert began <= Webhook.objects.get().not_before - timedelta(seconds=seconds) <= timezone.now()
    assert discord.post() == []
    Webhook.objects.update(not_before=began)
    assert discord.post() == first != []


@pytest.mark.parametrize(
    ("given", "query"),
    [
        (URL, "wait=true"),
        ("https://canary.discordapp.com/api/v6/webhooks/123/a-token?thread_id=7", "thread_id=7&wait=true"),
    ],
)
def test_any_form_of_the_address_is_posted_to_as_discord_documents(table, discord, given, query):
    table.gm.api("PUT", "discord/", {"url": given})
    table.roll(table.player, table.ilse)
    discord.post()
    ((address, agent),) = discord.requests
    assert address == f"https://discord.com/api/v10/webhooks/123/a-token?{query}"
    assert re.fullmatch(r"DiscordBot \(\S+, [\d.]+\)", agent)


def test_a_refused_line_is_left_out_alone_and_the_gm_is_told_why_once(table, discord):
    connect(table)
    for label in ("first", "harmful", "harmful too", "third", "fourth"):
        say(table.player.seat, f"/r d6 {label}")
    sent = [message for _ in range(6) for message in discord.post() if "harmful" not in message]
    assert [re.findall("first|third|fourth", message) for message in sent] == [["first"], ["third", "fourth"]]
    told = [entry["text"] for entry in table.gm.results("log/") if "left out" in entry["text"]]
    assert len(told) == 1 and "harmful links" in told[0] and "left out" not in table.player.read("log/")
    assert table.gm.api("GET", "discord/").json()["trouble"] == ""


@pytest.mark.parametrize(
    ("answer", "cause"),
    [((502, ""), "status 502"), ((403, "<html>"), "firewall"), ((400, '{"message": "<b>No"}'), "“&lt;b&gt;No”")],
)
def test_the_settings_page_says_why_a_post_did_not_get_through(table, discord, answer, cause):
    connect(table)
    table.roll(table.player, table.ilse)
    discord.answers.append(answer)
    discord.post()
    assert cause in table.gm.read("settings/discord/") and not Webhook.objects.get().stopped


def test_a_turn_that_a_worker_with_a_faster_clock_has_taken_is_left_to_it(table, discord):
    connect(table)
    table.roll(table.player, table.ilse)
    assert due_webhooks().exists()
    ahead = timezone.now() + timedelta(seconds=5)
    Webhook.objects.update(not_before=ahead, paused_at=ahead)
    assert not due_webhooks().exists()


def test_posting_goes_on_when_the_clock_is_set_back(table, discord):
    connect(table)
    table.roll(table.player, table.ilse)
    later = timezone.now() + timedelta(hours=1)
    Webhook.objects.update(not_before=later, paused_at=later)
    assert discord.post()


def test_nothing_is_posted_from_a_deleted_campaign(table, discord):
    connect(table)
    table.roll(table.player, table.ilse)
    table.gm.api("DELETE", "")
    assert discord.post() == []


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((404, '{"code": 10015}'), "webhook is gone"),
        ((401, '{"code": 50027}'), "address is wrong"),
        ((400, '{"code": 220001}'), "of a forum"),
        ((400, '{"code": 10003}'), "thread is gone"),
        ((403, '{"code": 50013, "message": "Missing Permissions"}'), "Missing Permissions"),
        ((302, ""), "status 302"),
    ],
)
def test_a_fault_of_the_webhook_stops_it_and_tells_the_gm_until_they_see_to_it(table, discord, answer, cause):
    connect(table)
    discord.answers.append(answer)
    for _ in range(2):
        table.roll(table.player, table.ilse, faces=(5, 5, 5))
        Webhook.objects.update(not_before=timezone.now())
        discord.post()
    (warning,) = table.gm.results("inbox/")
    assert len(discord.received) == 1 and cause in warning["text"] and "has stopped" not in table.player.read("log/")
    table.gm.api("DELETE", "discord/")
    assert table.inbox(table.gm) == []


def test_posts_and_dates_go_only_once_the_gm_says_and_nothing_from_before(table, discord):
    connect(table)
    early, _ = say(table.player.seat, "Before")
    assert discord.post() == []
    carry(table.gm.seat, posts=True, dates=True)
    edit_post(table.player.seat, early.pk, "Before, edited")
    say(table.player.seat, "To **the** [[Quay|quay]], @everyone")
    say(table.player.seat, f"/w gm {SECRET}")
    (date,) = offer_dates(table.gm.seat, [timezone.now() + timedelta(days=2)])
    assert discord.post()[0].splitlines() == [
        r"**Noor** · To **the** quay, \@everyone",
        f"The next game has a date. It is on Home. <t:{int(date.starts_at.timestamp())}:F>",
    ]


def test_a_player_is_mentioned_once_for_what_is_public_and_nobody_else_is(table, discord):
    noor, jonas = "1" * 18, "2" * 18
    connect(table)
    carry(table.gm.seat, posts=True, dates=False)
    assert table.player.api("PUT", "discord/me/", {"discord_id": "@noor"}).status_code == 400
    for person, discord_id in ((table.player, f" <@{noor}> "), (table.other, jonas)):
        person.api("PUT", "discord/me/", {"discord_id": discord_id})
    (asked,), _ = ask_for_rolls(table.gm.seat, [table.ilse], Attempt("Cooking", difficulty=Difficulty(("Wet",))))
    ask_for_rolls(table.gm.seat, [table.tomas], Attempt("Cooking"), visibility=Visibility.ROLLER)
    say(table.gm.seat, f"<@{jonas}>")
    assert discord.post()[0].startswith(f"<@{noor}> Something waits for you")
    assert discord.received[-1]["allowed_mentions"] == {"parse": [], "users": [noor]}
    address(table.player.seat, asked.pk, "help", "I call Tomas")
    assert discord.post() == []
    vacate_seat(table.gm.seat, table.player.seat.pk)
    assert not table.campaign.seats.filter(discord_id=noor).exists()
