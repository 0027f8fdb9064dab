from urllib.parse import urljoin
from uuid import NAMESPACE_URL, uuid5
from xml.etree import ElementTree

import pytest

from ratingpages.cli import main
from ratingpages.site.build import build as build_in_process
from ratingpages.site.context import teller
from ratingpages.site.hosting import limits
from ratingpages.text.language import language
from tests.lists.folders import games, write
from tests.lists.generating import write_large
from tests.site.links import broken_links
from tests.site.owner import build, contents, fill, run

SETTINGS = 'editions = "monthly"\nmin_games = 1\n'
RESULTS = games("2026-03-10,<b>Cup</b> & Co,1,Ann,<i>Bo,1-0")
APRIL = "lists/club/editions/2026-04-01/"
ATOM = {"": "http://www.w3.org/2005/Atom"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """April is frozen, and then an earlier result arrives."""
    folder = write(tmp_path_factory.mktemp("editions"), RESULTS, SETTINGS, as_of="2026-04-20")
    assert main(["freeze", str(folder)]) == 0
    write(folder, {"late.csv": games("2026-03-01,Early,1,Ann,Cy,1-0")}, SETTINGS)
    site = 'languages = ["en", "de"]\nsystems = ["xiangqi"]\nurl = "https://example.org/r/"'
    build(fill(folder, {"ratingpages.toml": site}))
    return folder


def test_a_frozen_edition_keeps_its_figure_and_notes_the_new_one(folder):
    site = folder / "site"
    page = (site / APRIL / "index.html").read_text("utf-8")
    assert "1510 <small>recomputed: 1520</small>" in page
    assert "&lt;i&gt;Bo" in page
    assert "would also list: “Cy”" in page
    assert page.count("Cy") == 1
    assert 'href="editions/2026-06-01/"' in (site / "de/lists/club/index.html").read_text("utf-8")
    frozen = folder / "lists/club/editions/2026-04-01.csv"
    assert (site / APRIL / "list.csv").read_bytes() == frozen.read_bytes()
    assert [link for link in broken_links(site) if link[0] != "404.html"] == []


def test_the_feed_has_events_and_editions_newest_first(folder):
    entries = ElementTree.parse(folder / "site/de/lists/club/feed.xml").findall("entry", ATOM)
    titles = [entry.findtext("title", namespaces=ATOM) for entry in entries]
    assert titles[2:] == ["Ausgabe vom 1. April 2026", "<b>Cup</b> & Co", "Early"]
    assert entries[2].find("link", ATOM).get("href") == f"https://example.org/r/de/{APRIL}"
    assert len({entry.findtext("id", namespaces=ATOM) for entry in entries}) == 5


def test_after_a_damaged_edition_the_old_site_stays(folder):
    before, damaged = contents(folder / "site"), folder / "lists/club/editions/2026-05-01.csv"
    damaged.write_text("rank,name\n1,Ann")
    done = run("build", folder)
    damaged.unlink()
    assert (done.returncode, "editions/2026-05-01.csv" in done.stderr) == (2, True)
    assert contents(folder / "site") == before


@pytest.mark.slow
@pytest.mark.parametrize("url", ["https://example.org/r/", ""])
def test_a_language_without_events_pages_links_its_feed_to_another(tmp_path, url):
    settings = 'languages = ["en", "de"]\ndetail_languages = ["en"]\nsystems = []\n'
    settings += f'url = "{url}"' if url else ""
    site = build(fill(write(tmp_path, RESULTS, SETTINGS), {"ratingpages.toml": settings}))
    feed, root = "de/lists/club/feed.xml", url or "https://example.org/"
    for link in ElementTree.parse(site / feed).findall("entry/link", ATOM):
        path = urljoin(root + feed, link.get("href")).removeprefix(root)
        assert (site / path / "index.html").is_file()
        assert path.startswith("de/") == ("/editions/" in path)


def feed_ids(folder):
    feed = ElementTree.parse(folder / "site/lists/club/feed.xml")
    return {element.text for element in feed.iterfind(".//id", ATOM)}


@pytest.mark.slow
def test_a_build_freezes_what_it_publishes_and_the_feed_keeps_its_ids(tmp_path):
    site = 'languages = ["en"]\nsystems = []\n'
    results = RESULTS + "2026-03-10,Open,2,Ann,Cy,1-0\n"
    folder = fill(write(tmp_path / "a", results, SETTINGS), {"ratingpages.toml": site})
    sources = contents(folder)
    assert main(["check", str(folder)]) == 0
    assert contents(folder) == sources

    assert "The edition of 1 June 2026 is now frozen" in run("build", folder).stderr
    assert [path.name for path in folder.glob("lists/club/editions/*")] == ["2026-06-01.csv"]
    first, ids = contents(folder / "site"), feed_ids(folder)
    assert b"is frozen" in first["lists/club/editions/2026-06-01/index.html"]
    assert b"is reconstructed" in first[APRIL + "index.html"]
    assert contents(build(folder)) == first

    write(folder, {"late.csv": games("2026-05-01,Late,1,Cy,Ann,1-0")}, SETTINGS)
    build(fill(folder, {"ratingpages.toml": site + 'name = "New"'}), "--url", "https://a.test/")
    download = "lists/club/editions/2026-06-01/list.csv"
    assert (folder / "site" / download).read_bytes() == first[download]
    assert "<small>correction +11</small>" in (folder / "site/lists/club/index.html").read_text(
        "utf-8"
    )
    assert len(feed_ids(folder) - ids) == len(feed_ids(folder)) - len(ids) == 1

    other = write(tmp_path / "b", results.replace("Cy", "Di"), SETTINGS)
    build(fill(other, {"ratingpages.toml": site}))
    assert feed_ids(other).isdisjoint(ids)


@pytest.mark.slow
def test_a_build_that_fails_at_its_last_step_freezes_nothing(tmp_path):
    folder = fill(
        write(tmp_path, RESULTS), {"ratingpages.toml": 'languages = ["en"]\nsystems = []'}
    )
    fill(build(folder), {"sitemap.xml": "mine"})
    assert (
        run("build", write(folder, RESULTS, SETTINGS), "--url", "https://a.test/").returncode == 2
    )
    assert list(folder.glob("lists/club/editions/*")) == []


@pytest.mark.slow
def test_a_stored_feed_id_and_record_are_read_and_a_preview_writes_nothing(tmp_path):
    """Keepers have stored such files, so these texts never change."""
    stored = {
        "ratingpages.toml": 'languages = ["en"]\nsystems = []',
        "lists/club/feed-id.txt": "abc\r\n",
        "published.txt": "# A comment\r\nlists/old/a%20b.csv\r\nlists/../../outside.csv\r\n",
    }
    folder = fill(write(tmp_path / "club", RESULTS, SETTINGS), stored)
    before = contents(folder)
    build_in_process(folder, tmp_path / "preview", lambda news: None, preview=True)
    assert contents(folder) == before
    assert (build(folder) / "lists/old/a b.csv").read_bytes() == b""
    assert list(tmp_path.rglob("outside.csv")) == []
    assert uuid5(NAMESPACE_URL, "abc/club/en/").urn in feed_ids(folder)


def test_only_the_latest_editions_have_json_and_a_large_site_names_the_setting(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(limits, "GITHUB_MEGABYTES", 1)
    fill(tmp_path, {"ratingpages.toml": 'languages = ["de"]\nsystems = []'})
    for name, setting in (("all", ""), ("two", "json_editions = 2"), ("none", "json_editions = 0")):
        write(tmp_path, RESULTS, SETTINGS + setting, name=name, as_of="2027-04-02")
    told, site = [], tmp_path / "site"
    build_in_process(tmp_path, site, teller(language("en"), told.append))

    def days(name, file):
        return sorted(path.parent.name for path in site.glob(f"lists/{name}/editions/*/{file}"))

    assert days("two", "list.json") == ["2027-03-01", "2027-04-01"]
    assert (len(days("all", "list.json")), days("none", "list.json")) == (13, [])
    assert days("two", "list.csv") == days("two", "index.html") == days("all", "list.json")
    assert (site / "lists/none/list.json").is_file()
    assert [link for link in broken_links(site) if link[0] != "404.html"] == []
    (advice,) = (line for line in told if "json_editions" in line)
    assert "json_editions = 12 in lists/all/list.toml" in advice


def test_one_new_game_leaves_the_other_files_untouched(tmp_path):
    write_large(tmp_path / "lists/club/results", 200, 1000)
    fill(tmp_path, {"ratingpages.toml": 'languages = ["de"]\nsystems = []'})

    def stamps(*rows):
        write(tmp_path, {"new.csv": games(*rows)}, 'editions = "yearly"')
        build_in_process(tmp_path, site := tmp_path / "site", lambda news: None)
        return {path: path.stat().st_mtime_ns for path in site.rglob("*") if path.is_file()}

    played = "2026-05-01,Match,1,Ann,Bo,1-0"
    before, after = stamps(played), stamps(played, "2026-05-01,Match,2,Bo,Ann,1-0")
    changed = [path for path, stamp in after.items() if before.get(path) != stamp]
    assert tmp_path / "site/lists/club/index.html" in changed
    assert len(changed) < len(after) / 10
