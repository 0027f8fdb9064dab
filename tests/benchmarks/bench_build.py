"""Whole builds of a large list: beside a tenth of it, and on one core."""

import hashlib
import os
import shutil
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.bench_lists import LARGE, SMALL, make_site
from tests.benchmarks.harness import Row, duration, interleaved, run, size, source_of, timed
from tests.browser.chromium import find_chromium
from tests.browser.serving import serve

AGAINST = os.environ.get("BENCH_AGAINST")
"""A commit to compare with, while working on the speed."""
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
        page.evaluate(TYPE, "w")  # This fetches the rows of the further pages.
        page.wait_for_function("document.querySelectorAll('tr[data-find]').length >= 5000")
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


def rows():
    with TemporaryDirectory(prefix="ratingpages-bench-") as folder:
        scratch = Path(folder)
        small, large = make_site(scratch / "small", *SMALL), make_site(scratch / "large", *LARGE)
        others = [source_of(AGAINST, scratch / "against")] if AGAINST else []
        for options in (*others, {}):
            build(small, **options)  # This fills the cache of the browser's runtime.
        measures = [partial(build, large, **options) for options in others]
        *earlier, (_, tenth, its_memory), (wall, seconds, memory) = interleaved(
            *measures, partial(build, small), partial(build, large), runs=3
        )
        output = written(large)
        yield Row(
            "Building 5,000 players and 200,000 games in four languages",
            f"{duration(wall)}; CPU {duration(seconds)} ({seconds / tenth:.1f} times),"
            f" {size(memory)}",
            f"a tenth: CPU {duration(tenth)}, {size(its_memory)}",
            "at most 12 times, under 2 GB",
            seconds <= 12 * tenth and memory <= min(12 * its_memory, 2e9),
        )
        for _, before, _ in earlier:
            yield Row("Its CPU time", f"{seconds / before:.2f}", f"{AGAINST}: {duration(before)}")
        total, files, _ = output
        yield Row("Its site", f"{size(total)} in {files:,} files", "", "under 1 GB", total < 1e9)
        filtering = filter_row(large / "site")
        alone = build(large, preexec_fn=lambda: os.sched_setaffinity(0, [0]))[0]
        yield Row(
            "The same on one core", duration(alone), "", "the same bytes", written(large) == output
        )
        yield filtering
