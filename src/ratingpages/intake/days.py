"""Gives each game of a file its event's name, its round and its days."""

from collections.abc import Callable, Mapping
from datetime import date
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.cells.plain import tidy_name
from ratingpages.formats.file_names import read_file_name
from ratingpages.formats.model import AMBIGUOUS_DATE, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.intake.events import SERIES_GAP
from ratingpages.intake.model import UNDATED, EventGame, ResultFile
from ratingpages.text.messages import msg

T = TypeVar("T")


class Details(NamedTuple):
    """What a keeper, or the file's name, says of a file."""

    otherwise: str = ""
    """The name of an event that has none."""
    round: int | None = None
    event: str | None = None
    """It takes the place of the file's own."""
    day: date | None = None


def with_day_of_name(tournament: Tournament, name: str, date_order: str | None) -> Tournament:
    """A file that has no day takes the one in its name, as in "2026-03-14 round 3.csv"."""
    text = read_file_name(name).date
    if text and not tournament.first_day and not is_ambiguous(tournament):
        notes = Notes(tournament.file, date_order, account=tournament.account)
        if day := settle_dates({text: None}, notes).get(text):
            tournament.first_day, tournament.last_day = day, tournament.last_day or day
            notes.guess("day_from_name", None, day=day)
        tournament.date_problems += notes.date_problems
    return tournament


def is_ambiguous(tournament: Tournament) -> bool:
    return any(problem.message.key == AMBIGUOUS_DATE for problem in tournament.date_problems)


def settle_date_orders(folder: dict[T, Tournament], read: Callable[[T, str], Tournament]) -> None:
    """A file with ambiguous dates is read again in the order that the others agree on."""
    orders = {order for tournament in folder.values() for order in tournament.account.date_orders}
    for file, tournament in folder.items():
        if len(orders) == 1 and is_ambiguous(tournament):
            again, order = read(file, min(orders)), msg(f"tournament.form.{min(orders)}")
            if len(again.date_problems) < len(tournament.date_problems):
                Notes("", account=again.account).guess("order_of_folder", "date_order", order=order)
                folder[file] = again


def _spans(tournament: Tournament, names: list[str]) -> Mapping[str, tuple[date, date]]:
    """By event, the days between which its undated games were played.

    In a file of several events, the file's own days say nothing about a game.
    """
    dated: dict[str, set[date]] = {name: set() for name in names}
    for game, name in zip(tournament.games, names, strict=True):
        if game.date:
            dated[name].add(game.date)
    of_file = [day for day in (tournament.first_day, tournament.last_day) if day]
    spans = {}
    for name, days in ((name, sorted(days)) for name, days in dated.items()):
        if all(later - earlier <= SERIES_GAP for earlier, later in pairwise(days)):
            # A group of a crosstable may have its own title, and still has the file's days.
            if len(dated) == 1 or (tournament.format.goes_by_player and not days):
                days += of_file
            spans[name] = min(days, default=UNDATED), max(days, default=UNDATED)
    return spans


def place(tournament: Tournament, given: Details, today: date = date.max) -> ResultFile[Any]:
    """A game with no day counts from its event's last day, or from `today` while that is ahead."""
    games, players, chosen = tournament.games, tournament.players, tidy_name(given.event or "")
    names = [game.event or chosen or tournament.name or given.otherwise for game in games]
    if chosen and len({game.event for game in games} - {""}) <= 1:
        names = [chosen] * len(games)
    spans = {} if all(game.date for game in games) else _spans(tournament, names)
    round_ = None if given.round and tournament.rounds else given.round
    file = ResultFile[Any](tournament, players)
    for game, event in zip(games, names, strict=True):
        if day := game.date or given.day:
            first = day
        else:
            first, day = spans.get(event, (UNDATED, UNDATED))
            day = max(first, min(day, today))
        white, black = players[game.white], None if game.black is None else players[game.black]
        white.event = (black or white).event = event
        taken = EventGame(
            white, black, game.white_score, game.black_score, game.kind,
            event, first, day, game.time, game.round or round_, game.colours_known,
            game.control, game.minutes, white.team, black.team if black else "", file, game.row,
            game.board,
        )  # fmt: skip
        file.games.append(taken)
    return file
