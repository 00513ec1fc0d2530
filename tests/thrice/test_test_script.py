"""`scripts/test` on a machine with no browser: a PATH of stand-ins, and a download that is refused."""

import os
import shlex
import shutil
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from tests.browser.chromium import NAMES

ROOT = Path(__file__).parents[2]
NEEDS_A_BROWSER = "tests/browser/test_pages.py::test_the_api_docs_are_browsable_with_nothing_from_outside"
NEEDS_NONE = "tests/thrice/test_docs.py::test_every_file_that_the_manual_names_is_there[README.md]"

pytestmark = [
    pytest.mark.once,
    pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are for Linux"),
    pytest.mark.skipif(Path(sys.prefix) != ROOT / ".venv", reason="needs the .venv that scripts/test makes"),
]


class NothingToDownload(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked = True
        self.send_error(404)


class Machine:
    def __init__(self, folder, downloads):
        self.folder, self.downloads = folder, downloads
        (folder / "env").symlink_to(shutil.which("env"))
        self.add("true", "")
        self.add("id", "echo 1000")
        self.add("sudo", "exit 1")
        self.add("apt-get", "exit 100")

    def add(self, name, script):
        """A program that notes how it was called."""
        program = self.folder / name
        program.write_text(f'#!/bin/sh\necho {name} "$@" >> {shlex.quote(str(self.folder / "calls"))}\n{script}\n')
        program.chmod(0o755)

    def calls(self, name):
        calls = self.folder / "calls"
        lines = calls.read_text().splitlines() if calls.exists() else []
        return [line for line in lines if line.startswith(f"{name} ")]

    def sell_chromium(self):
        self.add("packaged", "")
        link = shlex.join([shutil.which("ln"), "-s", "packaged", str(self.folder / NAMES[0])])
        self.add("apt-get", f'case "$*" in *"install -y {NAMES[0]}") {link};; esac')

    def run(self, *arguments, **settings):
        environment = {
            "PATH": str(self.folder),
            "HOME": str(self.folder),
            "PLAYWRIGHT_BROWSERS_PATH": str(self.folder / "downloaded"),
            "PLAYWRIGHT_DOWNLOAD_HOST": f"http://127.0.0.1:{self.downloads.server_port}",
            "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH", ""),
        }
        command = [sys.executable, ROOT / "scripts/test", "-q", "-n1", "-p", "no:cacheprovider", *arguments]
        return subprocess.run(command, env=environment | settings, capture_output=True, text=True, timeout=300)


@pytest.fixture
def machine(tmp_path):
    with HTTPServer(("127.0.0.1", 0), NothingToDownload) as downloads:
        downloads.asked = False
        Thread(target=downloads.serve_forever).start()
        yield Machine(tmp_path, downloads)
        downloads.shutdown()


def test_with_no_browser_to_be_had_the_rest_is_run_and_the_last_lines_say_what_was_not(machine):
    run = machine.run("-rs", NEEDS_A_BROWSER, NEEDS_NONE, "tests/browser/test_other_browsers.py")
    *_, chromium, firefox, webkit, total = run.stdout.splitlines()
    assert run.returncode == 0 and total.startswith("1 passed, 3 skipped"), run.stdout
    assert chromium.startswith("1 browser test was NOT RUN: Chromium is missing. On Debian: sudo apt install chromium")
    assert "firefox-esr" in firefox and "webkit2gtk-driver" in webkit
    assert machine.calls("sudo") == ["sudo -n true"] and machine.calls("apt-get") == []
    assert machine.downloads.asked


def test_in_ci_a_missing_browser_fails_the_run(machine):
    tests = ("tests/browser/test_accessibility.py", "tests/browser/test_other_browsers.py")
    run = machine.run(*tests, CI="true", THRICE_CHROMIUM="/nowhere/chrome")
    assert run.returncode == 1 and "skipped" not in run.stdout.splitlines()[-1], run.stdout
    for reason in ("THRICE_CHROMIUM is /nowhere/chrome", "Firefox is missing", "WebKit is missing"):
        assert reason in run.stdout
    assert not machine.downloads.asked


@pytest.mark.parametrize(("user_id", "sudo_calls"), [(0, 0), (1000, 3)], ids=["as root", "by sudo"])
def test_the_systems_chromium_is_installed_where_that_needs_no_password(machine, user_id, sudo_calls):
    machine.add("id", f"echo {user_id}")
    machine.add("sudo", '[ "$1" = -n ] && shift && exec "$@"')
    machine.sell_chromium()
    run = machine.run("-n0", "--setup-plan", NEEDS_A_BROWSER)
    assert run.returncode == 0 and "SETUP    M chromium" in run.stdout and "NOT RUN" not in run.stdout, run.stdout
    update, install = machine.calls("apt-get")
    assert update.endswith(" update") and install.endswith(" install -y chromium-headless-shell")
    assert len(machine.calls("sudo")) == sudo_calls and not machine.downloads.asked
