"""Finds the browser that most of the tests use."""

import os
import shutil
from functools import cache

from playwright.sync_api import Error, sync_playwright

NAMES = (
    "chromium-headless-shell",  # It opens a page in a fraction of the time.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def chosen():
    return os.environ.get("THRICE_CHROMIUM")


def installed():
    names = [chosen()] if chosen() else NAMES
    return next(filter(None, map(shutil.which, names)), None)


@cache
def works():
    if chosen() or installed():
        return installed() is not None
    # Playwright's own may have been downloaded, and yet lack the system's libraries.
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch().close()
        except Error:
            return False
    return True


def how_to_get_it():
    if chosen():
        return f"THRICE_CHROMIUM is {chosen()}, which is not a program. Correct it, or unset it."
    return "On Debian: sudo apt install chromium-headless-shell. Or set THRICE_CHROMIUM to the path of a Chrome."
