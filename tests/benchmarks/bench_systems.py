"""A large list under each system, beside a tenth of it."""

import csv
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ratingpages.lists.system import list_systems
from tests.benchmarks.bench_lists import LARGE, SMALL, make_site
from tests.benchmarks.harness import RUNS, Row, duration, interleaved, run, size
from tests.lists.folders import write


def players_table(site):
    """One player in twenty has to earn a rating. With many more, the DWZ asks for estimates."""
    names = set()
    for path in (site / "lists/club/results").iterdir():
        names |= {row["red"] for row in csv.DictReader(path.read_text("utf-8").splitlines())}
    rows = (f"{name},{1700 + at % 300},{1950 + at % 65}" for at, name in enumerate(sorted(names)))
    return "\n".join(["name,start,birth_year", *(row for at, row in enumerate(rows) if at % 20)])


def lists_row(system, small, large):
    (tenth, its_memory), (seconds, memory) = interleaved(
        *(partial(run, "ratingpages", "lists", site) for site in (small, large)), runs=min(RUNS, 3)
    )
    return Row(
        f"`lists` for 200,000 games among 5,000 players, `{system}`",
        f"{duration(seconds)} ({seconds / tenth:.1f} times), {size(memory)}",
        f"a tenth: {duration(tenth)}, {size(its_memory)}",
        "at most 12 times, under 1 GB",
        seconds <= 12 * tenth and memory <= min(12 * its_memory, 1e9),
    )


def rows():
    with TemporaryDirectory(prefix="ratingpages-bench-") as folder:
        sites = [make_site(Path(folder, str(own[0])), *own) for own in (SMALL, LARGE)]
        tables = list(map(players_table, sites))
        for system in list_systems():
            for site, table in zip(sites, tables, strict=True):
                write(site, {}, f'system = "{system}"', table)
            yield lists_row(system, *sites)
