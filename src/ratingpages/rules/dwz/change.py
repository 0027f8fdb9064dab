"""A rated player's new DWZ (WO 3.5).

https://www.schachbund.de/
"""

from fractions import Fraction
from typing import NamedTuple

from ratingpages.rules.dwz.editions import AgeClass, Edition, age_class
from ratingpages.rules.rounding import round_scaled, round_whole

FIDE_ENTRY_FROM = 2400
"""The previous edition (4.1.2) let a player from this DWZ enter, as a rule, with the FIDE rating.

Whether 2026 keeps that is unknown, so the DWZ is used, and the result says so.
"""


class Player(NamedTuple):
    rating: int
    index: int  # type: ignore[assignment]  # the WO's word; nobody needs tuple.index here
    age: int


class Factor(NamedTuple):
    """K = K0 · b + a (3.5.1). Fractions, because K0 · b often lands exactly on a half."""

    k0: int
    a: Fraction
    b: Fraction
    k: Fraction
    capped: bool


class Change(NamedTuple):
    factor: Factor
    change: float
    """Before rounding and the floor."""
    new_rating: int
    new_index: int
    floored: bool


def base_factor(player: Player, edition: Edition) -> int:
    """K0 (Anhang 1.3), by the index before the tournament."""
    if age_class(player.age) is AgeClass.ADULT:
        row, below = edition.k0_adult, edition.k0_adult_below
    else:
        row, below = edition.k0_young, edition.k0_young_below
    if player.rating >= below:
        row = edition.k0_other
    return row[min(player.index, len(row)) - 1]


def factor(player: Player, success: bool, edition: Edition) -> Factor:
    """`success` is W ≥ We."""
    rating, group = player.rating, age_class(player.age)
    a, b = Fraction(0), Fraction(1)
    if not success:
        if rating < edition.brake_below:  # [A]
            b = Fraction(rating + edition.brake_offset, edition.brake_below + edition.brake_offset)
    elif group is AgeClass.YOUTH:
        if rating < edition.youth_bonus_below:  # [A]
            a = Fraction(edition.youth_bonus_below - rating, edition.youth_bonus_divisor)
    elif rating < edition.bonus_below:  # [B]
        a = Fraction(edition.junior_bonus if group is AgeClass.JUNIOR else edition.adult_bonus)
    k0 = base_factor(player, edition)
    k = Fraction(round_scaled(k0 * b + a, 1), 10)
    return Factor(k0, a, b, min(k, Fraction(edition.most_k)), k > edition.most_k)


def game_share(k: Fraction | float, result: float, probability: float) -> float:
    """A game's part of the change. K is the whole tournament's, so the parts add up."""
    return float(k) * (result - probability)


def has_dwz(from_fide: bool, games: int) -> bool:
    """[A] A FIDE rating that stands in becomes a DWZ only through a game that counts."""
    return bool(games) or not from_fide


def rate(player: Player, games: int, score: float, expected: float, edition: Edition) -> Change:
    """3.5.2, from a tournament's totals. With no counted game nothing changes."""
    used = factor(player, score >= expected, edition)
    if not games:
        return Change(used, 0.0, player.rating, player.index, floored=False)
    change = used.k * Fraction(score - expected)
    rounded = round_whole(player.rating + change)
    floor = edition.floor
    return Change(used, float(change), max(rounded, floor), player.index + 1, rounded < floor)
