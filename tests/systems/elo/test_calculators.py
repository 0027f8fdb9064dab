import pytest

from ratingpages import InputError, calculate


def xiangqi(**fields):
    return calculate("xiangqi", **{"rating": 1580, "opponent": 1500} | fields)


@pytest.mark.parametrize(
    ("result", "ratings"), [(1, (1588, 1492)), ("½", (1578, 1502)), ("负", (1568, 1512))]
)
def test_both_new_ratings(result, ratings):
    """The customary table gives 0.613 for a gap of 80."""
    answer = xiangqi(result=result, k=20)
    assert (answer["new_rating"], answer["opponent_new_rating"]) == ratings
    assert (round(answer["expected"], 3), answer["odds"]) == (0.613, [4, 6])


def test_each_side_has_its_own_k():
    answer = xiangqi(opponent=1580, result=1, k=10, opponent_k=40)
    assert (answer["new_rating"], answer["opponent_new_rating"]) == (1585, 1560)


def test_the_default_k_is_stated():
    assert xiangqi(result=1)["notes"] == ["No K is given, so 20 is used."]


def test_with_no_result_there_is_only_the_expectation():
    answer = xiangqi(opponent=1580)
    assert (answer["expected"], answer["new_rating"], answer["reason"]) == (0.5, None, "no_result")
    assert [row["new_rating"] for row in answer["outlook"]] == [1570, 1580, 1590]


def test_two_points_for_a_win_is_not_taken_for_a_result():
    with pytest.raises(InputError, match="1 for a win"):
        xiangqi(result=2)


def test_an_event_counts_from_the_rating_before_it():
    answer = xiangqi(opponent=None, games="1580:1,1580:1,1580:0.5,-:1", k=20)
    assert (answer["change"], answer["new_rating"], answer["opponent_new_rating"]) == (
        20,
        1600,
        None,
    )
