"""A rated player's change over one rating month (B.02 8.3).

https://handbook.fide.com/chapter/B022024
"""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from ratingpages.rules.clock import TimeControl
from ratingpages.rules.fide import tables
from ratingpages.rules.fide.editions import Edition, edition_on
from ratingpages.rules.games import Game, Skip
from ratingpages.rules.rounding import round_whole


class Cap(StrEnum):
    """What became of a gap wider than the edition's cap (8.3.1)."""

    APPLIED = "applied"
    EXEMPT = "exempt"
    USED_UP = "used_up"


class Event(NamedTuple):
    rating: int
    """The player's own rating on the event's first day."""
    games: Sequence[Game]
    start: date | None = None
    k: int | None = None
    """The player's K on that day, if it is not the month's."""


class RatedGame(NamedTuple):
    game: Game
    skip: Skip | None
    gap: int | None = None
    """Own rating minus the opponent's, before any cap."""
    cap: Cap | None = None
    pd: int = 0
    """In hundredths. Set for games that count and for those still to play."""

    @property
    def delta(self) -> int:
        """Result minus PD in hundredths (8.3.2); 0 for a game that does not count."""
        return 0 if self.skip or self.game.result is None else self.delta_for(self.game.result)

    def delta_for(self, result: float) -> int:
        return round(result * 100) - self.pd


class RatedEvent(NamedTuple):
    event: Event
    edition: Edition
    games: list[RatedGame]
    k: int = 0
    """After the limit of 8.3.3."""

    def points(self, delta: int) -> Fraction:
        """What a result minus PD, in hundredths, is worth in this event."""
        return Fraction(self.k * delta, 100)


class Month(NamedTuple):
    rating: int
    events: list[RatedEvent]
    edition: Edition
    """The latest of the events' editions, which sets the floor and the limit on K."""
    k: int
    """After the limit of 8.3.3."""
    games: int
    score: float
    expected: int
    """In hundredths."""

    def points(self, delta: int) -> Fraction:
        """What a result minus PD, in hundredths, is worth this month."""
        return Fraction(self.k * delta, 100)

    @property
    def change(self) -> Fraction:
        """The score counts at the month's K, corrected for the events that have another."""
        others = [event for event in self.events if event.k != self.k]
        correction = sum((e.k - self.k) * game.delta for e in others for game in e.games)
        return Fraction(self.k * (round(self.score * 100) - self.expected) + correction, 100)

    @property
    def total(self) -> int:
        """The change is rounded once, halves away from zero (8.3.4)."""
        return self.rating + round_whole(self.change)

    @property
    def new_rating(self) -> int | None:
        """None below the floor: the player becomes unrated (7.2.1)."""
        total = self.total
        return total if total >= self.edition.floor else None


def rate_game(rating: int, game: Game, edition: Edition, *, cap_left: bool = True) -> RatedGame:
    if game.forfeit or game.opponent is None:
        return RatedGame(game, game.skip)
    gap = rating - game.opponent
    if edition.unrated_gap:
        least_gap, above = edition.unrated_gap
        if abs(gap) >= least_gap and max(rating, game.opponent) > above:
            return RatedGame(game, Skip.GAP, gap)
    cap, counted_gap = None, gap
    if abs(gap) > edition.cap:
        if edition.uncapped_from is not None and rating >= edition.uncapped_from:
            cap = Cap.EXEMPT
        elif gap > 0 and not cap_left:
            cap = Cap.USED_UP
        else:
            cap, counted_gap = Cap.APPLIED, edition.cap if gap > 0 else -edition.cap
    return RatedGame(game, game.skip, gap, cap, tables.pd(counted_gap))


def rate_event(event: Event, time_control: TimeControl) -> RatedEvent:
    edition = edition_on(event.start, time_control)
    played = [(game.opponent or 0, at) for at, game in enumerate(event.games) if not game.skip]
    widest = min(played, default=None)

    def cap_left(at: int, game: Game) -> bool:
        # A game still to play has the cap if it would be the widest once played.
        return not edition.cap_once or widest is None or (game.opponent or 0, at) <= widest

    games = [
        rate_game(event.rating, game, edition, cap_left=cap_left(at, game))
        for at, game in enumerate(event.games)
    ]
    return RatedEvent(event, edition, games)


def rate_month(
    rating: int, k: int, events: Sequence[Event], time_control: TimeControl = TimeControl.STANDARD
) -> Month:
    """The month's result for the latest published `rating`."""
    rated = [rate_event(event, time_control) for event in events]
    edition = max(
        (event.edition for event in rated),
        key=lambda edition: edition.start,
        default=edition_on(None, time_control),
    )
    games = [game for event in rated for game in event.games if not game.skip]

    def limited(own: int) -> int:
        """How the limit meets two values of K is unconfirmed, so it applies to each."""
        return min(own, edition.k.month_limit // len(games)) if games else own

    rated = [event._replace(k=limited(event.event.k or k)) for event in rated]
    score, expected = sum(game.game.result or 0 for game in games), sum(game.pd for game in games)
    return Month(rating, rated, edition, limited(k), len(games), score, expected)
