"""One output on hosts of several kinds. nginx is in tests/system/."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.serving import Handler, serve
from tests.browser.visiting import LINK, calculate, is_styled, result, wait_until_kept


def test_at_the_root_of_pythons_own_server(new_page, built_site):
    page = new_page(service_workers="allow")
    command = [sys.executable, "-u", "-m", "http.server", "0", "--bind", "127.0.0.1"]
    with subprocess.Popen(
        command, cwd=built_site, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            url = re.search(r"\((http.*)\)", server.stdout.readline())[1]
            calculate(page, url)
            wait_until_kept(page)
            page.goto(url + "404.html")
            assert is_styled(page)
        finally:
            server.terminate()


@pytest.mark.parametrize("wrong", ["application/octet-stream", "text/plain"])
def test_on_a_host_that_knows_only_the_type_of_html(new_page, built_site, wrong):
    class Ignorant(Handler):
        def guess_type(self, path):
            return "text/html" if path.endswith(".html") else wrong

    page = new_page(service_workers="allow")
    with serve(built_site, "/a/deep%20path/", Ignorant) as url:
        calculate(page, url)
        assert is_styled(page)
        page.goto(url + "search/#q=table")
        expect(page.locator(".hits a").first).to_be_visible()
    page.faults[:] = [fault for fault in page.faults if "MIME type" not in fault]


def test_from_the_disk_pages_read_and_a_calculator_says_what_it_needs(page, built_site):
    root = built_site.as_uri()
    page.goto(f"{root}/fide/index.html")
    assert is_styled(page)
    page.locator(".siblings").get_by_role("link", name="Tables").click()
    expect(page.locator("table").first).to_be_visible()
    page.get_by_role("link", name="Search").click()
    page.get_by_role("searchbox").fill("xiangqi table")
    page.locator(".hits a").first.click()
    expect(page.locator(".site-header")).to_be_visible()
    page.goto(f"{root}/{LINK.replace('#', 'index.html#')}")
    expect(page.get_by_text("web server").first).to_be_visible()
    expect(result(page, "new_rating")).not_to_be_visible()
