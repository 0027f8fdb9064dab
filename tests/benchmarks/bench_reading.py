"""The weight of the pages that people only read."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.harness import Row, size
from tests.benchmarks.visits import chromium, host, mkdocs_build, project_site
from tests.browser.visiting import layout_shift

OTHER_PAGES = re.compile(r"\b(?:manual|search|licences|offline)/")
PHONE = {"viewport": {"width": 360, "height": 740}}


def read(browser, url, sent):
    """Bytes, whether any were Python's, and the layout shift of a first visit on a phone."""
    with browser.new_context(**PHONE) as context:
        sent.clear()
        page = context.new_page()
        page.goto(url)
        shift = layout_shift(page)
    return sum(count for *_, count in sent), any("pyodide" in name for _, name, _ in sent), shift


def plain_material(browser):
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "mkdocs.yml").write_text("site_name: Plain\ntheme: {name: material, font: false}")
        (folder / "docs").mkdir()
        (folder / "docs" / "index.md").write_text("# Plain")
        mkdocs_build(folder, folder / "site")
        with host(folder / "site") as (url, sent):
            return read(browser, url, sent)[0]


def reading_pages(site):
    """All pages without a calculator, apart from the lists, whose size is their owner's affair."""
    for path in sorted(site.rglob("index.html")):
        parts = path.relative_to(site).parts[:-1]
        if not {"embed", "lists"} & set(parts) and b"data-python=" not in path.read_bytes():
            yield "".join(f"{part}/" for part in parts)


def heaviest(what, visits, most, plain):
    weight, python, shift = map(max, zip(*visits.values(), strict=True))
    shifting = f" at `{max(visits, key=lambda path: visits[path][2])}`" if shift else ""
    return Row(
        f"The heaviest of {len(visits)} {what} (`{max(visits, key=visits.get)}`)",
        f"{size(weight)}, layout shift {shift:.3g}{shifting}",
        f"plain Material: {size(plain)}",
        f"at most {size(most)}, no Pyodide, no shift",
        weight <= most and not python and shift == 0,
    )


def rows():
    # The delay lets the page be drawn before its scripts have come.
    with (
        project_site() as site,
        host(site, script_delay=0.3) as (url, sent),
        chromium() as launch,
        launch() as page,
    ):
        browser = page.context.browser
        visits = {path: read(browser, url + path, sent) for path in reading_pages(site)}
        plain = plain_material(browser)
    others = {path: visits.pop(path) for path in [*visits] if OTHER_PAGES.search(path)}
    return [
        heaviest("tables and explanations", visits, 40_000, plain),
        heaviest("other reading pages", others, 100_000, plain),
    ]
