import subprocess
import sys
from pathlib import Path

import pytest

from tests.server import with_a_migrated_database

ROOT = Path(__file__).parents[2]


@pytest.mark.once
@pytest.mark.parametrize(
    ("part", "last_line"),
    [
        ("costs", "the journal"),
        ("live", "20 streams"),
        ("rolls", "by the page"),
        ("history", "first load"),
        ("stalls", "deleting"),
    ],
)
def test_the_benchmarks_run(part, last_line):
    if part == "costs" and not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    options = ["--tiny", "--database", "sqlite", "--only", part, "--beside", "HEAD"]
    command = [sys.executable, "-m", "benchmarks", *options]
    printed = subprocess.check_output(command, cwd=ROOT, env=with_a_migrated_database(), text=True)
    assert last_line in printed.splitlines()[-1]
