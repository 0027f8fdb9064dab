"""Pages written on several cores, or in some languages only."""

import errno
import os
import sys

import pytest

from ratingpages.render.html import tag
from ratingpages.site import bulk
from ratingpages.site.context import Page, Place, Site, teller
from ratingpages.site.frame import Frame
from ratingpages.site.hosting import limits
from ratingpages.site.settings import Settings
from ratingpages.text.language import language
from tests.site.links import documents
from tests.site.owner import contents, fill

forks = pytest.mark.skipif(sys.platform != "linux", reason="other systems use one core")


def write(out, count, look=lambda number: None, **settings):
    site = Site(Settings(out, **settings), out)

    frame = Frame(lambda slots: "".join(slots.values()))

    def pages(number):
        look(number)
        place = Place(site, language("de"), f"lists/a/players/{number}/", noindex=number % 7 == 1)
        return [(frame, Page(place, f"Player {number}", "", tag("h1", number)))]

    bulk.write_bulk(site, pages, range(count))
    return site


@forks
def test_three_cores_write_what_one_does(tmp_path, monkeypatch):
    def on(cores):
        monkeypatch.setattr(bulk, "cores", lambda: cores)
        pids = tmp_path / f"pids{cores}"
        pids.mkdir()
        site = write(tmp_path / str(cores), 301, lambda _: (pids / str(os.getpid())).touch())
        assert len(list(pids.iterdir())) == cores
        return contents(site.out), site.addresses

    files, addresses = on(3)
    assert (files, addresses) == on(1)
    assert len([path for path in files if "players" in path]) == 301
    assert len(addresses) == 301 - 43


@forks
def test_an_error_on_another_core_stops_the_build(tmp_path, monkeypatch):
    def fail(number):
        if number == 151:
            raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(bulk, "cores", lambda: 2)
    with pytest.raises(OSError, match=rf"Errno {errno.ENOSPC}"):
        write(tmp_path, 200, fail)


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
