"""Where a player stood on any day."""

from bisect import bisect_right
from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from ratingpages.lists.model import ListPlayer, own_rating
from ratingpages.lists.rating.history import History


class Position(NamedTuple):
    day: date
    """When it took effect."""
    rating: float | None
    own: Mapping[str, Any]
    games: int
    last_played: date | None


def timeline(person: ListPlayer, past: History) -> list[Position]:
    """The start, and then the position after each update, pending ones included."""
    row, start = person.entry, person.start
    games, last_played = row.facts.get("games", 0), row.last_played or date.min
    positions = [Position(date.min, own_rating(start), start.own, games, row.last_played)]
    for period, shares in past:
        for share in shares:
            if share.counts:
                games, last_played = games + 1, max(last_played, share.game.day)
            played = None if last_played == date.min else last_played
            if share.after is not None:
                positions.append(Position(share.game.day, share.after, {}, games, played))
        if shares and shares[-1].after is None:
            after = period.rated.after[person]
            positions.append(Position(period.day, own_rating(after), after.own, games, played))
    return positions


def position_on(positions: list[Position], day: date) -> Position:
    return positions[bisect_right(positions, day, key=lambda position: position.day) - 1]
