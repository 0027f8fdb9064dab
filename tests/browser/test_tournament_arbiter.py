"""The tournament page over an evening's work: one file after another, a reload, a print."""

import csv
import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.tournament_page import EVENT, ROWS, TABLE, choose, downloaded, drop, row, settled
from tests.evaluation.cases import large_crosstable
from tests.formats import writers

JORG = "Müßig, Jörg"
OTHER = EVENT._replace(names=[JORG, "Pawn, Paul", "Rook, Rita", "Knight, Kai"])
MEMBERS = 'ZPS,Spielername,Geburtsjahr,DWZ\nX0001,"Müßig,Jörg",1980,1750\n'


@pytest.fixture
def page(new_page, site_url):
    page = new_page()
    page.goto(site_url + "tournament/")
    return page


def test_another_tournament_starts_afresh_and_a_corrected_file_does_not(page):
    change = row(page, JORG).locator(".change span")
    page.fill("[name=k]", "10")  # What is typed before any tournament is meant for the first.
    choose(page, "%PDF-1.7", "table.pdf", state="blocked")
    choose(page, TABLE.encode("cp1252"))
    expect(change).to_have_text("+10.0")
    page.click("text=Encoding and date order")
    page.select_option("[name=encoding]", "cp1252")
    page.fill("[name=date]", "2025-01-01")
    row(page, JORG).locator("[data-edit=k]").fill("40")
    expect(change).to_have_text("+40.0")

    # A name was corrected, and the file is now UTF-8.
    corrected = TABLE.replace("Ahrens, Zoë", "Arens, Zoë")
    choose(page, corrected, "corrected.csv")
    expect(row(page, "Arens, Zoë")).to_be_visible()
    expect(change).to_have_text("+40.0")
    expect(page.locator("[name=date]")).to_have_value("2025-01-01")
    expect(page.locator("[data-part=earlier]")).to_be_hidden()

    page.fill("[name=find]", "jorg")
    page.select_option("[name=encoding]", "utf-16")
    settled(page, "blocked")
    choose(page, writers.trf(OTHER), "corrected.csv")
    expect(change).to_have_text("+20.0")
    for name in ("k", "date", "encoding", "find"):
        expect(page.locator(f"[name={name}]")).to_have_value("")
    expect(page.locator(f"{ROWS}:visible")).to_have_count(4)

    # Nothing typed is lost: it can be applied on request.
    page.click("[data-action=bring-back]")
    page.select_option("[name=encoding]", "")
    expect(change).to_have_text("+40.0")


def test_pasting_another_table_starts_afresh_and_typing_does_not(page):
    page.click("text=Paste a table instead")
    page.fill("[name=text]", "White,Black,Result\nA,B,1-0")
    settled(page)
    page.fill("[name=k]", "40")
    page.locator("[name=text]").press("Control+End")
    page.keyboard.press("Home")
    page.keyboard.type("Z")
    expect(row(page, "ZA").locator(".change span")).to_have_text("+20.0")
    page.fill("[name=text]", "White,Black,Result\nC,D,1-0")
    expect(row(page, "C").locator(".change span")).to_have_text("+10.0")


def test_the_csv_agrees_with_the_page_and_tells_namesakes_apart(page):
    choose(
        page,
        "No.,Name,Club,FIDE ID,Elo,1.Rd,2.Rd\n"
        "1,王伟,North,8600001,1800,3w0,2b1\n"
        "2,王伟,South,8600002,190,4w1,1w0\n"
        "3,Newcomer,,,,1b1,4w½\n"
        "4,Müller,,,1900,2b0,3b½\n",
    )
    expect(row(page, "Newcomer").locator(".score")).to_have_text("(1½/2)")
    rows = list(csv.DictReader(downloaded(page, "results").decode("utf-8-sig").splitlines()))
    assert (rows[2]["Score"], rows[2]["Games"]) == ("1.5", "2")
    assert [list(own.values())[-3:] for own in rows[:2]] == [
        ["1", "North", "8600001"],
        ["2", "South", "8600002"],
    ]
    expect(row(page, "王伟").last).to_contain_text("South")
    expect(row(page, "王伟").last).to_contain_text("check the rating")
    expect(page.locator("[data-part=notes]")).to_contain_text("no rating below 1400")

    for typed in ("Mueller", "muller", "MÜLLER"):
        page.fill("[name=find]", typed)
        expect(page.locator(f"{ROWS}:visible th button")).to_have_text(["Müller"])


def printed(page):
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format="A4"))).pages]


def test_a_short_table_is_printed_on_one_sheet(page):
    choose(page, large_crosstable(10, 3))
    assert len(printed(page)) == 1


def test_printing(page):
    choose(page, large_crosstable(100, 3))
    sheets = printed(page)
    assert len(sheets) > 2
    assert all("Performance" in sheet for sheet in sheets if "Player 00" in sheet)
    page.fill("[name=find]", "004")
    assert "Only players who match “004” are shown: 11/100." in " ".join(printed(page)[0].split())

    # Wherever on a sheet the print ends, the last sheet has something on it.
    page.fill("[name=find]", "0001")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 1009})  # This is A4 within its margins.
    end = page.locator("[data-part=legend] dd").last.evaluate(
        "e => e.getBoundingClientRect().bottom + scrollY"
    )
    for spare in (12, 2):
        page.locator(".tournament").evaluate(f"e => e.style.paddingTop = '{1009 - end - spare}px'")
        assert printed(page)[-1].strip()

    page.emulate_media(media="screen")
    page.set_viewport_size({"width": 320, "height": 640})
    expect(page.locator("[data-action=print]")).to_be_visible()


def test_the_cause_of_a_refusal_comes_into_view(page):
    choose(page, large_crosstable(100, 3))
    for on, error in (("[data-part=players-drop]", "#players-error"), ("body", "#file-error")):
        page.locator(ROWS).last.scroll_into_view_if_needed()
        drop(page, {"table.pdf": "%PDF-1.7"}, on)
        expect(page.locator(error)).to_contain_text("A PDF cannot be read")
        expect(page.locator(error)).to_be_in_viewport(ratio=1)


def test_a_reload_asks_again_for_a_file_that_was_too_large_to_keep(page):
    large = MEMBERS + f'X0002,"Other,{"o" * 90}",1980,1500\n' * 10_000
    page.click("[name=system][value=dwz]")
    choose(page, TABLE)
    choose(page, large, "spieler.csv", "players")
    row(page, JORG).locator("[data-edit=index]").fill("3")
    page.reload()
    settled(page, "blocked")
    expect(page.locator("#players-error")).to_contain_text("spieler.csv: This file was too large")
    expect(page.locator("[data-part=file]")).to_contain_text("event.csv")
    choose(page, large, "spieler.csv", "players")
    expect(row(page, JORG).locator(".rating span")).to_have_text("1750")
    expect(row(page, JORG).locator(".index span")).to_have_text("3")


def test_what_the_first_release_kept_in_the_tab_still_opens(page):
    page.add_init_script(
        """sessionStorage.setItem("ratingpages:tournament:1:/club/", JSON.stringify({
            fields: {system: "elo", k: "40", date: "", encoding: "", text: "", players_text: ""},
            edits: {B: {k: "10"}},
            files: [[{name: "a.csv", text: "White,Black,Result\\nA,B,1-0"}], []],
        }))"""
    )
    page.reload()
    expect(page.locator(f"{ROWS} .change")).to_have_text(["+20.0", "−5.0"])


def test_a_dwz_list_is_a_players_file_wherever_it_is_dropped(page):
    page.click("[name=system][value=dwz]")
    drop(page, {"spieler.csv": MEMBERS, "event.csv": TABLE})
    rating = row(page, JORG).locator(".rating span")
    expect(rating).to_have_text("1750")
    row(page, JORG).locator("[data-edit=index]").fill("3")
    drop(page, {"spieler.csv": MEMBERS.replace("1750", "1760")})
    expect(rating).to_have_text("1760")
    expect(row(page, JORG).locator(".index span")).to_have_text("3")
    expect(page.locator("[data-part=file] span")).to_have_text(["event.csv"])
    expect(page.locator("[data-part=players] span")).to_have_text(["spieler.csv"])
