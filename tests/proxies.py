"""Real reverse proxies in front of a test's server."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.server import wait_for

MANUAL = (Path(__file__).parents[1] / "docs/club.md").read_text(encoding="utf-8")


@dataclass
class Proxy:
    name: str
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"


def program(name):
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") or pytest.skip(f"needs {name}")


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(command, port, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            wait_for(lambda: process.poll() is not None or answers(port))
            assert process.poll() is None
            yield process
        finally:
            process.terminate()


@contextmanager
def nginx(folder, server, port, listen="", more=""):
    """Set up as the manual says."""
    block = re.search("```nginx\n(.*?)```", MANUAL, re.DOTALL)[1].replace(":8000", f":{server.port}")
    spools = " ".join(f"{use}_temp_path {folder};" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log off; {spools} server {{ listen 127.0.0.1:{port} {listen}; {more} {block} }} }}"
    )
    with running([program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"], port):
        yield Proxy(server.name, port)
