"""What every benchmark shares. A module `bench_NAME.py` has `rows() -> list[Row]`."""

import os
import subprocess
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

RUNS = int(os.environ.get("BENCH_RUNS", "5"))


class Row(NamedTuple):
    """One line of the table in the manual. Figures are text, with their units."""

    what: str
    ours: str
    baseline: str = ""
    target: str = ""
    holds: bool | None = None
    """None for a figure that is only reported."""


def interleaved(*measures, runs=RUNS):
    """The median of each measure. They take turns, so that a noisy spell hits them alike.

    A measure returns a number, or a tuple of numbers, which gives a tuple of medians.
    """
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [
        tuple(map(median, zip(*values, strict=True)))
        if isinstance(values[0], tuple)
        else median(values)
        for values in zip(*rounds, strict=True)
    ]


def timed(work, clock=time.perf_counter):
    """A measure of the seconds that `work()` takes."""

    def measure():
        start = clock()
        work()
        return clock() - start

    return measure


def source_of(commit, folder):
    """The options with which a subprocess runs the package as it was at that commit."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[2])
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return {"env": os.environ | {"PYTHONPATH": str(folder / "src")}}


def duration(seconds):
    if seconds < 0.1:
        return f"{seconds * 1000:.{1 if seconds < 0.02 else 0}f} ms"
    return f"{seconds:.{2 if seconds < 10 else 1}f} s"


def size(count):
    return f"{count / 1e6:.2f} MB" if count >= 1e6 else f"{count / 1e3:.0f} KB"
