"""A member on a phone finds herself on a federation's three lists."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ratingpages.lists.shown.addresses import club_path, player_path
from tests.browser.serving import serve
from tests.browser.test_hosting_offline import hosting
from tests.browser.test_sending import PHONE, pick
from tests.browser.visiting import wait_until_kept
from tests.site.federation import write_federation
from tests.site.owner import build


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(write_federation(tmp_path_factory.mktemp("federation")))


@pytest.fixture(scope="module")
def url(site):
    with serve(site) as url:
        yield url


def test_from_the_search_through_all_three_lists_to_the_calculator(new_page, url):
    page, fetched = new_page(**PHONE), []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto(url)
    page.get_by_role("searchbox").fill("alder")
    page.keyboard.press("Enter")
    hit = page.locator(".player-hits li")
    expect(hit).to_have_count(1)
    expect(hit).to_contain_text("Standard 1810 · Rapid 1819 · Blitz 1797")
    hit.get_by_role("link").click()
    ratings = page.get_by_role("navigation", name="All ratings of this player")
    for title, rating, event in (
        ("Standard", "1810", "Winter Open"),
        ("Rapid", "1819", "Spring Cup"),
        ("Blitz", "1797", "Blitz Night"),
    ):
        ratings.get_by_role("link", name=title).click()
        expect(page).to_have_url(f"{url}lists/{title.lower()}/{player_path('Ann Alder')}")
        expect(page.locator(".figures .main dd")).to_contain_text(rating)
        expect(page.locator(".career")).to_contain_text(event)
    assert [address for address in fetched if "alder" in address.partition("#")[0]] == []
    assert page.workers == []

    page.get_by_role("link", name="Work out the next change").click()
    game = page.get_by_role("group", name="Game 1")
    pick(page, game.get_by_label("Opponent").first, "flo", "Flo Fir")
    game.get_by_label("Result").select_option("Win")
    # 1796.94 beats 1713.06, where E is 0.6184 and K is 20.
    expect(page.locator(".figures .main dd")).to_contain_text("1805")


@pytest.mark.parametrize(
    ("query", "link", "heading"),
    [
        ("rooks", "Rooks & <b>Kings</b>", "Rooks & <b>Kings</b>"),
        ("spring cup", "Spring Cup", "Spring Cup"),
        ("u12", "U12 · Rapid", "Rapid"),
    ],
)
def test_the_search_finds_clubs_events_and_categories(page, url, query, link, heading):
    page.goto(f"{url}search/#q={query}")
    page.get_by_role("link", name=link, exact=True).click()
    expect(page.locator("h1")).to_have_text(heading)
    if query == "u12":
        expect(page.locator(".ranking tbody tr:visible")).to_have_count(1)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_home_page_and_a_club_fit_a_phone_and_can_be_read(new_page, url, scheme):
    page = new_page(**PHONE, color_scheme=scheme)
    for address in ("de/", f"de/lists/rapid/{club_path('Pawns')}", "search/#q=pawns"):
        page.goto(url + address, wait_until="networkidle")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert Axe().run(page).violations_count == 0


def test_with_no_connection_the_home_page_shows_no_old_list(new_page, site):
    page = new_page(service_workers="allow")
    with hosting(site) as host:
        page.goto(host.url + "dwz/calculator/")
        wait_until_kept(page)
        page.goto(host.url)
        expect(page.locator("body")).to_contain_text("Alder")
        host.down = True
        page.reload()
    expect(page.get_by_role("link", name="Calculator").first).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("Alder")
    page.faults.clear()
