"""Reads a list's result files. Under `on_error = "skip"`, those with errors are left out."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import chain
from pathlib import Path

from ratingpages.formats.account import count_games, offered_columns, table_lines
from ratingpages.formats.corrections import by_heading, corrections, for_many_files
from ratingpages.formats.file_names import read_file_name
from ratingpages.formats.model import TableError, Tournament
from ratingpages.formats.reader import read_tournament
from ratingpages.intake.collect import take_in
from ratingpages.intake.days import (
    Details,
    is_ambiguous,
    place,
    settle_date_orders,
    with_day_of_name,
)
from ratingpages.lists.folder.dates import check_dates
from ratingpages.lists.folder.files import content
from ratingpages.lists.folder.members import take_from_members
from ratingpages.lists.folder.misplaced import hidden_rows_in
from ratingpages.lists.folder.namesakes import settle_namesakes
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import Findings, ListFile, ListPlayer, RatingList, Source
from ratingpages.lists.progress import Report
from ratingpages.lists.rating.games import for_list, keep_due
from ratingpages.rules.games import Kind
from ratingpages.text.messages import MOVES_RATINGS, ROUTINE, InputError, Problem, msg


def _read(source: Source, date_order: str | None) -> Tournament:
    """A list mixes layouts, so its column numbers are not for a file whose header says it all."""
    own, data = source.settings, content(source.path, source.shown)

    def read(columns: Iterable[str]) -> Tournament:
        tournament = read_tournament(
            data,
            source.shown,
            encoding=own.encoding,
            legacy=own.legacy,
            date_order=date_order,
            corrections=for_many_files(corrections(sheets=own.sheets), columns, own.byes),
            max_players=None,
        )
        return with_day_of_name(tournament, "" if own.date else source.name, date_order)

    if own.columns is None and (headings := by_heading(own.list_columns)) != own.list_columns:
        with suppress(InputError):
            if (tournament := read(headings)).account.knows_every_column:
                return tournament
    try:
        return read(own.list_columns if own.columns is None else own.columns)
    except TableError as error:
        if any(problem.row for problem in error.problems):
            raise
        hints = [msg("lists.error.table", columns="\n".join(table_lines(error.tables)))]
        if offered := offered_columns(error.tables, source.shown):
            hints.append(msg("lists.error.offer", settings=_as_settings(source.name, offered)))
        raise InputError(*error.problems, *(Problem(h, file=source.shown) for h in hints)) from None


def _as_settings(file: str, columns: list[tuple[str, str]]) -> str:
    places: dict[str, list[object]] = {}
    for field, where in columns:
        places.setdefault(field, []).append(int(where) if where.isdigit() else where)
    written = partial(json.dumps, ensure_ascii=False)  # These values are the same in TOML.
    lines = (f"{field} = {written(own if own[1:] else own[0])}" for field, own in places.items())
    return "\n".join([f"[files.{written(file)}.columns]", *lines])


class Shelf:
    """The files that have been read, for lists that read them alike."""

    def __init__(self, sources: Iterable[list[Source]]) -> None:
        """`sources` are those of each list."""
        self._readers = Counter(chain.from_iterable(sources))
        self._read: dict[Source, Tournament] = {}

    def take(self, source: Source) -> Tournament:
        self._readers[source] -= 1
        if source not in self._read:
            self._read[source] = _read(source, source.settings.date_order)
        return self._read[source]

    def is_wanted_again(self, source: Source) -> bool:
        return self._readers[source] > 0


def _read_all(
    list_id: str, sources: list[Source], shelf: Shelf, found: Findings, report: Report
) -> Iterator[tuple[Source, Tournament]]:
    """A file with ambiguous dates comes last, since the others in its folder may settle them."""
    folders: dict[Path, dict[Source, Tournament]] = {}
    for done, source in enumerate(sources):
        report(msg("lists.progress.files", list=list_id, done=done, total=len(sources)))
        with found.noting(source.shown):
            tournament = shelf.take(source)
            folders.setdefault(source.path.parent, {})[source] = tournament
            if not is_ambiguous(tournament):
                yield source, tournament
    for folder in folders.values():
        waiting = [source for source, tournament in folder.items() if is_ambiguous(tournament)]
        settle_date_orders(folder, _read)
        yield from ((source, folder[source]) for source in waiting)


def _placed(
    source: Source, tournament: Tournament, settings: ListSettings, found: Findings
) -> ListFile:
    """Raises InputError if the file's games cannot be used."""
    own, named = source.settings, read_file_name(source.name)
    details = Details(named.event, own.round or named.round, own.event, own.date)
    file = place(tournament, details, max(settings.today or date.min, settings.as_of))
    if not all(game.event_name for game in file.games):
        raise InputError(Problem(msg("lists.error.no_event", name=source.name), file=source.shown))
    found.warnings += [*check_dates(file, source), *tournament.warnings]
    found.warnings += [row for row in tournament.skipped if row.weight != ROUTINE]
    for guess in tournament.account.guesses:
        if guess.field == "encoding":
            found.warn("encoding", source.shown, **guess.message.values)
    file.as_read = count_games(tournament)
    file.has_unmarked = any(not g.control and g.kind is Kind.PLAYED for g in tournament.games)
    return for_list(file, settings, own)


def read_results(rated: RatingList, sources: list[Source], shelf: Shelf, report: Report) -> None:
    """Gives the list its people, events and games."""
    settings, found, left_out = rated.settings, rated.found, set[str]()

    def leave_out(attempt: Findings) -> bool:
        """Whether any file was left out. One that asks to hide someone never is."""
        faulty = {error.file for error in attempt.errors} if settings.on_error == "skip" else ()
        with_errors = (source for source in sources if source.shown in faulty)
        files = {s.shown for s in with_errors if not hidden_rows_in(s.path, s.settings.legacy)}
        left_out.update(files)
        for error in (error for error in attempt.errors if error.file in files):
            warning = msg("lists.warning.left_out", problem=error.message)
            found.warnings.append(error._replace(message=warning, weight=MOVES_RATINGS))
        return bool(files)

    may_start_again = settings.on_error == "skip" or bool(rated.table.members)
    reading, read, placed = Findings(), dict[Source, Tournament](), dict[Source, ListFile]()
    for source, tournament in _read_all(rated.id, sources, shelf, reading, report):
        read[source] = tournament
        if not (may_start_again or shelf.is_wanted_again(source)):
            # Its games as read then make room for the next file's. Any errors come again below.
            with suppress(InputError):
                placed[source] = _placed(source, tournament, settings, found)
                tournament.games = []
    leave_out(reading)
    found.errors += [error for error in reading.errors if error.file not in left_out]
    # Some errors show only once a file's games are in. Then the list starts again without it.
    while True:
        attempt, files = Findings(), []
        for source in (own for own in sources if own in read and own.shown not in left_out):
            with attempt.noting(source.shown):
                files.append(placed.get(source) or _placed(source, read[source], settings, attempt))
        if leave_out(attempt):
            continue
        try:
            intake = take_in(ListPlayer, files, [rated.table], kept_together=settings.one_event)
        except InputError as error:  # A long list of members is read only now.
            found.errors += error.problems
            rated.table.members = ()
            continue
        attempt.include(intake)
        if rated.table.members:
            take_from_members(intake, rated.table, attempt)
        settle_namesakes(intake, rated.table, attempt)
        if not leave_out(attempt):
            break
    found.include(attempt)
    rated.left_out = len(left_out)
    keep_due(rated, intake)
