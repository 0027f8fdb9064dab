"""The engine of every browser on an iPhone: WebKitGTK, through its own WebDriver."""

import json
import os
import signal
import socket
import subprocess
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.browser.visiting import LINK
from tests.site.owner import GAMES
from tests.system.waiting import wait_for


class WebDriver:
    def __init__(self, port):
        self.url = f"http://127.0.0.1:{port}/"
        wait_for(lambda: self("status", "GET"))
        # With no options, the driver starts the MiniBrowser that came with it.
        self.url += f"session/{self('session', capabilities={})['sessionId']}/"

    def __call__(self, command, method="POST", **parameters):
        body = json.dumps(parameters).encode() if method == "POST" else None
        request = Request((self.url + command).rstrip("/"), body, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=120) as response:
            return json.load(response)["value"]

    def value_of(self, expression):
        return self("execute/sync", script=f"return {expression}", args=[])

    def type(self, selector, text):
        [element] = self("element", using="css selector", value=selector).values()
        self(f"element/{element}/value", text=text)

    def shown(self, selector):
        """The text of each visible match."""
        visible = f"[...document.querySelectorAll('{selector}')].filter((e) => e.offsetHeight)"
        return self.value_of(f"{visible}.map((e) => e.innerText)")


@pytest.fixture(scope="module")
def webkit(program, tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [program("xvfb-run"), "-a", program("WebKitWebDriver"), f"--port={port}"]
    environment = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
    environment["HOME"] = str(tmp_path_factory.mktemp("home"))
    options = {"env": environment, "start_new_session": True}
    with subprocess.Popen([*command, "--host=127.0.0.1"], **options) as process:
        try:
            yield WebDriver(port)
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def test_a_calculation_on_the_first_visit_and_on_the_next(webkit, site_url):
    new_rating = "document.querySelector('output[name=new_rating]')?.dataset.value"
    unpacked = f"caches.open('ratingpages-unpacked {site_url}').then((cache) => cache.keys())"
    for lang in ("pl/", "zh/"):
        webkit("url", url=site_url + lang + LINK)
        assert wait_for(lambda: webkit.value_of(new_rating) == "1813")
        webkit.value_of("document.querySelector('input[name=rating]').value = ''")
        webkit.type("input[name=rating]", "1900")
        assert wait_for(lambda: webkit.value_of(new_rating) == "1910")
        assert wait_for(lambda: webkit.value_of(f"{unpacked}.then((keys) => keys.length >= 5)"))
        assert wait_for(lambda: webkit.value_of("Boolean(navigator.serviceWorker.controller)"))


def test_a_tournament_file(webkit, site_url, tmp_path):
    file = tmp_path / "games.csv"
    file.write_bytes(GAMES.replace("Anna Alt", "Jörg Müßig").encode("cp1252"))
    webkit("url", url=site_url + "de/tournament/")
    webkit.type("input[type=file]", str(file))
    assert wait_for(lambda: "Jörg Müßig" in "".join(webkit.shown(".tournament tbody tr")))


def test_a_lists_filter(webkit, site_url):
    rows = "table tbody tr a"
    webkit("url", url=site_url + "lists/example/")
    everyone = webkit.shown(rows)
    webkit.type(".list-filter input", "lucja")
    assert wait_for(lambda: 0 < len(webkit.shown(rows)) < len(everyone))
    assert any("Łucja" in name for name in webkit.shown(rows))


def test_the_search(webkit, site_url):
    webkit("url", url=site_url + "pl/search/")
    webkit.type("#query", "wspolczynnik")
    assert wait_for(lambda: "spółczynnik" in "".join(webkit.shown(".hits a")))
