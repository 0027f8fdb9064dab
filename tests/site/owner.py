"""An owner's folder, and the command as an owner runs it."""

import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

from ratingpages.cli import main

REPOSITORY = Path(__file__).parents[2]
COMMAND = (sys.executable, "-m", "ratingpages")
GAMES = "Date,Event,Round,White,Black,Result\n2026-03-01,Spring Open,1,Anna Alt,Bo Berg,1-0\n"
LIST = {
    "lists/club/list.toml": 'title = "Club list"\nmin_games = 1\nas_of = 2026-06-01\n',
    "lists/club/results/spring.csv": GAMES,
}


def fill(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def run(*words, **options):
    """In the test's own process, which is much quicker, unless `options` describe another."""
    if options:
        return subprocess.run(
            [*COMMAND, *words], capture_output=True, encoding="utf-8", check=False, **options
        )
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as errors:
        try:
            status = main(list(map(str, words)))
        except SystemExit as end:  # That is how argparse answers.
            status = end.code
    return subprocess.CompletedProcess(words, status, out.getvalue(), errors.getvalue())


def build(folder, *words, **options):
    done = run("build", folder, *words, **options)
    assert done.returncode == 0, done.stderr
    return folder / "site"


def copy_checkout(folder):
    """Gives the environment in which the command is that of the copy."""
    for name in ("src", "docs", "hooks"):
        shutil.copytree(REPOSITORY / name, folder / name)
    shutil.copy(REPOSITORY / "mkdocs.yml", folder)
    # The copy is thrown away, so it may always keep its bytecode for the next command.
    return os.environ | {"PYTHONPATH": str(folder / "src"), "PYTHONDONTWRITEBYTECODE": ""}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
