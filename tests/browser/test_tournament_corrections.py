"""Correcting the reading of a file on the tournament page."""

import pytest
from playwright.sync_api import expect

from tests.browser.tournament_page import (
    HOSTILE,
    ROWS,
    choose,
    drop,
    row,
    serious_findings,
    settled,
)
from tests.cli.test_rate_corrections import CLUB, MEMBERS, SPELLINGS, UNKNOWN


@pytest.fixture
def page(new_page, site_url):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(site_url + "tournament/")
    return page


def test_columns_byes_and_spellings(page):
    choose(page, f"{UNKNOWN}Ada;{HOSTILE};Sieg\n", state="blocked")
    expect(page.locator(".preview")).to_contain_text(HOSTILE)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert serious_findings(page) == []
    for heading, field in (("Heimspieler X", "white"), ("Auswärts Y", "black")):
        page.get_by_label(heading).select_option(field)
        expect(page.locator(f".offer [data-key='{heading}']")).to_be_visible()
    page.get_by_label("Ausgang Z").select_option("result")
    expect(page.locator(".tally")).to_have_text("Games found: 3, all rated.")

    page.click("#correct summary")
    page.select_option("#correct-bye", HOSTILE)
    page.click("#mark-bye")
    expect(page.locator(".tally")).to_contain_text("2 rated + 1 not rated (bye: 1)")
    expect(page.locator("#mark-bye")).to_be_focused()
    page.reload()
    expect(page.locator(f"{ROWS} th button")).to_have_text(["Ada", "Bo", "Cy"])
    page.locator(".offer", has_text="is read as a bye").get_by_role("button").click()
    expect(page.locator(ROWS)).to_have_count(4)
    assert page.locator(".tournament img").count() == 0

    choose(page, SPELLINGS.replace("Alder Ánn", "Ann Adler"))
    expect(page.locator("[data-part=read] .offer [data-correct]")).to_have_count(0)
    page.get_by_role("button", name="Count “Ann Adler” as “Alder, Ann”").click()
    expect(row(page, "Alder, Ann").locator(".change")).to_have_text("+25.6")
    page.click("#correct summary")
    page.select_option("#correct-spelling", "Cedar")
    page.select_option("#correct-name", "Birch")
    page.click("#merge-names")
    expect(page.locator(ROWS)).to_have_count(2)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_picking_among_namesakes(page):
    drop(page, {"club.csv": CLUB, "spieler.csv": MEMBERS})
    expect(row(page, "Pawn,Paul")).to_contain_text("only the name matched")
    page.locator("#picks").get_by_label("Rook,Rita").select_option("3")
    expect(row(page, "Rook,Rita").locator(".rating span")).to_have_text("1200")
    page.locator("#picks").get_by_label("Pawn,Paul").select_option(label="none of these")
    expect(row(page, "Pawn,Paul").locator(".rating span")).to_have_text("–")
    settled(page)
    assert serious_findings(page) == []


def test_a_file_for_each_round(page):
    choose(page, "White,Black,Result\nA,B,1-0\n", "round 1.csv")
    page.fill("[name=k]", "40")
    choose(page, "White,Black,Result\nC,D,1-0\n", "round 2.csv", "file_more")
    expect(page.locator(f"{ROWS} .change")).to_have_text(["+20.0", "−20.0"] * 2)
    page.get_by_role("button", name="Remove: round 1.csv").click()
    expect(page.locator(f"{ROWS} .change")).to_have_text(["+20.0", "−20.0"])
