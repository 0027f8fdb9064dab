"""The DWZ's expectation (WO 3.3) and its inverse, the performance (3.6).

https://www.schachbund.de/
"""

from collections.abc import Sequence
from math import erf, fsum

from ratingpages.rules.dwz.editions import Edition
from ratingpages.rules.games import rounded_mean
from ratingpages.rules.rounding import round_whole

SCALE = 400
"""σ · √2"""


def probability(gap: float) -> float:
    """[A] The normal curve with σ = 200√2. No gap is capped."""
    return (1 + erf(gap / SCALE)) / 2


def expected(rating: float, opponents: Sequence[float]) -> float:
    """We, from unrounded values as the DSB's portal sums them.

    The halves are added last, so that gaps which cancel give exactly half the games:
    K depends on whether W ≥ We.
    """
    return (len(opponents) + fsum([erf((rating - other) / SCALE) for other in opponents])) / 2


def balance(opponents: Sequence[float], score: float) -> float:
    """The rating at which We = W, for a score strictly between none and all of the points.

    Found by bisection: the WO's table iteration cycles in about 5% of cases.
    """
    low, high = min(opponents) - 2000, max(opponents) + 2000
    while high - low > 1e-5:
        middle = (low + high) / 2
        if expected(middle, opponents) < score:
            low = middle
        else:
            high = middle
    # Dropping the search's own error lets an exact half round as a half.
    return round((low + high) / 2, 4)


def performance(opponents: list[int], score: float, edition: Edition) -> int | None:
    """[A] None with too few games or no points. At 100% a draw against the mean is added."""
    if len(opponents) < edition.least_games or not score:
        return None
    if score == len(opponents):
        opponents, score = [*opponents, rounded_mean(opponents)], score + 0.5
    return max(0, round_whole(balance(opponents, score)))
