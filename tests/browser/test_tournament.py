import csv
import re

import pytest
from playwright.sync_api import expect

from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import language
from tests.browser.tournament_page import (
    EVENT,
    HOSTILE,
    ROWS,
    TABLE,
    choose,
    downloaded,
    drop,
    row,
    serious_findings,
    settled,
    system,
)
from tests.browser.visible_change import hidden_changes
from tests.evaluation.cases import WORKED, large_crosstable, worked_example
from tests.formats import writers


@pytest.fixture
def page(new_page, site_url):
    page = new_page()
    page.goto(site_url + "tournament/")
    return page


def test_one_file_of_each_kind(page):
    swiss = writers.swiss_table(EVENT._replace(names=[EVENT.names[0], "B", "C", "D"]))
    for name, data in {
        "a.trf": writers.trf(EVENT).encode("cp1252"),
        "a.pgn": writers.pgn(EVENT),
        "swiss.csv": writers.text(swiss, ";").encode("utf-16"),
        "grid.tsv": writers.text(writers.grid(EVENT), "\t"),
        "games.csv": writers.text(writers.game_list(EVENT)),
        "a.xlsx": writers.xlsx(swiss),
        "a.xls": writers.xls(swiss),
    }.items():
        choose(page, data, name)
        expect(row(page, "Müßig, Jörg").locator(".change")).to_have_text("+20.0")
        expect(page.get_by_role("status").last).to_have_text("FIDE: done. Players: 4. Games: 6.")
    for rows in (writers.pairings(EVENT), writers.chinese_table(EVENT)):
        choose(page, writers.text(rows).encode("gb18030"))
        expect(page.locator("[name=system][value=elo]")).to_be_checked()
        expect(row(page, "Müßig, Jörg").locator(".score")).to_have_text("2½/3")


def test_the_samples(page, samples):
    for name, players, games, change in [
        ("swiss_latin1.trf", 21, 44, "−32.4"),
        ("team_league.trf", 160, 522, "+11.6"),
        ("round_robin_broadcast.pgn", 10, 45, None),
        ("crosstable_by_rank.csv", 40, 72, None),
        ("crosstable_by_start_number.csv", 38, 83, None),
        ("crosstable_round_robin.csv", 9, 35, None),
        ("xiangqi_round_pairings.csv", 30, 16, None),
        ("xiangqi_five_events.csv", 164, 863, None),
    ]:
        choose(page, (samples / name).read_bytes(), name)
        expect(page.locator("[data-part=status]")).to_contain_text(f"{players}. Games: {games}.")
        if change:
            page.fill("[name=k]", "20")
            expect(page.locator(ROWS, has_text="Player 001").locator(".change")).to_have_text(
                change
            )
    expect(row(page, "赵鑫鑫").locator(".new_rating")).to_have_text("1588")


def test_edits_errors_and_what_survives(page):
    page.click("text=Paste a table instead")
    page.fill("[name=text]", TABLE)
    settled(page)
    first = row(page, "Müßig, Jörg")
    change, k = first.locator(".change span"), first.locator("[data-edit=k]")
    expect(first).to_contain_text("K estimated")

    # The old figure is gone in the very event that brings the new input.
    k.focus()
    assert (
        k.evaluate("""input => {
        input.value = "4o";
        input.dispatchEvent(new Event("input", { bubbles: true }));
        return getComputedStyle(input.closest("tr").querySelector(".change span")).visibility;
    }""")
        == "hidden"
    )
    settled(page, "blocked")
    expect(first.locator(".error")).to_have_count(0)
    page.keyboard.press("Tab")
    expect(k).to_have_accessible_description(re.compile("“4o” does not fit"))
    expect(k).to_have_value("4o")
    expect(page.locator("[data-download=results]")).to_be_disabled()

    k.fill("40")
    expect(change).to_have_text("+40.0")
    expect(k).to_be_focused()
    expect(first).not_to_contain_text("K estimated")

    system(page, "dwz")
    expect(first).to_contain_text("index assumed")
    first.locator("[data-edit=index]").fill("1")
    expect(change).to_have_text("+60.0")  # the gaps cancel, so We is 1½, and K is 60
    system(page, "fide")
    expect(k).to_have_value("40")

    page.click(".languages summary")
    page.click(".languages a[lang=de]")
    expect(change).to_have_text("+40,0")
    page.click("[data-action=reset]")
    expect(change).to_have_text("+20,0")

    page.fill("[name=date]", "bald")
    page.keyboard.press("Tab")
    expect(page.locator("#date-error")).to_contain_text("bald")
    expect(change).to_be_hidden()


def test_sorting_opening_and_hostile_names(page):
    choose(page, TABLE, f"{HOSTILE}.csv")
    names = page.locator(f"{ROWS} th button")
    row(page, "Müßig, Jörg").get_by_role("button").press("Enter")
    expect(page.locator(".games")).to_contain_text(HOSTILE)
    page.locator("thead").get_by_role("button", name="Change").click()
    expect(names).to_have_text(["Müßig, Jörg", "Ahrens, Zoë", "=1+1", HOSTILE])
    page.locator("thead").get_by_role("button", name="Name").click()
    expect(names).to_have_text([HOSTILE, "=1+1", "Ahrens, Zoë", "Müßig, Jörg"])
    expect(page.locator(".players > tbody > tr").last).to_have_class("remark")
    assert page.locator(".tournament img").count() == 0
    assert serious_findings(page) == []

    lines = downloaded(page, "results").decode("utf-8-sig").splitlines()
    assert [cells[0] for cells in csv.reader(lines)][2:4] == [HOSTILE, "'=1+1"]

    page.fill("[name=find]", "jorg mussig")
    expect(names.locator("visible=true")).to_have_text(["Müßig, Jörg"])
    page.emulate_media(media="print")
    expect(page.locator(".tournament form")).to_be_hidden()
    expect(page.locator(".tournament input:visible")).to_have_count(0)
    expect(row(page, "Müßig, Jörg").locator(".k span")).to_be_visible()
    page.emulate_media(media="screen")

    with page.expect_popup() as popup:
        page.get_by_role("link", name="Open in the calculator").click()
    expect(popup.value.locator("output[name=new_rating]")).to_have_attribute("data-value", "1820")


def test_the_dwz_with_players_files_and_stored_games(page):
    games, players = worked_example()
    page.click("[name=system][value=dwz]")
    choose(page, games)
    choose(page, "Name;DWZ\nPlayer A;strong", "players.csv", "players", "blocked")
    expect(page.locator("#players-error")).to_contain_text("row 2")
    choose(page, players, "players.csv", "players")
    for player in WORKED["rated"]:
        new = f"{player['dwz_new']}-{player['index_old'] + 1}"
        expect(row(page, f"Player {player['player']}").locator(".new_rating")).to_have_text(new)

    page.evaluate("""() => new Promise((done) => {
        indexedDB.open("ratingpages", 1).onsuccess = ({ target }) => {
            const bytes = new TextEncoder().encode("ZPS,Spielername,DWZ\\nX1,Paul Pawn,1333");
            const files = target.result.transaction("files", "readwrite").objectStore("files");
            files.put({ name: "spieler.csv", bytes }, "dwz-list").transaction.oncomplete = done;
        };
    })""")
    page.get_by_role("button", name="Remove: players.csv").click()
    page.reload()
    page.click("[data-action=example]")
    page.click("text=Players file or DWZ list")
    page.click("[data-action=remembered]")
    expect(row(page, "Pawn, Paul").locator(".rating span")).to_have_text("1333")
    settled(page)

    choose(page, downloaded(page, "stored"), "stored.csv", "players")
    late = row(page, "Latecomer, Leo")
    expect(late).to_contain_text("stored games left out")
    late.get_by_role("button").click()
    page.locator("[data-edit=stored]").fill("1500:1")
    expect(late).to_contain_text("first DWZ")


def test_files_that_cannot_be_rated(page, tmp_path):
    drop(page, {"dropped.csv": TABLE})
    settled(page)
    choose(page, "%PDF-1.7", "table.pdf", state="blocked")
    expect(page.locator("#file-error")).to_contain_text("A PDF cannot be read")
    expect(page.locator("[data-part=result]")).to_be_hidden()

    choose(page, "White;Black;Result\nAhrens, Łoś;B;1-0".encode("cp1250"))
    page.click("text=Encoding and date order")
    page.select_option("[name=encoding]", "cp1250")
    expect(row(page, "Ahrens, Łoś")).to_be_visible()

    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(20 * 2**20 + 1)
    page.evaluate("() => { File.prototype.arrayBuffer = () => console.error('it was read'); }")
    page.set_input_files("[name=file]", tmp_path / "huge.csv")
    expect(page.locator("#file-error")).to_contain_text("huge.csv: The file is larger than 20 MB")
    expect(page.locator("[data-part=result]")).to_be_hidden()


def test_five_thousand_players(page):
    page.evaluate("""() => {
        const bar = document.querySelector(".status progress");
        window.shares = new Set();
        new MutationObserver(() => shares.add(bar.value)).observe(bar, { attributes: true });
    }""")
    choose(page, large_crosstable(5000, 3))
    assert page.evaluate("shares.size") > 5
    expect(page.locator(ROWS)).to_have_count(5000)
    expect(page.locator(f"{ROWS}:not(.beyond)")).to_have_count(250)
    page.click("[data-action=more]")
    expect(page.locator("[data-player='250'] button")).to_be_focused()
    page.fill("[name=find]", "4999")
    page.locator("[data-player='4998']").scroll_into_view_if_needed()
    expect(page.locator("[data-player='4998'] [data-edit=k]")).to_be_visible()
    choose(page, large_crosstable(5002, 1), state="blocked")
    expect(page.locator("#file-error")).to_contain_text("more than 5000 players")


@pytest.mark.parametrize(("lang", "address"), [("pl", "pl/"), ("zh", "zh/embed/")])
def test_the_example_on_a_phone(new_page, site_url, lang, address):
    page = new_page(viewport={"width": 320, "height": 640}, color_scheme="dark")
    page.goto(f"{site_url}{address}tournament/")
    page.click("[data-action=example]")
    expect(page.locator("[data-part=read] h2")).to_have_text(
        language(lang)("tournament.example.name")
    )
    system(page, "dwz")
    row(page, "Tempo, Timo").get_by_role("button").click()
    page.locator(".remark [data-edit=age]").fill("40")
    expect(row(page, "Tempo, Timo").locator(".k span")).to_have_text(re.compile("32[.,]0"))
    settled(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.locator("[data-part=table]").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert serious_findings(page) == []


@pytest.mark.parametrize("lang", language_codes())
def test_a_phone_shows_every_change(new_page, site_url, lang):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(f"{site_url}{'' if lang == 'en' else lang + '/'}tournament/")
    page.click("[data-action=example]")
    row(page, "Tempo, Timo").get_by_role("button").click()
    for code in ("fide", "dwz", "elo"):
        system(page, code)
        expect(page.locator(".games")).to_be_visible()
        assert hidden_changes(page, lang, "tournament.column.change") == []
        assert hidden_changes(page, lang, "tournament.game_column.change") == []
