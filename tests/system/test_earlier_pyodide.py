"""An owner's copy of Pyodide 314.0.8 still builds a site, and one that is safe on iOS."""

import subprocess

from playwright.sync_api import expect

from tests.browser.runtime.ios import IPHONE, pose_as, uses_wasm_gc
from tests.browser.serving import serve
from tests.browser.visiting import calculate
from tests.site.owner import build, fill


def test_a_site_that_names_the_archive_of_314_0_8(tmp_path, program, new_page):
    subprocess.run([program("npm"), "pack", "pyodide@314.0.8"], cwd=tmp_path, check=True)
    settings = 'languages = ["en"]\nsystems = ["fide"]\npyodide_archive = "pyodide-314.0.8.tgz"'
    page = new_page()
    pose_as(page, *IPHONE)
    with serve(build(fill(tmp_path, {"ratingpages.toml": settings}))) as url:
        calculate(page, url)
        assert not uses_wasm_gc(page)
        page.goto(url + "licences/")
        expect(page.get_by_role("rowheader", name="Pyodide 314.0.8")).to_be_visible()
