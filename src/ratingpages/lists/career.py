"""A player's rating over time."""

from datetime import date
from typing import NamedTuple

from ratingpages.formats.model import Kind
from ratingpages.lists.model import Person, RatingList


class Step(NamedTuple):
    day: date
    rating: float
    games: int


def career(person: Person, rated: RatingList) -> list[Step]:
    """The start rating, then the rating after each update. Empty without a rated game."""
    games, before, changes = rated.history
    sides = [side for side in person.sides if games[side >> 1].kind is Kind.PLAYED]
    if not sides:
        return []
    steps = [Step(games[sides[0] >> 1].day, person.start, 0)]
    if rated.settings.update == "game":
        return steps + [
            Step(games[side >> 1].day, before[side] + changes[side], count)
            for count, side in enumerate(sides, 1)
        ]
    rating, previous = person.start, None
    for count, side in enumerate(sides, 1):
        event = games[side >> 1].event
        rating += changes[side]
        if event is previous:
            steps.pop()
        steps.append(Step(event.last_day, rating, count))
        previous = event
    return steps
