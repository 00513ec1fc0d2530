"""Against real servers."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import islice

import httpx
import pytest

from table.live.batches import LARGEST
from tests.server import Server


@pytest.fixture(scope="module")
def demo(server):
    return server.demo()


@pytest.fixture(scope="module")
def second(server):
    """Another process on the same database."""
    with Server(server.environment) as running:
        yield running


def test_a_roll_is_pushed_to_each_as_they_may_see_it(demo):
    with demo.listening("gm") as gm, demo.listening("player") as player, demo.listening("other_player") as other:
        demo.roll("player", "concealed", visibility="gm")
        public = demo.roll("player", "public")
        assert len(next(gm)["data"]["dice"]) == 3 and next(player)["data"]["dice"] is None
        assert [next(stream)["data"] | {"waits": False} for stream in (gm, player, other)] == [public] * 3


def test_a_change_to_a_sheet_is_announced(demo):
    character = demo.character("player")["id"]
    with demo.listening("other_player") as other:
        demo.call("player", "PATCH", f"characters/{character}/", {"description": "Taller"})
        event = next(other)
    assert (event["event"], event["data"]) == ("change", {"changed": character})


def test_a_stream_far_behind_gets_everything_once_and_in_order(demo):
    with demo.api("player") as api:
        since = api.get("log/").headers["Stream-Cursor"]
        texts = [str(number) for number in range(LARGEST + 5)]
        for text in texts:
            api.post("messages/", json={"text": text})
    with demo.listening("other_player", **{"Last-Event-ID": since}) as stream:
        assert [event["data"]["text"] for event in islice(stream, len(texts))] == texts


def race(demo, servers, who, requests):
    with ExitStack() as stack, ThreadPoolExecutor(len(requests)) as pool:
        clients = [stack.enter_context(demo.api(who, servers[n % len(servers)])) for n in range(len(requests))]
        return list(pool.map(lambda client, request: client.request(**request), clients, requests))


def test_racing_requests_to_two_servers_spend_one_xp_once(demo, second):
    demo.call("gm", "PATCH", "", {"settings": {"starting_xp": 1}})
    plain = [s for s in demo.call("player", "GET", "skills/")["results"] if not s["requires"] and not s["minor_of"]][
        :12
    ]
    for _ in range(3):
        draft = demo.call("player", "POST", "characters/", {"name": "Racer"})["id"]
        purchases = [
            {"method": "PUT", "url": f"characters/{draft}/skills/{s['id']}/", "json": {"rank": 1}} for s in plain
        ]
        statuses = sorted(r.status_code for r in race(demo, [demo.server, second], "player", purchases))
        sheet = demo.call("player", "GET", f"characters/{draft}/")
        assert (statuses, sheet["xp"], len(sheet["skills"])) == ([200] + [400] * 11, 0, 1)


def test_racing_retries_make_one_roll(demo, second):
    body = {"character": demo.character("player")["id"], "rating": "Mighty"}
    retry = {"method": "POST", "url": "rolls/", "json": body, "headers": {"Idempotency-Key": "raced"}}
    replies = race(demo, [demo.server, second], "player", [retry] * 8)
    assert sorted(reply.status_code for reply in replies) == [200] * 7 + [201]
    assert len({reply.json()["id"] for reply in replies}) == 1


def test_racing_writes_to_two_servers_reach_a_stream_in_the_logs_order(demo, second):
    with demo.listening("gm", second) as stream:
        race(
            demo,
            [demo.server, second],
            "player",
            [{"method": "POST", "url": "messages/", "json": {"text": f"r{n}"}} for n in range(16)],
        )
        heard = [event["data"]["text"] for event in islice(stream, 16)]
    assert heard == [entry["text"] for entry in reversed(demo.call("gm", "GET", "log/?limit=16")["results"])]


def test_a_stream_ends_with_its_seat_or_its_token_and_hears_nothing_more(server):
    demo = server.demo()
    seat = demo.call("player", "GET", "")["seat"]
    token = demo.call("other_player", "GET", f"{server.url}/api/v1/tokens/")["results"][0]["id"]
    with demo.listening("player") as removed, demo.listening("other_player") as revoked:
        demo.call("other_player", "DELETE", f"{server.url}/api/v1/tokens/{token}/")
        demo.call("gm", "DELETE", f"seats/{seat}/")
        assert list(removed) == list(revoked) == []


def test_stopping_the_server_ends_open_streams_cleanly(server, demo):
    with Server(server.environment) as doomed, demo.listening("gm", doomed) as stream:
        doomed.stop()
        assert list(stream) == []
    assert doomed.process.returncode == 0 and "ERROR" not in doomed.printed
    with pytest.raises(httpx.ConnectError):
        httpx.get(doomed.url, trust_env=False)


def test_a_server_killed_at_night_loses_no_declaration_and_racing_dawns_resolve_it_once(server):
    demo = server.demo("after-dark")
    ids = {resident["name"]: resident["id"] for resident in demo.call("gm", "GET", "village/")["residents"]}
    demo.call("gm", "POST", "village/vote/close/", {})
    demo.call("gm", "POST", "village/steps/", {"step": "nightfall"})
    with Server(server.environment) as doomed, demo.api("other_player", doomed) as wolf, demo.api("gm", doomed) as gm:
        deed = {"act": "attack", "target": ids["Corin Tallow"]}
        assert wolf.put(f"village/residents/{ids['Garrick']}/deed/", json=deed).is_success
        doomed.kill()
        doomed.start()
        assert gm.post("village/steps/", json={"step": "close"}).json()["preview"]["dawn"]["hurt"] == ["Corin Tallow"]

        def dawn(at):
            with demo.api("gm", at) as api:
                return api.post("village/steps/", json={"step": "dawn"}).json()["day"]

        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(dawn, [server, doomed] * 2)) == [3] * 4
    assert demo.call("gm", "GET", "village/")["residents"][0]["secrets"]["damage"] == 2


def test_a_server_killed_with_one_side_committed_keeps_it_and_racing_commits_throw_once(server):
    demo = server.demo()
    sides = [{"character": demo.character(who)["id"], "rating": "Mighty"} for who in ("player", "other_player")]
    contest = f"contests/{demo.call('gm', 'POST', 'contests/', {'sides': sides})['id']}/"
    with Server(server.environment) as doomed, demo.api("player", doomed) as first:
        assert first.post(f"{contest}commit/", json={}).is_success
        doomed.kill()
        doomed.start()

        def commit(at):
            with demo.api("other_player", at) as api:
                return api.post(f"{contest}commit/", json={})

        with ThreadPoolExecutor(4) as pool:
            answers = sorted(pool.map(commit, [server, doomed] * 2), key=lambda answer: answer.status_code)
    assert [answer.status_code for answer in answers] == [200, 409, 409, 409]
    assert demo.call("other_player", "GET", contest)["sides"] == answers[0].json()["sides"]
