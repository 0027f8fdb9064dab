"""`ratingpages rate`: everyone's rating change from a tournament file."""

import argparse
import json
from pathlib import Path

from ratingpages.evaluation import export
from ratingpages.evaluation.files import evaluate_files
from ratingpages.evaluation.options import RATING_KINDS
from ratingpages.evaluation.systems import SYSTEMS
from ratingpages.rules.fide.editions import TimeControl
from ratingpages.text.dates import ORDERS
from ratingpages.text.language import language
from ratingpages.text.messages import InputError, Problem, msg


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="TRF, PGN, or a table as CSV, TSV, xlsx or xls")
    add("--system", required=True, type=str.lower, choices=list(SYSTEMS))
    add("--k", metavar="N", help="K for everyone who has none in a players file (fide, elo)")
    add("--date", metavar="D", help="the first day (fide) or the last day (dwz)")
    add("--time-control", type=str.lower, choices=[c.value for c in TimeControl], help="(fide)")
    add("--ratings", type=str.lower, choices=RATING_KINDS, help="what the file's ratings are (dwz)")
    add(
        "--players",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="a table of players or a DWZ list; may be repeated, and the later one wins",
    )
    add("--encoding", metavar="E", help="the tournament file's encoding, such as cp1250")
    add("--date-order", choices=ORDERS, help="how the file writes its dates")
    add("--json", action="store_true", help="print JSON")
    add("--csv", type=Path, metavar="OUT", help="also write the result to this CSV file")
    add("--stored-csv", type=Path, metavar="OUT", help="write the Restpartien for --players (dwz)")


def _check_outputs(args: argparse.Namespace) -> None:
    if args.stored_csv and args.system != "dwz":
        raise InputError(Problem(msg("tournament.error.dwz_only"), field="--stored-csv"))
    taken = [path.resolve() for path in (args.file, *args.players)]
    for path in filter(None, (args.csv, args.stored_csv)):
        if path.resolve() in taken:
            raise InputError(Problem(msg("tournament.error.overwrite"), file=str(path)))
        taken.append(path.resolve())


def run(args: argparse.Namespace) -> None:
    t = language(args.lang)
    _check_outputs(args)
    given = {name: getattr(args, name) for name in ("k", "date", "time_control", "ratings")}
    evaluation = evaluate_files(
        args.file, args.system, args.players, args.lang, args.encoding, args.date_order, **given
    )
    for path, write in ((args.csv, export.results_csv), (args.stored_csv, export.stored_csv)):
        if path:
            path.write_bytes(write(evaluation, t).encode())
    if args.json:
        print(json.dumps(export.as_json(evaluation, t), ensure_ascii=False, indent=2))
    else:
        print(export.as_text(evaluation, t))
