"""Where each player stood in each edition.

An edition holds what took effect before its day. A month takes effect on that very day.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import NamedTuple

from ratingpages.lists.model import ListPlayer, RatingList
from ratingpages.lists.rating.history import Position, first_position, history, timeline
from ratingpages.rules.games import Kind
from ratingpages.rules.period import GameByGame, Unit


class Course(NamedTuple):
    """A player's way through the editions, which go by their numbers from 0."""

    person: ListPlayer
    positions: dict[int, Position]
    """Each holds from that edition on."""
    arrival: int
    """The first edition after the player's first pairing."""


def courses(rated: RatingList, days: list[date]) -> Iterator[Course]:
    period = next((person.periods[0] for person in rated.people if person.periods), None)
    if period and period.rated.by_game:
        yield from _game_by_game(rated.people, period.rated.by_game, days)
        return
    find = bisect_left if rated.settings.system.rules.unit is Unit.MONTH else bisect_right
    for person in rated.people:
        past = history(person)
        positions = {find(days, position.day): position for position in timeline(person, past)}
        played = [share.game.day for _, shares in past for share in shares]
        yield Course(person, positions, bisect_right(days, min(played, default=date.min)))


def _game_by_game(
    people: list[ListPlayer], rated: GameByGame, days: list[date]
) -> Iterator[Course]:
    """One pass through the list's games is several times as fast as one through each player's."""
    latest = {person: first_position(person) for person in people}
    positions = {person: {0: position} for person, position in latest.items()}
    arrivals, played = dict[ListPlayer, int](), Kind.PLAYED
    for at, pairings in groupby(rated.ratings_after(), lambda own: bisect_right(days, own[0].day)):
        ratings, last_days, sides = {}, {}, list[ListPlayer]()
        for game, white_rating, black_rating in pairings:
            white, black = game.white, game.black
            ratings[white] = white_rating
            if black:
                ratings[black] = black_rating
                if game.kind is played:
                    last_days[white] = last_days[black] = game.day
                    sides += white, black
        counts = Counter(sides)
        for person, rating in ratings.items():
            _, _, own, games, last_played = latest[person]
            if day := last_days.get(person):
                games, last_played = games + counts[person], max(day, last_played or day)
            position = Position(game.day, rating, own, games, last_played)
            latest[person] = positions[person][at] = position
            arrivals.setdefault(person, at)
    return (Course(person, positions.pop(person), arrivals.get(person, 0)) for person in people)
