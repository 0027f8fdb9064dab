"""The `ratingpages` command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from ratingpages import __version__
from ratingpages.text.catalogue import language_codes
from ratingpages.text.messages import InputError, Problem, msg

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
    "freeze": "keep the lists' editions as they were published",
    "tune": "see which starts and K would have predicted a list's games best",
}


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    """The parser of the command `chosen`, or of the program if there is no such command."""
    if chosen in COMMANDS:
        module = import_module(f"{__name__}.{chosen}")
        parser = argparse.ArgumentParser(f"ratingpages {chosen}", description=COMMANDS[chosen])
        module.arguments(parser)
        parser.add_argument(
            "--lang", choices=language_codes(), default="en", help="the language of the output"
        )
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
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    if not words or words[0] not in COMMANDS:
        _parser(None).parse_args(words)
    args = _parser(words[0]).parse_intermixed_args(words[1:])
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
