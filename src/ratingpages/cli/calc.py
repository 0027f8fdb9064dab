"""`ratingpages calc`: run a calculator."""

import argparse
import json
import sys
from contextlib import nullcontext
from pathlib import Path

from ratingpages.render.report_text import report_text
from ratingpages.text.language import language
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import clean, excerpt
from ratingpages.tools import registry

MOST_BYTES = 1_000_000


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.epilog = "tools and their fields:\n" + "\n".join(
        f"  {name:18}{' '.join(field.name for field in tool.fields)}"
        for name, tool in registry.all_tools().items()
    )
    parser.add_argument("tool", metavar="TOOL")
    parser.add_argument(
        "fields", nargs="*", default=[], metavar="field=value", help="such as games=1900:1,1850:0.5"
    )
    parser.add_argument("--input", metavar="FILE", help="a JSON object of fields; - is stdin")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def _read_json(name: str) -> dict[str, object]:
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(Problem(msg("calc.error.too_long", most=MOST_BYTES), file=name))
    try:
        fields = json.loads(data)
    except (ValueError, RecursionError) as error:
        row = getattr(error, "lineno", None)
        raise InputError(Problem(msg("calc.error.json"), file=name, row=row)) from None
    if not isinstance(fields, dict):
        raise InputError(Problem(msg("calc.error.json"), file=name))
    return fields


def _read_pairs(words: list[str]) -> dict[str, str]:
    fields = {}
    for word in words:
        name, equals, value = clean(word).partition("=")
        name = name.strip().lower()
        if not equals or name in fields:
            key = "calc.error.twice" if equals else "calc.error.pair"
            raise InputError(msg(key, value=excerpt(name)))
        fields[name] = value
    return fields


def run(args: argparse.Namespace) -> None:
    t = language(args.lang)
    fields = {**(_read_json(args.input) if args.input else {}), **_read_pairs(args.fields)}
    report = registry.run(args.tool, fields, t)
    if args.json:
        print(json.dumps(report.as_json(), ensure_ascii=False, indent=2))
    else:
        print(report_text(report, t))
