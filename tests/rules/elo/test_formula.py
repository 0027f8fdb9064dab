import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.rules.elo import formula

ratings = st.integers(1, 3500)


@pytest.mark.parametrize(
    ("gap", "odds"),
    [
        (0, (5, 5)),
        (34, (5, 5)),  # 0.55 is at 400 · log10(55 / 45) = 34.9
        (35, (4, 6)),
        (80, (4, 6)),
        (-80, (4, 6)),
        (107, (4, 6)),  # 0.65 is at 107.5
        (108, (3, 7)),
        (511, (1, 9)),  # 0.95 is at 511.5
        (512, (0, 10)),
    ],
)
def test_odds_are_tenths_with_the_smaller_share_first(gap, odds):
    assert formula.odds(formula.expected(1500 + gap, 1500)) == odds


@pytest.mark.parametrize(("score", "change"), [(1, 20 / 11), (0.5, -90 / 11), (0, -200 / 11)])
def test_a_lead_of_400_is_odds_of_ten_to_one(score, change):
    assert formula.change(20, score, formula.expected(1900, 1500)) == pytest.approx(change)


@given(ratings, ratings, st.sampled_from([0, 0.5, 1]))
def test_what_one_side_wins_the_other_loses(own, other, score):
    won = formula.change(20, score, formula.expected(own, other))
    assert won == pytest.approx(
        -formula.change(20, 1 - score, formula.expected(other, own)), abs=1e-9
    )


@given(ratings, ratings, st.integers(1, 100))
def test_a_better_result_gains_more(own, other, k):
    loss, draw, win = (
        formula.change(k, score, formula.expected(own, other)) for score in (0, 0.5, 1)
    )
    assert loss < draw < win
