from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.rules.fide.performance import TITLES, norm, norm_games
from ratingpages.rules.fide.reliefs import best_attempt
from ratingpages.rules.games import Game

BYE, FORFEIT_WIN = Game(None, 1, forfeit=True), Game(2450, 1, forfeit=True)


def against(rating, results):
    return [Game(rating, {"1": 1, "=": 0.5, "0": 0, "?": None}[sign]) for sign in results]


def reached(attempt):
    return attempt.short == 0 and attempt.enough_games and not attempt.to_play


@pytest.mark.parametrize(
    ("games", "round_robin", "expected"),
    [
        ([*against(2450, "1111===="), BYE], False, True),
        ([*against(2450, "1111===="), FORFEIT_WIN], True, True),
        ([*against(2450, "1111===="), BYE], True, False),
        ([*against(2450, "1111===="), Game(2450, 0, forfeit=True)], False, False),
        (against(2450, "1111===="), False, False),
        ([*against(2450, "1111===="), BYE, BYE], False, False),
        ([*against(2450, "1111==="), BYE, BYE], False, False),
        (against(2450, "1111=====0"), False, True),
        (against(2450, "1111=====?"), False, True),
        (against(2450, "1111=====0"), True, False),
        (against(2450, "01111====="), False, False),
        ([Game(1500, 1), Game(1600, 1), *against(2450, "1111=====")], True, True),
        ([Game(1500, 1), Game(1600, 1), *against(2450, "1111===")], True, False),
    ],
)
def test_a_gm_performance_by_relief(games, round_robin, expected):
    assert reached(best_attempt(TITLES["GM"], games, round_robin=round_robin)) is expected


def test_no_game_is_left_out_without_need():
    games = against(2450, "1111=====0")
    assert best_attempt(TITLES["GM"], games, round_robin=False).selection.later == [9]
    assert best_attempt(TITLES["IM"], games, round_robin=False).selection.later == []


GAMES = st.builds(
    Game,
    st.sampled_from([None, 1900, 2300, 2450, 2500]),
    st.sampled_from([1, 1, 0.5, 0]),
    st.just(False),
)


@given(st.lists(GAMES, min_size=9, max_size=12), st.sampled_from(list(TITLES)), st.booleans())
def test_the_search_agrees_with_trying_every_choice_of_games(games, name, round_robin):
    def choices():
        for length in [len(games)] if round_robin else range(9, len(games) + 1):
            wins = [at for at in range(length) if games[at].result == 1]
            for count in range(length - 8):
                for ignored in combinations(wins, count):
                    yield [game for at, game in enumerate(games[:length]) if at not in ignored]

    any_way = any(norm(TITLES[name], *norm_games(kept)).reached for kept in choices())
    assert reached(best_attempt(TITLES[name], games, round_robin=round_robin)) is any_way
