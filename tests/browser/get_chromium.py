"""What `scripts/test` runs first: if there is no Chromium, it installs the system's, or else downloads Playwright's."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress

import psutil

from tests.browser.chromium import chosen, installed, works

PACKAGE = "chromium-headless-shell"
SILENT_DOWNLOAD_MS = 5000
WHOLE_DOWNLOAD_SECONDS = 180


def succeeds(*command):
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) == 0


def install_with_apt():
    """Only where that needs no password."""
    if not shutil.which("apt-get"):
        return
    is_root = subprocess.check_output(["id", "-u"], text=True).strip() == "0"
    if not (is_root or (shutil.which("sudo") and succeeds("sudo", "-n", "true"))):
        return
    print(f"The browser tests need Chromium. Installing {PACKAGE} with apt.", file=sys.stderr)
    as_root = [] if is_root else ["sudo", "-n"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=60"]
    succeeds(*apt, "update")  # One source that is down fails this, though the others may have the package.
    succeeds(*apt, "install", "-y", PACKAGE)


def download():
    print("The browser tests need Chromium. Trying to download Playwright's.", file=sys.stderr)
    command = [sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]
    environment = {"PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT": str(SILENT_DOWNLOAD_MS), **os.environ}
    process = psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        failed = process.wait(WHOLE_DOWNLOAD_SECONDS) != 0
    except psutil.TimeoutExpired:
        failed = True
        for part in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                part.kill()
    if failed:
        print("The download failed. Going on without it.", file=sys.stderr)


if __name__ == "__main__" and not chosen() and not works():
    install_with_apt()
    if not installed():
        download()
