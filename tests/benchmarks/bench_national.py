"""A national list in one language: 20,000 players, a million games and 120 monthly editions."""

import csv
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.benchmarks.bench_build import build
from tests.benchmarks.bench_reading import read
from tests.benchmarks.harness import Row, duration, run, size, timed
from tests.benchmarks.visits import chromium, host
from tests.lists.folders import games, write
from tests.lists.generating import write_large

NATIONAL, TENTH = (20_000, 1_000_000), (2_000, 100_000)
SETTINGS = 'game = "xiangqi"\neditions = "monthly"\njson_editions = 12'
AS_OF, LATEST = "2026-01-15", "lists/club/editions/2026-01-01/"


def make_site(folder, players, count):
    write_large(folder / "lists/club/results", players, count, years=10)
    (folder / "ratingpages.toml").write_text('languages = ["en"]\nurl = "https://example.org/"')
    return write(folder, {}, SETTINGS, as_of=AS_OF)


def memory_in_use():
    """By all processes of the build together. On Linux, what they share counts once."""
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            memory = process.memory_full_info()
            total += getattr(memory, "pss", memory.rss)
    return total


def watched_build(site):
    with ThreadPoolExecutor() as pool:
        building, memory = pool.submit(build, site), 0
        while wait([building], timeout=0.5).not_done:
            memory = max(memory, memory_in_use())
    wall, seconds, largest = building.result()
    return wall, seconds, max(memory, largest)


def stamps(site):
    """A file whose bytes change is written anew, so its time tells of both."""
    files = (path for path in (site / "site").rglob("*") if path.is_file())
    return {path: (path.stat().st_size, path.stat().st_mtime_ns) for path in files}


def page_rows(out):
    with host(out) as (url, sent), chromium() as launch, launch() as page:
        for name, path in (("ranking", "lists/club/"), ("latest edition", LATEST)):
            weight, *_ = read(page.context.browser, url + path, sent)
            yield Row(f"Its {name}, gzipped", size(weight), "", "at most 60 KB", weight <= 60_000)
    state = (out / "lists/club/send/state.json").stat().st_size
    yield Row("What its sending page loads of it", size(state), "", "at most 3 MB", state <= 3e6)


def new_game_row(site, before):
    with (site / "lists/club/results/0.csv").open(encoding="utf-8") as file:
        met = next(csv.DictReader(file))
    game = games(f"2026-01-10,Match,1,{met['red']},{met['black']},1-0")
    write(site, {"new.csv": game}, SETTINGS, as_of=AS_OF)
    wall = timed(lambda: run("ratingpages", "build", site))()
    after = stamps(site)
    changed = sum(before.get(path) != after.get(path) for path in before.keys() | after.keys())
    return Row(
        "Its files that change after one new game",
        f"{changed:,} of {len(after):,}, rebuilt in {duration(wall)}",
        "",
        "under a tenth",
        0 < changed < len(after) / 10,
    )


def rows():
    with TemporaryDirectory(prefix="ratingpages-bench-") as folder:
        small = make_site(Path(folder, "small"), *TENTH)
        large = make_site(Path(folder, "large"), *NATIONAL)
        build(small)  # This fills the cache of the browser's runtime.
        (_, tenth, its_memory), (wall, seconds, memory) = map(watched_build, (small, large))
        files, editions = stamps(large), len(list(large.glob("site/**/editions/*/list.csv")))
        total, its_total = (sum(own for own, _ in f.values()) for f in (files, stamps(small)))
        yield Row(
            f"The national site: 20,000 players, 1,000,000 games, {editions} editions",
            f"{size(total)} ({total / its_total:.1f} times) in {len(files):,} files",
            f"a tenth: {size(its_total)}",
            "under 1 GB, at most 12 times",
            total < 1e9 and total <= 12 * its_total and editions == 120,
        )
        yield Row(
            "Building it",
            f"{duration(wall)}; CPU {duration(seconds)} ({seconds / tenth:.1f} times),"
            f" {size(memory)}",
            f"a tenth: CPU {duration(tenth)}, {size(its_memory)}",
            "at most 12 times, under 2 GB",
            seconds <= 12 * tenth and memory < min(12 * its_memory, 2e9),
        )
        yield from page_rows(large / "site")
        yield new_game_row(large, files)
