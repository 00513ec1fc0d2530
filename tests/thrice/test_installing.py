"""The Dockerfile's own steps, without a container. They build a wheel and install it, so this checks that too."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import pytest

from tests.postgres import free_port
from tests.proxies import running
from tests.server import wait_for

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.once


class Image:
    """Its paths are moved under `root`, and its port to a free one. Only root can become its user."""

    def __init__(self, root, python):
        self.port, self.folder, self.commands, self.user = free_port(), root, {}, {}
        passed = {name: value for name, value in os.environ.items() if not name.startswith(("THRICE", "DJANGO"))}
        self.environment = passed | {"PATH": f"{root}/bin:{os.defpath}", "PIP_COMPILE": "no"}
        (root / "bin").mkdir()
        (root / "bin/python").symlink_to(python)
        text = re.sub(r"(?<=[ =])(/opt/thrice|/src|/data)\b", rf"{root}\1", (ROOT / "Dockerfile").read_text())
        text = text.replace("8000", str(self.port))
        if os.geteuid():
            text = text.replace("10001", str(os.geteuid()), 1).replace("10001", str(os.getegid()), 1)
        for step, rest in re.findall(r"^([A-Z]+) (.*)", text, re.MULTILINE):
            self._take(step, rest)

    def _take(self, step, rest):
        match step:
            case "ENV":
                self.environment |= (
                    setting.split("=") for setting in rest.replace("$PATH", self.environment["PATH"]).split()
                )
            case "WORKDIR":
                self.folder = Path(rest)
                self.folder.mkdir(exist_ok=True)
            case "COPY" if rest == ". .":
                ignored = (ROOT / ".dockerignore").read_text().replace("**/", "").split()
                shutil.copytree(ROOT, self.folder, ignore=shutil.ignore_patterns(*ignored), dirs_exist_ok=True)
            case "COPY":
                source, target = rest.split()
                (self.folder / target).mkdir()
                shutil.copy(ROOT / source, self.folder / target)
            case "RUN":
                subprocess.run(rest, shell=True, check=True, cwd=self.folder, env=self.environment)
            case "USER" if os.geteuid() == 0:
                self.user = dict(zip(("user", "group"), map(int, rest.split(":")), strict=True))
            case "HEALTHCHECK" | "ENTRYPOINT" | "CMD":
                self.commands[step] = json.loads(rest[rest.index("[") :])
            case _:
                assert step in ("FROM", "USER", "VOLUME", "EXPOSE")


def test_the_images_steps_give_a_healthy_server_on_postgresql_outside_the_checkout(request, club):
    if not request.config.getoption("installs"):
        pytest.skip("needs --installs, and the internet")
    with TemporaryDirectory() as root:
        Path(root).chmod(0o755)
        # The image's user may not be able to read a Python in root's home.
        image = Image(Path(root), shutil.which("python3.11", path=os.defpath) or sys.executable)
        shutil.rmtree(f"{root}/src")
        given = image.environment | {"DATABASE_URL": club["DATABASE_URL"], "HOME": "/nonexistent"}
        within = {"env": given, "cwd": image.folder, **image.user}
        entry, health = image.commands["ENTRYPOINT"], image.commands["HEALTHCHECK"]
        assert subprocess.run(health, capture_output=True, **within).returncode
        serve = [word.replace("0.0.0.0", "127.0.0.1") for word in image.commands["CMD"]]
        with running([*entry, *serve], image.port, **within) as server:
            wait_for(lambda: subprocess.call(health, **within) == 0)
            demo = json.loads(subprocess.check_output([*entry, "demo", "--json", "--preset", "3d6"], **within))
            subprocess.run([*entry, "backup"], check=True, **within)
            with httpx.Client(base_url=f"http://127.0.0.1:{image.port}", trust_env=False) as client:
                loaded = re.findall('"(/static/.+?)"', client.get("/sign-in/").text + client.get("/api/v1/docs/").text)
                rules = re.findall('"(/rules/.*?)"', client.get("/rules/").text)
                client.headers["Authorization"] = f"Bearer {demo['tokens']['gm']}"
                paths = [*loaded, *rules, f"/api/v1/campaigns/{demo['campaigns']['3d6']}/rolls/"]
                assert len(paths) > 10 and {client.get(path).status_code for path in paths} == {200}
        assert server.returncode == 0
