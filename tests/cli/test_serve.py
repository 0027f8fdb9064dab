import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from itertools import takewhile
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from ratingpages.cli import main
from tests.site.owner import COMMAND, GAMES, LIST, copy_checkout, fill

SMALL_SITE = LIST | {"ratingpages.toml": 'languages = ["en"]\nsystems = ["xiangqi"]'}
CORRECTION = {"lists/club/results/spring.csv": GAMES.replace("Bo Berg", "Cy Cox")}


def get(url):
    with build_opener(ProxyHandler({})).open(url, timeout=60) as response:
        return response.read().decode()


def wait_for(process, text):
    return next(line for line in process.stdout if text in line)


@contextmanager
def running(*command, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.mark.slow
def test_it_follows_changes_and_outlives_a_mistake(tmp_path):
    with running(*COMMAND, "serve", fill(tmp_path, SMALL_SITE), "--port", "0") as process:
        url = re.search(r"http://\S+", wait_for(process, "Serving at"))[0]
        assert "Bo Berg" in get(url + "lists/club/")
        with pytest.raises(HTTPError) as missing:
            get(url + "no/such/page/")
        assert b"Page not found" in missing.value.read()

        fill(tmp_path, {"lists/club/results/spring.csv": "?"})
        wait_for(process, "The last good site stays up")
        assert "Bo Berg" in get(url + "lists/club/")

        fill(tmp_path, CORRECTION)
        wait_for(process, "built again")
        assert "Cy Cox" in get(url + "lists/club/")

        fill(tmp_path, {"pages/about.md": "# Made later"})
        lines = iter(process.stdout.readline, "")
        assert not any("first" in line for line in takewhile(lambda x: "again" not in x, lines))
        assert "Made later" in get(url + "pages/about/")
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_plain_mkdocs_serve_follows_the_lists_too(tmp_path):
    environment = copy_checkout(fill(tmp_path, SMALL_SITE))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = (sys.executable, "-m", "mkdocs", "serve", "-a", address)
    with running(*command, cwd=tmp_path, env=environment) as process:
        wait_for(process, "Serving on")
        assert f'rel="canonical" href="http://{address}/"' in get(f"http://{address}/")
        fill(tmp_path, CORRECTION)
        wait_for(process, "Reloading browsers")
        assert "Cy Cox" in get(f"http://{address}/lists/club/")


def test_a_port_in_use_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", str(tmp_path), "--port", str(port)]) == 2
    assert f"Port {port} cannot be used" in capsys.readouterr().err
