"""`python -m tests.keep_a_release NAME` keeps what this checkout offers and writes, in tests/samples/releases.

The files are written from the newest kept backup, so `python -m tests.keep_a_backup NAME` comes first.
"""

import json
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from tests.server import Demo, Server, new_home, thrice

SAMPLES = Path(__file__).parent / "samples"


def keep_files(demo, preset, folder):
    character = demo.character("player")["id"]
    paths = {f"character-{preset}.json": f"characters/{character}/file/"}
    paths |= {f"history-{preset}.{ending}": f"history/file/{ending}/" for ending in ("csv", "json")}
    if preset == "3d6":
        paths |= {f"library.{ending}": f"library/file/{ending}/" for ending in ("yaml", "json")}
        paths["campaign-3d6.json"] = "file/"
    with demo.api("gm") as api:
        for name, path in paths.items():
            (folder / name).write_bytes(api.get(path).raise_for_status().content)


def main(name):
    folder, backup = SAMPLES / "releases" / name, max((SAMPLES / "backups").glob("*.zip"))
    folder.mkdir(parents=True)
    known = json.loads(backup.with_suffix(".json").read_text(encoding="utf-8"))
    with TemporaryDirectory() as scratch, new_home(Path(scratch)) as environment:
        thrice(environment, "restore", str(backup)).check_returncode()
        with Server(environment) as server:
            for preset in known["campaigns"]:
                keep_files(Demo(server, known, preset), preset, folder)
            document = Demo(server, known).call("gm", "GET", f"{server.url}/api/v1/schema/")
    (folder / "openapi.json").write_text(json.dumps(document) + "\n", encoding="utf-8")

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from tests.promises.surface import surface

    kept = surface() | {"backup": backup.name}
    (folder / "surface.json").write_text(json.dumps(kept, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
