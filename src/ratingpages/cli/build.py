"""`ratingpages build`."""

import atexit
import gc
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ratingpages.site.build import build
from ratingpages.site.context import Tell, teller
from ratingpages.site.settings import SETTINGS_FILE, read_url
from ratingpages.text.language import language
from ratingpages.text.messages import msg


def folder_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path(), metavar="DIR", help="the site's folder"
    )


def to_stderr(lang: str) -> Tell:
    return teller(language(lang), lambda line: print(line, file=sys.stderr, flush=True))


def arguments(parser: ArgumentParser) -> None:
    folder_argument(parser)
    parser.add_argument("--out", type=Path, metavar="PATH", help="where to write (DIR/site)")
    parser.add_argument("--url", help="the site's public address, in place of the setting")


def run(args: Namespace) -> None:
    atexit.register(gc.freeze)  # or Python takes seconds to free a large list as it exits
    out, tell = args.out or args.folder / "site", to_stderr(args.lang)
    site = build(args.folder, out, tell, None if args.url is None else read_url(args.url))
    if not site.settings.url:
        tell(msg("hosting.build.no_url", file=SETTINGS_FILE))
    print(language(args.lang)("hosting.build.done", out=out))
