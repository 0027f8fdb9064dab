"""Picking players by name in the DWZ calculator."""

import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.calculator import click, expect_fragment, expect_values, field, paste, rows
from tests.browser.serving import serve

HEADER = 'ID,ZPS,Status,"Name,Vorname",Geburtsjahr,DWZ,Index,FIDE-Elozahl\r\n'
CLUB = HEADER + '1,C1,A,"Größer,Jörg",1970,1300,11,\r\n2,C1,A,"<b>Fett</b>,Fritz",1980,1300,30,\r\n'
CLUB_PAGE = (
    "Pl.\tSpielername\tDWZ\tElo\n1.\tGrößer, Jörg\t1300 - 11\t\n2.\tFett, Fritz\t1300 - 30\t\n"
)
DSB_PAGE = (
    "Pl.\tMgl-Nr.\tStatus\tSpielername\tLetzte Ausw.\tDWZ\tElo\n"
    "1.\t7\t\tGrößer,Jörg\t30/2026\t1300 - 11\t\n2.\t8\t\tFett,Fritz\t30/2026\t1300 - 30\t\n"
)


def pick(page, box, text, name):
    page.locator(f"#find-{box}").fill(text)
    page.get_by_role("option", name=name).click()


def lose_a_game(page):
    """1300-11, an adult, loses to 1300: the rule book's example."""
    pick(page, "me", "groesser", "Größer, Jörg")
    pick(page, "opponent", "fritz", "Fritz")
    page.keyboard.press("0")


def test_the_whole_dsb_list_is_remembered_and_forgotten(page, site_url):
    others = (f'{n},C2,A,"Name{n},Vor",1990,{1100 + n % 900},5,\r\n' for n in range(3, 100_001))
    content = (CLUB + "".join(others)).encode("cp1252")
    page.goto(site_url + "dwz/calculator/")
    page.get_by_text("Pick players by name").click()
    file = {"name": "spieler.csv", "mimeType": "text/csv", "buffer": content}
    page.locator('input[type="file"]').set_input_files(file)
    expect(page.locator(".members .state")).to_have_text("spieler.csv: 100000 players")
    page.reload()
    lose_a_game(page)
    expect_values(page, new_rating="1288")
    expect(rows(page).first.locator(".who")).to_have_text("<b>Fett</b>, Fritz")
    expect_fragment(page, "rating=1300&index=11&age=1970&games=1300:0")
    click(page, "forget")
    expect(page.locator("#find-me")).to_be_hidden()
    page.reload()
    expect_values(page, new_rating="1288")
    expect(page.locator("#find-me")).to_be_hidden()


def test_a_pasted_club_page_has_no_age_so_it_is_asked_for(page, site_url):
    page.goto(site_url + "de/dwz/calculator/")
    page.locator(".members summary").click()
    paste(page, page.locator(".members textarea"), CLUB_PAGE)
    lose_a_game(page)
    expect(page.locator("#age-error")).to_contain_text("Alter oder Geburtsjahr")
    field(page, "age").fill("50")
    expect_values(page, new_rating="1288")


def test_a_list_stored_in_format_1_opens(page, site_url):
    page.goto(site_url)
    page.evaluate(
        """text => new Promise((resolve) => {
          const opening = indexedDB.open("ratingpages", 1);
          const list = { name: "club.csv", bytes: new TextEncoder().encode(text) };
          opening.onupgradeneeded = () =>
            opening.result.createObjectStore("files").put(list, "dwz-list");
          opening.onsuccess = () => resolve();
        })""",
        CLUB,
    )
    page.goto(site_url + "dwz/calculator/")
    lose_a_game(page)
    expect_values(page, new_rating="1288")


def test_the_owners_club_list(page, tmp_path):
    (tmp_path / "club.csv").write_text(CLUB, encoding="cp1252")
    settings = 'dwz_list = "club.csv"\nlanguages = ["en"]\nsystems = ["dwz"]\n'
    (tmp_path / "ratingpages.toml").write_text(settings)
    subprocess.run([sys.executable, "-m", "ratingpages", "build", tmp_path], check=True)
    with serve(tmp_path / "site") as url:
        page.goto(url + "dwz/calculator/")
        lose_a_game(page)
        expect_values(page, new_rating="1288")


def open_club_page(page, site_url, text=CLUB_PAGE):
    page.goto(site_url + "dwz/calculator/")
    page.locator(".members summary").click()
    paste(page, page.locator(".members textarea"), text)
    expect(page.locator(".members .state")).to_contain_text("2 players")


def test_picking_yourself_clears_the_example_and_keeps_a_typed_age(page, site_url):
    open_club_page(page, site_url, "A line of the menu\n" * 200 + DSB_PAGE)
    pick(page, "me", "fritz", "Fritz")
    expect_fragment(page, "rating=1300&index=30")
    field(page, "age").fill("50")
    pick(page, "me", "groesser", "Größer, Jörg")
    expect_fragment(page, "rating=1300&index=11&age=50")


def test_two_clubs_and_the_picked_names_outlive_a_reload_but_not_forgetting(page, site_url):
    open_club_page(page, site_url)
    other = "Pl.\tSpielername\tDWZ\n1.\tGast, Gabi\t1500 - 9\n"
    paste(page, page.locator(".members textarea"), other)
    expect(page.locator(".members .state")).to_contain_text("1 player")
    lose_a_game(page)
    expect_fragment(page, "rating=1300&index=11&games=1300:0")
    page.reload()
    expect(page.locator("#find-me")).to_have_value("Größer, Jörg")
    pick(page, "opponent", "gast", "Gabi")
    pick(page, "opponent", "fett", "Fritz")
    expect_fragment(page, "rating=1300&index=11&games=1300:0,1500,1300")
    page.reload()
    expect(page.locator(".who:visible")).to_have_text(["Fett, Fritz", "Gast, Gabi", "Fett, Fritz"])
    click(page, "forget")
    expect(page.locator("#find-me")).to_be_hidden()
    expect(page.locator(".who:visible")).to_have_count(0)
    assert "Fritz" not in page.evaluate("JSON.stringify(localStorage)")
    assert "Jörg" not in page.evaluate("JSON.stringify(localStorage)")
