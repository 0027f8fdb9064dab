"""The `ratingpages` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, redirect_stderr, redirect_stdout
from importlib import import_module
from typing import TextIO

from ratingpages import __version__
from ratingpages.text.catalogue import language_codes
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.shipped import SHIPPED
from ratingpages.text.terminal import printable

# Each command is the module of its name, with arguments(parser) and run(args).
# Only the one that is asked for gets imported, which keeps start-up short.
COMMANDS = {
    "new": "start a site of your own in a folder",
    "build": "build a site",
    "serve": "build a site, serve it, and rebuild it on changes",
    "calc": "run a calculator",
    "rate": "rate a whole tournament from its file",
    "check": "report the errors in a site's rating lists",
    "lists": "print a site's rating lists",
    "export": "write a list as a file that a pairing program imports",
    "freeze": "freeze the lists' earlier editions too",
    "translate": "write or update the file with a site's own words in a language",
    "tune": "see which starts and K would have predicted a list's games best",
}


class _Guarded(io.TextIOBase):
    """All output passes through here, so no command can forget to make it printable."""

    def __init__(self, stream: TextIO) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(printable(text))
        return len(text)

    def flush(self) -> None:
        self._stream.flush()

    def fileno(self) -> int:
        return self._stream.fileno()


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    """The parser of the command `chosen`, or of the program if there is no such command."""
    if chosen in COMMANDS:
        module = import_module(f"{__name__}.{chosen}")
        parser = argparse.ArgumentParser(f"ratingpages {chosen}", description=COMMANDS[chosen])
        module.arguments(parser)
        about = f"the language of the output: {', '.join(SHIPPED)}, or one of the site's own"
        parser.add_argument("--lang", default="en", help=about)
        parser.set_defaults(run=module.run)
        return parser
    parser = argparse.ArgumentParser("ratingpages", description="Chess and xiangqi ratings.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    """Bad input gives 2 and a message on stderr."""
    with redirect_stdout(_Guarded(sys.stdout)), redirect_stderr(_Guarded(sys.stderr)):
        return _run(list(sys.argv[1:] if argv is None else argv))


def _own_languages(args: argparse.Namespace) -> AbstractContextManager[None]:
    """Those of the command's site. The command itself reports what is wrong in their files."""
    if "folder" not in args:
        return nullcontext()
    from ratingpages.site.settings import examine_settings
    from ratingpages.text.own_languages import using

    try:
        return using(examine_settings(args.folder, []).own_languages)
    except OSError:
        return nullcontext()


def _run(words: list[str]) -> int:
    if not words or words[0] not in COMMANDS:
        _parser(None).parse_args(words)
    parser = _parser(words[0])
    args = parser.parse_intermixed_args(words[1:])
    with _own_languages(args):
        codes = {code.lower(): code for code in language_codes()}
        if args.lang.lower() not in codes:
            choices = ", ".join(codes.values())
            parser.error(f"argument --lang: invalid choice: {args.lang!r} (choose from {choices})")
        args.lang = codes[args.lang.lower()]
        return _command(args)


def _command(args: argparse.Namespace) -> int:
    try:
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        reason = msg("input.file", reason=error.strerror or error)
        file = str(error.filename) if error.filename else None
        print(InputError(Problem(reason, file=file)).describe(args.lang), file=sys.stderr)
        return 2
    except InputError as error:
        print(error.describe(args.lang), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
