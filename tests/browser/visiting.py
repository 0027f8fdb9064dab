"""What a visitor does in the tests of hosting."""

from playwright.sync_api import expect

# 1800 is expected to score 0.36 against 1900, so a win at K 20 gains 12.8.
LINK = "fide/change/#rating=1800&k=20&games=1900:1"


def result(page, name):
    return page.locator(f'output[name="{name}"]')


def calculate(page, url):
    """Follows a link with inputs, then types, and checks both answers."""
    page.goto(url + LINK)
    expect(result(page, "new_rating")).to_have_attribute("data-value", "1813")
    page.locator('input[name="rating"]').fill("1900")
    expect(result(page, "new_rating")).to_have_attribute("data-value", "1910")


def is_styled(page):
    return page.evaluate("getComputedStyle(document.querySelector('.bar')).display") == "flex"


def wait_until_kept(page):
    """Until a service worker of this very site is in charge."""
    page.evaluate("""async () => {
        const script = new URL("../sw.js", document.querySelector("link[rel=icon]").href);
        for (let tries = 0; tries < 1200; tries++) {
            const worker = navigator.serviceWorker.controller;
            if (worker?.scriptURL === script.href && worker.state === "activated") return;
            await new Promise((resolve) => setTimeout(resolve, 50));
        }
        throw new Error("No service worker took over");
    }""")


def until(page, condition):
    page.evaluate(f"""async () => {{
        for (let tries = 0; !({condition}); tries++) {{
            if (tries > 1200) throw new Error("Waited in vain");
            await new Promise((resolve) => setTimeout(resolve, 50));
        }}
    }}""")


def layout_shift(page):
    """The sum of all shifts since the page was opened."""
    return page.evaluate("""new Promise((resolve) => {
        let sum = 0;
        const add = (list) => list.getEntries().forEach((shift) => { sum += shift.value; });
        new PerformanceObserver(add).observe({ type: "layout-shift", buffered: true });
        setTimeout(() => resolve(sum), 300);
    })""")
