"""Elo on the logistic curve, as xiangqi and club lists use it."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from ratingpages.rules.games import KLimits
from ratingpages.rules.rounding import round_scaled

# Our defaults, not a federation's: no xiangqi body's values could be confirmed.
DEFAULT_START = 1500
DEFAULT_K = 20
DEFAULT_FLOOR = 100
K_LIMITS = KLimits(200, whole=False)

SCALE = 400
"""The gap at which the stronger side is expected to score ten times as much."""

TABLE_GAPS = range(0, 391, 10)
"""The rows of the customary expectancy table."""


def expected(rating: float, opponent: float) -> float:
    result: float = 1.0 / (1.0 + 10.0 ** ((opponent - rating) / SCALE))
    return result


def logistic_curve(gap: int) -> float:
    """The expected score of a player who is so many points above the opponent."""
    return expected(gap, 0)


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
    age_below: float = inf
    """The age is the game's year less the year of birth."""


def k_factor(tiers: Sequence[Tier], games: int, rating: float, age: int | None = None) -> float:
    """The K of the first tier that fits, after `games` rated games. The last tier fits all.

    A player of unknown age fits no tier that has an age.
    """
    for k, games_below, rating_from, rating_below, age_below in tiers:
        is_young_enough = age_below == inf if age is None else age < age_below
        if games < games_below and rating_from <= rating < rating_below and is_young_enough:
            return k
    raise ValueError("the last tier has a condition")
