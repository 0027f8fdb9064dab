"""A calculation in the system's Firefox, driven through its built-in Marionette server."""

import json
import socket
import subprocess

import pytest

from tests.browser.visiting import LINK
from tests.system.waiting import wait_for

PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True}


class Marionette:
    """A message is its length, a colon, and JSON."""

    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self.receive()
        self("NewSession")

    def receive(self):
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        return json.loads(self.stream.read(int(length)))

    def __call__(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%b" % (len(message), message))
        self.stream.flush()
        _, _, error, answer = self.receive()
        assert error is None
        return answer.get("value")


@pytest.fixture
def firefox(tmp_path, program):
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items())
    (tmp_path / "user.js").write_text("".join(lines))
    path = program("firefox", "firefox-esr")
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(command) as process:
        try:
            port = int(wait_for((tmp_path / "MarionetteActivePort").read_text))
            with socket.create_connection(("127.0.0.1", port), timeout=120) as connection:
                yield Marionette(connection)
        finally:
            process.terminate()


def test_a_calculation(firefox, site_url):
    def value_of(expression):
        return firefox("ExecuteScript", script=f"return {expression}", args=[])

    new_rating = "document.querySelector('output[name=new_rating]')?.dataset.value"
    firefox("Navigate", url=site_url + "pl/" + LINK)
    assert wait_for(lambda: value_of(new_rating) == "1813")
    [field] = firefox("FindElement", using="css selector", value="input[name=rating]").values()
    firefox("ElementClear", id=field)
    firefox("ElementSendKeys", id=field, text="1900")
    assert wait_for(lambda: value_of(new_rating) == "1910")
    assert wait_for(lambda: value_of("navigator.serviceWorker.controller?.state") == "activated")
