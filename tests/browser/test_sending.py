"""An organiser sends in an event, and the keeper builds the list with it."""

import json
import re
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ratingpages.rules.rounding import round_whole
from tests.browser.serving import serve
from tests.lists.folders import games, write
from tests.site.owner import build, fill

SYSTEMS = ("elo", "fide", "dwz")
PLAYERS = """name,start,birth_year,hidden
Jörg Müller,1800,1980,
Ann Alder,1900,2012,
陈宇航,1700,2003,
Kim Unseen,1850,1931,yes
"""
SETTINGS = 'min_games = 1\ncontact = "ratings@example.org"\nrepository = "club/ratings"\n'
CUP = games(
    "2026-05-02,Cup,1,Kim Unseen,Jörg Müller,½-½",
    "2026-05-02,Cup,1,Ann Alder,陈宇航,0-1",
    "2026-05-02,Cup,2,Jörg Müller,Ann Alder,1-0",
)
OPEN = """Round;White;White Rating;Black;Black Rating;Result
1;Mueller, Joerg;1790;Nina Neu;1650;1:0
1;ann adler;1910;陈宇航;1700;½:½
2;Nina Neu;1650;ann adler;1910;1:0
2;陈宇航;1700;Jörg Müller;1790;1:0
"""
PHONE = {"viewport": {"width": 320, "height": 640}, "has_touch": True}


def write_lists(folder, as_of):
    for system in SYSTEMS:
        write(folder, CUP, f'{SETTINGS}system = "{system}"', PLAYERS, name=system, as_of=as_of)
    return fill(folder, {"ratingpages.toml": 'languages = ["en", "de"]\nsystems = ["fide"]'})


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_lists(tmp_path_factory.mktemp("sending"), "2026-05-25")


@pytest.fixture(scope="module")
def url(folder):
    with serve(build(folder)) as url:
        yield url


def wait_for(page, state):
    expect(page.locator(".send")).to_have_attribute("data-state", state)


def shown(page):
    """Each player's cells: score, before, after and change."""
    wait_for(page, "done")
    return {
        row.locator("th").inner_text(): row.locator("td").all_text_contents()
        for row in page.locator(".changes tbody tr:not(.remark)").all()
    }


def pick(page, box, typed, name):
    box.press_sequentially(typed)
    page.get_by_role("listbox").get_by_role("option", name=name).click()


def test_the_download_gives_the_figures_that_were_shown(page, url, tmp_path):
    # A month later, so that FIDE's changes have taken effect.
    keeper, figures = write_lists(tmp_path, "2026-06-01"), {}
    for system in SYSTEMS:
        page.goto(f"{url}lists/{system}/send/")
        file = {"name": "export.csv", "mimeType": "text/csv", "buffer": OPEN.encode()}
        page.set_input_files("[name=file]", file)
        expect(page.locator("#first_day-error")).to_have_text("Enter the event's date.")
        expect(page.get_by_role("link", name="Download")).to_be_hidden()
        page.fill("#event", "May Open")
        page.fill("#first_day", "2026-05-20")
        # Two spellings that differ only in dress are one player. A typo is the organiser's call.
        notice = page.get_by_text("These are taken for one player")
        expect(notice).to_contain_text("“Mueller, Joerg”")
        expect(notice).to_contain_text("“Jörg Müller”")
        assert "ann adler" in shown(page)
        offer = page.locator(".offer", has_text="is probably another spelling of")
        expect(offer).to_contain_text("“ann adler”")
        offer.get_by_role("button", name="Ann Alder").click()
        figures[system] = shown(page)
        assert set(figures[system]) == {"Jörg Müller", "Ann Alder", "陈宇航", "Nina Neu"}
        with page.expect_download() as download:
            page.get_by_role("link", name="Download").click()
        name = download.value.suggested_filename
        assert name == "2026-05-20 May Open.csv"
        shutil.copy(download.value.path(), keeper / "lists" / system / "results" / name)
    upload = "https://github.com/club/ratings/upload/main/lists/dwz/results"
    expect(page.get_by_role("link", name="Upload it")).to_have_attribute("href", upload)
    expect(page.get_by_role("link", name="ratings@example.org")).to_be_visible()

    site = build(keeper)
    for system in SYSTEMS:
        players = json.loads((site / "lists" / system / "list.json").read_bytes())["players"]
        built = {
            p["name"]: "-".join(str(round_whole(n)) for n in (p["rating"], p.get("index")) if n)
            for p in players
        }
        assert {name: cells[2] for name, cells in figures[system].items()} == built


def test_typed_games_survive_a_reload_and_another_language_on_a_phone(new_page, url):
    page = new_page(**PHONE)
    page.goto(f"{url}lists/elo/send/")
    page.get_by_label("I will type them").check()
    first, second = (page.get_by_role("group", name=f"Game {n}") for n in (1, 2))
    pick(page, first.get_by_label("First player").first, "muel", "Jörg Müller")
    pick(page, page.locator(":focus"), "chenyu", "陈宇航")
    first.get_by_label("Result").select_option("1-0")
    second.get_by_label("First player").first.fill("Kim Unseen")
    expect(page.get_by_role("option", name="Nobody on the list")).to_be_visible()
    page.fill("#event", "Evening")
    expect(page.locator("#games-error")).to_have_text("Game 2 needs two names and a result.")
    second.get_by_role("button", name="Remove").click()
    page.fill("#first_day", "2026-05-20")
    figures = shown(page)
    assert [cells[0] for cells in figures.values()] == ["1/1", "0/1"]

    page.reload()
    assert shown(page) == figures
    page.goto(f"{url}de/lists/elo/send/")
    assert [cells[:3] for cells in shown(page).values()] == [row[:3] for row in figures.values()]
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert Axe().run(page).response["violations"] == []

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Alle Partien löschen").click()
    page.reload()
    wait_for(page, "empty")
    expect(page.locator(".typed-games > li")).to_have_count(1)


def test_a_pasted_copy_is_noticed_and_the_next_event_starts_afresh(page, url):
    page.goto(f"{url}lists/dwz/send/")
    page.get_by_text("Paste a table").click()
    page.fill("#text", CUP)
    expect(page.get_by_text("The list seems to have this event already")).to_be_visible()
    page.fill("#event", "Another name")
    page.get_by_text("under another name").click()
    pick(page, page.locator("#listed-name"), "ann", "Ann Alder")
    page.locator("#another").get_by_role("button").click()
    assert "Kim Unseen" not in shown(page)
    page.fill("#text", games("2026-05-09,Blitz,1,Kim Unseen,Ann Alder,1-0"))
    assert "Kim Unseen" in shown(page)
    expect(page.locator("#event")).to_have_value("")


def test_only_the_sending_page_fetches_the_state_and_the_list_code(page, url, folder):
    assert len(list((folder / "site").rglob("state.json"))) == len(SYSTEMS)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    for path in ("lists/elo/", "fide/change/", "tournament/"):
        page.goto(url + path)
    expect(page.locator(".python")).to_have_attribute("data-state", "ready")
    assert [address for address in asked if "state.json" in address or "sending" in address] == []

    page.route("**/state.json", lambda route: route.fulfill(status=404))
    page.goto(f"{url}lists/elo/send/")
    expect(page.get_by_text("The list could not be loaded.")).to_be_visible()
    assert all("404" in fault for fault in page.faults)
    page.faults.clear()


def test_a_state_of_another_release_is_not_read(page, url, folder):
    state = (folder / "site/lists/elo/send/state.json").read_text("utf-8")
    older = re.sub(r'"version":[0-9]+,', "", state)
    page.route("**/state.json", lambda route: route.fulfill(body=older))
    page.goto(f"{url}lists/elo/send/")
    expect(page.get_by_text("The list could not be loaded.")).to_be_visible()
