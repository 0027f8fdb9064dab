"""A site that has only lists, one under each system, as its readers use it."""

import csv
import io
import re
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ratingpages.lists.shown.addresses import event_path, player_path
from ratingpages.site.build import build
from tests.browser.serving import serve
from tests.lists.folders import games, write
from tests.site.test_hiding import unpacked

BIRTH_YEARS = ("1947", "2015", "2016")
PLAYERS = """name,start,birth_year,sex,club,title,games,hidden
陈宇航,2200,1947,m,North & South,IM,120,
陈鱼,2100,2015,f,West,,,
秦劲松,2000,,m,North & South,,,
Wang Yifeng,1900,2016,m,North & South,,,
"Müller, Jörg",1800,,m,West,,,
Bob,1800,,m,A club whose name is far too long for the screen of a phone,,,
=Ann,1800,,f,West,,,
Unseen,1700,2015,f,Secret Club,,,yes
"""
RESULTS = games(
    '2026-01-10,Open,1,"Müller, Jörg",Bob,1-0',
    '2026-01-11,Open,2,=Ann,"Müller, Jörg",1/2-1/2',
    "2026-01-11,Open,2,Bob,Novice,1/2-1/2",
    '2026-01-11,Open,3,"Müller, Jörg",bye,1-0',
    "2026-04-05,Cup,1,Unseen,=Ann,0-1",
    "2026-06-01,June,1,陈鱼,秦劲松,1-0",
)
SETTINGS = 'min_games = 0\ngame = "chess"\ncategories = ["U12", "S50", "women"]\n'
JOERG, OPEN = player_path("Müller, Jörg"), event_path("Open", date(2026, 1, 10))


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    site = tmp_path_factory.mktemp("readers")
    write(site, RESULTS, SETTINGS, PLAYERS, name="elo")
    write(site, RESULTS, SETTINGS + 'system = "dwz"', PLAYERS, name="dwz")
    write(site, RESULTS, SETTINGS + 'system = "fide"\neditions = "quarterly"', PLAYERS, name="fide")
    (site / "ratingpages.toml").write_text(
        'languages = ["en", "de", "zh"]\ndetail_languages = ["en", "de"]\nsystems = []'
    )
    build(site, site / "site", lambda news: None)
    return site / "site"


@pytest.fixture(scope="module")
def url(out):
    with serve(out) as address:
        yield address


def names(page):
    return page.locator(".rating-list td.text a:visible").all_inner_texts()


def rows(page, selector):
    return [" ".join(row.split()) for row in page.locator(selector).all_inner_texts()]


def ranks(page):
    cells = page.locator("#main tbody tr:visible td:first-child")
    return cells.evaluate_all("cells => cells.map((cell) => cell.firstChild.data).join(' ')")


def download(page, separator):
    with page.expect_download() as saved:
        page.click(".table-download button")
    text = Path(saved.value.path()).read_text("utf-8-sig")
    return list(csv.reader(io.StringIO(text), delimiter=separator))


def test_no_list_file_has_a_year_of_birth_or_a_hidden_player(out):
    files = [path for path in out.rglob("*.*") if path.is_file() and "lists" in path.parts[-6:]]
    assert out / "lists" / "players.js" in files
    for path, data in unpacked({path: path.read_bytes() for path in files}):
        words = set(re.findall(r"[\w.]+", data.decode(errors="replace").lower()))
        assert words.isdisjoint({*BIRTH_YEARS, "unseen", "secret"}), path


def test_the_home_page_leads_with_the_lists_and_links_to_nothing_else(page, url, out):
    page.goto(url)
    expect(page.locator("h1")).to_have_text("Rating lists")
    expect(page).to_have_title("Rating lists · ratingpages")
    assert rows(page, ".list-tops h2 a") == ["dwz", "elo", "fide"]
    assert rows(page, ".sections a") == ["Lists"]
    assert not any((out / name).exists() for name in ("fide", "tournament", "compare", "checks"))
    for path in out.rglob("index.html"):
        for link in re.findall(r'href="([^":#]+)[#"]', path.read_text("utf-8")):
            assert (path.parent / link).exists(), (path, link)


def test_category_club_filter_and_order_are_in_the_address_and_survive_back(page, url):
    page.goto(url + "lists/elo/")
    page.select_option("#choose-category", "U12")
    assert (names(page), ranks(page)) == (["陈鱼", "Wang Yifeng"], "1 2")
    page.select_option("#choose-category", "")
    page.select_option("#choose-club", "North & South")
    page.get_by_role("button", name="Rank").click()
    page.fill("#find-player", "men")
    chosen = (["Wang Yifeng", "秦劲松", "陈宇航"], "3 2 1")
    assert (names(page), ranks(page)) == chosen
    assert page.url.endswith("#q=men&club=North+%26+South&sort=-rank")
    page.get_by_role("link", name="秦劲松").click()
    expect(page.locator(".group-ranks")).to_have_text("North & South: rank 2")
    page.go_back()
    expect(page.locator("#choose-club")).to_have_value("North & South")
    assert (names(page), ranks(page)) == chosen
    page.evaluate("location.hash = ''")
    expect(page.locator("#main tbody tr:visible")).to_have_count(8)
    assert ranks(page) == "1 2 3 4 5 6 7 8"


def test_an_exact_reading_comes_first_and_the_order_returns(page, url):
    page.goto(url + "lists/elo/")
    everyone = names(page)
    for typed, expected in {
        "chen yu": ["陈鱼", "陈宇航"],
        "yu chen": ["陈鱼", "陈宇航"],
        "chen": ["陈宇航", "陈鱼"],
        "qin jingsong": ["秦劲松"],
        "wang yi-feng": ["Wang Yifeng"],
        "J. Müller": ["Müller, Jörg"],
        "": everyone,
    }.items():
        page.fill("#find-player", typed)
        assert names(page) == expected, typed


@pytest.mark.parametrize(
    ("fragment", "expected"),
    [
        ("top=2", ["陈宇航", "陈鱼"]),
        ("category=women", ["陈鱼", "=Ann"]),
        ("club=north+%26+south&top=2", ["陈宇航", "秦劲松"]),
        ("club=Renamed", []),
    ],
)
def test_a_frame_shows_only_what_its_address_names(page, url, fragment, expected):
    page.goto(f"{url}embed/lists/elo/#{fragment}")
    assert names(page) == expected
    expect(page.locator("#find-player")).to_be_hidden()
    assert page.locator("#content").bounding_box()["height"] < 450


def test_the_snippet_has_the_choice_and_the_top(page, url):
    page.goto(url + "lists/elo/#category=U12")
    page.get_by_role("button", name="Embed").click()
    page.select_option("#embed-top", "10")
    assert "embed/lists/elo/#category=U12&amp;top=10" in page.input_value(".embed textarea")
    assert page.locator(".embed a").evaluate("a => a.hash") == "#category=U12&top=10"


def test_the_search_finds_players_and_loads_them_only_then(page, url):
    fetched = []
    page.on("request", lambda request: "/lists/" in request.url and fetched.append(request.url))
    page.goto(url + "de/search/", wait_until="networkidle")
    assert fetched == []
    page.get_by_role("searchbox").fill("chen yu")
    expect(page.locator(".player-hits a")).to_have_text(["陈鱼"] * 3 + ["陈宇航"] * 3)
    assert fetched == [url + "lists/players.js"]
    page.locator(".player-hits a").first.click()
    expect(page).to_have_url(f"{url}de/lists/dwz/{player_path('陈鱼')}")


def test_a_history_and_a_crosstable_download_safely_in_the_readers_language(page, url):
    page.goto(f"{url}de/lists/elo/{JOERG}")
    head, *played = download(page, ";")
    assert head[:4] == ["Datum", "Turnier", "Rd.", "Gegner"]
    assert played == [
        ["2026-01-10", "Open", "1", "Bob", "1800", "Weiß", "1", "10,0", "1810"],
        ["2026-01-11", "Open", "2", "'=Ann", "1800", "Schwarz", "0,5", "-0,3", "1810"],
        ["2026-01-11", "Open", "3", "spielfrei", "", "", "", "", "1810"],
    ]
    page.goto(f"{url}lists/fide/{JOERG}")
    assert [row[-2:] for row in download(page, ",")[1:]] == [
        ["10.0", ""],
        ["0.0", ""],
        ["", "1810"],
    ]
    page.goto(f"{url}lists/elo/{OPEN}")
    head, first, _, third, _ = download(page, ",")
    assert head[:4] == ["Ref. place", "Name", "Team", "Points"]
    assert first == ["1", "Müller, Jörg", "", "2.5", "1800", "9.7", "1", "2w+", "3b=", "bye+"]
    assert third[1] == "'=Ann"


def test_fides_working_has_the_month_and_what_is_pending(page, url):
    """A gap of 100 expects 0.64, and a junior's K is 40: 40 × 0.36 = 14.4."""
    page.goto(url + "lists/fide/")
    assert rows(page, "#main tbody tr")[1] == "2 陈鱼 female West 2100 +14 0 2026-06-01"
    assert rows(page, ".highlights") == ["Biggest gains since 1 April 2026: =Ann +7"]
    expect(page.locator("#unlisted tbody")).to_contain_text("no rating yet: 1 of 5 games")
    page.get_by_role("link", name="陈鱼").click()
    assert "Pending 2114 from 1 July 2026" in rows(page, ".figures div")
    assert rows(page, ".month") == [
        "Month 2026-06 from 2026-07-01 · pending · scored 1, expected 0.64 · K 40 +14.4 2114"
    ]
    page.click(".career th a")
    expect(page.locator(".notice").last).to_have_text("Changes are pending until 1 July 2026.")
    page.goto(f"{url}lists/fide/{player_path('Bob')}")
    assert "2 Novice 2026-01-11 · unrated opponent White ½" in rows(page, ".career tr")


def test_the_dwzs_working_has_index_and_k(page, url):
    page.goto(f"{url}lists/dwz/{JOERG}")
    expect(page.locator(".career th small")).to_contain_text(
        re.compile(r"scored 1½, expected 1\.00 · K [\d.]+ · Index 11 → 12")
    )
    page.click(".career th a")
    assert rows(page, ".standings thead th")[5:8] == ["New rating", "Index", "K"]
    page.goto(f"{url}lists/dwz/{player_path('陈宇航')}")
    expect(page.locator(".byline")).to_contain_text("IM · North & South")
    assert "Games 120 120 carried over" in rows(page, ".figures div")


@pytest.mark.parametrize("system", ["elo", "fide", "dwz"])
def test_the_ranking_and_the_history_fit_a_phone(new_page, url, system):
    page = new_page(viewport={"width": 360, "height": 640})
    for path in ("", JOERG, player_path("Bob")):
        page.goto(f"{url}de/lists/{system}/{path}")
        spill = page.locator(".scroll").evaluate_all(
            "boxes => boxes.map((box) => box.scrollWidth - box.clientWidth)"
        )
        assert set(spill) == {0}, path
    page.goto(f"{url}de/lists/{system}/")
    assert page.locator("#main a").first.evaluate("a => a.getClientRects().length") == 1
