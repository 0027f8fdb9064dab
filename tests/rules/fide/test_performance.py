import pytest

from ratingpages.rules.fide.performance import TITLES, norm, norm_games, performance
from ratingpages.rules.games import Game


@pytest.mark.parametrize(
    ("opponents", "score", "rating"),
    [
        ([2400] * 9, 7, 2620),
        ([2400] * 9, 6, 2525),  # 0.67, not 0.66
        ([2400] * 8, 5, 2495),  # 0.63
        ([2000] * 5, 5, 2800),
        ([2000] * 5, 0, 1200),
        ([2000, 2001], 1, 2001),  # the average rounds half up
        ([1400, 2600], 1, 2000),  # no gap is capped
        ([801], 0, 1),
        ([700], 0, 0),  # never negative
    ],
)
def test_performance(opponents, score, rating):
    assert performance(opponents, score).rating == rating


def test_no_games_give_no_performance():
    assert performance([], 0) is None


@pytest.mark.parametrize(
    ("title", "average", "needed"),
    [
        ("GM", 2379, None),
        ("GM", 2380, 7),  # dp 220
        ("GM", 2433, 7),
        ("GM", 2434, 6.5),  # dp 166
        ("GM", 2600, 4.5),
        ("GM", 2800, 3.5),  # 3 points would perform well enough, but are under 35%
        ("IM", 2229, None),
        ("IM", 2230, 7),
        ("WGM", 2179, None),
        ("WGM", 2180, 7),
        ("WIM", 2029, None),
        ("WIM", 2030, 7),
    ],
)
def test_the_score_needed_from_nine_games(title, average, needed):
    assert norm(TITLES[title], [average] * 9, 0).needed == needed


@pytest.mark.parametrize(
    ("opponents", "score", "reached"),
    [
        ([2400] * 9, 7, True),
        ([2400] * 9, 6.5, False),
        ([2400] * 8, 8, False),
        ([2379] * 9, 9, False),
        ([2800] * 10, 3.5, True),
        ([2800] * 10, 3, False),
    ],
)
def test_a_gm_performance(opponents, score, reached):
    assert norm(TITLES["GM"], opponents, score).reached is reached


@pytest.mark.parametrize(
    ("title", "lifted_to"), [("GM", 2200), ("IM", 2050), ("WGM", 2000), ("WIM", 1850)]
)
def test_only_the_lowest_opponent_is_lifted(title, lifted_to):
    result = norm(TITLES[title], [1600, 1500], 1)
    assert (result.lifted, result.performance.average) == (True, (1600 + lifted_to) / 2)
    assert not norm(TITLES[title], [lifted_to, 2500], 1).lifted


def test_for_a_norm_unrated_opponents_count_as_1400_and_forfeits_not_at_all():
    games = [Game(None, 1), Game(2500, 0.5), Game(2500, 1, forfeit=True), Game(2500, None)]
    assert norm_games(games) == ([1400, 2500], 1.5)
