import pytest
from playwright.sync_api import expect


def hits(page, query):
    page.get_by_role("searchbox").fill(query)
    return page.locator(".hits a").evaluate_all("links => links.map((link) => link.pathname)")


@pytest.mark.parametrize(
    ("prefix", "expected"),
    [
        ("", {"expected score": "fide/expected/", "FIRST RATING": "fide/first-rating/"}),
        (
            "zh/",
            {
                "五五开": "xiangqi/",
                "初始等级分": "fide/first-rating/",
                "象棋计算器": "xiangqi/calculator/",
            },
        ),
        (
            "pl/",
            {
                "współczynnik": "fide/k-factor/",
                "wspolczynnika": "fide/k-factor/",
                "tabela": "fide/table/",
            },
        ),
        ("de/", {"Bremsfaktor": "dwz/", "aenderung": "fide/change/", "anderung": "fide/change/"}),
    ],
)
def test_pages_are_found_by_the_terms_of_each_language(page, site_url, prefix, expected):
    page.goto(site_url + prefix + "search/")
    for query, path in expected.items():
        found = hits(page, query)
        assert f"/club/{prefix}{path}" in found[:8], query
        assert not any("/embed/" in address or "/players/" in address for address in found)


def test_by_keyboard_and_back_again(page, site_url):
    page.goto(site_url + "de/dwz/table/")
    page.get_by_role("link", name="Suche").press("Enter")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("bremsfaktor")
    expect(page.get_by_role("status")).to_contain_text("Treffer")
    expect(page.locator(".hits mark").first).to_have_text("Bremsfaktor")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    page.wait_for_url("**/de/dwz/**")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("bremsfaktor")
    expect(page.locator(".hits a").first).to_be_visible()


def test_an_odd_query_finds_nothing_and_says_so(page, site_url):
    page.goto(site_url + "search/")
    for query in ("<img src=qqq>", "(((", "zzzzzz"):
        assert hits(page, query) == []
        expect(page.get_by_role("status")).to_contain_text("Nothing was found")
