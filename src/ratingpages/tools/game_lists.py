"""Readers for the fields that hold lists: games, and events with their games."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from ratingpages.rules.games import Game
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import RATINGS, clean, excerpt
from ratingpages.tools import values
from ratingpages.tools.game_text import FORFEITS, OPEN, Cells, split_events, split_games

MOST_GAMES = 500
UNRATED = "-"

ReadRating = Callable[[str], int]


class EventInput(NamedTuple):
    start: date | None
    rating: int | None
    games: list[Game]
    number: int | None = None
    """Its place in the `events` field; None for the event made of `games` and `date`."""


def too_many() -> InputError:
    return InputError(msg("calc.error.too_many", most=MOST_GAMES))


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _object_cells(game: object) -> Cells:
    """A game as JSON gives it. A misspelt key must not pass for a game still to play."""
    if not isinstance(game, Mapping) or "opponent" not in game:
        return str(game), "?"
    if "result" not in game and game.keys() - {"opponent", "forfeit"}:
        return str(game), "?"
    result = _text(game.get("result"))
    if game.get("forfeit"):
        result = "+" if values.score_of(result) == 1 else "-"
    return UNRATED if game["opponent"] is None else str(game["opponent"]), result


def game_cells(value: object) -> list[Cells]:
    if isinstance(value, list | tuple):
        if len(value) > 2 * MOST_GAMES:  # the page's list may hold empty rows
            raise too_many()
        cells = [_object_cells(game) for game in value]
    else:
        cells = split_games(_text(value))
    if sum(1 for game in cells if any(game)) > MOST_GAMES:
        raise too_many()
    return cells


def read_result(text: str) -> tuple[float | None, bool]:
    """The score, and whether it came by forfeit."""
    text = clean(text)
    if text in FORFEITS:
        return FORFEITS[text], True
    return None if text in OPEN else values.result(text), False


def _read_game(opponent: str, result: str, read_rating: ReadRating) -> Game:
    if not opponent:
        raise InputError(msg("calc.error.no_opponent"))
    try:
        rating = None if opponent.lower() in (UNRATED, "unrated") else read_rating(opponent)
    except InputError:
        key = "calc.error.game" if result == "?" else "calc.error.opponent"
        raise InputError(msg(key, value=excerpt(opponent), most=RATINGS[-1])) from None
    return Game(rating, *read_result(result))


def read_games(value: object, read_rating: ReadRating = values.rating) -> list[Game]:
    """Empty rows are ignored, but keep their place in the row numbers of errors."""
    games, problems = [], []
    for row, (opponent, result) in enumerate(game_cells(value), 1):
        opponent = clean(opponent)
        if opponent or clean(result) not in OPEN:
            try:
                games.append(_read_game(opponent, result, read_rating))
            except InputError as error:
                problems += [problem._replace(row=row) for problem in error.problems]
    if problems:
        raise InputError(*problems)
    return games


def event_objects(value: object) -> Sequence[Mapping[str, object]]:
    events = value if isinstance(value, list | tuple) else split_events(_text(value))
    if len(events) > MOST_GAMES:
        raise too_many()
    for number, event in enumerate(events, 1):
        if not isinstance(event, Mapping) or event.keys() - {"date", "rating", "games", "name"}:
            raise InputError(Problem(msg("calc.error.event", value=excerpt(event)), event=number))
    return events


def read_events(value: object) -> list[EventInput]:
    events, problems, total = [], [], 0
    for number, event in enumerate(event_objects(value), 1):
        day, rating = clean(_text(event.get("date"))), clean(_text(event.get("rating")))
        try:
            if "games" not in event:
                raise InputError(msg("calc.error.event", value=excerpt(day)))
            start = values.day(day) if day else None
            own = values.rating(rating) if rating else None
            games = read_games(event["games"])
        except InputError as error:
            problems += [problem._replace(event=number) for problem in error.problems]
            continue
        total += len(games)
        if total > MOST_GAMES:
            raise too_many()
        if games:
            events.append(EventInput(start, own, games, number))
    if problems:
        raise InputError(*problems)
    return events
