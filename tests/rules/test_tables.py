from fractions import Fraction

import pytest

from ratingpages.rules.elo import formula
from ratingpages.rules.fide import tables
from tests.rules.figures import table


def hundredths(text):
    return Fraction(text) * 100


def test_every_gap_has_the_pd_of_table_8_1_2():
    gaps = []
    for row in table("fide_d_to_pd"):
        for gap in range(int(row["d_min"]), int(row["d_max"] or 3500) + 1):
            assert tables.pd(gap) == hundredths(row["pd_higher"]), gap
            assert tables.pd(-gap) == hundredths(row["pd_lower"]), gap
            gaps.append(gap)
    assert gaps == list(range(3501))


def test_every_score_has_the_dp_of_table_8_1_1():
    printed = {int(hundredths(row["p"])): int(row["dp"]) for row in table("fide_p_to_dp")}
    assert {p: tables.dp(p) for p in range(101)} == printed


def test_the_xiangqi_table_is_the_logistic_curve():
    printed = {int(row["difference"]): row["expected"] for row in table("xiangqi_expectancy")}
    assert {
        gap: f"{formula.expected(1500 + gap, 1500):.3f}" for gap in formula.TABLE_GAPS
    } == printed


def test_the_logistic_curve_misses_the_fide_table_at_134_gaps():
    assert sum(round(100 / (1 + 10 ** (-gap / 400))) != tables.pd(gap) for gap in range(401)) == 134


@pytest.mark.parametrize(
    ("score", "games", "p"),
    [
        (6, 9, 67),  # cut off, it would be 66
        (5, 8, 63),  # to the even neighbour, it would be 62
        (3, 8, 38),
        (4, 7, 57),
        (28.5, 50, 57),  # int(0.57 * 100) is 56
        (14.5, 100, 15),
        (0, 5, 0),
        (5, 5, 100),
    ],
)
def test_a_percentage_rounds_half_up(score, games, p):
    assert tables.percentage(score, games) == p
