"""Pairing programs' pages and files on the tournament page."""

import pytest
from playwright.sync_api import expect

from tests.browser.tournament_page import choose, row, settled
from tests.formats.programs import writers
from tests.formats.programs.writers import EVENT


@pytest.fixture
def page(new_page, site_url):
    page = new_page()
    page.goto(site_url + "tournament/")
    return page


def expect_the_event(page):
    """Of the four pairings, one is a forfeit."""
    expect(page.locator("[data-part=status]")).to_contain_text("Players: 5. Games: 3.")
    expect(row(page, "Dörn, Zoë")).to_have_count(1)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("boards.html", writers.chess_results_boards(EVENT)),
        ("crosstable.html", writers.vega_crosstable(EVENT, boxed=True)),
        ("progress.htm", writers.swiss_chess_progress(EVENT)),
        ("report.swi", writers.swi(EVENT).encode("cp850")),
        ("event.swt", writers.swt(EVENT)),
    ],
    ids=["chess-results", "Vega", "Swiss-Chess", "SWI", "SWT"],
)
def test_a_saved_file(page, name, data):
    choose(page, data, name)
    expect_the_event(page)
    expect(page.locator("[data-part=read] h2")).to_have_text("Test Open")


def test_a_page_saved_as_xls_stays_text_and_fetches_nothing(page):
    name = "<img src=x onerror=alert(1)>"
    table = writers.table([["White", "Black", "Result"], [name, "Bo", "1-0"]])
    picture = "<img id=theirs src=https://example.invalid/a.png>"
    choose(page, table.replace("Bo", f"Bo{picture}"), "results.xls")
    expect(row(page, name)).to_have_count(1)
    expect(page.locator("#theirs")).to_have_count(0)


def test_a_copied_table_brings_the_forfeits_that_its_text_lacks(page):
    source = page.context.new_page()
    source.set_content(writers.vega_crosstable(EVENT).replace('src="x"', ""))
    source.keyboard.press("Control+a")
    source.keyboard.press("Control+c")
    page.bring_to_front()
    page.click("text=Paste a table instead")
    page.press("[name=text]", "Control+v")
    settled(page)
    expect_the_event(page)
    assert "<t" not in page.input_value("[name=text]")


def test_the_samples(page, samples):
    for name, players, games in [
        ("chess_results_team_boards.html", 96, 46),
        ("vega_crosstable_by_rank.html", 16, 30),
        ("swisschess_progress.html", 9, 20),
        ("swisschess.swi", 12, 41),
        ("swisschess_team.swt", 83, 279),
    ]:
        choose(page, (samples / "programs" / name).read_bytes(), name)
        expect(page.locator("[data-part=status]")).to_contain_text(f"{players}. Games: {games}.")
