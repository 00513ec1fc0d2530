"""Several processes on one PostgreSQL, and a proxy before them."""

import json
import os
import re
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
import psycopg
import pytest

from tests.postgres import free_port
from tests.proxies import Proxy, nginx, program, running
from tests.server import Server, events, thrice, wait_for

ROOT = Path(__file__).parents[2]
SECRETS = {"POSTGRES_PASSWORD": "p@ss/word", "THRICE_SECRET_KEY": "k", "THRICE_URL": "https://games.example.org"}

pytestmark = pytest.mark.once


def test_servers_that_start_together_migrate_once_and_all_their_workers_share_one_log(club, tmp_path):
    shared = club | {"THRICE_SECRET_KEY": "one key for both"}
    first, second = Server(shared, "--workers", "2"), Server(shared | {"THRICE_DATA_DIR": str(tmp_path / "other")})
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        list(pool.map(stack.enter_context, [first, second]))
        with psycopg.connect(club["DATABASE_URL"], autocommit=True) as database:
            applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
            ready = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
            wait_for(lambda: database.execute(ready).fetchone() == (3,))
        assert len(applied) == len(set(applied))

        demo, streams = first.demo("one-shot"), []

        def busy_workers():
            streams.append(stack.enter_context(demo.listening("gm", first)))
            held = [child.net_connections() for child in psutil.Process(first.process.pid).children()]
            return sum(any(c.laddr.port == first.port and c.raddr for c in links) for links in held)

        wait_for(lambda: busy_workers() == 2 or len(streams) == 40)
        streams.append(stack.enter_context(demo.listening("gm", second)))
        for server in (first, second):
            with demo.api("player", server) as api:
                api.post("messages/", json={"text": server.url}).raise_for_status()
            assert {next(stream)["data"]["text"] for stream in streams} == {server.url}
        cookies = {"thrice_session": demo.printed["sessions"]["player"]}
        assert httpx.get(f"{second.url}/c/{demo.id}/", cookies=cookies, trust_env=False).status_code == 200
        first.stop()
        assert [list(stream) for stream in streams[:-1]] == [[]] * (len(streams) - 1)
    assert first.process.returncode == 0 and "ERROR" not in first.printed + second.printed


def test_several_workers_are_refused_on_sqlite(server):
    assert "need PostgreSQL" in thrice(server.environment | {"DATABASE_URL": ""}, "serve", "--workers", "2").stderr


def test_with_an_https_address_djangos_check_for_deployment_is_clean(home):
    command = [sys.executable, ROOT / "manage.py", "check", "--deploy", "--fail-level=WARNING"]
    given = home | {"THRICE_URL": "https://games.example.org", "DJANGO_SETTINGS_MODULE": "thrice.settings"}
    checked = subprocess.run(command, env=given, capture_output=True, text=True)
    assert (checked.stdout, checked.stderr) == ("System check identified no issues (0 silenced).\n", "")


def compose(settings):
    command = [program("docker-compose"), "--env-file", os.devnull, "--profile", "https", "config", "--format", "json"]
    return subprocess.run(command, env=settings, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize("missing", SECRETS)
def test_compose_has_no_default_secret(missing):
    refused = compose({name: value for name, value in SECRETS.items() if name != missing})
    assert refused.returncode and f"Set {missing}" in refused.stderr


def test_compose_keeps_the_database_on_a_volume_and_off_the_network():
    services = json.loads(compose(SECRETS).stdout)["services"]
    assert "ports" not in services["database"] and services["database"]["volumes"][0]["type"] == "volume"
    assert services["thrice"]["ports"][0]["host_ip"] == "127.0.0.1"
    assert services["thrice"]["environment"]["PGPASSWORD"] == services["database"]["environment"]["POSTGRES_PASSWORD"]


@pytest.fixture(scope="module")
def public(server):
    port = free_port()
    with Server(server.environment | {"THRICE_URL": f"https://localhost:{port}"}, port=free_port()) as started:
        yield started


def play_through(demo, url, certificate):
    """Signs in by the form, as a browser would, and hears a roll at once."""
    trust = ssl.create_default_context(cafile=certificate)
    with httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=10, headers={"Origin": url}) as client:
        token = re.search('name="csrfmiddlewaretoken" value="(.+?)"', client.get("/sign-in/").text)[1]
        signed = client.post("/sign-in/", data=demo.printed["logins"]["gm"] | {"csrfmiddlewaretoken": token})
        assert signed.status_code == 302 and "max-age" in signed.headers["Strict-Transport-Security"]
        assert all("Secure" in cookie for cookie in signed.headers.get_list("Set-Cookie"))
        assert f'value="{url}/join/' in client.get(f"/c/{demo.id}/people/").text
        with client.stream("GET", f"/api/v1/campaigns/{demo.id}/stream/") as stream:
            demo.call("player", "POST", "messages/", {"text": "through"})
            assert next(events(stream.iter_lines()))["data"]["text"] == "through"


def test_it_plays_over_https_behind_the_manuals_nginx(server, public, tmp_path):
    url, key, certificate = public.environment["THRICE_URL"], tmp_path / "key", tmp_path / "certificate"
    made = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run([program("openssl"), *made.split(), "-keyout", key, "-out", certificate], capture_output=True)
    with nginx(
        tmp_path, public, urlsplit(url).port, "ssl", f"ssl_certificate {certificate}; ssl_certificate_key {key};"
    ):
        play_through(server.demo("one-shot"), url, certificate)
    assert httpx.get(f"{public.url}/sign-in/", trust_env=False).headers["Location"] == f"{url}/sign-in/"


def test_it_plays_behind_the_caddy_of_the_compose_file(server, tmp_path):
    """Over plain HTTP, since for HTTPS Caddy would add an authority of its own to this machine's trusted ones."""
    proxy, demo = Proxy(server.name, free_port()), server.demo("one-shot")
    name, *given = json.loads(compose(SECRETS | {"THRICE_URL": proxy.url}).stdout)["services"]["https"]["command"]
    command = [program(name), *(word.replace("thrice:8000", f"127.0.0.1:{server.port}") for word in given)]
    with running(command, proxy.port, env={"HOME": str(tmp_path)}), demo.listening("gm", proxy) as stream:
        demo.call("player", "POST", "messages/", {"text": "through"})
        assert next(stream)["data"]["text"] == "through"
