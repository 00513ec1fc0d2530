import subprocess
import sys
from pathlib import Path

import pytest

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
    printed = subprocess.check_output([sys.executable, "-m", "benchmarks", *options], cwd=ROOT, text=True)
    assert last_line in printed.splitlines()[-1]
