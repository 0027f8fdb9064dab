import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import find_chromium
from tests.browser.serving import serve

expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        assert path, "No Chromium or Chrome was found. `make browser` installs one."
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def site_url(built_site):
    with serve(built_site) as url:
        yield url


@pytest.fixture
def new_page(browser):
    """Opens pages, each in a fresh profile. A console error or an outside request fails the test.

    A test that provokes an error clears `page.faults` once it has checked it.
    """
    pages = []

    def open_page(**options):
        context = browser.new_context(**{"service_workers": "block"} | options)
        context.set_default_timeout(60_000)
        page = context.new_page()
        page.faults = faults = []
        local = ("http://127.0.0.1:", "http://localhost:", "blob:", "data:", "file:")
        context.on("console", lambda m: m.type == "error" and faults.append(m.text))
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", lambda r: r.url.startswith(local) or faults.append(r.url))
        pages.append(page)
        return page

    yield open_page
    faults = [fault for page in pages for fault in page.faults]
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
