"""Makes .venv and installs into it. This runs on whatever Python the machine has, so it uses nothing else."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)


def prepare(requirements: str) -> None:
    """Install requirements/NAME.txt and Thrice, unless that is done already: a later start needs no internet."""
    pins = ROOT / "requirements" / f"{requirements}.txt"
    wanted = hashlib.sha256(pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-{requirements}"
    if not _works(PYTHON, "import pip"):
        _make_venv()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing what Thrice needs. This takes a minute, and needs the internet this once.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for arguments in (["-r", str(pins)], ["--no-deps", "-e", str(ROOT)]):
        if subprocess.call(pip + arguments, stdout=sys.stderr):
            sys.exit("The installation failed; the lines above say why. Check the internet connection and try again.")
    stamp.write_text(wanted)


def become(*arguments: str) -> None:
    """Run the environment's Python in place of this process."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    try:  # Windows has no true exec.
        sys.exit(subprocess.call(command))
    except KeyboardInterrupt:
        sys.exit(0)


def _works(python: "Path | str", code: str) -> bool:
    try:
        return subprocess.call([str(python), "-c", code], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def _make_venv() -> None:
    candidates = [sys.executable] + [f"python3.{minor}" for minor in range(15, OLDEST[1] - 1, -1)]
    python = next((c for c in candidates if _works(c, f"import sys; sys.exit(sys.version_info < {OLDEST})")), None)
    if python is None:
        sys.exit("Thrice needs Python 3.11 or newer. Get it from https://www.python.org/downloads/ and try again.")
    if subprocess.call([python, "-m", "venv", "--clear", str(VENV)]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")
