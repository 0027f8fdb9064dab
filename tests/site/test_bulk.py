"""Pages written on several cores, or in some languages only."""

import errno
import os
import sys
from functools import partial
from unittest.mock import Mock

import psutil
import pytest

from ratingpages.lists.model import ListPlayer
from ratingpages.render.html import tag
from ratingpages.site import bulk, snapshot
from ratingpages.site.build import build
from ratingpages.site.context import Page, Place, Site, teller
from ratingpages.site.frame import Frame
from ratingpages.site.hosting import limits
from ratingpages.site.output import built_files
from ratingpages.site.settings import Settings
from ratingpages.text.language import language
from ratingpages.text.messages import InputError
from tests.site.federation import write_every_system
from tests.site.links import documents
from tests.site.owner import contents, fill

METHODS = ["fork", "spawn"] if sys.platform == "linux" else ["spawn"]


def write(out, count, look=lambda number: None, **settings):
    out.mkdir(exist_ok=True)
    site = Site(Settings(out, **settings), out)
    frame = Frame(lambda slots: "".join(slots.values()))

    def pages(number):
        look(number)
        place = Place(site, language("de"), f"lists/a/players/{number}/", noindex=number % 7 == 1)
        return [(frame, Page(place, f"Player {number}", "", tag("h1", number)))]

    bulk.write_bulk(site, [partial(pages, number) for number in range(count)])
    return site


def use_cores(monkeypatch, cores, method):
    monkeypatch.setattr(bulk, "cores", lambda: cores)
    monkeypatch.setattr(bulk, "start_method", lambda: method)
    monkeypatch.setitem(bulk._LEAST_JOBS_A_PROCESS, method, 1)


@pytest.mark.parametrize("method", METHODS)
def test_three_cores_write_what_one_does(tmp_path, monkeypatch, method):
    def on(cores):
        use_cores(monkeypatch, cores, method)
        pids = tmp_path / f"pids{cores}"
        pids.mkdir()
        site = write(tmp_path / str(cores), 31, lambda _: (pids / str(os.getpid())).touch())
        assert len(list(pids.iterdir())) == cores
        assert site.files() == {path: len(data) for path, data in contents(site.out).items()}
        return contents(site.out), site.addresses

    files, addresses = on(3)
    assert (files, addresses) == on(1)
    assert len([path for path in files if "players" in path]) == 31
    assert len(addresses) == 31 - 5


@pytest.mark.parametrize("method", METHODS)
def test_an_error_on_another_core_stops_the_build(tmp_path, monkeypatch, method):
    def fail(number):
        if number == 3:
            raise OSError(errno.ENOSPC, "full")

    use_cores(monkeypatch, 2, method)
    with pytest.raises(OSError, match=rf"Errno {errno.ENOSPC}"):
        write(tmp_path, 6, fail)


def test_a_process_that_is_killed_stops_the_build(tmp_path, monkeypatch):
    def die(number):
        if number == 3:
            os._exit(9)

    use_cores(monkeypatch, 2, METHODS[0])
    with pytest.raises(InputError, match="memory"):
        write(tmp_path, 6, die)


@pytest.mark.slow
def test_without_a_fork_a_site_of_every_system_has_the_same_bytes(tmp_path, monkeypatch):
    """Windows and macOS cannot fork, so there the lists travel to each new process."""
    folder = write_every_system(tmp_path / "folder")

    def on(cores):
        use_cores(monkeypatch, cores, "spawn")
        build(folder, tmp_path / str(cores), lambda news: None, preview=True)
        return contents(tmp_path / str(cores))

    files = on(2)
    assert files == on(1)
    assert built_files(tmp_path / "2") == {path for path in files if not path.startswith(".")}
    assert "cs/lists/uschess/editions/2026-10-01/index.html" in files


def test_a_long_chain_of_players_travels_whole():
    first = last = ListPlayer(None)
    for _ in range(5000):
        last.on_lists["next"] = ListPlayer(None)
        last = last.on_lists["next"]
    last.on_lists["next"], last.games = first, 7
    start = player = snapshot.unpacked(snapshot.packed(lambda: first))()
    for _ in range(5000):
        player = player.on_lists["next"]
    assert (player.games, player.on_lists["next"]) == (7, start)


@pytest.mark.parametrize(("free", "cores"), [(0.5, 1), (2.5, 3), (100, 4)])
def test_no_more_processes_start_than_memory_holds(monkeypatch, free, cores):
    size = psutil.Process().memory_info().rss
    monkeypatch.setattr(psutil, "virtual_memory", lambda: Mock(available=int(free * size)))
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(4), raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 4)
    assert bulk.cores() == cores


def test_a_language_without_players_pages_is_led_to_the_list_and_to_the_first_with(tmp_path):
    site = write(tmp_path, 1, detail_languages=("de", "zh"))
    page = documents(tmp_path)["de/lists/a/players/0/"]
    root = "../../../../../"
    assert {link["hreflang"]: link["href"] for link in page.all("link", rel="alternate")} == {
        "de": f"{root}de/lists/a/players/0/",
        "zh": f"{root}zh/lists/a/players/0/",
        "x-default": f"{root}de/lists/a/players/0/",
    }
    assert page.all("a", lang="pl")[0]["href"] == f"{root}pl/lists/a/"
    links = [Place(site, language(code), "").detail_link("x/") for code in ("en", "zh")]
    assert links == ["de/x/", "../zh/x/"]


@pytest.mark.parametrize(
    ("files", "megabytes", "hosts"),
    [
        (7, 799, []),
        (8, 1, ["Cloudflare"]),
        (1, 800, ["GitHub"]),
        (11, 1200, ["Cloudflare", "GitHub"]),
    ],
)
def test_a_site_that_nears_a_hosts_limit_says_so(tmp_path, monkeypatch, files, megabytes, hosts):
    monkeypatch.setattr(limits, "CLOUDFLARE_FILES", 10)
    fill(tmp_path, {f"a/{number}": "" for number in range(files)})
    os.truncate(tmp_path / "a" / "0", megabytes * 10**6)  # sparse, so it takes no room
    told = []
    limits.report(Site(Settings(tmp_path), tmp_path, teller(language("en"), told.append)))
    assert [line.split()[0] for line in told[1:-1]] == hosts
    if hosts:
        assert told[0].replace(",", "") == f"Files in the site: {files}. Size: {megabytes} MB."
        assert "detail_languages" in told[-1]
    else:
        assert told == []
