"""Reading tables on the tournament page, as an arbiter tries it."""

import pytest
from playwright.sync_api import expect

from tests.browser.tournament_page import ROWS, choose, drop, row, serious_findings, settled
from tests.cli.test_rate_corrections import UNKNOWN
from tests.formats.by_cells.test_tables import CZECH
from tests.formats.layouts.test_several_tables import FINAL, workbook

ROUND = "Round,White,Black,Result\n{},Ann,{},{}\n"


@pytest.fixture
def page(new_page, site_url):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(site_url + "tournament/")
    return page


def tally(page, text):
    expect(page.locator(".tally")).to_contain_text(text)
    settled(page)


def test_a_copied_crosstable_is_still_read_after_a_keystroke(page):
    flag = "<td><div style='width: 20px; height: 10px'></div></td>"
    cells = [["1", "GM", "Ann Lee", "2500", "2w1", "1"], ["2", "", "Bo Wu", "1800", "1b0", "0"]]
    header = "<tr><th>No.<th>&nbsp;<th><th>Name<th>Rtg<th>1.Rd<th>TB1"
    rows = (f"<tr><td>{number}</td>{flag}<td>{'<td>'.join(rest)}" for number, *rest in cells)
    source = page.context.new_page()
    source.set_content(f"<table class=CRs1>{header}{''.join(rows)}</table>")
    source.keyboard.press("Control+A")
    source.keyboard.press("Control+C")
    page.bring_to_front()
    page.locator("details:has([name=text]) summary").click()
    page.locator("[name=text]").press("Control+V")
    tally(page, "Games found: 1, all rated.")
    assert "\t\nBo Wu" in page.input_value("[name=text]")
    page.keyboard.type("x")
    tally(page, "Games found: 1, all rated.")
    expect(page.locator(f"{ROWS} th button")).to_have_text(["Ann Lee", "Bo Wu"])


def test_a_proved_reading_is_shown_as_a_guess(page):
    choose(page, CZECH)
    expect(page.locator("[data-part=read]")).to_contain_text("Guess: The columns were recognised")
    expect(row(page, "Olše Anna").locator(".rating span")).to_have_text("2345")


def test_a_doubtful_reading_is_offered_filled_in(page):
    choose(page, "Wit,Zwart,Telt\nAnn,Bo,1\nBo,Cy,0\n", state="blocked")
    expect(page.get_by_label("Zwart")).to_have_value("black")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Read it with these columns").click()
    tally(page, "Games found: 2, all rated.")


def test_the_chooser_stays_until_the_arbiter_is_done(page):
    choose(page, "Heim;Gast;Ausgang;Zahl\nAda;Bo;Sieg;1800\nBo;Cy;remis;1700\n", state="blocked")
    for heading, field in (("Heim", "white"), ("Gast", "black"), ("Ausgang", "result")):
        page.get_by_label(heading).focus()
        page.get_by_label(heading).select_option(field)
        expect(page.locator(f".offer [data-key='{heading}']")).to_be_visible()
    tally(page, "Games found: 2")
    expect(page.get_by_label("Ausgang")).to_be_focused()
    page.get_by_label("Zahl").select_option("white_rating")
    expect(row(page, "Ada").locator(".rating span")).to_have_text("1800")
    page.get_by_role("button", name="Done with the columns").click()
    expect(page.get_by_label("Zahl")).to_be_hidden()
    tally(page, "Games found: 2")


def test_files_of_one_name_stay_unless_one_corrects_the_other(page):
    names = page.locator("[data-part=file] li span")
    choose(page, ROUND.format(1, "Bo", "1-0"), "Export.csv")
    page.fill("[name=k]", "40")
    choose(page, ROUND.format(3, "Cy", "1-0"), "Export.csv", "file_more")
    expect(names).to_have_text(["Export.csv", "Export.csv #2"])
    expect(page.locator("[data-part=read]")).to_contain_text(
        "Export.csv #2, row 2: Round 2 is missing"
    )
    choose(page, ROUND.format(1, "Bo", "0-1"), "Export.csv", "file_more")
    expect(row(page, "Bo").locator(".change")).to_have_text("+20.0")
    expect(names).to_have_count(2)
    tally(page, "Games found: 2, all rated.")


def test_a_column_by_number_is_corrected_for_its_own_file(page):
    drop(page, {"a.csv": "Ann,Bo,1-0,1800\n", "b.csv": "Cy,Di,1-0,1700\n"})
    tally(page, "Games found: 2")
    page.click("#correct summary")
    page.locator("#columns-0").get_by_label("column 4").select_option("white_rating")
    expect(row(page, "Ann").locator(".rating span")).to_have_text("1800")
    expect(row(page, "Cy").locator(".rating span")).to_have_text("–")


def test_undoing_the_edits_leaves_the_reading_and_can_be_undone(page):
    choose(page, UNKNOWN, state="blocked")
    for heading, field in (
        ("Heimspieler X", "white"),
        ("Auswärts Y", "black"),
        ("Ausgang Z", "result"),
    ):
        page.get_by_label(heading).select_option(field)
        expect(page.locator(f".offer [data-key='{heading}']")).to_be_visible()
    undo, change = (
        page.get_by_role("button", name="Undo all edits"),
        row(page, "Ada").locator(".change"),
    )
    tally(page, "Games found: 2")
    expect(undo).to_be_hidden()
    page.fill("[name=k]", "40")
    expect(change).to_have_text("+20.0")
    undo.click()
    expect(change).to_have_text("+10.0")
    page.get_by_role("button", name="Bring the edits back").click()
    expect(change).to_have_text("+20.0")


def test_adding_a_sheet(page):
    choose(page, workbook(FINAL), "cup.xlsx")
    page.get_by_role("button", name="Add the sheet “Final”").click()
    tally(page, "Games found: 5, all rated.")
    page.locator(".offer", has_text="is read too").get_by_role("button").click()
    tally(page, "4 rated + 1 not rated")
