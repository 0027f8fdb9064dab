import pytest

from ratingpages import InputError, calculate

SECOND_PASS = "1344.95:1,1464.47:1,1754.72:1,1663.44:0.5"
PUBLISHED = {"rating": 1549.37, "games_played": 10, "games": SECOND_PASS}


def estimate(**fields):
    return calculate("uschess", **fields)


def says(result, words):
    return any(words in note for note in result["notes"])


def test_a_published_result_with_its_working():
    result = estimate(**PUBLISHED)
    figures = [result[name] for name in ("unrounded", "effective_games", "k", "expected", "bonus")]
    assert figures == pytest.approx([1705.33, 10, 57.14, 1.96, 67.98], abs=0.011)
    assert (result["new_rating"], result["formula"]) == (1705, "standard")
    assert says(result, "An estimate")
    assert estimate(rating="1549,37p10", games=SECOND_PASS) == result


def test_the_threshold_goes_by_the_first_day():
    # With B = 12 the bonus begins 2 × √4 later.
    assert estimate(**PUBLISHED, date="2024-12-31")["bonus"] == pytest.approx(63.98, abs=0.011)


def test_the_score_that_a_target_needs():
    # K is 57.14 and E is 1.96, so 2½ gives 1591.1 and 3 gives 1648.2.
    games = "1344.95,1464.47,1754.72,1663.44"
    assert estimate(**PUBLISHED | {"games": games}, target=1591)["needed"] == 2.5
    assert estimate(**PUBLISHED | {"games": games}, target=1592)["needed"] == 3


def test_a_floor_holds_and_an_unknown_one_is_doubted():
    fields = {"rating": 1504, "games": "1500:0"}
    assert says(estimate(**fields), "If you have a floor")
    held = estimate(**fields, floor=1500)
    assert (held["new_rating"], held["change"]) == (1500, -4)
    assert not says(held, "If you have a floor")


def test_equal_ratings_are_one_opponent_unless_the_form_says_otherwise():
    fields = {"rating": 1700, "games": "1700:1,1700:1,1700:1"}
    assert estimate(**fields)["bonus"] == 0
    assert says(estimate(**fields), "Equal ratings")
    # 800 / 23.0118 × 1.5 − 20
    assert estimate(**fields, most_met=1)["bonus"] == pytest.approx(32.147, abs=0.001)


@pytest.mark.parametrize(
    ("fields", "new"),
    [
        ({"age": 9, "games": "600:1,800:0"}, 700),
        ({"age": 12, "games": "100:1"}, 600),
        # (5 × 1433.72 + 1400 + 400) / 6
        ({"fide_rating": 1600, "games": "1400:1"}, 1495),
        ({"rating": 1566.11, "games_played": 1, "history": "won", "games": "1230.42:1"}, 1630),
        ({"age": 9, "games": "600"}, None),
    ],
)
def test_the_special_formula(fields, new):
    result = estimate(**fields)
    assert (result["new_rating"], result["formula"], result["k"]) == (new, "special", None)


def test_a_pasted_table_is_read_by_its_us_chess_column():
    result = estimate(rating=1500, games="Name\tElo\tUSCF\tResult\nAnn\t1710\t1822\t1")
    assert [game["opponent"] for game in result["games"]] == [1822]


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"games_played": -1}, "games_played"),
        ({"games_played": 2.5}, "games_played"),
        ({"rating": 99}, "rating"),
        ({"rating": "R: 1500->1510"}, "rating"),
        ({"rating": None}, "rating"),
        ({"rating": "1549P9"}, "games_played"),
        ({"floor": 2300}, "floor"),
        ({"games_played": 0, "history": "won"}, "history"),
        ({"most_met": 5}, "most_met"),
        ({"games": "1500:1,-:1"}, "games"),
        ({"rating_type": "bullet"}, "rating_type"),
        ({"rating": None, "games_played": None, "age": 2030}, "age"),
        ({"rating": None, "games_played": None, "age": 9, "rated_on": "2099-01-01"}, "rated_on"),
    ],
)
def test_an_impossible_input_names_its_field(changes, field):
    with pytest.raises(InputError) as caught:
        estimate(**PUBLISHED | changes)
    assert [problem.field for problem in caught.value.problems] == [field]
