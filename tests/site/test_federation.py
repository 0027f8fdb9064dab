"""The pages that join a site's lists: the home page, the clubs and the search's index."""

import html
import json
import re

import pytest

from ratingpages.lists.shown.addresses import club_path, player_path
from tests.site.federation import write_federation
from tests.site.links import Document, broken_links
from tests.site.owner import build, contents, run

ROOKS = "Rooks & <b>Kings</b>"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_federation(tmp_path_factory.mktemp("federation")))


def text(site, address):
    source = (site / address / "index.html").read_text("utf-8").partition("<body")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", source)).split())


def test_every_link_leads_somewhere(site):
    assert broken_links(site) == []


def test_the_home_page_opens_on_the_lists_under_the_sites_own_words(site):
    home = text(site, "")
    parts = [
        "Riverland <Chess> Ratings of all our members.",
        "Standard As of 1 June 2026 · 7 players listed 1 Ann Alder 1810 2 Bo Birch 1790",
        "Biggest recent gains Ann Alder +10",
        "Rapid As of",
        "Blitz As of",
        "New Comer 1845?",
        "Latest events … Jubilee 2026-05-01 · Blitz",
        "Calculators and tables DWZ",
    ]
    places = [home.index(part) for part in parts]
    assert places == sorted(places)
    assert "Die Zahlen aller Mitglieder." in text(site, "de")
    assert not re.search("Know your|FIDE|iangqi|compared", home)


def test_only_the_questions_that_the_lists_can_raise_are_asked(site):
    ids = Document(site / "lists/index.html").ids()
    assert {"categories", "pending", "tables", "town"}.intersection(ids) == {"categories"}


def test_a_club_has_its_members_on_every_list_their_mean_and_their_events(site):
    page = text(site, f"lists/standard/{club_path(ROOKS)}")
    # The best four are 1810, 1790, 1600 and 1500. The hidden member's 2407 is none of them.
    assert f"{ROOKS} 5 players" in page
    assert "Standard 1675 mean of the best 4 Rapid 1800 mean of the best 2" in page
    assert "Ann Alder 1810 1819 1797 Bo Birch 1790 1781 1773 Cy Cedar 1600 Di Dale" in page
    assert "Spring Cup 2026-03-01 · Rapid 2 Winter Open 2026-02-01 · Standard 2" in page
    assert "Jubilee" not in page


def test_a_person_is_one_hit_with_all_ratings(site):
    source = (site / "lists/players.js").read_text("utf-8")
    hits = json.loads(source[source.index("{") : source.rindex("}") + 1])["hits"]
    (ann,) = (hit for hit in hits["player"] if hit[0] == "Ann Alder")
    assert ann[3:] == [player_path("Ann Alder"), [[0, "1810"], [1, "1819"], [2, "1797"]]]
    assert sorted(hit[0] for hit in hits["club"]) == ["Pawns", ROOKS, "… School"]


def test_no_file_has_a_hidden_member_a_number_or_a_year_of_birth(site):
    files = {name: data for name, data in contents(site).items() if "pyodide" not in name}
    assert [name for name, data in files.items() if re.search(rb"(?i)[zy]\w+rowt", data)] == []
    of_lists = {name: data for name, data in files.items() if "lists/" in name}
    secret = re.compile(rb"(?<![\w.])(9000\d|1961|2015)\b")
    assert [name for name, data in of_lists.items() if secret.search(data)] == []


def test_what_is_kept_for_use_offline_names_nobody(site):
    plan = json.loads((site / "sw.js").read_text("utf-8").partition(";\n")[0].partition("=")[2])
    kept = [site / page / "index.html" for page in plan["pages"] if not page.endswith("manifest")]
    kept += [site / asset for asset in plan["assets"]]
    assert len(kept) > 10
    assert [path for path in kept if b"Alder" in path.read_bytes()] == []


def test_the_keepers_json_has_the_member_numbers(site):
    lists = json.loads(run("lists", site.parent, "--json").stdout)
    assert list(lists) == ["standard", "rapid", "blitz"]
    numbers = {player["name"]: player["id"] for player in lists["blitz"]["players"]}
    assert (numbers["Bo Birch"], numbers["New Comer"]) == ("10", None)
