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


K_RULE = ("fide/#k", "fide/k-factor/")
# What readers ask, and the places of which one must come first.
FIRST_HITS = {
    "": {
        "K factor": K_RULE,
        "K": K_RULE,
        "400 point rule": ("fide/#cap",),
        "first rating": ("fide/first-rating/",),
        "norm": ("fide/performance/",),
        "rapid": ("fide/#rapid",),
        "DWZ calculator": ("dwz/calculator/",),
        "uplift": ("dwz/uplift/",),
        "xiangqi table": ("xiangqi/table/",),
        "expected score": ("fide/expected/",),
    },
    "pl/": {
        "reguła K": K_RULE,
        "współczynnik K": (*K_RULE, "dwz/#k"),
        "K": K_RULE,
        "400 punktów": ("fide/#cap",),
        "pierwszy ranking": ("fide/first-rating/",),
        "normy": ("fide/performance/",),
        "szachy szybkie": ("fide/#rapid",),
        "kalkulator DWZ": ("dwz/calculator/",),
        "podniesienie DWZ": ("dwz/uplift/", "dwz/#uplift"),
        "oczekiwany wynik": ("fide/expected/",),
    },
    "de/": {
        "K-Faktor": K_RULE,
        "K Faktor": K_RULE,
        "K": K_RULE,
        "400-Punkte-Regel": ("fide/#cap",),
        "erste Elo": ("fide/first-rating/",),
        "Norm": ("fide/performance/",),
        "Schnellschach": ("fide/#rapid",),
        "DWZ Rechner": ("dwz/calculator/",),
        "Anhebung": ("dwz/uplift/",),
        "Erst-DWZ": ("dwz/#first", "dwz/calculator/"),
    },
    "zh/": {
        "K 系数": K_RULE,
        "K系数": K_RULE,
        "K值": K_RULE,
        "400分规则": ("fide/#cap",),
        "初始等级分": ("fide/first-rating/",),
        "序分": ("fide/performance/",),
        "快棋": ("fide/#rapid",),
        "DWZ计算器": ("dwz/calculator/",),
        "象棋计算器": ("xiangqi/calculator/",),
        "五五开": ("xiangqi/#odds",),
    },
}


@pytest.mark.parametrize("prefix", FIRST_HITS)
def test_a_usual_query_finds_its_page_first(page, site_url, prefix):
    page.goto(site_url + prefix + "search/")
    wrong = {}
    for query, places in FIRST_HITS[prefix].items():
        page.get_by_role("searchbox").fill(query)
        found = page.locator(".hits a").evaluate_all("links => links.map((link) => link.href)")
        found = [address.removeprefix(site_url + prefix) for address in found]
        if not found or found[0] not in places:
            wrong[query] = found[:3]
    assert not wrong, str(wrong)


def test_a_single_letter_is_found_only_as_a_word(page, site_url):
    page.goto(site_url + "search/#q=K")
    expect(page.locator(".hits mark").first).to_be_visible()
    around = page.locator(".hits mark").evaluate_all(
        """marks => marks.map(({ previousSibling: before, nextSibling: after }) =>
            before.data.slice(-1) + after.data.slice(0, 1))"""
    )
    assert [text for text in around if any(map(str.isalpha, text))] == []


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
