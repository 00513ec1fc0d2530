import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.mark.once
def test_a_game_is_added_by_one_folder_and_one_line():
    """The games are read as a process starts, so the toy is played in one of its own."""
    command = [sys.executable, "-m", "pytest", "-q", "--ds", "tests.games.toy_settings", HERE / "toy_evening.py"]
    ran = subprocess.run(command, env=os.environ | {"DATABASE_URL": ""}, capture_output=True, text=True)
    assert ran.returncode == 0 and "4 passed" in ran.stdout, ran.stdout
