from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.rules.uschess import formulas, starting
from ratingpages.rules.uschess.editions import RatingType, bonus_threshold, rating_type_of
from ratingpages.rules.uschess.floors import Floors, may_have_a_floor
from ratingpages.rules.uschess.formulas import History, Player, Section
from ratingpages.rules.uschess.starting import OtherRating

TODAY = Section(10)


@pytest.mark.parametrize(
    ("player", "opponents", "score", "new", "k", "bonus"),
    [
        (Player(554.22, None), [499.22, 494.53, 142.69], 3, 656.85, 66.50, 41.31),
        (Player(1549.37, 10), [1344.95, 1464.47, 1754.72, 1663.44], 3.5, 1705.33, 57.14, 67.98),
        (Player(335.27, 6), [364.67, 525.69, 100], 1, 289.11, None, 0),
        (Player(1566.11, 1, History.WON), [1230.42], 1, 1630.42, None, 0),
        (Player(275.04, 1, History.LOST), [546.00], 0, 146.00, None, 0),
    ],
)
def test_published_ratings_from_the_opponents_first_pass(player, opponents, score, new, k, bonus):
    result = formulas.rate(player, opponents, score, 1, TODAY)
    assert (result.rating, result.k, result.bonus) == pytest.approx((new, k, bonus), abs=0.011)


@pytest.mark.parametrize(
    ("rating", "games", "effective"),
    [(1700, None, 20.01), (1700, 30, 20.01), (1700, 19, 19), (2355, None, 49.99), (2356, 99, 50)],
)
def test_effective_games(rating, games, effective):
    assert Player(rating, games).effective_games == pytest.approx(effective, abs=0.005)


@pytest.mark.parametrize(
    ("player", "is_special"),
    [
        (Player(1500, 8), True),
        (Player(1500, 9), False),
        (Player(100, 9), False),  # Its N′ is 7.4.
        (Player(1500, 40, History.LOST), True),
    ],
)
def test_the_choice_of_formula(player, is_special):
    assert player.takes_special_formula is is_special


@pytest.mark.parametrize(
    ("games", "most_met", "may"),
    [(2, 1, False), (3, 1, True), (3, 2, False), (4, 2, True), (4, 3, False), (9, 3, False)],
)
def test_who_may_earn_a_bonus(games, most_met, may):
    # The gain is 800 / (20.01 + m) × m / 2, which is above 10 × √max(m, 4) from two games on.
    result = formulas.rate(Player(1700, None), [1700] * games, games, most_met, TODAY)
    assert (result.bonus > 0) is may


@pytest.mark.parametrize(
    ("day", "before", "from_then"),
    [
        (date(2008, 6, 6), 10, 6),
        (date(2012, 8, 3), 6, 8),
        (date(2014, 3, 20), 8, 10),
        (date(2015, 6, 1), 10, 12),
        (date(2017, 6, 1), 12, 14),
        (date(2023, 2, 1), 14, 12),
        (date(2025, 1, 1), 12, 10),
    ],
)
def test_the_bonus_threshold_on_both_sides_of_each_day(day, before, from_then):
    assert bonus_threshold(date.fromordinal(day.toordinal() - 1)) == before
    assert bonus_threshold(day) == from_then


@pytest.mark.parametrize(("rating", "share"), [(2200, 1), (2300, 0.75), (2500, 0.25), (2700, 0.25)])
def test_k_in_a_dual_rated_event(rating, share):
    player = Player(rating, 35)
    assert formulas.k_factor(player, 5, RatingType.DUAL) == pytest.approx(20 * share)
    assert formulas.k_factor(player, 5, RatingType.QUICK) == 20


def test_the_type_of_rating_by_the_clock():
    found = [rating_type_of(minutes) for minutes in (10, 11, 29, 30, 65, 66)]
    assert found == ["blitz", "quick", "quick", "dual", "dual", "regular"]


@pytest.mark.parametrize(
    ("player", "opponents", "score", "rating"),
    [
        (Player(1300, 0), [500], 1, 1300),  # Every rating from 900 solves it.
        (Player(400, 0), [500], 1, 900),
        (Player(1300, 0), [500], 0, 100),
        (Player(1300, 0), [200, 2000], 1, 1300),
        (Player(1800, 0), [200, 2000], 1, 1600),
        (Player(1300, 0), [2600], 1, 2700),
    ],
)
def test_the_special_formula_takes_the_nearest_solution(player, opponents, score, rating):
    assert formulas.special(player, opponents, score) == pytest.approx(rating)


@given(
    st.builds(Player, st.integers(100, 2200), st.integers(0, 8), st.just(History.MIXED)),
    st.lists(st.tuples(st.floats(100, 2200), st.sampled_from([0, 0.5, 1])), min_size=1, max_size=9),
)
def test_the_special_formula_expects_the_points_that_were_scored(player, games):
    opponents, score = [rating for rating, _ in games], sum(points for _, points in games)
    rating = formulas.special(player, opponents, score)

    def line(other):
        return min(1, max(0, 0.5 + (rating - other) / 800))

    weight = player.effective_games
    expected = weight * line(player.rating) + sum(map(line, opponents))
    assert expected == pytest.approx(score + weight / 2, abs=1e-6)


@pytest.mark.parametrize(
    ("age", "is_adult", "start"),
    [
        (10.5, True, 525),
        (26, False, 1300),
        (60, True, 1300),
        (None, True, 1300),
        (None, False, 750),
    ],
)
def test_the_start_from_age(age, is_adult, start):
    assert starting.newcomer([], age, is_adult=is_adult) == Player(start, 0)


@pytest.mark.parametrize(
    ("convert", "rating", "start", "games"),
    [
        (starting.from_fide, 2000, 2060.4, 5),
        (starting.from_fide, 2001, 2061.02, 10),
        (starting.from_canada, 1149, 821.435, 5),
        (starting.from_canada, 1150, 822, 5),
        (starting.from_canada, 1609, 1409.52, 5),
        (starting.from_canada, 1610, 1414.1, 5),
        (starting.from_canada, 1999, 1962.59, 5),
        (starting.from_canada, 2000, 1960, 5),
    ],
)
def test_the_start_from_another_federations_rating(convert, rating, start, games):
    assert starting.newcomer([convert(rating)], None)[:2] == pytest.approx((start, games))


def test_an_old_rating_has_less_weight():
    # Four years ago Z was (2000 − 1300) / 350 = 2, so the weight is 10 × exp(−0.96) = 3.8289.
    player = starting.newcomer([OtherRating(2000, 10, 1461), OtherRating(1500, 5)], 40)
    assert player[:2] == pytest.approx((1716.84, 9), abs=0.01)
    assert starting.newcomer([OtherRating(2000, 10), OtherRating(1700, 5)], 40)[:2] == (1900, 10)
    assert starting.from_us_chess(1500, 3, is_regular=True).games == 3


@pytest.mark.parametrize(
    ("rating", "games", "floor"),
    [
        (1999.51, None, 1800),
        (1999.49, None, 1700),
        (1399.49, None, 100),
        (1400, 26, 1200),
        (1400, 25, 100),
        (2600, None, 2100),
    ],
)
def test_the_floor_that_a_rating_earns(rating, games, floor):
    assert Floors().with_peak(Player(rating, games)).highest == floor


@pytest.mark.parametrize(
    ("before", "games", "score", "rating_type", "floor"),
    [
        (100, 3, 0, "regular", 101),
        (100, 2, 0, "regular", 100),
        (101, 4, 2.5, "quick", 112),
        (145, 4, 2, "regular", 150),
        (100, 4, 2.5, "online", 100),
    ],
)
def test_the_absolute_floor(before, games, score, rating_type, floor):
    floors = Floors.given(before).for_section(Player(200, 5), games, score, RatingType(rating_type))
    assert floors == (floor, 0)


@pytest.mark.parametrize(
    ("before", "after", "may"),
    [
        (Player(1500, None), 1499, True),
        (Player(1599, None), 1500, False),
        (Player(1500, 20), 1499, False),
        (Player(1150, None), 1050, False),
        (Player(200, 5), 149, True),
        (Player(200, 0), 149, False),
    ],
)
def test_where_an_unknown_floor_could_matter(before, after, may):
    assert may_have_a_floor(before, after) is may
