"""An owner's folder, and the command as an owner runs it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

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
    return subprocess.run(
        [*COMMAND, *words], capture_output=True, encoding="utf-8", check=False, **options
    )


def build(folder, *words, **options):
    done = run("build", folder, *words, **options)
    assert done.returncode == 0, done.stderr
    return folder / "site"


def copy_checkout(folder):
    """Gives the environment in which the command is that of the copy."""
    for name in ("src", "docs", "hooks"):
        shutil.copytree(REPOSITORY / name, folder / name)
    shutil.copy(REPOSITORY / "mkdocs.yml", folder)
    return os.environ | {"PYTHONPATH": str(folder / "src")}


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
