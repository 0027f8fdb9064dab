"""A player's past as named records. They are made when asked for, since a list has millions."""

from bisect import bisect_right
from collections.abc import Mapping
from datetime import date, timedelta
from math import isclose
from operator import attrgetter
from typing import Any, NamedTuple

from ratingpages.lists.model import ListEvent, ListPlayer, Period, own_rating
from ratingpages.rules.period import Share, Unit

RECENT_DAYS = 183
"""A change over an event that is older than this is not shown as recent."""


class Appearance(NamedTuple):
    """A player's pairings in one event, as far as one period rated them."""

    event: ListEvent
    period: Period
    shares: list[Share]
    after: float | None
    """The rating after the last of them, or after the period where a game has no such thing."""
    change: float | None


class Step(NamedTuple):
    day: date
    rating: float
    games: int
    event: ListEvent | None = None
    """None for the start, and for a month."""
    is_midway: bool = False
    """True for a peak in the middle of its event."""


class Position(NamedTuple):
    day: date
    """When it took effect."""
    rating: float | None
    own: Mapping[str, Any]
    games: int
    last_played: date | None


History = list[tuple[Period, list[Share]]]


def history(person: ListPlayer) -> History:
    return [(period, period.rated.shares(person)) for period in person.periods]


def change_over(person: ListPlayer, period: Period, shares: list[Share]) -> float | None:
    """Over one event's pairings. None if no game moved the rating, as for a player who has none."""
    if period.unit is Unit.EVENT and any(share.counts for share in shares):
        return period.rated.outcome(person).change
    changes = [share.change for share in shares if share.change is not None]
    return sum(changes) if changes else None


def follows_from_k(k: float, share: Share) -> bool:
    """Whether the game's change is K times the difference of its score and its expectation."""
    if share.change is None:
        return False
    return isclose(share.change, k * ((share.score or 0) - (share.expected or 0)), abs_tol=1e-6)


def appearances(person: ListPlayer, past: History) -> list[Appearance]:
    """In the order in which they ended."""
    found = []
    for period, shares in past:
        by_event: dict[ListEvent, list[Share]] = {}
        for share in shares:
            by_event[share.game.event] = own = by_event.pop(share.game.event, [])
            own.append(share)
        rating = own_rating(period.rated.after[person])
        for event, own in by_event.items():
            change = change_over(person, period, own)
            found.append(Appearance(event, period, own, own[-1].after or rating, change))
    return found


def _steps_by_game(rated: list[Share], games: int) -> list[Step]:
    """One at the end of each event, and one for the highest rating if that came earlier."""
    ends = set({share.game.event: at for at, share in enumerate(rated)}.values())
    ratings = [share.after or 0 for share in rated]
    return [
        Step(rated[at].game.day, ratings[at], games + at + 1, rated[at].game.event, at not in ends)
        for at in sorted({*ends, ratings.index(max(ratings))})
    ]


def career(person: ListPlayer, past: History, day: date) -> list[Step]:
    """The start rating, then the one after each event or period that took effect by `day`.

    The peak is always among them. It is empty without a rated game.
    """
    steps: list[Step] = []
    games = 0
    for period, shares in past:
        rated = [share for share in shares if share.counts]
        if not rated or period.day > day:
            continue
        if not steps and (start := own_rating(person.start)):
            steps.append(Step(rated[0].game.day, start, 0))
        if rated[-1].after:
            steps += _steps_by_game(rated, games)
        elif rating := own_rating(period.rated.after[person]):
            event = None if period.unit is Unit.MONTH else rated[-1].game.event
            steps.append(Step(period.day, rating, games + len(rated), event))
        games += len(rated)
    return [step for step in steps if not step.is_midway or step is peak(steps)]


def peak(steps: list[Step]) -> Step:
    """The step at which the highest rating was first reached."""
    return max(steps, key=attrgetter("rating"))


def pending_period(person: ListPlayer, day: date) -> Period | None:
    """The player's latest period, if it has not taken effect by `day`."""
    return person.periods[-1] if person.periods and person.periods[-1].day > day else None


def recent_change(person: ListPlayer, day: date) -> float | None:
    """The change over the latest event that has taken effect, unless that was long ago."""
    earliest = day - timedelta(RECENT_DAYS)
    if person.last_played and person.last_played >= earliest:
        for period in reversed(person.periods):
            shares = period.rated.shares(person) if period.day <= day else []
            if latest := next((share for share in reversed(shares) if share.counts), None):
                return person.last_change if latest.game.day >= earliest else None
    return None


def first_position(person: ListPlayer) -> Position:
    start, played = person.start, person.entry.last_played
    return Position(date.min, own_rating(start), start.own, person.carried_games, played)


def timeline(person: ListPlayer, past: History) -> list[Position]:
    """The start, and then the position after each update, pending ones included."""
    positions = [first_position(person)]
    *_, games, played = positions[0]
    for period, shares in past:
        for share in shares:
            day = share.game.day
            if share.counts:
                games += 1
                if not played or day > played:
                    played = day
            if share.after is not None:
                positions.append(Position(day, share.after, {}, games, played))
        if shares and shares[-1].after is None:
            after = period.rated.after[person]
            positions.append(Position(period.day, own_rating(after), after.own, games, played))
    return positions


def position_on(positions: list[Position], day: date) -> Position:
    return positions[bisect_right(positions, day, key=attrgetter("day")) - 1]
