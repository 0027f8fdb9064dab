"""The manual's steps for a new system, taken in a copy of the checkout. No file of it is edited."""

import csv
import json
import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.serving import serve
from tests.site.links import broken_links
from tests.site.owner import copy_checkout, fill, run
from tests.systems.made_up import system_files

CUP, PLAYERS = "lists/club/results/cup.csv", "lists/club/players.csv"
FILES = {
    "ratingpages.toml": 'languages = ["en"]',
    "lists/club/list.toml": 'system = "ladder"\nmin_games = 1\nas_of = 2026-06-01',
    CUP: (
        "date,event,white,white belt,black,black belt,result\n"
        "2026-03-14,Cup,Ann,,Bo,Green,1-0\n"
        "2026-03-14,Cup,Cy,green,Ann,,0-1\n"
    ),
    "lists/club/results/final.csv": "date,event,white,black,result\n2026-04-11,Final,Cy,Ann,1-0\n",
    PLAYERS: "name,rating,games,sash\nAnn,1549.37,8,\nCy,1200,,brown\n",
}

YELLOW, GREEN, BROWN, BONUS = 10, 6, 4, 2.5
# Ann has the first belt and wins both games of the cup. The second is her tenth, so she moves up.
ANN = 1549.37 + 2 * YELLOW + BONUS
# Only the result file gives Bo's belt.
BO = 100 - GREEN
# The players table wins over the result file.
CY = 1200 - BROWN


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("ladder")


@pytest.fixture(scope="module")
def command(folder):
    environment = copy_checkout(folder)
    fill(folder, system_files() | FILES)
    return partial(run, cwd=folder, env=environment)


@pytest.fixture(scope="module")
def rate(command):
    return partial(command, "rate", CUP, "--system", "ladder", "--players")


@pytest.fixture(scope="module")
def site(folder, command):
    done = command("build")
    assert done.returncode == 0, done.stderr
    return folder / "site"


@pytest.fixture(scope="module")
def url(site):
    with serve(site) as address:
        yield address


def csv_columns(path, *headings):
    rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    return [[row[heading] for heading in headings] for row in rows]


def test_rate_prints_the_belts_and_the_fraction(rate):
    rows = [line.split()[:6] for line in rate(PLAYERS).stdout.splitlines()]
    top = rows.index(["Name", "Rating", "Belt", "Change", "New", "New"])
    assert rows[top + 1 : top + 4] == [
        ["Ann", "1549.37", "yellow", "+22.5", f"{ANN:.2f}", "green"],
        ["Bo", "100", "green", "−6.0", f"{BO:.2f}", "green"],
        ["Cy", "1200", "brown", "−4.0", f"{CY:.2f}", "brown"],
    ]


def test_rate_exports_the_belts_and_the_fraction(rate, tmp_path):
    players = json.loads(rate(PLAYERS, "--json", "--csv", tmp_path / "out.csv").stdout)["players"]
    fields = ("rating", "belt", "change", "new_rating", "new_belt")
    assert [[player[field] for field in fields] for player in players] == [
        [1549.37, "yellow", 2 * YELLOW + BONUS, pytest.approx(ANN), "green"],
        [100, "green", -GREEN, BO, "green"],
        [1200, "brown", -BROWN, CY, "brown"],
    ]
    assert csv_columns(tmp_path / "out.csv", "Rating", "Belt", "New", "New belt") == [
        ["1549.37", "yellow", f"{ANN:.2f}", "green"],
        ["100", "green", str(BO), "green"],
        ["1200", "brown", str(CY), "brown"],
    ]


def test_rate_knows_the_games_so_far(rate, tmp_path):
    fill(tmp_path, {"players.csv": "name,games\nAnn,7\n"})
    ann = json.loads(rate(tmp_path / "players.csv", "--json").stdout)["players"][0]
    assert (ann["games"], ann["new_belt"]) == (2, "yellow")


def test_an_unknown_belt_is_refused_with_its_place(rate, tmp_path):
    fill(tmp_path, {"players.csv": "name,belt\nAnn,pink\n"})
    done = rate(tmp_path / "players.csv")
    assert done.returncode == 2
    assert done.stderr.startswith("players.csv, belt, row 2: “pink” is not known.")


def test_a_new_system_is_on_every_page_that_has_systems(site):
    def text(path):
        return (site / path).read_text("utf-8")

    assert "The ladder" in text("index.html")
    assert '<th scope="col">Ladder</th>' in text("compare/index.html")
    assert "A win brings the stake of the belt." in text("lists/club/index.html")
    assert broken_links(site) == []


def test_a_list_carries_the_belt_and_the_fraction_from_event_to_event(site):
    players = json.loads((site / "lists/club/list.json").read_bytes())["players"]
    assert {player["name"]: (player["rating"], player["belt"]) for player in players} == {
        "Ann": (pytest.approx(ANN - GREEN), "green"),
        "Bo": (BO, "green"),
        "Cy": (CY + BROWN, "brown"),
    }
    belts = csv_columns(site / "lists/club/list.csv", "Name", "Belt")
    assert belts == [["Ann", "green"], ["Cy", "brown"], ["Bo", "green"]]


def test_a_list_shows_the_belt_and_a_change_that_is_no_sum_of_the_games(url, page):
    page.goto(f"{url}lists/club/")
    expect(page.get_by_role("columnheader", name="Belt")).to_be_visible()
    expect(page.get_by_role("row", name="Ann")).to_contain_text("green")

    page.get_by_role("row", name="Ann").get_by_role("link").click()
    cup = page.locator("table.career tbody", has_text="Cup")
    expect(cup.locator("th")).to_contain_text("Belt yellow → green · clean sweep")
    changes = cup.locator("td:nth-last-child(2)")
    expect(changes).to_have_text(["+22.5", "+10.0", "+10.0"])
    for change in changes.all():
        expect(change).to_have_css("color", "rgb(23, 105, 58)")  # that of a gain

    cup.get_by_role("link", name="Cup").click()
    expect(page.locator("#n1 td a").first).to_have_attribute("href", re.compile(r"#n[2-9]"))
    ann = page.locator("table.standings tr", has_text="Ann")
    expect(ann.locator("td")).to_contain_text(["1549", "+22.5", str(round(ANN)), "green"])


def test_the_calculator_works(url, page):
    page.goto(f"{url}ladder/#rating=130&games=90:1,200:1,150:0.5")
    expect(page.locator('output[name="new_rating"]')).to_have_text(str(130 + 2 * YELLOW))


def test_the_tournament_page_shows_the_belts_and_takes_another(folder, url, page):
    page.goto(f"{url}tournament/")
    page.get_by_label("Ladder").check()
    page.set_input_files('[name="file"]', folder / CUP)
    expect(page.locator("td.belt")).to_have_text(["yellow", "green", "green"])

    page.set_input_files('[name="players"]', folder / PLAYERS)
    expect(page.locator("td.new_rating")).to_have_text([f"{new:.2f}" for new in (ANN, BO, CY)])
    expect(page.locator("td.new_belt")).to_have_text(["green", "green", "brown"])

    page.get_by_role("button", name="Bo", exact=True).click()
    page.locator('[data-edit="belt"]').fill("brown")
    expect(page.locator("td.new_rating").nth(1)).to_have_text(f"{100 - BROWN:.2f}")
