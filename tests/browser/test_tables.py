"""The table pages and the explanations in a real browser."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

READING = ["fide/", "dwz/", "xiangqi/", "compare/", "checks/"]
TABLES = ["fide/table/", "dwz/table/", "xiangqi/table/"]


def shown(page, field):
    """The marked row's id, the reader's own value in the echo, and the notes in view."""
    section = page.locator("section", has=page.locator(field))
    marked = [row.get_attribute("id") for row in section.locator("tr.marked").all()]
    own = section.locator(".own:visible").all_inner_texts()
    notes = [n.get_attribute("data-when") for n in section.locator("[data-when]:visible").all()]
    return " ".join([*marked, *own, *notes, *["error"] * section.locator(".error:visible").count()])


@pytest.mark.parametrize(
    ("path", "field", "answers"),
    [
        (
            "fide/table/",
            "#find-pd",
            {
                "0": "d0 0.50",
                "98": "d92 0.63",
                "99": "d99 0.64",
                "+106": "d99 0.64",
                "-100": "d99 0.36",
                " −100 ": "d99 0.36",
                "－１００": "d99 0.36",
                "400": "d392 0.92",
                "401": "d392 above",
                "-9999": "d736 above",
                "1900-1800": "error",
                "1,5": "error",
                "-": "",
                "": "",
            },
        ),
        (
            "de/fide/table/",
            "#find-dp",
            {"67": "p67 125", "33%": "p33 −125", "101": "error", "-5": "error", "0,67": "error"},
        ),
        (
            "zh/xiangqi/table/",
            "#find-expected",
            {
                "８０": "d80 0.613",
                "84": "d80 nearest",
                "85": "d90 nearest",
                "390": "d390 0.904",
                "391": "above",
            },
        ),
        ("pl/embed/dwz/table/", "#find-expected", {"-100": "d100 0,362", "1000": "above"}),
    ],
)
def test_typing_finds_the_row(page, site_url, path, field, answers):
    page.goto(site_url + path)
    for typed, answer in answers.items():
        page.fill(field, typed)
        assert shown(page, field) == answer, typed


def test_enter_brings_the_row_into_view_and_into_the_address(new_page, site_url):
    page = new_page(viewport={"width": 360, "height": 640})
    page.goto(site_url + "fide/table/")
    page.fill("#find-pd", "500")
    expect(page.locator("#find-pd")).to_be_in_viewport()
    page.press("#find-pd", "Enter")
    expect(page.locator("#d485")).to_be_in_viewport()
    expect(page.locator("#d485 a")).to_be_focused()
    assert page.url == site_url + "fide/table/#d485"


def test_without_javascript_rows_link_and_tables_download(new_page, site_url):
    page = new_page(java_script_enabled=False)
    page.goto(site_url + "de/dwz/table/#i7")
    expect(page.locator("tr:target")).to_be_in_viewport()
    expect(page.locator(".finder")).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV herunterladen").last.click()
    assert download.value.suggested_filename == "dwz-k0.csv"
    assert "7;7;40;36;33" in download.value.path().read_text(encoding="utf-8-sig")


@pytest.mark.parametrize(("path", "most"), list(zip(TABLES, (2, 2, 1), strict=True)))
def test_tables_print_on_few_sheets(page, site_url, path, most):
    page.goto(f"{site_url}de/{path}")
    assert 1 <= len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) <= most


@pytest.mark.parametrize("path", ["de/fide/table/", "de/dwz/table/", "pl/xiangqi/table/"])
def test_tables_side_by_side_never_overlap(page, site_url, path):
    overflowing = """[...document.querySelectorAll(".parts table")].filter((table) =>
        table.offsetWidth > 1 + parseFloat(getComputedStyle(table.parentNode).gridTemplateColumns)
    ).length"""
    page.goto(site_url + path)
    a4_within_margins = 680
    for media, width in [
        *(("screen", w) for w in (320, 672, 768, 992, 1056)),
        ("print", a4_within_margins),
    ]:
        page.emulate_media(media=media)
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(overflowing) == 0, (media, width)


@pytest.mark.parametrize("prefix", ["", "pl/", "de/", "zh/"])
def test_reading_pages_fit_a_small_phone_and_load_no_python(new_page, site_url, prefix):
    page = new_page(viewport={"width": 320, "height": 640})
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    for path in READING + TABLES:
        page.goto(site_url + prefix + path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, path
    assert [url for url in requests if re.search("pyodide|wasm|worker", url)] == []


@pytest.mark.parametrize(("path", "scheme"), [("zh/xiangqi/table/", "dark"), ("fide/", "light")])
def test_no_serious_accessibility_finding(new_page, site_url, path, scheme):
    page = new_page(color_scheme=scheme)
    page.goto(site_url + path)
    for field in page.locator(".finder input").all():
        field.fill("85")
    violations = Axe().run(page).response["violations"]
    assert [v["id"] for v in violations if v["impact"] in ("serious", "critical")] == []


def test_a_worked_example_opens_in_the_calculator(page, site_url):
    page.goto(site_url + "pl/fide/")
    page.locator("a.button[href*='first-rating']").click()
    expect(page.locator("output[name=new_rating]")).to_have_attribute("data-value", "1993")


def test_only_one_row_is_highlighted(page, site_url):
    highlighted = """[...document.querySelectorAll("tbody tr")]
        .filter((row) => getComputedStyle(row).backgroundColor !== "rgba(0, 0, 0, 0)")
        .map((row) => row.id)"""
    page.goto(site_url + "fide/table/")
    page.fill("#find-pd", "500")
    page.press("#find-pd", "Enter")
    page.fill("#find-pd", "100")
    assert page.evaluate(highlighted) == ["d99"]
    page.click("#d92 a")
    assert page.evaluate(highlighted) == ["d92"]
