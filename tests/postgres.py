"""A PostgreSQL of one's own, to stop and start at will."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path


def programs():
    """The folder of PostgreSQL's server, or None if there is none."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda binaries: float(binaries.parts[-3]))
    found = shutil.which("initdb") or next(reversed(debian), None)
    return Path(found).parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Cluster:
    """With the settings that it is installed with, so every commit is synced."""

    def __init__(self, within=None):
        self.folder, self.port = Path(tempfile.mkdtemp(prefix="thrice-postgres-", dir=within)), free_port()
        self.user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        self.url = f"postgres://thrice@127.0.0.1:{self.port}/postgres"

    def __enter__(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "-U", "thrice", "-A", "trust", "-E", "UTF8", "--locale=C.UTF-8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1"
        self._run("pg_ctl", "-l", os.devnull, "-w", "-o", options, "start")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "-m", mode, "stop")

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self.folder, *arguments]
        subprocess.run(command, user=self.user, cwd="/", check=True, stdout=subprocess.DEVNULL)
