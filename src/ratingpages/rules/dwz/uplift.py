"""The uplift of all ratings on the day of the reform (WO Anhang 4) [A].

https://www.schachbund.de/
"""

from fractions import Fraction

from ratingpages.rules.rounding import round_whole

KNOWN_FROM = 700
"""How lower ratings were treated is unknown."""
FLAT_UNTIL = 1000
FLAT_GAIN = 400
SLOPE_UNTIL = 2110
SLOPE = Fraction(64, 100)
OFFSET = 760
INDEX_GAIN = 1


def uplift(rating: int) -> int | None:
    if rating < KNOWN_FROM:
        return None
    if rating <= FLAT_UNTIL:
        return rating + FLAT_GAIN
    return round_whole(SLOPE * rating + OFFSET) if rating <= SLOPE_UNTIL else rating
