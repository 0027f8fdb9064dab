"""`ratingpages new`."""

import re
import shlex
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ratingpages.cli.build import to_stderr
from ratingpages.site.sections import GUIDE
from ratingpages.site.settings import SETTINGS_FILE, Settings
from ratingpages.site.starter import installed_from, starter_files, starter_list
from ratingpages.text.language import language
from ratingpages.text.messages import InputError, Problem, msg


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the folder of the new site")


def _quoted(word: str) -> str:
    """For this system's shell. Windows knows no single quotes, and no path has a double one."""
    if sys.platform != "win32":
        return shlex.quote(word)
    return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'


def run(args: Namespace) -> None:
    folder, t, tell = args.folder, language(args.lang), to_stderr(args.lang)
    if (folder / SETTINGS_FILE).exists():
        raise InputError(Problem(msg("hosting.new.exists"), file=str(folder)))
    source = installed_from()
    name = folder.resolve().name or Settings.name
    files = starter_files(t, name, source)
    if not any(folder.glob("lists/*/")):
        files |= starter_list(t)
    for path, content in files.items():
        target = folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with target.open("xb") as file:
                file.write(content.encode(errors="replace"))
        except FileExistsError:
            tell(Problem(msg("hosting.new.kept"), file=str(target)))
    if not source or source.removeprefix("git+").startswith("file:"):
        tell(msg("hosting.new.local_source", file=SETTINGS_FILE))
    print(t("hosting.new.done", file=folder / SETTINGS_FILE, folder=_quoted(str(folder))))
    tell(msg("start.pointer", address=f"http://127.0.0.1:8000/{GUIDE}"))
