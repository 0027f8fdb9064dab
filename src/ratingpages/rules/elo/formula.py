"""Elo on the logistic curve, as xiangqi and club lists use it."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ratingpages.rules.games import KLimits
from ratingpages.rules.rounding import round_scaled

# Our defaults, not a federation's: no xiangqi body's values could be confirmed.
DEFAULT_START = 1500
DEFAULT_K = 20
K_LIMITS = KLimits(200, whole=False)

SCALE = 400
"""The gap at which the stronger side is expected to score ten times as much."""

TABLE_GAPS = range(0, 391, 10)
"""The rows of the customary expectancy table."""


def expected(rating: float, opponent: float) -> float:
    result: float = 1 / (1 + 10 ** ((opponent - rating) / SCALE))
    return result


def change(k: float, score: float, expectation: float) -> float:
    """K · (S − E), for one game or for the totals of an event."""
    return k * (score - expectation)


def odds(expectation: float) -> tuple[int, int]:
    """五五开, 四六开, 三七开: the two sides' shares in tenths, the smaller first."""
    larger = round_scaled(max(expectation, 1 - expectation), 1)
    return 10 - larger, larger


class Tier(NamedTuple):
    """A K, and the players to whom it applies."""

    k: float
    games_below: float = inf
    rating_from: float = -inf
    rating_below: float = inf


def k_factor(tiers: Sequence[Tier], games: int, rating: float) -> float:
    """The K of the first tier that fits, after `games` rated games. The last tier fits all."""
    for k, games_below, rating_from, rating_below in tiers:
        if games < games_below and rating_from <= rating < rating_below:
            return k
    raise ValueError("the last tier has a condition")
