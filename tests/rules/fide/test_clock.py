import pytest

from ratingpages.rules.clock import TimeControl, minutes_for_60_moves
from ratingpages.rules.fide.clock import too_short


@pytest.mark.parametrize(
    ("kind", "minutes", "increment", "higher", "short"),
    [
        ("standard", 59, 0, None, True),
        ("standard", 60, 0, 1799, False),
        ("standard", 60, 0, 1800, True),
        ("standard", 60, 30, 2399, False),
        ("standard", 60, 30, 2400, True),
        ("standard", 90, 30, 2800, False),
        ("rapid", 10, 0, 2000, True),
        ("rapid", 10, 1, 2000, False),
        ("blitz", 3, 0, 2000, True),
        ("blitz", 3, 2, 2000, False),
    ],
)
def test_the_least_playing_time(kind, minutes, increment, higher, short):
    in_all = minutes_for_60_moves(60 * minutes, increment)
    assert too_short(in_all, TimeControl(kind), higher) is short
