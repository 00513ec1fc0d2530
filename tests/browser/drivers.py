"""The system's Firefox and WebKit, by Selenium. Each driver is given by its path, so Selenium fetches nothing."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.browser.missing import stop_for_lack_of


def environment_in(home):
    """With no proxy, and none of the user's own settings."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}


@contextmanager
def firefox(home, server_name):
    browser, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (browser and driver):
        stop_for_lack_of("Firefox", "On Debian: sudo apt install firefox-esr, and put Mozilla's geckodriver on PATH.")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    options.set_preference("network.proxy.type", 0)
    options.set_preference("network.dns.localDomains", server_name)
    options.set_preference("network.dns.disabled", True)  # So that it finds no name but that one.
    with webdriver.Firefox(options, webdriver.FirefoxService(driver, env=environment_in(home))) as running:
        yield running


@contextmanager
def virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(home, server_name):
    driver = shutil.which("WebKitWebDriver")
    if not (driver and shutil.which("Xvfb")):
        stop_for_lack_of("WebKit", "On Debian: sudo apt install webkit2gtk-driver xvfb")
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(driver, env=environment_in(home) | {"DISPLAY": display})
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as running:
            yield running
