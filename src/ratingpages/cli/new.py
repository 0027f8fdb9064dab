"""`ratingpages new`."""

import re
import shlex
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from uuid import uuid4

from ratingpages.cli.build import to_stderr
from ratingpages.lists.folder.files import FEED_ID
from ratingpages.site.sections import GUIDE
from ratingpages.site.settings import SETTINGS_FILE, Settings
from ratingpages.site.starter import STARTER_LIST, starter_files, starter_list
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
    name = folder.resolve().name or Settings.name
    files = starter_files(t, name)
    if not any(folder.glob("lists/*/")):
        files |= starter_list(t) | {f"{STARTER_LIST}/{FEED_ID}": f"{uuid4()}\n".encode()}
    for path, content in files.items():
        target = folder / path
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with target.open("xb") as file:
                file.write(content)
        except FileExistsError:
            tell(Problem(msg("hosting.new.kept"), file=str(target)))
    print(t("hosting.new.done", file=folder / SETTINGS_FILE, folder=_quoted(str(folder))))
    tell(msg("start.pointer", address=f"http://127.0.0.1:8000/{GUIDE}"))
