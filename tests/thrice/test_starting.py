"""The first start, on the machines that people own."""

import json
import os
import runpy
import shutil
import socket
import struct
import subprocess
import sys
from contextlib import ExitStack
from importlib.metadata import distribution
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement

from tests.backups import KEPT, done
from tests.server import PATIENCE, Demo, Server, thrice, wait_for

ROOT = Path(__file__).parents[2]
INSTALLER = runpy.run_path(str(ROOT / "scripts/_environment.py"))
NEWEST = "{}.{}".format(*INSTALLER["NEWEST"])
COMPILED = {"markupsafe", "cffi", "cryptography", "pillow", "pillow-heif", "psycopg-binary", "pyyaml", "rpds-py"}

pytestmark = pytest.mark.once


@pytest.fixture
def installs(request):
    if not request.config.getoption("installs"):
        pytest.skip("needs --installs, and the internet")


@pytest.fixture
def opened(tmp_path, laptop):
    """The addresses that a browser was asked to open."""
    browser, addresses = tmp_path / "browser", tmp_path / "addresses"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{addresses}"\n')
    browser.chmod(0o755)
    addresses.touch()
    laptop["BROWSER"] = str(browser)
    return lambda: addresses.read_text().split()


def test_the_browser_opens_on_the_owners_link_and_a_second_start_only_opens_it_again(laptop, opened):
    with Server(laptop, "--open", first_start=True) as server:
        wait_for(opened)
        assert "/welcome/" in opened()[0] and httpx.get(opened()[0], trust_env=False).status_code == 200
        assert "running already" in done(laptop, "serve", "--open", "--port", server.port)
        assert opened()[1:] == [server.url]


def test_sqlite_needs_no_library_of_postgresqls_and_postgresql_says_that_it_does(laptop):
    without_libpq = laptop | {"PSYCOPG_IMPL": "c"}  # That build is not installed, so psycopg cannot be imported.
    with Server(without_libpq) as server:
        assert server.demo("one-shot").call("gm", "POST", "messages/", {"text": "Aye"})
    refused = thrice(without_libpq | {"DATABASE_URL": "postgres://thrice@127.0.0.1/thrice"}, "serve")
    assert refused.returncode == 1 and "libpq" in refused.stderr and "Traceback" not in refused.stderr


def test_idle_connections_make_way_at_the_limit_and_streams_stay(server):
    demo = server.demo("one-shot")
    with (
        Server(server.environment | {"THRICE_CONNECTIONS_A_WORKER": "10"}) as limited,
        demo.listening("player", limited) as events,
        ExitStack() as stack,
    ):
        idle = [stack.enter_context(socket.create_connection(("127.0.0.1", limited.port), PATIENCE)) for _ in range(30)]
        with demo.api("gm", limited) as api:
            assert api.post("messages/", json={"text": "Still here"}).status_code == 201
        assert any(event["data"].get("text") == "Still here" for event in events)
        assert [connection.recv(1) for connection in idle[:21]] == [b""] * 21


def test_connections_that_are_reset_as_they_arrive_shut_nobody_out(server):
    for _ in range(200):
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    assert httpx.get(f"{server.url}/healthz", trust_env=False).status_code == 200


@pytest.mark.parametrize(
    ("output", "advice"),
    [
        ("NewConnectionError: Failed to establish a new connection\nERROR: No matching distribution", "internet"),
        ("ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: Could not install packages due to an OSError: [WinError 5] Access is denied", "may not write"),
        ("HINT: this system does not have Windows Long Path support enabled", "too long"),
        ("SSLError(SSLCertVerificationError(1, '[SSL: CERTIFICATE_VERIFY_FAILED]", "date"),
        ("ERROR: Failed building wheel for cryptography", "not made for this Python"),
        ("ERROR: No matching distribution found for psycopg-binary==3.3.11", "not made for this Python"),
        ("Segmentation fault", "lines above"),
    ],
)
def test_a_failed_install_names_its_cause(output, advice):
    said = INSTALLER["why_it_failed"](output)
    assert advice in said and ("internet" in said) == (advice == "internet")


def test_the_file_for_windows_has_the_line_ends_that_cmd_needs():
    written = (ROOT / "Start Thrice.bat").read_bytes()
    assert written.isascii() and written.count(b"\n") == written.count(b"\r\n") > 0


@pytest.mark.parametrize(
    ("system", "machine", "wheels", "oldest"),
    [
        ("darwin", "x86_64", "macosx_11_0_x86_64", "3.11"),
        ("darwin", "arm64", "macosx_11_0_arm64", "3.11"),
        ("win32", "AMD64", "win_amd64", "3.11"),
        ("win32", "ARM64", "win_arm64", "3.12"),
    ],
)
def test_no_pin_needs_a_compiler(installs, tmp_path, system, machine, wheels, oldest):
    pins = map(Requirement, (ROOT / "requirements/run.txt").read_text().splitlines())
    there = {"sys_platform": system, "platform_machine": machine}
    needed = [
        f"{pin.name}{pin.specifier}"
        for pin in pins
        if pin.name in COMPILED and (pin.marker is None or pin.marker.evaluate(there))
    ]
    for python in (oldest, NEWEST):
        target = ["--platform", wheels, "--python-version", python, "--only-binary", ":all:", "--dest", tmp_path]
        ran = subprocess.run(
            [sys.executable, "-m", "pip", "download", "--no-deps", *target, *needed], capture_output=True, text=True
        )
        assert ran.returncode == 0, ran.stderr


def test_the_list_of_compiled_pins_is_whole():
    pins = map(Requirement, (ROOT / "requirements/run.txt").read_text().splitlines())
    here = [pin.name for pin in pins if pin.marker is None or pin.marker.evaluate()]
    compiled = {name for name in here if "Root-Is-Purelib: false" in distribution(name).read_text("WHEEL")}
    assert compiled <= COMPILED


def test_on_the_newest_python_a_double_click_starts_it_and_it_rolls_backs_up_restores_and_upgrades(
    installs, laptop, opened, tmp_path
):
    python = shutil.which(f"python{NEWEST}")
    if python is None:
        assert not os.environ.get("CI"), f"CI needs python{NEWEST}"
        pytest.skip(f"needs python{NEWEST}")
    folder = tmp_path / "Zoë's games" / "thrice (1)"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "tests", "__pycache__"))
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/python3").symlink_to(python)
    laptop["DJANGO_SETTINGS_MODULE"] = "thrice.settings"
    laptop["PATH"] = f"{tmp_path}/bin:{os.defpath}"
    subprocess.run([folder / "Start Thrice.command", "--help"], env=laptop, check=True)
    its_python = folder / ".venv/bin/python"
    assert subprocess.check_output([its_python, "-V"], text=True).startswith(f"Python {NEWEST}.")

    def run(*arguments):
        ran = subprocess.run([its_python, *arguments], env=laptop, cwd=folder, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    run("-m", "thrice", "restore", KEPT[0])
    run("manage.py", "migrate", "play", "0004")
    known = json.loads(KEPT[0].with_suffix(".json").read_text(encoding="utf-8"))
    # `Server` adds the word `serve`, which the file has already.
    double_click = ("sh", "-c", 'shift; exec "$0" "$@"', folder / "Start Thrice.command")
    with Server(laptop, program=double_click, first_start=True) as server:
        wait_for(opened)
        assert "is upgraded" in server.printed and "Only this computer" not in server.printed
        Demo(server, known).roll("player", "On the newest")
        run("-m", "thrice", "backup", tmp_path / "new.zip")
    assert "Restored 7 campaigns" in run("-m", "thrice", "restore", tmp_path / "new.zip", "--replace")
