"""Where a player with no rating starts (2). Starts are not published, so all of this is [T]."""

from collections.abc import Sequence
from datetime import date
from math import ceil, exp, fsum
from typing import NamedTuple

from ratingpages.rules.uschess.formulas import LOWEST, Player

PER_YEAR = 50
ADULT, CHILD = 1300, 750
MOST_GAMES = 10
FULL_WEIGHT, HALF_WEIGHT = 10, 5
FIDE_FULL_ABOVE = 2000
FIDE_FROM, CANADA_FROM = date(2024, 3, 1), date(2025, 1, 1)
"""The conversions that applied before these days are not known, so these serve for all."""

_YEAR = 365.25
_LEAST_AGE = 3


class OtherRating(NamedTuple):
    rating: float
    """On the scale of US Chess."""
    games: int
    """As how many games it counts while it is fresh."""
    days_old: int = 0


def age_on(day: date | None, birth_year: int) -> float:
    """In years with their fraction. We know no birthday, and take the middle of the year."""
    return ((day or date.today()) - date(birth_year, 7, 1)).days / _YEAR


def by_age(age: float | None, *, is_adult: bool = True) -> float:
    """`is_adult` decides where the age is not known."""
    if age is None or age < _LEAST_AGE:
        return ADULT if is_adult and age is None else CHILD
    return min(PER_YEAR * age, ADULT)


def from_fide(rating: float) -> OtherRating:
    """Section 2.1."""
    if rating > FIDE_FULL_ABOVE:
        return OtherRating(1.02 * rating + 20, FULL_WEIGHT)
    return OtherRating(1.5667 * rating - 1073, HALF_WEIGHT)


def from_canada(rating: float) -> OtherRating:
    """Section 2.2, for residents of Canada."""
    if rating < 1150:
        converted = 0.815 * rating - 115
    elif rating < 1610:
        converted = 1.28 * rating - 650
    elif rating < 2000:
        converted = 1.41 * rating - 856
    else:
        converted = 1.1 * rating - 240
    return OtherRating(converted, HALF_WEIGHT)


def from_us_chess(rating: float, games: int | None, *, is_regular: bool) -> OtherRating:
    """Another of the player's ratings over the board."""
    weight = FULL_WEIGHT if is_regular else HALF_WEIGHT
    return OtherRating(rating, weight if games is None else min(weight, games))


def _weight(other: OtherRating, age: float | None, is_adult: bool) -> float:
    """A rating fades with time, and the more slowly the further it is above the player's age."""
    age_then = None if age is None else age - other.days_old / _YEAR
    lead = min(6, (other.rating - by_age(age_then, is_adult=is_adult)) / 350)
    return other.games * exp(0.06 * (lead - 6) * other.days_old / _YEAR)


def newcomer(others: Sequence[OtherRating], age: float | None, *, is_adult: bool = True) -> Player:
    """The text rounds the mean of the other ratings. The one real case fits only unrounded."""
    weights = [_weight(other, age, is_adult) for other in others]
    if not (total := fsum(weights)):
        return Player(by_age(age, is_adult=is_adult), 0)
    mean = fsum(w * other.rating for w, other in zip(weights, others, strict=True)) / total
    return Player(max(mean, LOWEST), min(ceil(total), MOST_GAMES))
