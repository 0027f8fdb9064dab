"""Readers for the fields that hold lists: games, and events with their games."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from ratingpages.rules.games import Game
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import RATINGS, clean, excerpt
from ratingpages.tools import values
from ratingpages.tools.game_paste import Reading, split_games
from ratingpages.tools.game_text import (
    FORFEITS,
    OPEN,
    REQUESTED_BYE,
    UNRATED,
    Cells,
    GameStyle,
    split_events,
    unplayed,
    with_own_result,
)

MOST_GAMES = 500
_MOST_LINES = 10 * MOST_GAMES
PLAIN = GameStyle()
_EVENT_PARTS = {"date", "rating", "k", "games", "name"}


class EventInput(NamedTuple):
    start: date | None
    rating: int | None
    games: list[Game]
    number: int | None = None
    """Its place in the `events` field; None for the event made of `games` and `date`."""
    k: int | None = None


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
    result, forfeit = _text(game.get("result")), _text(game.get("forfeit"))
    if forfeit and values.flag(forfeit):
        result = result if result in ("+", REQUESTED_BYE) else unplayed(values.score_of(result))
    return UNRATED if game["opponent"] is None else str(game["opponent"]), result


def game_cells(value: object, style: GameStyle = PLAIN) -> Reading:
    if isinstance(value, list | tuple):
        if len(value) > 2 * MOST_GAMES:  # The page's list may hold empty rows.
            raise too_many()
        reading = Reading([], [])
        for row, game in enumerate(value, 1):
            try:
                reading.games.append(_object_cells(game))
            except InputError as error:
                message = msg("input.placed", place="forfeit", message=error.problems[0].message)
                raise InputError(Problem(message, row=row)) from None
    else:
        if _text(value).count("\n") > _MOST_LINES:
            raise too_many()
        reading = split_games(_text(value), style)
    if sum(1 for game in reading.games if any(game)) > MOST_GAMES:
        raise too_many()
    return reading


def read_result(text: str) -> tuple[float | None, bool]:
    """The score, and whether it came by forfeit."""
    text = clean(text)
    if text in FORFEITS:
        return FORFEITS[text], True
    if text.upper() == REQUESTED_BYE:
        return 0.5, True
    return None if text in OPEN else values.result(text), False


def _read_game(opponent: str, result: str, style: GameStyle) -> Game:
    if not opponent:
        if clean(result).upper() not in (*FORFEITS, REQUESTED_BYE):
            raise InputError(msg("calc.error.no_opponent"))
        opponent = UNRATED  # A bye has no opponent.
    if not result and not opponent.isdigit():
        opponent, result = with_own_result(opponent)
    try:
        rating = None if opponent.lower() in (UNRATED, "unrated") else style.read_rating(opponent)
    except InputError:
        if style.decimals and result != "?":
            raise
        key = "calc.error.game" if result == "?" else "calc.error.opponent"
        raise InputError(msg(key, value=excerpt(opponent), most=RATINGS[-1])) from None
    return Game(rating, *read_result(result))


def read_games(value: object, style: GameStyle = PLAIN) -> list[Game]:
    """Empty rows are ignored, but keep their place in the row numbers of errors."""
    games, problems = [], []
    for row, (opponent, result) in enumerate(game_cells(value, style).games, 1):
        opponent = clean(opponent)
        if opponent or clean(result) not in OPEN:
            try:
                games.append(_read_game(opponent, result, style))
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
        if not isinstance(event, Mapping) or event.keys() - _EVENT_PARTS:
            raise InputError(Problem(msg("calc.error.event", value=excerpt(event)), event=number))
    return events


def read_events(
    value: object, style: GameStyle = PLAIN, read_k: Callable[[str], Any] | None = None
) -> list[EventInput]:
    """Without `read_k`, an event may have no K."""
    events, problems, total = [], [], 0
    for number, event in enumerate(event_objects(value), 1):
        day, rating, k = (clean(_text(event.get(part))) for part in ("date", "rating", "k"))
        try:
            if "games" not in event or (k and not read_k):
                raise InputError(msg("calc.error.event", value=excerpt(day)))
            start = values.day(day) if day else None
            event_rating = values.rating(rating) if rating else None
            event_k = read_k(k) if k and read_k else None
            games = read_games(event["games"], style)
        except InputError as error:
            problems += [problem._replace(event=number) for problem in error.problems]
            continue
        total += len(games)
        if total > MOST_GAMES:
            raise too_many()
        if games:
            events.append(EventInput(start, event_rating, games, number, event_k))
    if problems:
        raise InputError(*problems)
    return events
