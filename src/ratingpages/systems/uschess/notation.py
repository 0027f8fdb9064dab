"""Ratings as US Chess writes them: 1641, 1641P17, Unrated, or R: 1641P17->1657P24."""

import re
from functools import lru_cache
from typing import NamedTuple

from ratingpages.rules.uschess.editions import RatingType
from ratingpages.rules.uschess.floors import LIFE_MASTER
from ratingpages.rules.uschess.formulas import LOWEST
from ratingpages.text.messages import InputError, msg
from ratingpages.text.typed import RATINGS as ANY_RATINGS
from ratingpages.text.typed import clean, excerpt
from ratingpages.tools import values

RATINGS = range(LOWEST, ANY_RATINGS.stop)
FLOORS = range(LOWEST, LIFE_MASTER + 1)

_RATING = r"(?:UNRATED|UNR\.?|([0-9]{3,4}(?:[.,][0-9]{1,2})?)(?: ?[P/] ?([0-9]{1,3}))?)"
_LINE = rf"(?:(O?[RQB]) ?: ?)?{_RATING}(?: ?-> ?(?:{_RATING})?)? ?"
_TYPES = {"R": RatingType.REGULAR, "Q": RatingType.QUICK, "B": RatingType.BLITZ}


class Written(NamedTuple):
    rating: float | None
    games: int | None
    """Those behind a provisional rating."""
    after: float | None
    """The new rating that US Chess published."""
    rating_type: RatingType | None
    """Only the federation's own crosstable names it. There, a rating with no P is established."""


def _number(text: str | None) -> float | None:
    return values.fractional(RATINGS)(text) if text else None


@lru_cache(maxsize=2**13)
def read_written(text: str) -> tuple[Written, ...]:
    """A dual-rated event has two for each player."""
    rest, found = clean(text[:200]).upper(), []
    while match := re.match(_LINE, rest):
        letters, rating, games, after, _ = match.groups()
        rating_type = _TYPES.get(letters, RatingType.ONLINE) if letters else None
        count = int(games) if games else None
        found.append(Written(_number(rating), count, _number(after), rating_type))
        rest = rest[match.end() :]
    if rest or not found or (found[1:] and not all(own.rating_type for own in found)):
        raise InputError(msg("uschess.error.rating", value=excerpt(text)))
    return tuple(found)
