"""Each calculator in each language, typed into as a visitor would."""

import pytest
from playwright.sync_api import expect

from ratingpages.tools.registry import all_tools
from tests.browser.calculator import click, expect_values, field, output, rows

PORTAL_GAMES = "1806:1 1907:1 1954:1 2025:1 2212:0 2061:1 1944:1"

# What is typed, the games as rating and key, the results, and one result as English shows it.
CASES = {
    "fide-expected": ({"rating": "2650", "opponent": "2100"}, "", {"expected": "0.97"}, "0.97"),
    "fide-change": (
        {"rating": "2392", "k": "20"},
        "2000:1",
        {"change": "1.6", "new_rating": "2394", "k": "20"},
        "+1.6",
    ),
    "fide-first": ({}, "1902:= 1877:= 1884:1 2012:0 1832:1", {"new_rating": "1922"}, "1922"),
    "fide-performance": ({}, "2400:1 2400:1 2400:0", {"performance": "2525"}, "2525"),
    "fide-k": ({"rating": "1900", "games_played": "29"}, "", {"k": "40"}, "40"),
    "dwz": (
        {"rating": "２０８０ - 16", "age": "40"},
        PORTAL_GAMES,
        {"k": "25.0", "new_rating": "2121", "new_index": "17", "performance": "2315"},
        "25.0",
    ),
    "dwz-uplift": ({"rating": "2063-15"}, "", {"new_rating": "2080", "new_index": "16"}, "2080"),
    "uschess": (
        {"rating": "1549,37", "games_played": "10"},
        "1345:1 1464:1 1755:1 1663:=",
        {"effective_games": "10.0", "new_rating": "1705"},
        "10.00",
    ),
    "xiangqi": (
        {"rating": "1500", "opponent": "1500", "result": "0", "k": "32"},
        "",
        {"change": "-16.0", "new_rating": "1484", "opponent_new_rating": "1516"},
        "−16.00",
    ),
}


@pytest.mark.parametrize("prefix", ["", "pl/", "de/", "zh/"])
def test_every_calculator(page, site_url, prefix):
    for name, tool in all_tools().items():
        typed, games, values, shown = CASES[name]
        page.goto(site_url + prefix + tool.page)
        expect(page.locator(".calculator")).to_have_attribute("data-state", "example")
        expect(page.locator(".figures .main output")).not_to_have_attribute("data-value", "null")
        click(page, "clear")
        for key, text in typed.items():
            if key == "result":
                page.locator(f'input[name="result"][value="{text}"]').check()
            else:
                field(page, key).fill(text)
        if games:
            rows(page).locator("input").first.focus()
            page.keyboard.type(games.replace(":", "\n").replace(" ", ""))
        expect_values(page, **values)
        local = shown.replace(".", ",") if prefix in ("pl/", "de/") else shown
        expect(output(page, next(iter(values)))).to_have_text(local)


def test_the_home_page_leads_to_each_calculator_in_one_tap_and_loads_no_python(page, site_url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site_url + "de/", wait_until="networkidle")
    links = page.locator("#content a").evaluate_all("links => links.map(link => link.href)")
    pages = [tool.page for tool in all_tools().values()] + [
        "fide/table/",
        "dwz/table/",
        "xiangqi/table/",
        "uschess/table/",
    ]
    assert {f"{site_url}de/{path}" for path in pages} <= set(links)
    assert {url.rpartition(".")[2] for url in asked[1:]} <= {"css", "js", "svg", "webmanifest"}
    assert not [url for url in asked if "worker" in url]
