"""The files for pairing programs that a list's page offers."""

import pytest

from ratingpages.lists.exchange.programs import PROGRAMS
from tests.lists.exchange.files import READERS
from tests.lists.folders import games, write
from tests.site.links import Document, broken_links
from tests.site.owner import build, contents, fill

TABLE = """name,id,fide_id,birth_year,start,hidden,club
"Müller, <b>Jörg",40417,7654321,1931,1800,,Quietly Chess Club
"Berg, Bo",B-40418,,1932,1700,,
Zed Quietly,40419,,1933,1600,yes,
"""
RESULTS = games('2026-03-10,Open,1,"Müller, <b>Jörg",Zed Quietly,1-0')
SITE = 'languages = ["en", "zh"]\nsystems = []\n'


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """By whether they publish member numbers."""
    folder = write(tmp_path_factory.mktemp("exchange"), RESULTS, "", TABLE)
    write(folder, {}, name="empty")
    plain = build(fill(folder, {"ratingpages.toml": SITE})).rename(folder / "plain")
    with_ids = build(fill(folder, {"ratingpages.toml": SITE + "publish_ids = true"}))
    return {False: plain, True: with_ids}


def rows(site, program):
    path = site / f"lists/club/exchange/{program}{PROGRAMS[program].suffix}"
    return READERS[program](path.read_bytes())


@pytest.mark.parametrize("program", PROGRAMS)
@pytest.mark.parametrize("with_ids", [False, True])
def test_no_year_of_birth_no_hidden_player_and_numbers_only_on_request(sites, program, with_ids):
    found = rows(sites[with_ids], program)
    assert len(found) == 2
    for secret in ("1931", "1932", "1933", "Quietly", "Zed", "40419"):
        assert secret not in str(found)
    assert ("40417" in str(found)) == with_ids
    assert ("7654321" in str(found)) == (with_ids and program != "fide")


def test_all_languages_link_to_one_set_of_files(sites):
    site = sites[False]
    files = [path for path in contents(site) if "/exchange/" in path]
    assert len(files) == 5
    for prefix, up in (("", "../../"), ("zh/", "../../../")):
        links = Document(site / f"{prefix}lists/club/index.html").all("a")
        assert {up + path for path in files} <= {a["href"] for a in links if "download" in a}
    assert broken_links(site) == []


def test_the_page_says_what_does_not_fit_and_that_nothing_was_tried(sites):
    plain, with_ids = (
        (site / "lists/club/index.html").read_text("utf-8") for site in sites.values()
    )
    assert "spelt with other characters (1): “Müller, &lt;b&gt;Jörg”" in plain
    assert "No file was tried in the pairing programs." in plain
    assert "no member numbers" in plain
    assert "does not fit" not in plain
    assert "does not fit and is left out (1): “Berg, Bo”" in with_ids


def test_a_list_without_ratings_offers_none(sites):
    assert "pairing" not in Document(sites[False] / "lists/empty/index.html").ids()
