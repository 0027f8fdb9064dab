"""A reading page loads Python only on a sign that a calculator is next."""

import pytest
from playwright.sync_api import expect

from tests.browser.serving import Handler, serve

HINTS = 'link[rel="prefetch"]'


def point_at(page, path):
    page.locator(f'.siblings a[href$="{path}"]').hover()
    page.wait_for_timeout(400)


def test_pointing_at_a_calculator_fetches_what_it_then_uses(page, built_site):
    sent = []

    class Counting(Handler):
        def copyfile(self, source, output):
            super().copyfile(source, output)
            if "pyodide-" in self.path:
                sent.append(self.path)

    with serve(built_site, handler=Counting) as url:
        page.goto(url + "de/fide/")
        point_at(page, "fide/table/")
        assert sent == []

        point_at(page, "fide/expected/")
        expect(page.locator(HINTS)).to_have_count(6)
        page.wait_for_function(
            "performance.getEntries().filter((entry) => /pyodide-/.test(entry.name)).length == 6"
        )
        page.locator('.siblings a[href$="fide/expected/"]').click()
        expect(page.locator(".python")).to_have_attribute("data-state", "ready")
    assert len(sent) == len(set(sent)) == 6 + 1  # The page adds the pack of its system.


@pytest.mark.parametrize(("saves_data", "hints"), [("true", 0), ("false", 6)])
def test_save_data_is_respected(page, site_url, saves_data, hints):
    page.add_init_script(
        f"Object.defineProperty(navigator, 'connection', {{ value: {{ saveData: {saves_data} }} }})"
    )
    page.goto(site_url + "fide/")
    point_at(page, "fide/expected/")
    expect(page.locator(HINTS)).to_have_count(hints)
