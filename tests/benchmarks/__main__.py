"""`python -m tests.benchmarks [NAME ...]` prints the figures of docs/manual/speed.md."""

import argparse
import os
import platform
import re
import sys
from importlib import import_module
from pathlib import Path

from tests.benchmarks.harness import RUNS

NAMES = sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)
VERDICTS = {True: "yes", False: "**no**", None: ""}


def machine():
    cpuinfo = Path("/proc/cpuinfo")
    model = cpuinfo.exists() and re.search(r"model name\s*: (.*)", cpuinfo.read_text())
    processor = model[1] if model else platform.machine()
    return (
        f"{processor}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}"
    )


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    print("| What | Measured | Baseline | Target | Target met |\n| --- | --- | --- | --- | --- |")
    missed = False
    for name in names:
        for row in import_module(f"tests.benchmarks.bench_{name}").rows():
            print(f"| {' | '.join([*row[:4], VERDICTS[row.holds]])} |", flush=True)
            missed |= row.holds is False
    print(f"\nMedians of {RUNS} runs on {machine()}.")
    return int(missed)


sys.exit(main())
