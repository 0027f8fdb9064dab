"""Real visits: the built site on a host that can be slow or bare, and Chromium with a profile."""

import gzip
import shutil
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.chromium import find_chromium
from tests.browser.serving import Handler, serve

CHECKOUT = Path(__file__).parents[2]
_CHUNK = 16_384


def mkdocs_build(project, out):
    command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", out]
    subprocess.run(command, cwd=project, check=True, capture_output=True)


@contextmanager
def project_site():
    """Yields the folder of the project's own site."""
    with TemporaryDirectory() as folder:
        mkdocs_build(CHECKOUT, folder)
        yield Path(folder)


@cache
def _gzipped(content):
    return gzip.compress(content)


@contextmanager
def host(folder, *, helpful=True, bits_a_second=None, round_trip=0.0, script_delay=0.0):
    """Yields the site's address, and a growing list of (time, file name, bytes sent).

    A helpful host compresses and lets browsers cache; the other kind sends no such header.
    """
    sent, line = [], threading.Lock()

    class Host(Handler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if not path.is_file():
                return self.send_error(404)
            body, kind = path.read_bytes(), self.guess_type(path)
            time.sleep(round_trip + script_delay * (path.suffix == ".js"))
            self.send_response(200)
            if helpful:
                self.send_header("Cache-Control", "max-age=600")
                if path.suffix not in (".bin", ".png", ".zip"):
                    self.send_header("Content-Encoding", "gzip")
                    body = _gzipped(body)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            sent.append((time.time(), path.name, len(body)))
            return self.pour(body) if bits_a_second else self.wfile.write(body)

        def pour(self, body):
            """All connections share one line."""
            nonlocal free_at
            for start in range(0, len(body), _CHUNK):
                chunk = body[start : start + _CHUNK]
                with line:
                    now = time.monotonic()
                    due = free_at = max(free_at, now - 0.005) + len(chunk) * 8 / bits_a_second
                time.sleep(max(0, due - now))
                self.wfile.write(chunk)

    free_at = 0.0
    with serve(folder, handler=Host) as url:
        yield url, sent


@contextmanager
def chromium():
    """Yields `launch(keep_profile=False)`, a context manager for a page in a browser of its own."""
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        profile = Path(folder, "profile")

        @contextmanager
        def launch(*, keep_profile=False, **options):
            if not keep_profile:
                shutil.rmtree(profile, ignore_errors=True)
            context = playwright.chromium.launch_persistent_context(
                profile, executable_path=find_chromium(playwright), **options
            )
            try:
                context.set_default_timeout(120_000)
                page = context.pages[0]
                page.wait_for_timeout(3000)  # the browser's own start-up is no part of a visit
                yield page
            finally:
                context.close()

        yield launch
