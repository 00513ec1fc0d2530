"""Real Thrice processes, on the same kind of database as the rest of the run."""

import json
import os
import re
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from urllib.parse import urlsplit

import httpx
import psycopg

PATIENCE = 60
MIGRATED = "TESTS_MIGRATED_FOLDER"
PROGRAM = (sys.executable, "-m", "thrice")


@contextmanager
def new_home(folder, base=os.environ):
    environment = base | {"THRICE_DATA_DIR": str(folder / "data")}
    url = environment.get("DATABASE_URL", "")
    if not url.startswith("postgres"):
        environment.pop("DATABASE_URL", None)
        yield environment
        return
    name = f"test_thrice_{secrets.token_hex(4)}"
    with psycopg.connect(url, autocommit=True) as database:
        database.execute(f"CREATE DATABASE {name}")
    try:
        yield environment | {"DATABASE_URL": urlsplit(url)._replace(path=f"/{name}").geturl()}
    finally:
        with psycopg.connect(url, autocommit=True) as database:
            database.execute(f"DROP DATABASE {name} WITH (FORCE)")


@cache
def _migrated_database():
    folder = TemporaryDirectory()
    environment = os.environ | {"THRICE_DATA_DIR": folder.name, "DATABASE_URL": ""}
    assert thrice(environment, "migrate").returncode == 0
    return folder


def with_a_migrated_database():
    """The environment for a process of the tests' own, which then need not migrate."""
    return os.environ | {MIGRATED: os.environ.get(MIGRATED) or _migrated_database().name}


def spare_the_migration(environment):
    """Migrating takes seconds, so a process does it once, and copies the result to each new SQLite home."""
    database = Path(environment["THRICE_DATA_DIR"], "thrice.sqlite3")
    if not (environment.get("DATABASE_URL") or database.exists()):
        database.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        shutil.copyfile(Path(with_a_migrated_database()[MIGRATED], database.name), database)


def thrice(environment, *arguments):
    return subprocess.run([*PROGRAM, *arguments], env=environment, capture_output=True, text=True, timeout=PATIENCE)


class Server:
    def __init__(self, environment, *arguments, port=0, program=PROGRAM, first_start=False):
        if not first_start:
            spare_the_migration(environment)
        self.environment, self.arguments, self.port, self.program = environment, arguments, port, program
        self.demo_maker = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        if self.demo_maker:
            self.demo_maker.communicate(timeout=PATIENCE)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def name(self):
        """Browsers treat any name but localhost as insecure, as they do a laptop's address."""
        return f"{socket.gethostname().lower().partition('.')[0]}.local"

    @property
    def printed(self):
        self.output.seek(0)
        return self.output.read()

    def start(self):
        """A restart keeps the port."""
        self.output = TemporaryFile("a+")  # noqa: SIM115
        command = [*self.program, "serve", "--port", str(self.port), *self.arguments]
        self.process = subprocess.Popen(command, env=self.environment, stdout=self.output, stderr=subprocess.STDOUT)
        give_up = time.monotonic() + PATIENCE
        while "Ctrl-C" not in self.printed:
            assert self.process.poll() is None and time.monotonic() < give_up, self.printed
            time.sleep(0.05)
        self.port = self.port or int(re.search(r"running at http://127.0.0.1:(\d+)", self.printed)[1])
        assert httpx.get(f"{self.url}/healthz", timeout=PATIENCE, trust_env=False).status_code == 200

    def stop(self):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
            try:
                self.process.wait(PATIENCE)
            finally:
                self.process.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def demo(self, preset="3d6"):
        """With no preset, a campaign of each."""
        if self.demo_maker is None:
            command = [sys.executable, "-m", "tests.demo_maker"]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            self.demo_maker = subprocess.Popen(command, env=self.environment, cwd=Path(__file__).parents[1], **pipes)
        print(preset, file=self.demo_maker.stdin, flush=True)
        return Demo(self, json.loads(self.demo_maker.stdout.readline()), preset or "3d6")


class Demo:
    def __init__(self, server, printed, preset="3d6"):
        self.server, self.printed = server, printed
        self.id = printed["campaigns"][preset]

    def api(self, who, server=None):
        return httpx.Client(
            base_url=f"{(server or self.server).url}/api/v1/campaigns/{self.id}/",
            headers={"Authorization": f"Bearer {self.printed['tokens'][who]}"},
            timeout=PATIENCE / 2,
            trust_env=False,
            verify=False,  # It is plain HTTP, and loading the certificates takes longer than most requests.
        )

    def call(self, who, method, path, body=None):
        with self.api(who) as api:
            response = api.request(method, path, json=body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def character(self, who):
        return next(c for c in self.call(who, "GET", "characters/")["results"] if c["mine"])

    def roll(self, who, note, **rest):
        body = {"character": self.character(who)["id"], "rating": "Willpower", "note": note, **rest}
        return self.call(who, "POST", "rolls/", body)

    @contextmanager
    def listening(self, who, server=None, **headers):
        with (
            self.api(who, server) as api,
            api.stream("GET", "stream/", headers={"Accept": "text/event-stream", **headers}) as response,
        ):
            assert (response.status_code, response.headers["Content-Type"]) == (200, "text/event-stream")
            yield events(response.iter_lines())


def wait_for(condition):
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.05)


def events(lines):
    """The events of a stream as dictionaries of their fields, with `data` parsed."""
    event = {}
    for line in lines:
        field, _, value = line.partition(": ")
        if field:
            event[field] = json.loads(value) if field == "data" else value
        elif not line:
            if "data" in event:
                yield event
            event = {}
