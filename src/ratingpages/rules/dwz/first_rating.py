"""The first DWZ (WO 3.4).

https://www.schachbund.de/
"""

from ratingpages.rules.dwz.editions import Edition
from ratingpages.rules.rounding import round_whole


def first_dwz(performance: int, edition: Edition) -> int:
    """R1 from Ri, the rounded performance. Weak results are lifted towards the field."""
    lift, below, floor = edition.first_lift, edition.first_lift_below, edition.floor
    if performance >= below:
        return performance
    if performance >= floor:  # [A]
        return round_whole(performance + lift * (below - performance))
    # [B] 1100 + 9 · 0.08 · Ri / 11, the line that meets the one above at the floor.
    return round_whole(floor + lift * (below - floor) * performance / floor)
