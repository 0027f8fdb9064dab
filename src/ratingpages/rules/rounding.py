"""Exact rounding. Python's round() takes halves to the even neighbour, which no rule book does."""

from fractions import Fraction


def round_ratio(numerator: int, denominator: int) -> int:
    """numerator / denominator to the nearest whole number, halves away from zero."""
    size = (2 * abs(numerator) + denominator) // (2 * denominator)
    return size if numerator >= 0 else -size


def round_scaled(value: float | Fraction, digits: int) -> int:
    """`value` in whole units of 10**-digits, halves away from zero."""
    numerator, denominator = value.as_integer_ratio()
    return round_ratio(numerator * 10**digits, denominator)


def round_whole(value: float | Fraction) -> int:
    if type(value) is float and value >= 1:
        return int(value + 0.5)  # This is exact from 1 up, and a list needs it millions of times.
    return round_scaled(value, 0)
