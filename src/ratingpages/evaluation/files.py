"""Rating a tournament from files on disk."""

import datetime
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path

from ratingpages.evaluation.evaluate import Evaluation, evaluate
from ratingpages.evaluation.evaluator import all_options, evaluators
from ratingpages.evaluation.export import as_json
from ratingpages.evaluation.matched import choices
from ratingpages.evaluation.options import flag, parse_options
from ratingpages.formats.containers.source import MAX_BYTES, usual_encodings
from ratingpages.formats.corrections import Pairs
from ratingpages.formats.model import Player
from ratingpages.intake.given import File, Hints, members_lists, read_results
from ratingpages.intake.tournament import join
from ratingpages.people.players_file import PlayersFile, open_long_list, read_players
from ratingpages.text.language import language
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.names import name_key
from ratingpages.text.typed import excerpt, one_of

FilePath = str | os.PathLike[str]


def _open(paths: FilePath | Sequence[FilePath]) -> Iterator[File | PlayersFile]:
    """One byte past the limit is enough for the readers to refuse a file."""
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        with path.open("rb") as stream:
            yield open_long_list(path, path.name) or File(stream.read(MAX_BYTES + 1), path.name)


def _picked_player(players: list[Player], name: str) -> int:
    """The position of the one player whom a user means by a name or a start number."""
    found = [at for at, player in enumerate(players) if name_key(player.name) == name_key(name)]
    found = found or [at for at, p in enumerate(players) if p.number and str(p.number) == name]
    if len(found) != 1:
        key = "people.error.several" if found else "people.error.nobody"
        raise InputError(Problem(msg(key, name=excerpt(name)), "picks"))
    return found[0]


def evaluate_files(
    paths: FilePath | Sequence[FilePath],
    system: str,
    players: FilePath | Sequence[FilePath],
    hints: Hints,
    picks: Mapping[str, int],
    **given: object,
) -> Evaluation:
    """A members' list among `paths` is the first of the players files."""
    system = one_of(tuple(evaluators()))(system)
    evaluator = evaluators()[system]
    options, problems = parse_options(evaluator.options, given)
    if problems:
        raise InputError(*problems)
    opened = list(_open(paths))
    files = [file for file in opened if isinstance(file, File)]
    members = [file for file in opened if file not in files]
    members += [files[at] for at in members_lists(files)]
    results = [file for file in files if file not in members]
    if not results:
        place = members[0].name if members else None
        raise InputError(Problem(msg("tournament.error.only_lists"), file=place))
    read = read_results(results, hints)
    tables = [
        file
        if isinstance(file, PlayersFile)
        else read_players(file.content, file.name, hints.legacy, evaluator.k_limits)
        for file in chain(members, _open(players))
    ]
    joined = join(read, tables, hints.corrections())
    found = joined.tournament.players
    rows = {_picked_player(found, str(name)): row for name, row in picks.items()}
    evaluation = evaluate(joined, system, options, rows)
    if unused := [name for name, value in given.items() if value and name not in options]:
        evaluation.evaluator.note("unused_options", warning=True, flags=list(map(flag, unused)))
    for at, row in rows.items():
        if row and row not in choices(evaluation.matches).get(at, {}):
            problem = msg("tournament.error.pick", name=found[at].name, row=row)
            raise InputError(Problem(problem, "picks"))
    return evaluation


def rate(
    file: FilePath | Sequence[FilePath],
    system: str,
    *,
    k: float | None = None,
    date: datetime.date | str | None = None,
    time_control: str | None = None,
    ratings: str | None = None,
    players: FilePath | Sequence[FilePath] = (),
    encoding: str | None = None,
    date_order: str | None = None,
    columns: Pairs | None = None,
    byes: Iterable[str] | None = None,
    merge: Pairs | None = None,
    picks: Mapping[str, int] | None = None,
    sheets: Iterable[str] | None = None,
    lang: str = "en",
    **options: object,
) -> dict[str, object]:
    """Rate the tournament in `file`, or in several files, under a system such as "fide".

    The arguments are the flags of `ratingpages rate`, and the result is what it prints with
    `--json`. Input that cannot be used raises InputError.
    """
    if unknown := options.keys() - all_options().keys():
        raise TypeError(f"rate() got an unexpected keyword argument {min(unknown)!r}")
    t = language(lang)
    given = {"k": k, "date": date, "time_control": time_control, "ratings": ratings, **options}
    hints = Hints(
        encoding, date_order, columns, byes, merge, legacy=usual_encodings(lang), sheets=sheets
    )
    evaluation = evaluate_files(file, system, players, hints, picks or {}, **given)
    return as_json(evaluation, t)
