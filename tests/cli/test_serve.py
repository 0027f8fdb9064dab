import re
import socket
import subprocess
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from ratingpages.cli import main
from tests.site.owner import COMMAND, GAMES, LIST, fill


def get(url):
    with build_opener(ProxyHandler({})).open(url, timeout=60) as response:
        return response.read().decode()


def wait_for(process, text):
    return next(line for line in process.stdout if text in line)


def test_it_follows_changes_and_outlives_a_mistake(tmp_path):
    fill(tmp_path, LIST | {"ratingpages.toml": 'languages = ["en"]\nsystems = ["xiangqi"]'})
    with subprocess.Popen(
        [*COMMAND, "serve", tmp_path, "--port", "0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        try:
            url = re.search(r"http://\S+", wait_for(process, "Serving at"))[0]
            assert "Bo Berg" in get(url + "lists/club/")
            with pytest.raises(HTTPError) as missing:
                get(url + "no/such/page/")
            assert b"Page not found" in missing.value.read()

            fill(tmp_path, {"lists/club/results/spring.csv": "?"})
            wait_for(process, "The last good site stays up")
            assert "Bo Berg" in get(url + "lists/club/")

            fill(tmp_path, {"lists/club/results/spring.csv": GAMES.replace("Bo Berg", "Cy Cox")})
            wait_for(process, "built again")
            assert "Cy Cox" in get(url + "lists/club/")
        finally:
            process.terminate()
    assert not (tmp_path / "site").exists()


def test_a_port_in_use_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", str(tmp_path), "--port", str(port)]) == 2
    assert f"Port {port} cannot be used" in capsys.readouterr().err
