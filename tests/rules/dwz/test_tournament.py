import json
import random
from datetime import date
from importlib.resources import files
from statistics import NormalDist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.rules.dwz import curve
from ratingpages.rules.dwz.change import Player
from ratingpages.rules.dwz.editions import EDITIONS
from ratingpages.rules.dwz.joint import Equation, UnsettledError, solve
from ratingpages.rules.dwz.tournament import (
    Newcomer,
    PlayedGame,
    Unrated,
    Waiting,
    rate_tournament,
    still_stored,
)

EDITION = EDITIONS[0]
PUBLISHED = files("ratingpages") / "systems/dwz/pages/published.json"
EXAMPLE = json.loads(PUBLISHED.read_text(encoding="utf-8"))["worked_example"]
P = NormalDist(0, 200 * 2**0.5).cdf
FIVE = [Player(1500, 11, 40)] * 5


def rate(entrants, games):
    return rate_tournament(entrants, [PlayedGame(a, b, r, 1 - r) for a, b, r in games], EDITION)


def against_five(player, results):
    return [(player, at, result) for at, result in enumerate(results)]


@pytest.fixture(scope="module")
def example():
    entrants = {
        p["player"]: Player(p["dwz_old"], p["index_old"], p["age"]) for p in EXAMPLE["rated"]
    }
    entrants |= {p["player"]: Unrated(p["stored_games"]) for p in EXAMPLE["unrated"]}
    at = list(entrants).index
    outcomes = rate(list(entrants.values()), [(at(a), at(b), r) for a, b, r in EXAMPLE["games"]])
    return dict(zip(entrants, outcomes, strict=True))


@pytest.mark.parametrize("published", EXAMPLE["rated"], ids=lambda p: p["player"])
def test_worked_example_established(example, published):
    name = published["player"]
    ours = example[name]
    assert ours.change.new_rating == published["dwz_new"]
    assert ours.change.new_index == published["index_old"] + 1
    assert (ours.score, float(ours.change.factor.k)) == (published["score"], published["k"])
    assert ours.expected == pytest.approx(published["we"], abs=0.002)
    assert ours.performance == {"B": 1858, "H": 1226}.get(name, published["performance"])
    assert ours.special == EXAMPLE["special"].get(name)


@pytest.mark.parametrize("published", EXAMPLE["unrated"], ids=lambda p: p["player"])
def test_worked_example_newcomers(example, published):
    ours = example[published["player"]]
    off = published["player"] == "L"  # the WO rounds each expectation to three digits
    assert (ours.stage, ours.start) == (published["stage"], published["start_rp"])
    assert ours.performance == published["iterated_ri"] - off
    assert ours.first_rating == published["first_dwz"] - off


@pytest.mark.parametrize(
    ("results", "kind"),
    [([0.5, 0, 0, 0, 0], Newcomer), ([0, 0, 0, 0, 0], Waiting), ([1, 1, 1, 1], Waiting)],
)
def test_a_first_dwz_needs_five_games_and_half_a_point(results, kind):
    outcomes = rate([*FIVE, Unrated()], against_five(5, results))
    assert type(outcomes[5]) is kind
    assert outcomes[0].games == (kind is Newcomer)


def test_there_is_no_third_stage_and_games_against_the_second_are_not_stored():
    games = [*against_five(5, [0.5] * 5), *against_five(6, [0.5] * 4), (6, 5, 0.5)]
    games += [*against_five(7, [1, 0, 0]), (7, 5, 0.5), (7, 6, 1)]
    *_, first, second, third = rate([*FIVE, Unrated(), Unrated(), Unrated()], games)
    assert (first.stage, second.stage) == (1, 2)
    assert first.first_rating == 1540  # 1500 + 0.08 · 500
    assert third.stored == [(1500, 1), (1500, 0), (1500, 0), (1540, 0.5)]
    assert third.opponents[-1] is None


@pytest.mark.parametrize(("rating", "special"), [(1200, None), (1199, 1500)])
def test_sonderwertung_starts_above_300(rating, special):
    outcomes = rate([*FIVE, Player(rating, 11, 40)], against_five(5, [0.5] * 5))
    assert outcomes[5].special == special
    assert outcomes[0].opponents == [special or rating]
    assert outcomes[5].expected == pytest.approx(5 * P(rating - 1500))


def test_each_side_keeps_its_own_result():
    first, second = rate_tournament(FIVE[:2], [PlayedGame(0, 1, 0.5, 0)], EDITION)
    # b = 2300 / 2400, so K is 26.8 for the loser.
    assert (first.change.new_rating, second.change.new_rating) == (1500, 1487)


def test_newcomers_who_drop_points_only_to_each_other_wait():
    games = [*against_five(5, [1] * 5), *against_five(6, [1] * 5), (5, 6, 0.5)]
    games += against_five(7, [0.5] * 5)
    first, *_, one, other, third = rate([*FIVE, Unrated(), Unrated(), Unrated()], games)
    assert one.unsettled
    assert one.stored == other.stored == [(1500, 1)] * 5
    # Five draws against 1500 give 1500 + 0.08 · 500, and the others count only that newcomer.
    assert (third.first_rating, first.opponents) == (1540, [None, None, 1540])


def test_results_that_no_ratings_can_explain_have_no_solution():
    both_win = Equation(2000, [(1500, 1)] * 4 + [(1500, 0.5)], [])
    with pytest.raises(UnsettledError):
        solve({0: both_win._replace(fellows=[(1, 1)]), 1: both_win._replace(fellows=[(0, 1)])})


@given(st.lists(st.tuples(st.integers(700, 2900), st.sampled_from([0, 0.5, 1])), min_size=5))
def test_a_lone_newcomer_gets_the_plain_performance(results):
    (outcome,) = rate([Unrated(results)], [])
    plain = curve.performance([r for r, _ in results], sum(s for _, s in results), EDITION)
    assert getattr(outcome, "performance", None) == plain


def assert_balanced(equations):
    ratings = solve(equations)
    for key, (_, fixed, fellows) in equations.items():
        games = [*fixed, *((ratings[other], result) for other, result in fellows)]
        surplus = sum(result - P(ratings[key] - rating) for rating, result in games)
        assert surplus == pytest.approx(0, abs=1e-5)


def add_games(equations, count, rng):
    for _ in range(count):
        first, second = rng.sample(range(len(equations)), 2)
        result = rng.choice([0, 0.5, 1])
        equations[first].fellows.append((second, result))
        equations[second].fellows.append((first, 1 - result))


@given(st.integers(2, 12), st.integers(0, 60), st.randoms(use_true_random=False))
def test_the_iteration_ends_at_we_equal_w_from_any_start(players, games, rng):
    equations = {}
    for key in range(players):
        results = rng.choice([[1, 1, 1, 1, 0], [0.5, 0, 0, 0, 0], [1, 0, 1, 0.5, 0]])
        fixed = [(rng.randint(700, 2900), result) for result in results]
        equations[key] = Equation(rng.randint(0, 3600), fixed, [])
    add_games(equations, games, rng)
    assert_balanced(equations)


def test_thousands_of_newcomers_who_hang_on_one_draw():
    equations = {key: Equation(2229, [(1500, 1)] * 5, []) for key in range(2000)}
    equations[0].fixed[0] = (1500, 0.5)
    for key in equations:
        equations[key].fellows.extend([((key + 1) % 2000, 0.5), ((key - 1) % 2000, 0.5)])
    add_games(equations, 4000, random.Random(1))
    assert_balanced(equations)


@pytest.mark.parametrize(("day", "kept"), [(19, True), (20, False)])
def test_games_are_stored_for_two_years(day, kept):
    assert still_stored(date(2026, 7, 19), date(2028, 7, day), EDITION) is kept
