"""A large list under each system, beside a tenth of it and beside an earlier commit."""

import csv
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ratingpages.lists.system import list_systems
from ratingpages.registry import all_systems
from tests.benchmarks.bench_lists import LARGE, SMALL, make_site, run
from tests.benchmarks.harness import RUNS, Row, duration, interleaved, size, source_of
from tests.lists.folders import write

EARLIER = "3a928f4"
EARLIER_SYSTEMS = ("fide", "dwz", "elo")
DOWNLOAD = """
import pathlib, sys
from ratingpages.site import context, runtime, settings
folder = pathlib.Path(sys.argv[1])
site = context.Site(settings.Settings(folder), folder)
assets = runtime.startup_assets(site, "en", *sys.argv[2:])
print(sum((folder / asset).stat().st_size for asset in assets))
"""


def players_table(site):
    """One player in twenty has to earn a rating. With many more, the DWZ asks for estimates."""
    names = set()
    for path in (site / "lists/club/results").iterdir():
        names |= {row["red"] for row in csv.DictReader(path.read_text("utf-8").splitlines())}
    rows = (f"{name},{1700 + at % 300},{1950 + at % 65}" for at, name in enumerate(sorted(names)))
    return "\n".join(["name,start,birth_year", *(row for at, row in enumerate(rows) if at % 20)])


def download_row(scratch, earlier):
    def download(*system, **options):
        command = [sys.executable, "-c", DOWNLOAD, scratch, *system]
        return int(subprocess.check_output(command, **options))

    ours, before = max(map(download, all_systems())), download(**earlier)
    return Row(
        "The most runtime that a calculator downloads",
        f"{ours:,} bytes",
        f"commit {EARLIER}: {before:,} bytes",
        "no more",
        ours <= before,
    )


def lists_row(system, small, large, earlier):
    """A system that the earlier commit lacks is held only against its own tenth."""
    measures = [(small, {}), (large, {}), *[(large, earlier)] * (system in EARLIER_SYSTEMS)]
    (tenth, its_memory), (seconds, memory), *then = interleaved(
        *(partial(run, "ratingpages", "lists", site, **options) for site, options in measures),
        runs=min(RUNS, 3),
    )
    shares, baseline = (
        f"{seconds / tenth:.1f} times",
        f"a tenth: {duration(tenth)}, {size(its_memory)}",
    )
    holds = seconds <= 12 * tenth and memory <= min(12 * its_memory, 1e9)
    for before, _ in then:
        shares = f"{seconds / before:.2f}; {shares}"
        baseline = f"commit {EARLIER}: {duration(before)}; {baseline}"
        holds &= seconds <= before
    return Row(
        f"`lists` for 200,000 games among 5,000 players, `{system}`",
        f"{duration(seconds)} ({shares}), {size(memory)}",
        baseline,
        f"at most {'1 and ' * len(then)}12 times, under 1 GB",
        holds,
    )


def rows():
    with TemporaryDirectory(prefix="ratingpages-bench-") as folder:
        earlier = source_of(EARLIER, Path(folder, "earlier"))
        yield download_row(folder, earlier)
        sites = [make_site(Path(folder, str(own[0])), *own) for own in (SMALL, LARGE)]
        tables = list(map(players_table, sites))
        for system in list_systems():
            for site, table in zip(sites, tables, strict=True):
                write(site, {}, f'system = "{system}"', table)
            yield lists_row(system, *sites, earlier)
