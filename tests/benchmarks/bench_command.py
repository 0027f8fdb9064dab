"""The command line's start-up."""

import subprocess
import sys

from tests.benchmarks.harness import RUNS, Row, duration, interleaved, timed

CALCULATION = ["calc", "fide-change", "rating=1800", "k=20", "games=1900:1,1850:0.5"]


def python(*arguments):
    return timed(
        lambda: subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
    )


def rows():
    ours, bare = interleaved(
        python("-m", "ratingpages", *CALCULATION), python("-c", "pass"), runs=3 * RUNS
    )
    return [
        Row("`ratingpages calc`, start to exit", duration(ours), f"Python alone: {duration(bare)}")
    ]
