"""Another site, on a second origin, pastes the snippet."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.serving import serve
from tests.browser.visiting import LINK, result

BLOCK_STORAGE = """
for (const [owner, names] of [
    [window, ["localStorage", "sessionStorage", "indexedDB", "caches"]],
    [navigator, ["serviceWorker"]],
]) {
    for (const name of names) {
        Object.defineProperty(owner, name, {
            configurable: true,
            get() { throw new DOMException("Access is denied", "SecurityError"); },
        });
    }
}
"""


@pytest.fixture
def paste(tmp_path):
    with serve(tmp_path, "/") as url:

        def open_in(page, snippet):
            html = f'<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">{snippet}'
            (tmp_path / "index.html").write_text(html, encoding="utf-8")
            page.goto(url.replace("127.0.0.1", "localhost"))
            return page.frame_locator("iframe").first

        yield open_in


def snippet_of(page):
    page.get_by_role("button", name=re.compile("^(Embed|Einbetten|嵌入)$")).press("Enter")
    return page.locator(".embed textarea").input_value()


def fitted_height(page):
    """Waits until the frame is as high as its content."""
    frame = page.locator("iframe").first.element_handle().content_frame()
    frame.wait_for_function(
        "Math.abs(document.getElementById('content').offsetHeight - innerHeight) <= 1"
    )
    assert frame.evaluate("document.documentElement.scrollHeight <= innerHeight")
    return frame.evaluate("innerHeight")


def test_the_snippet_carries_the_inputs_and_works_with_storage_blocked(new_page, site_url, paste):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.context.add_init_script(BLOCK_STORAGE)
    page.goto(site_url + "de/" + LINK)
    assert "de/embed/fide/change/#rating=1800" in snippet_of(page)
    page.locator('input[name="rating"]').fill("1900")
    expect(result(page, "new_rating")).to_have_attribute("data-value", "1910")
    expect(page).to_have_url(re.compile("#rating=1900"))
    page.get_by_role("button", name="Code kopieren").click()
    expect(page.locator(".embed [role=status]")).to_have_text("Kopiert.")

    frame = paste(page, page.evaluate("navigator.clipboard.readText()"))
    expect(result(frame, "new_rating")).to_have_attribute("data-value", "1910")
    expect(frame.locator(".site-header")).to_have_count(0)
    low = fitted_height(page)
    inner = page.frames[1]
    inner.evaluate("location.hash += ',1900:1'.repeat(9)")
    expect(result(frame, "new_rating")).to_have_attribute("data-value", "2000")
    assert fitted_height(page) > low + 200
    inner.evaluate("location.hash = 'rating=1900&k=20&games=1900:1'")
    expect(result(frame, "new_rating")).to_have_attribute("data-value", "1910")
    assert fitted_height(page) == low

    with page.context.expect_page() as opened:
        frame.locator(".full-page a").click()
    expect(opened.value).to_have_url(re.compile(r"/club/de/fide/change/#rating=1900"))


def test_it_is_usable_when_the_script_is_stripped(page, site_url, paste):
    page.goto(site_url + LINK)
    frame = paste(page, re.sub("<script.*", "", snippet_of(page)))
    frame.locator('input[name="rating"]').fill("1900")
    expect(result(frame, "new_rating")).to_have_attribute("data-value", "1910")
    frame.locator(".full-page a").scroll_into_view_if_needed()
    expect(frame.locator(".full-page a")).to_be_in_viewport()
    assert page.locator("iframe").bounding_box()["height"] == 720


def test_it_works_in_the_sandbox_that_the_manual_gives(page, site_url, paste):
    sandbox = "allow-scripts allow-same-origin allow-forms allow-popups allow-downloads"
    frame = paste(page, f'<iframe sandbox="{sandbox}" src="{site_url}embed/{LINK}"></iframe>')
    expect(result(frame, "new_rating")).to_have_attribute("data-value", "1813")


def test_a_late_script_fits_a_table_and_leaves_other_frames_alone(page, site_url, paste):
    page.goto(site_url + "zh/xiangqi/table/")
    iframe, script = snippet_of(page).splitlines()
    frame = paste(page, iframe + '<iframe id="other" height="99" frameborder="0"></iframe>')
    expect(frame.locator("table").first).to_be_visible()
    page.add_script_tag(url=re.search('src="(.*)"', script)[1])
    assert fitted_height(page) > 720
    assert page.locator("#other").bounding_box()["height"] == 99
    frame.locator('a[href^="#"]').first.click()
    assert len(page.context.pages) == 1
    assert "#" in page.frames[1].evaluate("location.href")


def test_the_finder_brings_its_row_into_view_in_a_tall_frame(new_page, site_url, paste):
    page = new_page(viewport={"width": 360, "height": 640})
    frame = f'<iframe src="{site_url}embed/fide/table/" width="340" height="9000"></iframe>'
    table = paste(page, frame)
    table.locator("#find-pd").fill("500")
    table.locator("#find-pd").press("Enter")
    expect(table.locator("#d485")).to_be_in_viewport()
