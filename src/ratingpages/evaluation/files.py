"""Rating a tournament from files on disk."""

import datetime
import os
from collections.abc import Sequence
from pathlib import Path

from ratingpages.evaluation.evaluate import Evaluation, evaluate
from ratingpages.evaluation.export import as_json
from ratingpages.evaluation.matching import match_players
from ratingpages.evaluation.options import choice, parse_options
from ratingpages.evaluation.players_file import read_players
from ratingpages.evaluation.systems import SYSTEMS
from ratingpages.formats.reader import read_tournament
from ratingpages.formats.source import MAX_BYTES
from ratingpages.text.language import language
from ratingpages.text.messages import InputError

File = str | os.PathLike[str]


def _read(file: File) -> tuple[bytes, str]:
    """One byte past the limit is enough for the readers to refuse a file."""
    with Path(file).open("rb") as stream:
        return stream.read(MAX_BYTES + 1), Path(file).name


def evaluate_files(
    file: File,
    system: str,
    players: Sequence[File],
    lang: str,
    encoding: str | None,
    date_order: str | None,
    **given: object,
) -> Evaluation:
    system = choice(system, tuple(SYSTEMS))
    options, problems = parse_options(given)
    if problems:
        raise InputError(*problems)
    tournament = read_tournament(*_read(file), lang=lang, encoding=encoding, date_order=date_order)
    lists = (read_players(*_read(path), lang=lang) for path in players)
    matches = [match_players(tournament.players, listed) for listed in lists]
    evaluation = evaluate(tournament, system, options, matches)
    if evaluation.rated.problems:
        raise InputError(*evaluation.rated.problems)
    return evaluation


def rate(
    file: File,
    system: str,
    *,
    k: int | None = None,
    date: datetime.date | str | None = None,
    time_control: str | None = None,
    ratings: str | None = None,
    players: File | Sequence[File] = (),
    encoding: str | None = None,
    date_order: str | None = None,
    lang: str = "en",
) -> dict[str, object]:
    """Rate the tournament in `file` under "fide", "dwz" or "elo".

    The arguments are the flags of `ratingpages rate`, and the result is what it prints with
    `--json`. Input that cannot be used raises InputError.
    """
    t = language(lang)
    paths = [players] if isinstance(players, str | os.PathLike) else players
    given = {"k": k, "date": date, "time_control": time_control, "ratings": ratings}
    return as_json(evaluate_files(file, system, paths, lang, encoding, date_order, **given), t)
