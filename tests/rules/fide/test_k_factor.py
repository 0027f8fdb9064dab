from datetime import date

import pytest

from ratingpages.rules.clock import TimeControl
from ratingpages.rules.fide.editions import edition_on
from ratingpages.rules.fide.k_factor import KReason, UnknownFactError, k_factor


@pytest.mark.parametrize(
    ("peak", "age", "games", "k", "reason"),
    [
        (2400, 15, 10, 10, KReason.TOP),
        (2400, None, None, 10, KReason.TOP),
        (2399, 30, 100, 20, KReason.OTHER),
        (2000, 18, 100, 40, KReason.JUNIOR),  # all through the year of the 18th birthday
        (2000, 19, 100, 20, KReason.OTHER),
        (2299, 16, None, 40, KReason.JUNIOR),
        (2300, 16, 100, 20, KReason.FORMER_JUNIOR),
        (2300, 16, 29, 40, KReason.NEW),
        (2000, 30, 29, 40, KReason.NEW),
        (2000, 30, 30, 20, KReason.OTHER),  # not 40 at exactly 30 games
        (2000, None, 0, 40, KReason.NEW),
        (2300, None, 30, 20, KReason.OTHER),
    ],
)
def test_the_first_line_that_applies_decides(peak, age, games, k, reason):
    assert k_factor(edition_on(None), peak, age, games) == (k, reason)


@pytest.mark.parametrize(
    ("peak", "age", "games", "fact"),
    [(2299, None, 30, "age"), (2000, 19, None, "games_played"), (2300, 16, None, "games_played")],
)
def test_a_missing_fact_is_never_assumed(peak, age, games, fact):
    with pytest.raises(UnknownFactError) as refusal:
        k_factor(edition_on(None), peak, age, games)
    assert refusal.value.fact == fact


@pytest.mark.parametrize(
    ("time_control", "day", "k"),
    [
        (TimeControl.RAPID, date(2022, 9, 30), 20),
        (TimeControl.RAPID, date(2022, 10, 1), 10),
        (TimeControl.BLITZ, date(2022, 9, 30), 20),
        (TimeControl.BLITZ, date(2022, 10, 1), 10),
        (TimeControl.STANDARD, date(2022, 9, 30), 10),
    ],
)
def test_rapid_and_blitz_had_a_flat_k_until_october_2022(time_control, day, k):
    assert k_factor(edition_on(day, time_control), 2500, 30, 100).k == k
