"""The first rating (B.02 8.2), for the editions from 2024-03-01.

https://handbook.fide.com/chapter/B022024
"""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from ratingpages.rules.clock import TimeControl
from ratingpages.rules.fide import tables
from ratingpages.rules.fide.editions import (
    EDITIONS,
    BeforeRulesError,
    Edition,
    FirstRatingRule,
    edition_on,
)
from ratingpages.rules.games import Game, Skip, counted
from ratingpages.rules.rounding import round_whole

EARLIEST = next(e.start for e in EDITIONS[TimeControl.STANDARD] if e.first_rating)


class UnratedEvent(NamedTuple):
    games: Sequence[Game]
    start: date | None = None


class FirstRating(NamedTuple):
    edition: Edition
    rule: FirstRatingRule
    dropped: list[Skip | None]
    """For each event as given, why it is left out."""
    opponents: list[int]
    score: float

    @property
    def missing_games(self) -> int:
        return max(0, self.rule.least_games - len(self.opponents))

    @property
    def average(self) -> Fraction:
        """Ra, with the added draws."""
        rule = self.rule
        added = rule.added_draws * rule.added_opponent
        return Fraction(sum(self.opponents) + added, len(self.opponents) + rule.added_draws)

    @property
    def p(self) -> int:
        draws = self.rule.added_draws
        return tables.percentage(self.score + draws / 2, len(self.opponents) + draws)

    @property
    def uncapped(self) -> int:
        return round_whole(self.average + tables.dp(self.p))

    @property
    def lacks_points(self) -> bool:
        """The first event is under way with no point, so it may yet be dropped."""
        return not self.score and Skip.SCORELESS_EVENT not in self.dropped

    @property
    def new_rating(self) -> int | None:
        """None while games or points are missing, and below the floor."""
        if self.missing_games or self.lacks_points or self.uncapped < self.edition.floor:
            return None
        return min(self.uncapped, self.rule.most)


def first_rating(events: Sequence[UnratedEvent], edition: Edition | None = None) -> FirstRating:
    """Pool a player's events. Undated ones follow the dated ones, in the order given.

    With no `edition`, the standard one of the latest event applies.
    """
    order = sorted(range(len(events)), key=lambda at: events[at].start or date.max)
    latest = events[order[-1]].start if events else None
    if not edition and latest and latest < EARLIEST:
        raise BeforeRulesError(EARLIEST)
    edition = edition or edition_on(latest)
    rule = edition.first_rating
    assert rule is not None
    dropped: list[Skip | None] = [None] * len(events)

    # 8.2.1: a first event with no points is disregarded. One still under way is not judged yet.
    for at in order:
        opponents, score = counted(events[at].games)
        if opponents:
            under_way = any(game.skip is Skip.OPEN for game in events[at].games)
            if not score and not under_way:
                dropped[at] = Skip.SCORELESS_EVENT
            break

    # 7.1.4: the pool spans rating periods, which are calendar months.
    months = {at: e.start.year * 12 + e.start.month for at, e in enumerate(events) if e.start}
    last_month = max(months.values(), default=0)
    for at, month in months.items():
        if last_month - month >= rule.months:
            dropped[at] = Skip.EXPIRED

    pooled = (game for at in order if not dropped[at] for game in events[at].games)
    return FirstRating(edition, rule, dropped, *counted(pooled))
