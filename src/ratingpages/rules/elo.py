"""Elo on the logistic curve, as xiangqi and club lists use it."""

from ratingpages.rules.rounding import round_scaled

# Our defaults, not a federation's: no xiangqi body's values could be confirmed.
DEFAULT_START = 1500
DEFAULT_K = 20

TABLE_GAPS = range(0, 391, 10)
"""The rows of the customary expectancy table."""


def expected(rating: float, opponent: float) -> float:
    result: float = 1 / (1 + 10 ** ((opponent - rating) / 400))
    return result


def change(k: float, score: float, expectation: float) -> float:
    """K · (S − E), for one game or for the totals of an event."""
    return k * (score - expectation)


def odds(expectation: float) -> tuple[int, int]:
    """五五开, 四六开, 三七开: the two sides' shares in tenths, the smaller first."""
    larger = round_scaled(max(expectation, 1 - expectation), 1)
    return 10 - larger, larger
