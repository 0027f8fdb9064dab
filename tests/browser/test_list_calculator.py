"""A player works out a round on the list's calculator, and the keeper then builds the list."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ratingpages.rules.rounding import round_whole
from tests.browser.serving import serve
from tests.browser.test_sending import CUP, PHONE, PLAYERS, SYSTEMS, pick
from tests.lists.folders import games, write
from tests.site.owner import build, fill

LISTS = (*SYSTEMS, "rapid")
RAPID = 'players = "../elo/players.csv"\nstart_from = "elo"\nupdate = "month"\nprovisional = 5'
PAST = {"cup.csv": CUP + "2026-05-02,Cup,2,Nina Neu,陈宇航,1-0\n"}
ROUNDS = games(
    "2026-05-26,Open,1,Jörg Müller,Nina Neu,½-½", "2026-05-26,Open,2,Ann Alder,Jörg Müller,0-1"
)


def write_lists(folder, new, as_of):
    """Nina has no row, and the rapid list knows her only from the Elo list."""
    for system in SYSTEMS:
        write(folder, PAST | new, f'min_games = 1\nsystem = "{system}"', PLAYERS, system, as_of)
    write(folder, new, f"min_games = 1\n{RAPID}", None, "rapid", as_of)
    return fill(folder, {"ratingpages.toml": 'languages = ["en", "de"]\nsystems = []'})


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = write_lists(tmp_path_factory.mktemp("calculator"), {}, "2026-05-25")
    with serve(build(folder)) as url:
        yield url


def texts(page, selector):
    expect(page.locator(".list-calculator")).to_have_attribute("data-state", "done")
    return page.locator(selector).all_inner_texts()


def test_the_next_build_gives_the_rating_that_was_shown(new_page, url, tmp_path):
    page, shown = new_page(**PHONE), {}
    for name in LISTS:
        page.goto(f"{url}lists/{name}/calculator/")
        page.get_by_label("Day of the games").fill("2026-05-26")
        first, second = (page.get_by_role("group", name=f"Game {n}") for n in (1, 2))
        pick(page, page.get_by_label("Your name").first, "muel", "Jörg Müller")
        pick(page, page.locator(":focus"), "nina", "Nina Neu")
        first.get_by_label("Result").select_option("Draw")
        pick(page, second.get_by_label("Opponent").first, "ann", "Ann Alder")
        after_a_win, _, _ = texts(page, ".endings strong")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        second.get_by_label("Result").select_option("Win")
        shown[name] = texts(page, ".figures .main dd")[0].split()[0]
        assert shown[name] == after_a_win

    # A week later, so that FIDE's changes have taken effect.
    site = build(write_lists(tmp_path, {"open.csv": ROUNDS}, "2026-06-01"))
    for name in LISTS:
        players = json.loads((site / "lists" / name / "list.json").read_bytes())["players"]
        own = next(player for player in players if player["name"] == "Jörg Müller")
        built = "-".join(str(round_whole(n)) for n in (own["rating"], own.get("index")) if n)
        assert shown[name] == built


def test_a_link_holds_the_inputs_and_a_hidden_player_cannot_be_picked(page, url):
    page.goto(f"{url}lists/elo/calculator/#player=J%C3%B6rg+M%C3%BCller")
    expect(page.get_by_text("Rating on the list:")).to_be_visible()
    first, second = (page.get_by_role("group", name=f"Game {n}") for n in (1, 2))
    pick(page, first.get_by_label("Opponent").first, "ann", "Ann Alder")
    second.get_by_label("Opponent").first.fill("Kim Unseen")
    expect(page.get_by_role("option", name="Nobody on the list")).to_be_visible()
    figures = texts(page, ".endings strong")
    expect(second.locator(".error")).to_be_hidden()
    second.get_by_label("Result").focus()
    expect(second.get_by_text("“Kim Unseen” is not on this list.")).to_be_visible()
    second.get_by_label("Result").select_option("Win")
    expect(page.locator(".endings")).to_have_count(0)
    second.get_by_role("button", name="Remove").click()

    page.goto(page.url.replace("/lists/", "/de/lists/"))
    assert texts(page, ".endings strong") == figures
    assert texts(page, ".endings dt") == ["Sieg", "Remis", "Verlust"]
    assert Axe().run(page).response["violations"] == []


def test_a_year_of_birth_is_asked_for_in_the_next_year_and_stays_out_of_the_link(page, url):
    page.goto(f"{url}lists/fide/calculator/#player=Ann+Alder&day=2027-01-02&opponent=陈宇航")
    expect(page.get_by_text("your exact age matters")).to_be_visible()
    expect(page.locator(".endings")).to_have_count(0)
    page.get_by_label("Your year of birth").fill("2012")
    assert "K 40" in texts(page, "[data-part=game]")[0]
    assert "2012" not in page.url


def test_a_list_that_cannot_be_loaded_is_reported(page, url):
    page.route("**/state.json", lambda route: route.fulfill(status=404))
    page.goto(f"{url}lists/elo/calculator/")
    expect(page.get_by_text("The list could not be loaded.")).to_be_visible()
    assert all("404" in fault for fault in page.faults)
    page.faults.clear()
