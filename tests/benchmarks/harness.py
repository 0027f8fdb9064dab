"""What every benchmark shares. A module `bench_NAME.py` has `rows() -> list[Row]`."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

RUNS = int(os.environ.get("BENCH_RUNS", "5"))


class Row(NamedTuple):
    """One line of the printed table. Figures are text, with their units."""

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


def run(*words, printed=os.devnull, **options):
    """A Python command's CPU seconds and peak memory in bytes. `printed` gets its output."""
    # Through a small parent: a child of this process would inherit its peak.
    parent = (
        "import resource, subprocess, sys;"
        "subprocess.run("
        "sys.argv[2:], check=True, stdout=open(sys.argv[1], 'wb'), stderr=subprocess.PIPE);"
        "used = resource.getrusage(resource.RUSAGE_CHILDREN);"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss)"
    )
    command = [sys.executable, "-c", parent, printed, sys.executable, "-m", *words]
    seconds, memory = map(float, subprocess.check_output(command, **options).split())
    return seconds, memory * (1 if sys.platform == "darwin" else 1024)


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
