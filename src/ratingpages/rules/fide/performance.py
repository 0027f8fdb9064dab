"""The performance, and the part of a title norm that ratings decide (B.01 1.4).

No gap is capped here. The values are those known on `editions.KNOWN_UNTIL`.
https://handbook.fide.com/
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ratingpages.rules.fide import tables
from ratingpages.rules.games import Game, counted, rounded_mean

UNRATED_OPPONENT = 1400
LEAST_GAMES = 9
LEAST_GAMES_SPECIAL = 7
"""Certain official events allow a norm from 7 or 8 games."""
LEAST_PERCENT = 35


class Title(NamedTuple):
    performance: int
    least_average: int
    lifted_to: int
    """The lowest opponent, and only that one, counts as at least this."""


TITLES = {
    "GM": Title(2600, 2380, 2200),
    "IM": Title(2450, 2230, 2050),
    "WGM": Title(2400, 2180, 2000),
    "WIM": Title(2250, 2030, 1850),
}


class Performance(NamedTuple):
    average: int
    p: int

    @property
    def rating(self) -> int:
        """Rp = Ra + dp. A rating is never negative."""
        return max(0, self.average + tables.dp(self.p))


def performance(opponents: list[int], score: float) -> Performance | None:
    if not opponents:
        return None
    return Performance(rounded_mean(opponents), tables.percentage(score, len(opponents)))


def norm_games(games: Iterable[Game]) -> tuple[list[int], float]:
    """Opponents and score as B.01 counts them, unrated opponents included."""
    return counted(game._replace(opponent=game.opponent or UNRATED_OPPONENT) for game in games)


class Norm(NamedTuple):
    title: Title
    performance: Performance
    lifted: bool
    games: int
    score: float
    needed: float | None
    """The least score that is enough against these opponents; None if no score is."""

    @property
    def score_reached(self) -> bool:
        return self.needed is not None and self.score >= self.needed

    @property
    def reached(self) -> bool:
        """With no relief."""
        return self.score_reached and self.games >= LEAST_GAMES


def norm(title: Title, opponents: Sequence[int], score: float) -> Norm:
    lowest, *others = sorted(opponents)
    average = rounded_mean([max(lowest, title.lifted_to), *others])
    count = len(opponents)

    def at(points: float) -> Performance:
        return Performance(average, tables.percentage(points, count))

    def is_enough(halves: int) -> bool:
        return halves * 50 >= LEAST_PERCENT * count and at(halves / 2).rating >= title.performance

    halves = bisect_left(range(2 * count + 1), True, key=is_enough)
    needed = halves / 2 if halves <= 2 * count and average >= title.least_average else None
    return Norm(title, at(score), lowest < title.lifted_to, count, score, needed)
