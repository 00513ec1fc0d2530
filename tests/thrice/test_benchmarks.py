import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.once
@pytest.mark.parametrize(
    ("part", "last_line"),
    [("live", "20 streams"), ("rolls", "by the page"), ("history", "first load"), ("stalls", "deleting")],
)
def test_the_benchmarks_run(part, last_line):
    command = [sys.executable, "-m", "benchmarks", "--tiny", "--database", "sqlite", "--only", part]
    printed = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True)
    assert last_line in printed.splitlines()[-1]
