"""The kinds of rating, and the values that have changed over time."""

from datetime import date
from enum import StrEnum

TEXT_READ = date(2025, 7, 26)
TEXT_UNSEEN = date(2026, 4, 6)
KNOWN_UNTIL = date(2026, 8, 30)
"""Published results up to this day follow the text that was read."""

FRACTIONS_FROM = date(2014, 9, 1)
"""Ratings were whole numbers before. Only the bonus threshold is followed further back."""

BONUS_THRESHOLDS = (
    (date.min, 10),
    (date(2008, 6, 6), 6),
    (date(2012, 8, 3), 8),
    (date(2014, 3, 20), 10),
    (date(2015, 6, 1), 12),
    (date(2017, 6, 1), 14),
    (date(2023, 2, 1), 12),
    (date(2025, 1, 1), 10),
)
"""Section 8 [T; F for the last two]: B, from each of these first days of a section."""


def bonus_threshold(first_day: date | None) -> int:
    """With no day, the newest."""
    return [b for start, b in BONUS_THRESHOLDS if start <= (first_day or date.max)][-1]


class RatingType(StrEnum):
    REGULAR = "regular"
    DUAL = "dual"
    """The regular rating of an event that is also rated as quick."""
    QUICK = "quick"
    BLITZ = "blitz"
    ONLINE = "online"
    """Any of the three online ratings, whose rules are the same."""


BLITZ_UNTIL = 10
DUAL_FROM, DUAL_UNTIL = 30, 65


def rating_type_of(minutes: float) -> RatingType:
    """Section 1 [T], over the board. `minutes` include the seconds of delay or increment."""
    if minutes < DUAL_FROM:
        return RatingType.BLITZ if minutes <= BLITZ_UNTIL else RatingType.QUICK
    return RatingType.DUAL if minutes <= DUAL_UNTIL else RatingType.REGULAR
