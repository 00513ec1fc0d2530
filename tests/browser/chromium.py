"""Finds a browser for the tests. Run as a program, it fetches Playwright's own if the machine has none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium-headless-shell",  # It opens a page in a fraction of the time.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def installed():
    names = [os.environ["THRICE_CHROMIUM"]] if os.environ.get("THRICE_CHROMIUM") else NAMES
    return next(filter(None, map(shutil.which, names)), None)


if __name__ == "__main__" and not installed():
    with sync_playwright() as playwright:
        fetched = Path(playwright.chromium.executable_path).exists()
    sys.exit(0 if fetched else subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
