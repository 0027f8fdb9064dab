"""Gives each game of a file its event's name, its round and its days."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from itertools import pairwise
from typing import Any, NamedTuple

from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.cells.plain import tidy_name
from ratingpages.formats.file_names import read_file_name
from ratingpages.formats.model import AMBIGUOUS_DATE, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.intake.events import SERIES_GAP
from ratingpages.intake.model import UNDATED, EventGame, ResultFile
from ratingpages.text.messages import InputError, Problem, msg


class Details(NamedTuple):
    """What a keeper says of a file, which comes before what its name says."""

    event: str = ""
    day: date | None = None
    round: int | None = None


def with_day_of_name(
    tournament: Tournament, name: str, shown: str, date_order: str | None
) -> Tournament:
    """A file that has no day takes the one in its name, as in "2026-03-14 round 3.csv"."""
    text, notes = read_file_name(name).date, Notes(shown, date_order, account=tournament.account)
    if text and not tournament.first_day and not is_ambiguous(tournament):
        tournament.first_day = settle_dates({text: None}, notes).get(text)
        tournament.last_day = tournament.last_day or tournament.first_day
        tournament.date_problems += notes.date_problems
        if tournament.first_day:
            notes.guess("day_from_name", None, day=tournament.first_day)
    return tournament


def is_ambiguous(tournament: Tournament) -> bool:
    return any(problem.message.key == AMBIGUOUS_DATE for problem in tournament.date_problems)


def settle_date_orders(
    folder: dict[Any, Tournament], read_again: Callable[[Any, str], Tournament]
) -> None:
    """A file with ambiguous dates follows the others of its folder, if they agree."""
    orders = {order for tournament in folder.values() for order in tournament.account.date_orders}
    for file, tournament in folder.items():
        if len(orders) == 1 and is_ambiguous(tournament):
            with suppress(InputError):
                again = read_again(file, min(orders))
                if len(again.date_problems) < len(tournament.date_problems):
                    guess = msg(
                        "formats.guess.order_of_folder", order=msg(f"tournament.form.{min(orders)}")
                    )
                    again.account.guesses.append(Problem(guess, "date_order"))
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
    spans: dict[str, tuple[date, date]] = {}
    for name, own in dated.items():
        days = sorted(own)
        if all(later - earlier <= SERIES_GAP for earlier, later in pairwise(days)):
            # A group of a crosstable may have its own title, and still has the file's days.
            days += (
                of_file
                if len(dated) == 1 or (tournament.format.goes_by_player and not days)
                else []
            )
            spans |= {name: (min(days), max(days))} if days else {}
    return spans


def place(
    tournament: Tournament,
    shown: str,
    name: str,
    given: Details,
    otherwise: str,
    today: date = date.max,
) -> ResultFile[Any]:
    """`name` is the file's, which may tell the round. `otherwise` names an event that has no name.

    A game with no day of its own counts from its event's last day, or from `today` while it lasts.
    """
    games, players, chosen = tournament.games, tournament.players, tidy_name(given.event)
    names = [game.event or chosen or tournament.name or otherwise for game in games]
    if chosen and len({game.event for game in games} - {""}) <= 1:
        names = [chosen] * len(games)
    spans = {} if all(game.date for game in games) else _spans(tournament, names)
    round_ = None if tournament.rounds else given.round or read_file_name(name).round
    file = ResultFile[Any](shown, tournament, players)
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
        )  # fmt: skip
        file.games.append(taken)
    return file
