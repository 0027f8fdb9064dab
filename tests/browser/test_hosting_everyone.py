"""Every kind of page: no serious axe finding, light or dark, and no sideways scroll at 320 px."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.serving import serve
from tests.browser.visiting import LINK, result
from tests.site.owner import GAMES

READING = [
    *("", "zh/fide/", "pl/dwz/table/", "de/xiangqi/table/", "de/compare/", "pl/checks/"),
    *("zh/licences/", "de/offline/", "pl/search/#q=ranking", "manual/hosting/", "404.html"),
    *("de/lists/", "pl/lists/*/", "de/lists/*/players/*/", "zh/lists/*/events/*/"),
    *("embed/fide/table/", "de/embed/lists/*/"),
]


@pytest.fixture(scope="module")
def root(built_site):
    """The 404 page of a site with no address expects a domain's root."""
    with serve(built_site, "/") as url:
        yield url


@pytest.fixture
def page(new_page):
    return new_page(viewport={"width": 320, "height": 640})


def overflow(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def findings(page):
    found = [f"{overflow(page)} px too wide"] if overflow(page) > 0 else []
    # Only colours change in the dark. With motion, axe could read one while it fades to the other.
    for scheme, rules in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        report = Axe().run(page, options={"resultTypes": ["violations"]} | rules).response
        found += [
            (scheme, violation["id"], [node["html"][:160] for node in violation["nodes"][:3]])
            for violation in report["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
    return found


@pytest.mark.parametrize("path", READING)
def test_a_reading_page(page, root, built_site, path):
    if "*" in path:
        folders = (f for f in sorted(built_site.glob(path)) if (f / "index.html").exists())
        path = next(folders).relative_to(built_site).as_posix() + "/"
    page.goto(root + path)
    assert findings(page) == []


def test_a_calculator_with_a_result_its_embed_code_and_an_error(page, root):
    page.goto(root + "de/" + LINK)
    expect(result(page, "new_rating")).to_have_attribute("data-value", "1813")
    page.get_by_role("button", name="Einbetten").click()
    assert findings(page) == []
    page.locator('input[name="rating"]').fill("x")
    page.keyboard.press("Tab")
    expect(page.locator("[aria-invalid=true]")).to_be_visible()
    assert findings(page) == []


def test_the_tournament_page_with_a_file(page, root):
    page.goto(root + "pl/tournament/")
    file = {"name": "games.csv", "mimeType": "text/csv", "buffer": GAMES.encode()}
    page.locator("input[type=file]").first.set_input_files(file)
    expect(page.get_by_role("button", name="Anna Alt", exact=True)).to_be_visible()
    assert findings(page) == []


def test_no_page_in_any_language_scrolls_sideways(new_page, root, built_site):
    page = new_page(viewport={"width": 320, "height": 640})
    # The layout does not wait for Python, so spare its start on a hundred pages.
    page.route("**/pyodide-*", lambda route: None)
    paths = [file.parent.relative_to(built_site) for file in built_site.rglob("index.html")]
    too_wide = []
    for path in (p for p in paths if not {"players", "events", "embed"} & set(p.parts)):
        page.goto(f"{root}{path.as_posix()}/")
        too_wide += [path] * (overflow(page) > 0)
    assert too_wide == []


def test_the_frame_works_by_keyboard(page, root):
    page.goto(root + "fide/table/#inputs=kept")
    page.keyboard.press("Tab")
    expect(page.locator(".skip")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.locator("#content")).to_be_focused()
    menu = page.locator(".languages summary")
    menu.press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()
    expect(page.get_by_role("link", name="Deutsch")).to_be_hidden()
    for key in ("Enter", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page).to_have_url(root + "de/fide/table/#inputs=kept")
