"""Whole builds of a large list: beside a tenth of it, beside release 1, and with editions."""

import hashlib
import os
import shutil
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.bench_lists import LARGE, SMALL, make_site, run
from tests.benchmarks.harness import Row, duration, interleaved, size, source_of, timed
from tests.browser.chromium import find_chromium
from tests.browser.serving import serve
from tests.lists.folders import games, many, write

RELEASE_1 = "5e9ffe1"
TYPE = """async (text) => {
  const input = document.querySelector(".list-filter input");
  input.value = text;
  input.dispatchEvent(new Event("input"));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
}"""


def filter_row(out):
    with serve(out) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright))
        page = browser.new_context(service_workers="block").new_page()
        page.goto(url + "lists/club/")
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy():
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

        typed = ["w", "wa", "wan", "wang", "wangh", "wang", "w", "", "王", "王海", "王", ""]
        times = [timed(partial(page.evaluate, TYPE, text), busy)() for text in typed * 2]
        browser.close()
    return Row(
        "A keystroke in the filter of 5,000 players, until painted",
        f"{duration(median(times))}, at worst {duration(max(times))}",
    )


def build(site, **options):
    """Wall seconds, CPU seconds and the largest process's memory, into an empty folder."""
    shutil.rmtree(site / "site", ignore_errors=True)
    os.sync()
    used = []
    wall = timed(lambda: used.extend(run("ratingpages", "build", site, **options)))()
    return wall, *used


def written(site):
    """The output's bytes, its number of files, and a hash of all of it."""
    files = sorted(path for path in (site / "site").rglob("*") if path.is_file())
    digest = hashlib.sha256()
    for path in files:
        digest.update(bytes(path) + path.read_bytes())
    return sum(path.stat().st_size for path in files), len(files), digest.digest()


def with_editions(site):
    """Six years of games make 24 quarterly editions."""
    write(site, {}, 'game = "xiangqi"\neditions = "quarterly"', as_of="2026-01-01")
    build(site)
    return written(site), len(list(site.glob("site/lists/club/editions/*/index.html")))


def rows():
    with TemporaryDirectory(prefix="ratingpages-bench-") as folder:
        scratch = Path(folder)
        small, large = make_site(scratch / "small", *SMALL), make_site(scratch / "large", *LARGE)
        earlier = source_of(RELEASE_1, scratch / "release")
        for options in (earlier, {}):
            build(small, **options)  # This fills the cache of the browser's runtime.
        (before, *_), (_, tenth, its_memory), (wall, seconds, memory) = interleaved(
            partial(build, large, **earlier), partial(build, small), partial(build, large), runs=3
        )
        yield Row(
            "Building 5,000 players and 200,000 games in four languages",
            f"{duration(wall)} ({wall / before:.2f})",
            f"commit {RELEASE_1}: {duration(before)}",
            "at most 0.45",
            wall <= 0.45 * before,
        )
        yield Row(
            "Its CPU time, and its largest process",
            f"{duration(seconds)} ({seconds / tenth:.1f} times), {size(memory)}",
            f"a tenth of both: {duration(tenth)}, {size(its_memory)}",
            "at most 12 times, under 2 GB",
            seconds <= 12 * tenth and memory <= min(12 * its_memory, 2e9),
        )
        output = written(large)
        yield filter_row(large / "site")
        alone = build(large, preexec_fn=lambda: os.sched_setaffinity(0, [0]))[0]
        yield Row(
            "The same on one core", duration(alone), "", "the same bytes", written(large) == output
        )
        write(large, {"new.csv": games(*many(9))}, 'game = "xiangqi"')
        again = timed(lambda: run("ratingpages", "build", large))()
        yield Row("Rebuilding it after one new result file", duration(again))
        (total, files, _), editions = with_editions(large)
        yield Row(
            f"The site that it writes with {editions} editions",
            f"{size(total)} in {files:,} files",
            f"with none: {size(output[0])}",
            "under 1 GB",
            total < 1e9 and editions >= 24,
        )
