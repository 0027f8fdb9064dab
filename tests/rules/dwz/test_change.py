from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.rules.dwz import curve, old_formula
from ratingpages.rules.dwz.change import Player, base_factor, factor, rate
from ratingpages.rules.dwz.editions import edition_on
from ratingpages.rules.dwz.uplift import INDEX_GAIN, uplift
from tests.rules.figures import published

EDITION = edition_on(date(2026, 6, 8))
DSB = published("dwz")


def play(player, *games):
    expected = curve.expected(player.rating, [opponent for opponent, _ in games])
    return rate(player, len(games), sum(result for _, result in games), expected, EDITION)


def test_the_evaluation_from_the_portal():
    case = DSB["portal"]
    games = [(game["opponent"], game["result"]) for game in case["games"]]
    opponents, results = zip(*games, strict=True)
    change = play(Player(case["rating"], case["index"], 40), *games)
    assert round(curve.expected(case["rating"], opponents), 3) == case["expected"]
    assert curve.performance(list(opponents), sum(results), EDITION) == case["performance"]
    assert change.factor.k == case["k"]
    assert (change.new_rating, change.new_index) == (case["new_rating"], case["new_index"])


@pytest.mark.parametrize("row", DSB["worked_example"]["rated"], ids=lambda row: row["player"])
def test_a_player_of_the_worked_example_from_the_printed_totals(row):
    games = sum(row["player"] in game for game in DSB["worked_example"]["games"])
    player = Player(row["dwz_old"], row["index_old"], row["age"])
    change = rate(player, games, row["score"], row["we"], EDITION)
    assert (change.factor.k0, float(change.factor.k)) == (row["k0"], row["k"])
    assert change.new_rating == row["dwz_new"]


@pytest.mark.parametrize(
    ("player", "game", "k", "new_rating"),
    [
        ((1400, 11, 15), (1600, 1), "52.0", 1440),
        ((1300, 11, 40), (1300, 0), "24.5", 1288),
        ((1210, 11, 40), (1210, 0), "23.5", 1198),  # 23.45 exactly
        ((1100, 1, 10), (1100, 1), "80.0", 1140),  # 90 without the limit
        ((1105, 5, 40), (1105, 0), "31.8", 1100),  # 1089 without the floor
        ((2100, 11, 40), (2100, 1), "25.0", 2113),  # halves round up
        ((2100, 11, 40), (2100, 0), "25.0", 2088),
    ],
)
def test_one_game(player, game, k, new_rating):
    change = play(Player(*player), game)
    assert (change.factor.k, change.new_rating) == (Fraction(k), new_rating)
    assert change.new_index == player[1] + 1


@pytest.mark.parametrize(
    ("rating", "age", "row"),
    [
        (2199, 25, "60 60 48 46 44 42 40 38 36 34 32 32 32"),
        (1500, 10, "60 60 48 46 44 42 40 38 36 34 32 32 32"),
        (1999, 26, "60 60 44 42 40 38 36 34 32 30 28 28 28"),
        (2200, 25, "60 60 41 39 37 35 33 31 29 27 25 25 25"),
        (2000, 26, "60 60 41 39 37 35 33 31 29 27 25 25 25"),
    ],
)
def test_k0_by_index(rating, age, row):
    found = [base_factor(Player(rating, index, age), EDITION) for index in [*range(1, 13), 301]]
    assert found == [int(k0) for k0 in row.split()]


@pytest.mark.parametrize(
    ("rating", "age", "success", "a", "b"),
    [
        (1400, 20, True, "20", "1"),
        (1400, 21, True, "4", "1"),
        (1999, 20, True, "1/30", "1"),
        (2000, 20, True, "0", "1"),
        (2001, 20, True, "0", "1"),
        (1599, 26, True, "4", "1"),
        (1600, 26, True, "0", "1"),
        (1600, 21, True, "0", "1"),
        (1599, 26, False, "0", "2399/2400"),
        (1600, 26, False, "0", "1"),
        (1601, 26, False, "0", "1"),
        (1200, 10, False, "0", "5/6"),
    ],
)
def test_bonus_and_brake(rating, age, success, a, b):
    used = factor(Player(rating, 11, age), success, EDITION)
    assert (used.a, used.b) == (Fraction(a), Fraction(b))


@pytest.mark.parametrize(
    ("rating", "k", "capped"), [(1403, "79.9", False), (1400, "80", False), (1397, "80", True)]
)
def test_k_is_at_most_80(rating, k, capped):
    used = factor(Player(rating, 1, 10), True, EDITION)
    assert (used.k, used.capped) == (Fraction(k), capped)


def test_a_score_equal_to_the_expectation_is_a_success():
    assert play(Player(1400, 11, 15), (1263, 1), (1537, 0)).factor.a == 20


@pytest.mark.parametrize(("rating", "floored"), [(1111, False), (1110, True)])
def test_the_floor(rating, floored):
    change = play(Player(rating, 11, 40), (rating, 0))  # K 22.3
    assert (change.new_rating, change.floored) == (1100, floored)


def test_with_no_game_nothing_changes():
    change = play(Player(1050, 7, 40))
    assert (change.new_rating, change.new_index) == (1050, 7)


def test_the_reform_applies_from_8_june_2026():
    assert edition_on(date(2026, 6, 7)) is None
    assert EDITION.start == date(2026, 6, 8)


@pytest.mark.parametrize("row", DSB["uplift"])
def test_a_published_uplift(row):
    assert uplift(row["dwz_old"]) == row["dwz_new"]
    if "index_old" in row:
        assert row["index_old"] + INDEX_GAIN == row["index_new"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (699, None),
        (700, 1100),
        (1000, 1400),
        (1002, 1401),
        (2109, 2110),
        (2110, 2110),
        (2112, 2112),
    ],
)
def test_the_uplift_at_its_boundaries(old, new):
    assert uplift(old) == new


@pytest.mark.parametrize("row", DSB["old_rules"]["rows"])
def test_a_published_evaluation_by_the_old_formula(row):
    player = Player(row["dwz_old"], row["index_old"], 40)
    change = old_formula.rate(player, row["games"], row["score"], row["we"])
    assert (change.e, change.new_rating) == (row["e"], row["dwz_new"])


@pytest.mark.parametrize(
    ("player", "success", "e"),
    [
        ((1500, 20, 20), False, 10),  # 5.06 + 5
        ((1500, 20, 21), False, 15),
        ((1500, 20, 25), True, 15),
        ((1500, 20, 26), False, 20),
        ((1500, 20, 20), True, 8),  # 10.06 · 0.75
        ((2100, 20, 20), True, 24),  # fB is held to 1
        ((900, 20, 10), True, 5),
        ((2200, 20, 40), True, 30),
        ((1500, 2, 40), True, 10),
        ((1300, 1, 40), False, 5),
        ((1299, 1, 40), False, 18),  # with a brake, the index sets no bound
        ((1000, 20, 40), False, 22),  # 16 + e² − 1
        ((500, 20, 40), False, 150),
    ],
)
def test_the_old_coefficient(player, success, e):
    assert old_formula.coefficient(Player(*player), success) == e


def test_the_old_formula_had_no_floor():
    assert old_formula.rate(Player(1000, 20, 40), 3, 0, 1.5).new_rating == 952  # 1200 / 25


ratings = st.integers(1, 3500)
players = st.builds(Player, ratings, st.integers(1, 400), st.integers(4, 99))
played = st.lists(st.tuples(ratings, st.sampled_from([0, 0.5, 1])), min_size=1, max_size=15)


@given(players, played, ratings)
def test_a_better_result_never_lowers_the_new_dwz(player, games, opponent):
    results = [play(player, *games, (opponent, result)).new_rating for result in (0, 0.5, 1)]
    assert results == sorted(results)


@given(players, played, st.data())
def test_the_order_of_games_does_not_matter(player, games, data):
    assert play(player, *data.draw(st.permutations(games))) == play(player, *games)


@given(players, played)
def test_the_shares_add_up_to_the_change(player, games):
    change = play(player, *games)
    deltas = (result - curve.probability(player.rating - opponent) for opponent, result in games)
    assert sum(change.factor.k * d for d in deltas) == pytest.approx(change.change, abs=1e-9)
    assert change.factor.k <= 80
