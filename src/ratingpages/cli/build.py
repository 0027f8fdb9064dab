"""`ratingpages build`."""

import atexit
import gc
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ratingpages.cli.summary import examine_site, site_language, write_summary
from ratingpages.formats.garbage import collector_paused
from ratingpages.site.build import build
from ratingpages.site.context import teller
from ratingpages.site.settings import SETTINGS_FILE, read_url
from ratingpages.text.language import language
from ratingpages.text.messages import InputError, Tell, msg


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
    parser.add_argument("--summary", type=Path, metavar="FILE", help="append errors as Markdown")


def _summarise(args: Namespace, error: InputError) -> None:
    t, outcome = site_language(args.folder, args.lang), examine_site(args.folder, lambda news: None)
    sections = {t("lists.check.errors_title"): list(map(t.problem, error.problems))}
    write_summary(args.summary, [t("hosting.build.failed")], sections, outcome, t)


def run(args: Namespace) -> None:
    atexit.register(gc.freeze)  # or Python takes seconds to free a large list as it exits
    out, tell = args.out or args.folder / "site", to_stderr(args.lang)
    try:
        with collector_paused():
            site = build(args.folder, out, tell, None if args.url is None else read_url(args.url))
            # This makes all objects old ones, or the collector would first look at each of them.
            gc.freeze()
            gc.unfreeze()
    except InputError as error:
        if args.summary:
            _summarise(args, error)
        raise
    if not site.settings.url:
        tell(msg("hosting.build.no_url", file=SETTINGS_FILE))
    print(language(args.lang)("hosting.build.done", out=out))
