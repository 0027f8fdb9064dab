from math import sqrt
from statistics import NormalDist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.rules.dwz import curve
from ratingpages.rules.dwz.editions import edition_on
from ratingpages.rules.dwz.first_rating import first_dwz
from tests.rules.figures import published

EDITION = edition_on(None)
EXAMPLE = published("dwz")["worked_example"]
NORMAL = NormalDist(0, 200 * sqrt(2))


@pytest.mark.parametrize(("gap", "printed"), [*EXAMPLE["probabilities"], (1887 - 1318, 0.978)])
def test_a_published_expectation(gap, printed):
    assert round(curve.probability(gap), 3) == printed


@given(st.integers(-3500, 3500))
def test_the_expectation_is_the_normal_curve_with_no_cap(gap):
    assert curve.probability(gap) == pytest.approx(NORMAL.cdf(gap), abs=1e-12)


@pytest.mark.parametrize(
    ("opponents", "score", "performance"),
    [
        ([1800] * 4, 2, None),
        ([1800] * 5, 2.5, 1800),
        ([1800] * 5, 0, None),
        ([1800] * 5, 0.5, 1438),  # 10% is 1.2816 σ below
        ([1800] * 5, 4.5, 2162),
        ([1800] * 5, 5, 2191),  # with the added draw 11 / 12, which is 1.3830 σ above
        ([1800, 1801] * 3, 3, 1801),
        ([100] * 5, 0.5, 0),  # never negative
    ],
)
def test_performance(opponents, score, performance):
    assert curve.performance(opponents, score, EDITION) == performance


@given(st.lists(st.integers(1100, 2600), min_size=5, max_size=11), st.data())
def test_the_performance_is_where_we_meets_w(opponents, data):
    score = data.draw(st.integers(1, 2 * len(opponents) - 1)) / 2
    found = curve.performance(opponents, score, EDITION)
    below, above = (sum(NORMAL.cdf(found + d - o) for o in opponents) for d in (-0.501, 0.501))
    assert below <= score <= above
    assert curve.performance(opponents, score + 0.5, EDITION) >= found


@pytest.mark.parametrize("row", EXAMPLE["unrated"], ids=lambda row: row["player"])
def test_a_published_first_dwz(row):
    assert first_dwz(row["iterated_ri"], EDITION) == row["first_dwz"]


@pytest.mark.parametrize(
    ("performance", "dwz"),
    [
        (2100, 2100),
        (2000, 2000),
        (1994, 1994),
        (1993, 1994),
        (1101, 1173),
        (1100, 1172),
        (1099, 1172),
        (550, 1136),
        (0, 1100),
    ],
)
def test_the_first_dwz_at_its_boundaries(performance, dwz):
    assert first_dwz(performance, EDITION) == dwz
