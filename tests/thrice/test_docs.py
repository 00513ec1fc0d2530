import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from django.utils.text import slugify

ROOT = Path(__file__).parents[2]
API = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(f"```{language}\n(.*?)```", API, re.DOTALL)


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("sh")), reason="needs curl and a shell")
def test_the_manuals_roll_works(server):
    demo = server.demo()
    names = {"THRICE": server.url, "TOKEN": demo.printed["tokens"]["player"], "CAMPAIGN": demo.id, "no_proxy": "*"}
    environment = server.environment | names | {"CHARACTER": demo.character("player")["id"]}
    roll = json.loads(subprocess.run(["sh", "-c", examples("sh")[0]], env=environment, capture_output=True).stdout)
    assert [modifier["value"] for modifier in roll["modifiers"]] == [2, -1]


def test_the_manuals_skill_and_move_are_stored_as_written(table):
    for path, written in zip(("skills/", "moves/"), map(json.loads, examples("json")), strict=True):
        assert table.gm.api("POST", path, written).json().items() >= written.items()


@pytest.mark.parametrize("page", [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")], ids=lambda page: page.name)
def test_every_file_that_the_manual_names_is_there(page):
    text = page.read_text(encoding="utf-8")
    linked = [page.parent / target for target in re.findall(r"\]\(([\w./]+)(?:#[\w-]+)?\)", text)]
    named = [ROOT / path for path in re.findall(r"`(\w+/[\w/]+\.(?:py|js))`", text) if not path.startswith("dist/")]
    assert [path for path in linked + named if not path.exists()] == []
    for target, anchor in re.findall(r"\]\(([\w./-]+\.md)#([\w-]+)\)", text):
        headings = re.findall(r"(?m)^#+ (.*)", (page.parent / target).read_text(encoding="utf-8"))
        assert anchor in map(slugify, headings), target
