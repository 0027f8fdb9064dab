"""The wait for a calculator's first answer, and for each answer after it."""

import lzma
import shutil
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from ratingpages import calculate
from ratingpages.site.runtime import npm, packs, pyodide
from tests.benchmarks.harness import Row, duration, interleaved, size
from tests.benchmarks.visits import chromium, host, project_site

GAMES = ",".join(f"{1700 + 37 * n}:{(1, 0.5, 0)[n % 3]}" for n in range(11))
FRAGMENT = f"#rating=1834&k=20&games={GAMES}"
SLOW_LINE = {"bits_a_second": 10e6, "round_trip": 0.04}
KEYSTROKES = 210
WARM_UP = 10
"""The floor needs these key presses to collect Python's replies, so both sides leave them out."""

# Notes when each new rating has been laid out, and when the last key went down. It leaves the
# example's rating alone, since laying that out before the styles are there is no part of a visit.
WATCH = """
window.answers = [];
addEventListener("DOMContentLoaded", () => { window.loaded = true; });
addEventListener("keydown", (event) => { window.pressed = event.timeStamp; }, true);
new MutationObserver(() => {
  const value = document.querySelector('output[name="new_rating"]')?.dataset.value;
  if (!value || value === answers.at(-1)?.value || !window.loaded) return;
  document.body.offsetHeight;
  answers.push({ value, at: performance.now(), clock: Date.now(), pressed: window.pressed });
}).observe(document, { childList: true, subtree: true });
"""
ANSWER = "(value) => answers.at(-1)?.value === String(value) && answers.at(-1)"

# The floor: once Python has answered a request, its reply is handed back without any work.
REPLAY = """
const [replies, post] = [new Map(), Worker.prototype.postMessage];
Worker.prototype.postMessage = function (message, ...rest) {
  if (replies.has(message?.request)) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => this.dispatchEvent(new MessageEvent("message", { data }));
    return port2.postMessage(replies.get(message.request));
  }
  const keep = ({ data }) => data.answer && replies.set(message.request, data);
  this.addEventListener("message", keep, { once: true });
  post.call(this, message, ...rest);
};
"""


def answer_for(page, rating):
    expected = calculate("fide-change", rating=rating, k=20, games=GAMES)["new_rating"]
    return page.wait_for_function(ANSWER, arg=expected, polling=100).json_value()


@contextmanager
def stock_site():
    """Pyodide as it comes, with the core's source and one catalogue, on an otherwise empty page."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(Path(__file__).with_name("stock"), folder, dirs_exist_ok=True)
        for file, content in npm.files(npm.PYODIDE).items():
            (folder / file).write_bytes(content)
        plan = packs.plan(pyodide.load())
        with ZipFile(folder / "core.zip", "w", ZIP_DEFLATED) as archive:
            for path, content in (plan["core"] | plan["system-fide"] | plan["messages-en"]).items():
                archive.writestr(path, content)
        yield folder


@contextmanager
def floor_site(site):
    """The site's runtime, already unpacked, on an otherwise empty page."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(Path(__file__).with_name("floor"), folder, dirs_exist_ok=True)
        for part in ("wasm", "worker", *packs.packs_for("calculate", "en", "fide")):
            [packed] = site.glob(f"assets/pyodide-{part}.*.bin")
            file = "worker.js" if part == "worker" else f"{part}.bin"
            (folder / file).write_bytes(lzma.decompress(packed.read_bytes()))
        yield folder


def visit(launch, url, sent, *, repeat=False, linger=0):
    """Seconds from the navigation to the answer, all bytes until then, and the runtime's share."""
    with launch(keep_profile=repeat) as page:
        sent.clear()
        page.add_init_script(WATCH)
        page.goto(url + FRAGMENT, wait_until="commit")
        answer = answer_for(page, 1834)
        before = [(name, count) for at, name, count in sent if at <= answer["clock"] / 1000]
        page.wait_for_timeout(linger)
    runtime = sum(count for name, count in before if name.startswith(("pyodide", "python")))
    return answer["at"] / 1000, sum(count for _, count in before), runtime


def two_visits(launch, url, sent):
    """The visitor stays long enough for the browser to store what it has fetched and compiled."""
    return (*visit(launch, url, sent, linger=3000), *visit(launch, url, sent, repeat=True))


def keystrokes(launch, url, script=""):
    """The p95 and the median of the seconds from a key going down to its result being laid out."""
    with launch(viewport={"width": 412, "height": 915}) as page:
        page.add_init_script(WATCH + script)
        page.goto(url + FRAGMENT)
        answer_for(page, 1834)
        page.wait_for_timeout(3000)
        field, times = page.locator('input[name="rating"]'), []
        for stroke in range(KEYSTROKES):
            field.evaluate("(input) => { input.focus(); input.setSelectionRange(2, 3); }")
            digit = (4 + stroke * 3) % 10
            page.wait_for_timeout(50)
            page.keyboard.press(str(digit))
            page.wait_for_timeout(50)  # so that our own polling does not compete with the page
            answer = answer_for(page, 1804 + 10 * digit)
            times.append((answer["at"] - answer["pressed"]) / 1000)
    percentiles = quantiles(times[WARM_UP:], n=100)
    return percentiles[94], percentiles[49]


def compared(ours, stock):
    return f"{duration(ours)} ({ours / stock:.2f})", f"stock Pyodide: {duration(stock)}"


def rows():
    with project_site() as site, stock_site() as stock, chromium() as launch, ExitStack() as stack:

        def served(folder, **kind):
            url, sent = stack.enter_context(host(folder, **kind))
            return url + ("fide/change/" if folder == site else ""), sent

        both = (served(site), served(stock))
        floor_host = served(stack.enter_context(floor_site(site)))
        for address in (*both, floor_host):
            visit(launch, *address)  # the host compresses each file once
        ours, theirs, least = interleaved(
            *(partial(two_visits, launch, *address) for address in (*both, floor_host))
        )
        bare = two_visits(launch, *served(site, helpful=False))
        slow = interleaved(
            *(partial(visit, launch, *served(folder, **SLOW_LINE)) for folder in (site, stock))
        )
        typed, floor = interleaved(
            *(partial(keystrokes, launch, both[0][0], script) for script in ("", REPLAY)), runs=3
        )

    cold, total, runtime, repeat, _, runtime_again = ours
    stock_cold, stock_total, _, stock_repeat, _, _ = theirs
    _, bare_total, bare_runtime, _, _, bare_runtime_again = bare
    least_cold, _, _, least_repeat, _, _ = least
    # The page, its scripts and the runtime are asked for one after the other.
    on_the_line = 8 * slow[0][1] / SLOW_LINE["bits_a_second"] + 3 * SLOW_LINE["round_trip"]
    return [
        Row(
            "First answer, cold visit",
            *compared(cold, stock_cold),
            "at most 0.35",
            cold <= 0.35 * stock_cold,
        ),
        Row(
            "First answer, repeat visit",
            *compared(repeat, stock_repeat),
            "at most 0.30, no runtime download",
            repeat <= 0.30 * stock_repeat and runtime_again == bare_runtime_again == 0,
        ),
        Row(
            "First answer, cold at 10 Mbit/s",
            *compared(slow[0][0], slow[1][0]),
            "at most 0.37",
            slow[0][0] <= 0.37 * slow[1][0],
        ),
        Row("Floor of a cold visit: no page, no unpacking", *compared(least_cold, stock_cold)),
        Row("Floor of a repeat visit: no page", *compared(least_repeat, stock_repeat)),
        Row("Floor at 10 Mbit/s: the download alone", *compared(on_the_line, slow[1][0])),
        Row(
            "Bytes up to the first answer",
            f"{size(total)}, runtime {size(runtime)}",
            f"stock Pyodide: {size(stock_total)}",
            "at most 3.35 MB",
            total <= 3.35e6,
        ),
        Row(
            "The same, host compresses nothing",
            f"{size(bare_total)}, runtime {size(bare_runtime)}",
            "",
            "the same runtime",
            bare_runtime == runtime,
        ),
        Row(
            "Keystroke to result, 11 games",
            f"p95 {duration(typed[0])} ({typed[0] / floor[0]:.2f}), median {duration(typed[1])}",
            f"the page without Python: p95 {duration(floor[0])}, median {duration(floor[1])}",
            "p95 at most 1.3",
            typed[0] <= 1.3 * floor[0],
        ),
    ]
