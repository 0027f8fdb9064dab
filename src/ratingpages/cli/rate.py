"""`ratingpages rate`: everyone's rating change from a tournament file."""

import argparse
import json
import shlex
from pathlib import Path

from ratingpages.evaluation import export
from ratingpages.evaluation.evaluate import Evaluation
from ratingpages.evaluation.evaluator import all_options, evaluators
from ratingpages.evaluation.files import evaluate_files
from ratingpages.evaluation.options import flag
from ratingpages.evaluation.terminal import as_text
from ratingpages.formats.account import offered_columns, table_lines
from ratingpages.formats.containers.source import usual_encodings
from ratingpages.formats.model import TableError
from ratingpages.intake.given import Hints
from ratingpages.text.dates import ORDERS
from ratingpages.text.language import language
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import excerpt, whole_number

_FILES = (
    "TRF, PGN, SWI, SWT, the DSB's XML, UBB, a web page, or a table as CSV, TSV, xlsx or xls; "
    "several make one tournament, and a rating list among them is a players file"
)
_ROWS = range(10_000_000)
_CORRECTIONS = {
    "--column": ("FIELD=HEADER", "what a column means, such as white=Home, result=5 or ignore=Elo"),
    "--bye": ("NAME", "a name that stands for no opponent"),
    "--merge": ("SPELLING=NAME", "count another spelling as the player NAME"),
    "--sheet": ("NAME", "a workbook's sheet to read too, such as that of a final"),
    "--pick": ("NAME=ROW", "a player's row in the players file, or 0 for none"),
}


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", type=Path, nargs="+", metavar="FILE", help=_FILES)
    add("--system", required=True, type=str.lower, choices=list(evaluators()))
    for name, options in all_options().items():
        about = "; ".join(f"{system}: {option.help}" for system, option in options.items())
        choices = {choice: None for option in options.values() for choice in option.choices}
        add(flag(name), type=str.lower, choices=list(choices) or None, help=about)
    add(
        "--players",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a table of players, a DWZ list or FIDE's list; may be repeated, and the last wins",
    )
    add("--encoding", metavar="E", help="the tournament file's encoding, such as cp1250")
    add("--date-order", choices=ORDERS, help="how the file writes its dates")
    for name, (form, about) in _CORRECTIONS.items():
        add(name, action="append", default=[], metavar=form, help=f"{about}; may be repeated")
    add("--json", action="store_true", help="print JSON")
    add("--csv", type=Path, metavar="OUT", help="also write the result to this CSV file")
    add("--stored-csv", type=Path, metavar="OUT", help="write the stored games, for --players")


def _check_outputs(args: argparse.Namespace) -> None:
    if args.stored_csv and "stored" not in evaluators()[args.system].fields:
        raise InputError(Problem(msg("tournament.error.no_stored"), field="--stored-csv"))
    taken = [path.resolve() for path in (*args.files, *args.players)]
    for path in filter(None, (args.csv, args.stored_csv)):
        if path.resolve() in taken:
            raise InputError(Problem(msg("tournament.error.overwrite"), file=str(path)))
        taken.append(path.resolve())


def _picks(values: list[str]) -> dict[str, int]:
    picks = {}
    for value in values:
        name, _, row = (part.strip() for part in value.rpartition("="))
        if not (name and row):
            form = "--pick NAME=ROW"
            raise InputError(msg("tournament.error.pair", value=excerpt(value), form=form))
        picks[name] = whole_number(row, _ROWS)
    return picks


def _evaluate(args: argparse.Namespace) -> Evaluation:
    given = {name: getattr(args, name) for name in all_options()}
    legacy = usual_encodings(args.lang)
    reading = args.encoding, args.date_order, args.column, args.bye, args.merge
    hints = Hints(*reading, legacy=legacy, sheets=args.sheet)
    picks = _picks(args.pick)
    try:
        return evaluate_files(args.files, args.system, args.players, hints, picks, **given)
    except TableError as error:
        shown = msg("tournament.error.table", columns="\n".join(table_lines(error.tables)))
        offered = offered_columns(error.tables, None if args.files[1:] else args.files[0].name)
        flags = " ".join(f"--column {shlex.quote(f'{field}={where}')}" for field, where in offered)
        offer = [msg("tournament.error.offer", flags=flags)] if flags else []
        raise InputError(*error.problems, shown, *offer) from None


def run(args: argparse.Namespace) -> None:
    t = language(args.lang)
    _check_outputs(args)
    evaluation = _evaluate(args)
    for path, write in ((args.csv, export.results_csv), (args.stored_csv, export.stored_csv)):
        if path:
            path.write_bytes(write(evaluation, t).encode())
    if args.json:
        print(json.dumps(export.as_json(evaluation, t), ensure_ascii=False, indent=2))
    else:
        print(as_text(evaluation, t))
