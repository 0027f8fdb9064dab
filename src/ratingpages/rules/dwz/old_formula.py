"""One rated player, in a tournament that ended before 2026-06-08. [A] for adults only.

https://www.schachbund.de/
"""

from fractions import Fraction
from math import exp
from typing import NamedTuple

from ratingpages.rules.dwz.change import Player
from ratingpages.rules.dwz.editions import AgeClass, age_class
from ratingpages.rules.rounding import round_whole

NUMERATOR = 800
_J = {AgeClass.YOUTH: 5, AgeClass.JUNIOR: 10, AgeClass.ADULT: 15}


class OldChange(NamedTuple):
    e: int
    k: Fraction
    """800 / (E + n): what a point above or below We is worth."""
    change: float
    new_rating: int
    new_index: int


def coefficient(player: Player, success: bool) -> int:
    """E = E0 · fB + SBr, within its bounds. `success` is W ≥ We."""
    rating, group = player.rating, age_class(player.age)
    base = Fraction(rating, 1000) ** 4 + _J[group]
    if group is AgeClass.YOUTH and success:
        base *= min(max(Fraction(rating, 2000), Fraction(1, 2)), Fraction(1))
    brake = exp((1300 - rating) / 150) - 1 if rating < 1300 and not success else 0
    most = 150 if brake else min(30, 5 * player.index)
    return min(max(round_whole(base + Fraction(brake)), 5), most)


def rate(player: Player, games: int, score: float, expected: float) -> OldChange:
    """There was no floor."""
    e = coefficient(player, score >= expected)
    k = Fraction(NUMERATOR, e + games)
    change = k * Fraction(score - expected)
    new_index = player.index + 1 if games else player.index
    return OldChange(e, k, float(change), round_whole(player.rating + change), new_index)
