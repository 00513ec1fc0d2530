import json
import re
import socket
from pathlib import Path

import httpx
import pytest
from django.core.management import call_command

from tests.cast import browser
from tests.server import Demo, Server, thrice


@pytest.mark.once
def test_the_demo_has_the_promised_shape_and_two_players_who_can_act_in_every_game(server):
    printed = json.loads(thrice(server.environment, "demo", "--json").stdout)
    assert set(printed["campaigns"]) == {"3d6", "one-shot", "edge", "double-edged", "grid", "after-dark", "two-sides"}
    assert list(printed["tokens"]) == list(printed["logins"]) == ["gm", "player", "other_player", "outsider"]
    assert len(Demo(server, printed).call("player", "GET", "rolls/")["results"]) > 5
    for demo in (Demo(server, printed, preset) for preset in printed["campaigns"]):
        for who in ("player", "other_player"):
            character = demo.character(who)
            assert character["state"] == "playing"
            if demo.id == printed["campaigns"]["after-dark"]:
                me = next(resident for resident in demo.call(who, "GET", "village/")["residents"] if resident["mine"])
                assert demo.call(who, "PUT", f"village/residents/{me['id']}/ballot/", {"against": None})
            else:
                assert demo.roll(who, "", rating=character["ratings"][0]["name"])["outcome"]
        with demo.api("outsider") as api:
            assert api.get("rolls/").status_code == 404


@pytest.mark.once
def test_the_demo_can_be_of_one_game(server):
    assert list(json.loads(thrice(server.environment, "demo", "--json", "--preset", "grid").stdout)["campaigns"]) == [
        "grid"
    ]


@pytest.mark.once
def test_serving_with_the_demo_adds_it_once_and_keeps_the_secret_key(home):
    key = Path(home["THRICE_DATA_DIR"], "secret_key")
    with Server(home, "--demo", first_start=True) as server:
        assert "name: Maren" in server.printed and "--host 0.0.0.0" in server.printed
        first_key = key.read_text()
        server.stop()
        server.start()
        assert "The demo is already here. Sign in as Maren;" in server.printed
        assert key.read_text() == first_key and len(first_key) > 50
        link = re.search(r"http://127\S+", thrice(home, "recover", "NOOR", "--port", str(server.port)).stdout)[0]
        assert "Welcome back, Noor" in httpx.get(link, trust_env=False).text
    unknown = thrice(home, "recover", "Nor")
    assert unknown.returncode == 1 and "Did you mean Noor?" in unknown.stderr


def test_a_port_in_use_is_explained(server):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = thrice(server.environment, "serve", "--port", str(taken.getsockname()[1]))
    assert refused.returncode == 1 and "try another port" in refused.stderr and "running at" not in refused.stdout


def test_a_wrong_setting_is_explained_without_a_traceback(home):
    refused = thrice(home | {"THRICE_URL": "games.example.org"}, "serve")
    assert (
        refused.returncode == 1
        and "THRICE_URL should look like" in refused.stderr
        and "Traceback" not in refused.stderr
    )


def test_the_other_rules_package_is_named_as_the_trouble(home, tmp_path):
    (tmp_path / "rules-3.5.dist-info").mkdir()
    (tmp_path / "rules-3.5.dist-info/METADATA").write_text("Name: rules\nVersion: 3.5\n")
    assert "environment of its own" in thrice(home | {"PYTHONPATH": str(tmp_path)}, "demo").stderr


@pytest.mark.django_db
def test_the_migrations_match_the_models_and_the_schema_is_valid(tmp_path):
    call_command("check", fail_level="WARNING")
    call_command("makemigrations", check=True, dry_run=True)
    call_command("spectacular", validate=True, fail_on_warn=True, file=str(tmp_path / "schema.yaml"))
    schema = browser().get("/api/v1/schema/").json()
    assert schema["openapi"].startswith("3.") and "post" in schema["paths"]["/api/v1/campaigns/{campaign_id}/rolls/"]
