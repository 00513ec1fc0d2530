"""`python -m tests.keep_a_backup NAME` adds a backup of the demo to tests/samples/backups, and how it must read."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.server import Demo, Server, new_home, thrice

if __name__ == "__main__":
    backup = Path(__file__).parent / f"samples/backups/{sys.argv[1]}.zip"
    with TemporaryDirectory() as folder, new_home(Path(folder)) as environment, Server(environment) as server:
        known = json.loads(
            subprocess.check_output([sys.executable, "-m", "tests.demo_maker"], input=b"\n", env=environment)
        )
        known["answers"] = {
            preset: {
                path: Demo(server, known, preset).call("gm", "GET", path)["results"] for path in ("characters/", "log/")
            }
            for preset in known["campaigns"]
        }
        thrice(environment, "backup", str(backup)).check_returncode()
    backup.with_suffix(".json").write_text(json.dumps(known) + "\n", encoding="utf-8")
