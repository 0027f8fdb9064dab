"""A result file's games, each with its event's name and a date."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from ratingpages.formats.account import table_lines
from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.cells.player_cells import tidy_name
from ratingpages.formats.containers.source import check_size
from ratingpages.formats.corrections import NO_CORRECTIONS, by_heading, for_many_files
from ratingpages.formats.file_names import read_file_name
from ratingpages.formats.layouts.titles import is_about_the_file
from ratingpages.formats.model import AMBIGUOUS_DATE, TableError, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.formats.order import first_days
from ratingpages.formats.reader import read_tournament
from ratingpages.lists.model import Findings, Source
from ratingpages.text.messages import InputError, Problem, msg


class Results(NamedTuple):
    """A file that was read. The three lists run parallel to its games."""

    tournament: Tournament
    events: list[str]
    days: list[date]
    rounds: list[int | None]


def explain_date(problem: Problem) -> Problem:
    """Adds the setting that settles an ambiguous date."""
    if problem.message.key != AMBIGUOUS_DATE:
        return problem
    return problem._replace(message=msg("lists.error.date_order", problem=problem.message))


def _is_routine(skipped: Problem) -> bool:
    """Titles, footers and a match's total are in many files, and would bury the real warnings."""
    if skipped.message.key.rpartition(".")[2] in ("title", "match", "record", "no_player"):
        return True
    return is_about_the_file(str(skipped.message.values.get("text", "")))


def _read(source: Source) -> Tournament:
    """A list mixes layouts, so its column numbers are not for a file whose header says it all."""
    own = source.settings
    check_size(source.path.stat().st_size, source.shown)

    def read(columns: Iterable[str]) -> Tournament:
        return read_tournament(
            source.path.read_bytes(),
            source.shown,
            encoding=own.encoding,
            legacy=own.legacy,
            date_order=own.date_order,
            corrections=for_many_files(NO_CORRECTIONS, columns, own.byes),
            max_players=None,
        )

    if own.columns is not None:
        return read(own.columns)
    if (headings := by_heading(own.list_columns)) != own.list_columns:
        with suppress(InputError):
            if (tournament := read(headings)).account.knows_every_column:
                return tournament
    return read(own.list_columns)


def read_source(source: Source, found: Findings) -> Results:
    """Raises InputError if the file's games cannot be used."""
    own = source.settings
    try:
        tournament = _read(source)
    except TableError as error:
        if any(problem.row for problem in error.problems):
            raise
        table = msg("lists.error.table", columns="\n".join(table_lines(error.tables)))
        raise InputError(*error.problems, Problem(table, file=source.shown)) from None
    found.warnings += tournament.warnings
    found.warnings += [row for row in tournament.skipped if not _is_routine(row)]
    for guess in tournament.account.guesses:
        if guess.field == "encoding":
            found.warn("encoding", source.shown, **guess.message.values)
    named = read_file_name(source.name)
    games = tournament.games

    given = tidy_name(own.event or "")
    default = given or tournament.name or named.event
    if given and len({game.event for game in games} - {""}) <= 1:
        events = [given] * len(games)
    else:
        events = [game.event or default for game in games]
    if not all(events):
        problem = msg("lists.error.no_event", name=source.name)
        raise InputError(Problem(problem, file=source.shown))

    rounds = [game.round for game in games]
    if not any(rounds):
        rounds = [own.round or named.round] * len(games)
    return Results(tournament, events, _days(source, tournament, events, named.date, found), rounds)


def _days(
    source: Source, tournament: Tournament, events: list[str], in_name: str, found: Findings
) -> list[date]:
    """A game's own date; else the setting, its event's first day, or the file name's date."""
    games, doubts = tournament.games, tournament.date_problems
    own = [game.date for game in games if game.date]
    given = source.settings.date
    if len(own) == len(games) or given:
        if own:
            found.warnings += doubts
        return [game.date or given or own[0] for game in games]
    if any(doubt.message.key == AMBIGUOUS_DATE for doubt in doubts) or (doubts and own):
        raise InputError(*map(explain_date, doubts))
    if len(set(events)) > 1 or len(set(first_days(own).values())) > 1:
        return _days_by_event(source, tournament, events)

    first = tournament.first_day
    if not first and in_name:
        notes = Notes(source.shown, source.settings.date_order)
        first = settle_dates({in_name: None}, notes).get(in_name)
        if notes.date_problems:
            raise InputError(*map(explain_date, notes.date_problems))
    if not first:
        raise InputError(*doubts, _no_date(source, None))
    found.warnings += doubts
    return [game.date or first for game in games]


def _days_by_event(source: Source, tournament: Tournament, events: list[str]) -> list[date]:
    """In a file of several events, the file's first day says nothing about a game."""
    dated: dict[str, set[date]] = {event: set() for event in events}
    for game, event in zip(tournament.games, events, strict=True):
        if game.date:
            dated[event].add(game.date)
    firsts = {event: set(first_days(days).values()) for event, days in dated.items()}
    days, problems = [], {}
    for game, event in zip(tournament.games, events, strict=True):
        if game.date or len(firsts[event]) == 1:
            days.append(game.date or min(firsts[event]))
        elif event not in problems:
            problems[event] = _no_date(source, game.row)
    if problems:
        raise InputError(*problems.values())
    return days


def _no_date(source: Source, row: int | None) -> Problem:
    key = "no_date_in_row" if row else "no_date"
    return Problem(msg(f"lists.error.{key}", name=source.name), file=source.shown, row=row)
