from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.rules.rounding import round_ratio, round_scaled, round_whole
from tests.rules.figures import published


@pytest.mark.parametrize(("change", "whole"), published("fide")["negative_halves"])
def test_negative_halves_round_as_fide_published_them(change, whole):
    assert round_whole(Fraction(change)) == whole


@pytest.mark.parametrize(
    ("value", "digits", "scaled"),
    [
        ("0.49", 0, 0),
        ("0.5", 0, 1),
        ("2.5", 0, 3),
        ("-0.49", 0, 0),
        ("-2.5", 0, -3),
        ("23.449", 1, 234),
        ("23.45", 1, 235),
    ],
)
def test_halves_go_away_from_zero(value, digits, scaled):
    assert round_scaled(Fraction(value), digits) == scaled


@given(st.integers(-(10**6), 10**6), st.sampled_from([1, 2, 3, 4, 7, 10, 100]))
def test_rounding_agrees_with_the_decimal_module(numerator, denominator):
    exact = Decimal(numerator) / denominator
    assert round_ratio(numerator, denominator) == exact.quantize(1, ROUND_HALF_UP)
