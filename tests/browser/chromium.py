"""Finds Chromium or Chrome. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium(playwright):
    """The program in $CHROMIUM, else an installed browser, else Playwright's own; or None."""
    candidates = (os.environ.get("CHROMIUM"), *NAMES, playwright.chromium.executable_path)
    return next(filter(None, (shutil.which(name) for name in candidates if name)), None)


def install():
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        command = ["apt-get", "install", "-y", "-qq", "chromium", "fonts-noto-cjk"]
        subprocess.run(command, check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
    if not installed():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


def installed():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
    # Ubuntu's chromium-browser may be a stub that only asks for a snap.
    return path is not None and (
        os.name == "nt"
        or subprocess.run([path, "--version"], capture_output=True, check=False).returncode == 0
    )


if __name__ == "__main__" and not installed():
    install()
    if not installed():
        sys.exit("Could not install Chromium. Install it or Chrome, or set CHROMIUM to its path.")
