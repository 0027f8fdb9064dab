"""The pages of a rating list in a real browser."""

import json
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ratingpages.lists.shown.addresses import player_path
from ratingpages.site.build import build
from tests.browser.serving import serve
from tests.browser.visible_change import hidden_changes
from tests.lists.folders import games, many, write

EXAMPLE = "lists/example/"
WOMEN = {"Erika Mustermann", "Łucja Przykładowa", "Chloé Exemple", "周例芳", "曾例兰"}


def names(page, table=".rating-list"):
    return page.locator(f"{table} td.text a:visible").all_inner_texts()


def test_the_filter(page, site_url):
    page.goto(site_url + "zh/" + EXAMPLE)
    everyone = names(page)
    for typed, expected in {
        "JORG": {"Jörg Mustermann"},
        "joerg": {"Jörg Mustermann"},
        "Mustermann, Jörg": {"Jörg Mustermann"},
        "ｌｕｃｊａ": {"Łucja Przykładowa"},
        "ŁUCJA": {"Łucja Przykładowa"},
        "例芳": {"周例芳"},
        "zhou li fang": {"周例芳"},
        "zhou'li'f": {"周例芳"},
        "zlf": {"周例芳"},
        "zenglilan": {"曾例兰"},
        "shanlikai": {"单例凯"},
        "danlikai": {"单例凯"},
        "lvlilei": {"吕例磊"},
        "lülilei": {"吕例磊"},
        "女": WOMEN,
        "women": WOMEN,
        "Frauen": WOMEN,
        "kobiety 北门": {"Łucja Przykładowa", "周例芳"},
        "beimen 男": {"单例凯"},
        "unseen": set(),
        "constructor": set(),
    }.items():
        page.fill("#find-player", typed)
        assert set(names(page)) == expected, typed
    expect(page.locator(".list-filter [role=status]")).to_contain_text("没有找到")
    page.fill("#find-player", "sam place")
    expect(page.locator("#unlisted tbody tr:visible")).to_contain_text("已下10盘，须满18盘")
    page.fill("#find-player", "")
    assert names(page) == everyone


def test_sorting_by_keyboard(page, site_url):
    page.goto(site_url + "de/" + EXAMPLE)
    by_rank = names(page, "#main")

    def sort(column):
        page.locator("#main").get_by_role("button", name=column).press("Enter")

    sort("Änderung")
    changes = page.locator("#main td:nth-child(5)").all_inner_texts()
    numbers = [float(text.replace("−", "-").replace(",", ".") or 0) for text in changes]
    assert numbers == sorted(numbers, reverse=True)
    sort("Name")
    assert names(page, "#main")[:2] == ["Alex Example", "Erika Mustermann"]
    sort("Name")
    assert names(page, "#main")[0] == "周例芳"
    expect(page.locator("#main th[aria-sort=descending]")).to_have_text("Name")
    sort("Rang")
    assert names(page, "#main") == by_rank


def test_everything_reads_without_javascript(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url + "lists/")
    page.click(".list-cards a")
    page.click("#unlisted summary")
    page.get_by_role("link", name="Sam Placeholder").click()
    expect(page.locator(".figures")).to_contain_text("not on the list: 10 of 18 games")
    page.locator(".career th a").first.click()
    expect(page.locator(".standings tbody tr")).to_have_count(16)
    page.goto(site_url + EXAMPLE + player_path("Mustermann, Jörg"))
    expect(page.locator("h1")).to_have_text("Jörg Mustermann")


def test_downloads_and_the_embedded_list(page, site_url):
    page.goto(site_url + EXAMPLE)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download JSON").click()
    assert json.loads(Path(download.value.path()).read_bytes())["made_up"] is True
    page.goto(site_url + "pl/embed/" + EXAMPLE)
    page.fill("#find-player", "probny")
    link = page.locator(".rating-list td.text a:visible").evaluate("a => a.href")
    assert link == site_url + "pl/" + EXAMPLE + player_path("Jan Próbny")
    expect(page.locator(".made-up")).to_be_visible()


@pytest.mark.parametrize(("lang", "scheme"), [("de/", "light"), ("zh/", "dark")])
def test_accessible_on_a_small_phone(new_page, site_url, lang, scheme):
    page = new_page(viewport={"width": 320, "height": 640}, color_scheme=scheme, bypass_csp=True)
    page.goto(site_url + lang + "lists/")
    for link in (".list-cards a", "#main tbody a", ".career th a", None):
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
        found = Axe().run(page).response["violations"]
        assert [v["id"] for v in found if v["impact"] in ("serious", "critical")] == [], page.url
        if link:
            page.locator(link).first.click()
            page.wait_for_load_state()


@pytest.mark.parametrize("lang", ["en", "pl", "de", "zh"])
def test_the_change_needs_no_scrolling_on_a_small_phone(new_page, site_url, lang):
    page = new_page(viewport={"width": 320, "height": 640})
    page.goto(site_url + ("" if lang == "en" else f"{lang}/") + EXAMPLE)
    for link in ("#main tbody a", ".career th a", None):
        assert hidden_changes(page, lang, "lists.head.change") == [], page.url
        if link:
            page.locator(link).first.click()
            page.wait_for_load_state()


@pytest.mark.parametrize("lang", ["pl", "de"])
def test_an_edition_breaks_no_surname_on_a_phone(new_page, site_url, lang):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(f"{site_url}{lang}/{EXAMPLE}editions/2026-07-01/")
    name = page.get_by_role("link", name="Erika Mustermann")
    assert name.evaluate("a => a.getClientRects().length") <= 2
    assert page.locator(".scroll").first.evaluate("box => box.scrollWidth == box.clientWidth")


def test_a_players_page_fills_in_the_calculator(page, site_url, built_site):
    player = json.loads((built_site / EXAMPLE / "list.json").read_bytes())["players"][0]
    page.goto(site_url + EXAMPLE + player["page"])
    page.get_by_role("link", name="Work out the next change").click()
    expect(page.locator("#player")).to_have_value(player["name"])
    expect(page.locator("[data-part=player]")).to_contain_text(str(round(player["rating"])))


def test_a_long_table_shows_its_top_and_filters_all(page, new_page, tmp_path):
    write(tmp_path, games(*many(349)), "min_games = 1")
    (tmp_path / "ratingpages.toml").write_text('languages = ["en"]\nsystems = ["xiangqi"]')
    build(tmp_path, tmp_path / "site", lambda news: None)
    with serve(tmp_path / "site") as url:
        page.goto(url + "lists/club/")
        assert len(names(page)) == 250
        assert "Rival 99" not in names(page)
        page.fill("#find-player", "rival 99")
        assert names(page) == ["Rival 99", "Rival 199", "Rival 299"]
        page.fill("#find-player", "")
        page.get_by_role("button", name="Show all").click()
        assert len(names(page)) == 350
        plain = new_page(java_script_enabled=False)
        plain.goto(url + "lists/club/")
        expect(plain.locator(".ranking tbody tr:visible")).to_have_count(350)


def test_the_calculator_takes_two_players_from_a_list(page, site_url, built_site):
    listed = json.loads((built_site / EXAMPLE / "list.json").read_bytes())["players"]
    rating = {player["name"]: player["rating"] for player in listed}
    fetched = []
    page.on("request", lambda request: "/lists/" in request.url and fetched.append(request.url))
    page.goto(site_url + "de/xiangqi/calculator/")
    page.click(".list-picker summary")
    assert fetched == []

    page.route("**/picker.json", lambda route: route.fulfill(body="no JSON"), times=1)
    page.fill("#pick-player", "z")
    expect(page.locator(".list-picker .error")).to_contain_text("nicht laden")
    for box, typed, name in (("player", "zlf", "周例芳"), ("opponent", "piotr", "Piotr Wzorcowy")):
        page.fill(f"#pick-{box}", typed)
        page.get_by_role("option", name=name).click()
    page.check('[name="result"][value="1"]')
    expect(page.locator(".list-picker .error")).to_be_empty()
    assert page.input_value("[name=rating]") == f"{rating['周例芳']:.2f}".replace(".", ",")
    assert [page.input_value(f"input[name={k}]") for k in ("k", "opponent_k")] == ["20", "20"]
    gain = 20 / (1 + 10 ** ((rating["周例芳"] - rating["Piotr Wzorcowy"]) / 400))
    new_rating = page.locator("output[name=new_rating]")
    expect(new_rating).to_have_attribute("data-value", str(round(rating["周例芳"] + gain)))

    page.fill("[name=rating]", "1700")
    expect(page.locator("#pick-player")).to_have_value("")
    expect(page.locator("#pick-opponent")).to_have_value("Piotr Wzorcowy")

    page.dispatch_event("#pick-list", "change")
    left = [
        page.input_value(f"input[name={name}]") for name in ("rating", "opponent", "opponent_k")
    ]
    assert left == ["1700", "", ""]
