"""A list that is too long for one page, as its readers use it."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ratingpages.lists.shown.addresses import player_path
from ratingpages.site.build import build
from tests.browser.serving import serve
from tests.lists.crowds import members, write_crowd

PEOPLE = members(2300, 150)
PEOPLE[-2] = PEOPLE[-2]._replace(name="陈宇航", sex="f", birth_year=2012, games=999)
MAIN, OUTSIDE, UNLISTED = (
    [person for person in PEOPLE if person.table == name]
    for name in ("main", "outside", "unlisted")
)
LAST = PEOPLE[-2]
LIST, EDITION = "lists/club/", "lists/club/editions/2026-05-01/"
STATUS = ".list-filter [role=status]"
SHOWN = "links => links.filter((a) => a.offsetParent).map((a) => a.textContent)"


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    folder = write_crowd(tmp_path_factory.mktemp("long"), PEOPLE, 120, '"en", "zh"')
    build(folder, folder / "site", lambda news: None)
    return folder / "site"


@pytest.fixture(scope="module")
def url(out):
    with serve(out) as address:
        yield address


def names(page, part=".rating-list"):
    return page.locator(f"{part} tbody a[href*='players/']").evaluate_all(SHOWN)


def named(people):
    return {person.name for person in people}


def watch(page):
    fetched = []
    page.on("request", lambda request: "/more/" in request.url and fetched.append(request.url))
    return fetched


def test_the_filter_finds_everyone_and_only_then_fetches_them(page, url):
    fetched = watch(page)
    page.goto(url + "zh/" + LIST, wait_until="networkidle")
    assert (len(names(page, "#main")), fetched) == (100, [])
    expect(page.locator("#unlisted summary")).to_contain_text(f"({len(UNLISTED)})")
    page.locator("#find-player").press_sequentially("chenyuhang")
    expect(page.locator(STATUS)).to_have_text("找到1人")
    assert names(page) == ["陈宇航"]
    assert len(fetched) == len(set(fetched)) == 4
    page.fill("#find-player", "women")
    expect(page.locator(STATUS)).to_have_text(f"找到{sum(p.sex == 'f' for p in PEOPLE)}人")
    page.fill("#find-player", UNLISTED[-1].name)
    page.get_by_role("link", name=UNLISTED[-1].name).click()
    expect(page).to_have_url(url + LIST + player_path(UNLISTED[-1].name))


def test_sorting_covers_everyone_and_the_first_order_returns(page, url):
    page.goto(url + LIST)
    top = names(page, "#main")
    page.locator("#main").get_by_role("button", name="Games").click()
    expect(page.locator("#main tbody tr").first).to_contain_text(LAST.name)
    most = max(OUTSIDE, key=lambda person: person.games)
    expect(page.locator("#outside tbody tr").first).to_contain_text(most.name)
    page.locator("#main").get_by_role("button", name="Rank").click()
    assert names(page, "#main")[:100] == top
    expect(page.locator(".pager:visible")).to_have_count(1)  # that of the events


def test_links_to_a_category_and_a_club_cover_everyone(page, url):
    page.goto(f"{url}{LIST}#club={LAST.club.upper()}")
    mates = [person for person in PEOPLE if person.club == LAST.club]
    expect(page.locator(STATUS)).to_contain_text(f"Found: {len(mates)} · {LAST.club}")
    in_main = [person for person in mates if person.table == "main"]
    assert set(names(page, "#main")) == named(in_main)
    rank = page.locator("#main tr:visible td:first-child").last.evaluate("td => td.firstChild.data")
    assert rank == str(len(in_main))
    page.goto(f"{url}zh/{LIST}#category=U18&sort=-games")
    expect(page.locator(STATUS)).to_contain_text(f"{sum(p.birth_year >= 2008 for p in PEOPLE)}人")
    assert names(page)[0] == LAST.name


def test_the_clubs_come_when_the_choice_is_touched(page, url):
    page.goto(url + LIST)
    page.focus("#choose-club")
    expect(page.locator("#choose-club option")).to_have_count(1 + len({p.club for p in PEOPLE}))
    page.select_option("#choose-club", LAST.club)
    assert LAST.name in names(page)


def test_show_all_fetches_its_table_and_back_returns_to_the_row(page, url):
    fetched = watch(page)
    page.goto(url + LIST)
    page.locator("#main").get_by_role("button", name="Show all").click()
    expect(page.locator("#main tbody tr").nth(100).locator("a").first).to_be_focused()
    assert (set(names(page, "#main")), len(fetched)) == (named(MAIN), 2)
    link = page.locator("#main a", has_text=LAST.name)
    link.click()
    expect(page.locator("h1")).to_have_text(LAST.name)
    page.go_back()
    expect(link).to_be_in_viewport()


def test_a_frame_fetches_only_if_its_top_needs_it(page, url):
    fetched = watch(page)
    page.goto(f"{url}embed/{LIST}#category=women&top=5", wait_until="networkidle")
    assert set(names(page)) == named([person for person in MAIN if person.sex == "f"][:5])
    assert fetched == []
    expect(page.locator(".pager:visible, button.button:visible")).to_have_count(0)
    page.goto(f"{url}zh/embed/{LIST}#club={LAST.club}")
    link = page.locator("#main a", has_text=LAST.name)
    expect(link).to_be_visible()
    assert link.evaluate("a => a.href") == url + LIST + player_path(LAST.name)


@pytest.mark.parametrize(("path", "people"), [(LIST, PEOPLE), (EDITION, MAIN + OUTSIDE)])
def test_plain_links_reach_everyone_without_javascript(new_page, url, path, people):
    page = new_page(java_script_enabled=False)
    page.goto(url + path)
    found, events = [], []
    for link in ["", *page.locator(".pager a").evaluate_all("all => all.map((a) => a.href)")]:
        if link:
            page.goto(link)
            expect(page.locator(".pager").first).to_contain_text(re.compile(r"Rows \d+–\d+ of"))
            expect(page.locator("tbody tr").last).to_be_visible()
        found += page.locator("tbody a[href*='players/']").all_text_contents()
        events += page.locator(".events a").all_text_contents()
    assert sorted(found) == sorted(named(people))
    assert len(set(events)) == (120 if path == LIST else 0)
    last = page.locator("tbody a").last
    name = last.text_content()
    last.click()
    expect(page.locator("h1")).to_have_text(name)


@pytest.mark.parametrize("path", [LIST, EDITION])
def test_the_paper_has_everyone_or_says_that_it_has_not(page, url, path):
    page.goto(url + path)
    page.context.set_offline(True)
    page.pdf(page_ranges="1")
    page.emulate_media(media="print")
    expect(page.locator("#main .further-rows")).to_contain_text("only a part of the list")
    expect(page.locator("#main .pager .hint")).to_be_visible()
    page.faults.clear()
    page.context.set_offline(False)
    page.pdf(page_ranges="1")
    assert set(names(page, "section")) == named(MAIN + OUTSIDE)


def test_an_edition_shows_all_on_request(page, url):
    page.goto(url + EDITION)
    assert len(names(page, "#main")) == 500
    page.locator("#main").get_by_role("button", name="Show all").click()
    expect(page.locator("#main tbody tr")).to_have_count(len(MAIN))
    expect(page.locator("#main :is(button, .pager):visible")).to_have_count(0)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda route, text: route.abort(), "could not be loaded"),
        (lambda route, text: route.fulfill(status=503), "could not be loaded"),
        (lambda route, text: route.fulfill(body=text[: len(text) // 2]), "could not be loaded"),
        (lambda route, text: route.fulfill(body=text.replace('stamp="', 'stamp="0')), "Reload"),
        (lambda route, text: route.fulfill(status=404), "Reload"),
    ],
)
def test_a_part_never_passes_for_the_whole(page, url, out, spoil, words):
    text = (out / LIST / "more/main-3/index.html").read_text("utf-8")
    page.route("**/main-3/", lambda route: spoil(route, text), times=1)
    page.goto(f"{url}{LIST}#q=chenyuhan")
    expect(page.locator(STATUS)).to_contain_text(words)
    expect(page.locator("#main tbody tr")).to_have_count(100)
    page.faults.clear()
    page.fill("#find-player", "chenyuhang")
    expect(page.locator(STATUS)).to_have_text("Found: 1")


def test_from_a_disk(page, out):
    page.goto((out / LIST / "index.html").as_uri() + "#q=chenyuhang")
    expect(page.locator(STATUS)).to_have_text("Found: 1")
    page.get_by_role("link", name=LAST.name).click()
    expect(page.locator("h1")).to_have_text(LAST.name)
    page.goto((out / EDITION / "index.html").as_uri())
    expect(page.locator("#main tbody tr")).to_have_count(len(MAIN))


def test_further_pages_are_accessible_and_in_neither_sitemap_nor_search(new_page, url, out):
    for path in (out / "sitemap.xml", *out.glob("assets/search-*")):
        assert "main-2" not in path.read_text("utf-8")
    page = new_page(viewport={"width": 320, "height": 640})
    for path in ("more/outside-2/", "editions/2026-05-01-outside-2/"):
        page.goto(url + LIST + path)
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        found = Axe().run(page).response["violations"]
        assert [v["id"] for v in found if v["impact"] in ("serious", "critical")] == []
    expect(page.get_by_role("rowheader")).to_have_count(len(OUTSIDE) - 100)
