"""Makes .venv and installs into it. This runs on whatever Python the machine has, so it uses nothing else."""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)
NEWEST = (3, 15)
"""The newest Python that Thrice is tested on."""

_NOT_WRITABLE = "Thrice may not write to its folder. Move it into your home folder, and try again."
# What pip's output holds, and what to do then. The first that fits wins: with no network, pip also finds no version.
_CAUSES = [
    (r"No space left|not enough space|Disk quota", "The disk is full. Free 300 MB, and try again."),
    (
        r"Long Path|WinError 206",
        "The folder's path is too long for Windows. Move it somewhere such as C:\\Thrice, and try again.",
    ),
    (r"Permission denied|Access is denied|Read-only file system", _NOT_WRITABLE),
    (
        r"CERTIFICATE_VERIFY_FAILED",
        "The connection could not be trusted. Check this computer's date, sign in to the Wi-Fi or use another network.",
    ),
    (
        r"NewConnectionError|ConnectTimeout|ReadTimeout|ProxyError|NameResolution|Connection (reset|broken|refused)",
        "The packages could not be fetched. Check the internet connection, and try again.",
    ),
    (
        r"Failed (building|to build)|subprocess-exited-with-error|No matching distribution",
        "A package is not made for this Python on this kind of computer. Install the 64-bit Python "
        f"{NEWEST[0]}.{NEWEST[1]} from https://www.python.org/downloads/, delete the folder .venv, and try again.",
    ),
]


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
        ran = subprocess.run(pip + arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
        if ran.returncode:
            sys.exit(f"{ran.stdout}\nThe installation failed. {why_it_failed(ran.stdout)}")
    stamp.write_text(wanted)


def why_it_failed(output: str) -> str:
    for signs, advice in _CAUSES:
        if re.search(signs, output, re.IGNORECASE):
            return advice
    return "The lines above say why."


def become(*arguments: str) -> None:
    """Run the environment's Python in place of this process."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no true exec. Ctrl-C reaches both processes, and this one waits while the other stops in good order.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _works(python: "Path | str", code: str) -> bool:
    try:
        return subprocess.call([str(python), "-c", code], stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False


def _make_venv() -> None:
    if not os.access(ROOT, os.W_OK):
        sys.exit(_NOT_WRITABLE)
    candidates = [sys.executable] + [f"python3.{minor}" for minor in range(NEWEST[1], OLDEST[1] - 1, -1)]
    python = next((c for c in candidates if _works(c, f"import sys; sys.exit(sys.version_info < {OLDEST})")), None)
    if python is None:
        sys.exit("Thrice needs Python 3.11 or newer. Get it from https://www.python.org/downloads/ and try again.")
    if subprocess.call([python, "-m", "venv", "--clear", str(VENV)]):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python could not make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv")
