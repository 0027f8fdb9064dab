"""What the tests of the tournament page share."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.formats import writers
from tests.formats.writers import Event, Played

HOSTILE = "<img src=x onerror=alert(1)>"
# Everyone plays everyone. At K 20 the first player gets 20 · (2½ − 0.36 − 0.50 − 0.64) = 20.
EVENT = Event(
    ["Müßig, Jörg", HOSTILE, "=1+1", "Ahrens, Zoë"],
    [1800, 1900, 1800, 1700],
    3,
    [
        Played(number, white, black, score, False)
        for number, white, black, score in [
            *[(1, 0, 1, 1), (1, 2, 3, 0.5), (2, 2, 0, 0)],
            *[(2, 1, 3, 1), (3, 0, 3, 0.5), (3, 1, 2, 0)],
        ]
    ],
    [],
)
TABLE = writers.text(writers.swiss_table(EVENT))
ROWS = ".players > tbody > tr:not(.remark)"


def settled(page, state="done"):
    expect(page.locator(".tournament")).to_have_attribute("data-state", state)


def choose(page, data, name="event.csv", field="file", state="done"):
    buffer = data.encode() if isinstance(data, str) else data
    page.set_input_files(f"[name={field}]", {"name": name, "mimeType": "", "buffer": buffer})
    settled(page, state)


def system(page, code, state="done"):
    page.click(f"[name=system][value={code}]")
    settled(page, state)


def row(page, name):
    return page.locator(ROWS).filter(has=page.get_by_role("button", name=name, exact=True))


def downloaded(page, name):
    with page.expect_download() as download:
        page.click(f"[data-download={name}]")
    return download.value.path().read_bytes()


def serious_findings(page):
    violations = Axe().run(page).response["violations"]
    return [
        (v["id"], v["nodes"][0]["html"])
        for v in violations
        if v["impact"] in ("serious", "critical")
    ]


def drop(page, files, on="body"):
    """`files` maps each name to its text."""
    page.locator(on).evaluate(
        """(target, files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }""",
        list(files.items()),
    )
