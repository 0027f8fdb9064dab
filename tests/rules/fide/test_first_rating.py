from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.rules.clock import TimeControl
from ratingpages.rules.fide.editions import BeforeRulesError, edition_on
from ratingpages.rules.fide.first_rating import UnratedEvent, first_rating
from ratingpages.rules.games import Game, Skip
from tests.rules.figures import games, published


def event(opponent, results, start=None):
    return UnratedEvent([Game(opponent, result) for result in results], start)


def test_the_published_first_rating():
    case = published("fide")["first_rating"]
    played = UnratedEvent(games(case["games"]), date.fromisoformat(case["date"]))
    assert first_rating([played]).new_rating == case["new_rating"]


# With five games Ra is (5 · opponent + 3600) / 7, and 2½ points give dp 0.
@pytest.mark.parametrize(
    ("opponent", "results", "rating"),
    [
        (2000, [1, 1, 1, 0, 0], 1993),  # the rules of 2022 gave 2020
        (2000, [1, 1, 1, 0], None),
        (2359, [0.5] * 5, 2199),
        (2360, [0.5] * 5, 2200),
        (2362, [0.5] * 5, 2200),
        (1240, [0.5] * 5, 1400),
        (1239, [0.5] * 5, None),
        (1800, [1, 1, 1, 1, 0, 0], 1895),  # p = 5 / 8 rounds up to 0.63
        (1802, [0.5] * 6, 1802),  # Ra = 1801.5
        (2000, [0] * 5, None),
    ],
)
@pytest.mark.parametrize("time_control", TimeControl)
def test_one_event(opponent, results, rating, time_control):
    assert (
        first_rating([event(opponent, results)], edition_on(None, time_control)).new_rating
        == rating
    )


def test_only_games_played_against_rated_opponents_count():
    played = [Game(2000, 1)] * 3 + [Game(None, 1), Game(2000, 1, forfeit=True), Game(2000, None)]
    assert first_rating([UnratedEvent(played)]).missing_games == 2


def test_a_scoreless_event_is_dropped_only_if_it_came_first():
    def pooled(month):
        scoreless = event(2000, [0, 0], date(2025, month, 1))
        result = first_rating([event(2000, [1, 1, 1, 0, 0], date(2025, 6, 1)), scoreless])
        return result.dropped, result.new_rating

    assert pooled(5) == ([None, Skip.SCORELESS_EVENT], 1993)
    assert pooled(7) == ([None, None], 1913)  # 17600 / 9 − 43


@pytest.mark.parametrize(
    ("last", "dropped", "missing"),
    [(date(2026, 5, 31), None, 0), (date(2026, 6, 1), Skip.EXPIRED, 3)],
)
def test_the_pool_spans_26_rating_months(last, dropped, missing):
    result = first_rating([event(2000, [1, 1, 1], date(2024, 4, 1)), event(2000, [0, 0], last)])
    assert (result.dropped[0], result.missing_games) == (dropped, missing)


def test_the_rule_is_covered_from_march_2024():
    assert first_rating([event(2000, [1, 1, 1, 0, 0], date(2024, 3, 1))]).new_rating == 1993
    with pytest.raises(BeforeRulesError) as refusal:
        first_rating([event(2000, [1, 1, 1, 0, 0], date(2024, 2, 29))])
    assert refusal.value.earliest == date(2024, 3, 1)


ratings = st.integers(1400, 2800)
played = st.lists(st.builds(Game, ratings, st.sampled_from([0, 0.5, 1])), min_size=4, max_size=12)


@given(played, ratings)
def test_within_one_event_a_better_result_never_lowers_the_rating(games, opponent):
    variants = (UnratedEvent([*games, Game(opponent, result)]) for result in (0, 0.5, 1))
    results = [first_rating([variant]).new_rating or 0 for variant in variants]
    assert results == sorted(results)


@given(played, st.data())
def test_the_order_of_games_does_not_matter(games, data):
    mixed = UnratedEvent(data.draw(st.permutations(games)))
    assert first_rating([mixed]).new_rating == first_rating([UnratedEvent(games)]).new_rating
