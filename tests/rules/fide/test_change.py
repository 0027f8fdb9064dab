from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.rules.fide.change import Cap, Event, rate_event, rate_game, rate_month
from ratingpages.rules.fide.editions import (
    BeforeRulesError,
    TimeControl,
    edition_on,
    rating_in_use,
)
from ratingpages.rules.games import Game, Skip
from tests.rules.figures import events, published

STANDARD, RAPID, BLITZ = TimeControl
PERIODS = published("fide")["periods"]


def day(text):
    return text and date.fromisoformat(text)


def month(rating, k, *games, start=None, time_control=STANDARD):
    event = Event(rating, [Game(*game) for game in games], day(start))
    return rate_month(rating, k, [event], time_control)


def test_all_published_games_are_here():
    assert sum(len(event["games"]) for period in PERIODS for event in period["events"]) == 191


@pytest.mark.parametrize("period", PERIODS, ids=lambda p: f"{p['list']}:{p['change']}")
def test_a_published_month(period):
    rating = period.get("rating", period["events"][-1]["rating"])
    rated = rate_month(rating, period["k"], events(period), TimeControl(period["time_control"]))
    deltas = [Fraction(game["delta"]) for event in period["events"] for game in event["games"]]
    assert [Fraction(game.delta, 100) for event in rated.events for game in event.games] == deltas
    assert (rated.k, rated.change) == (period["k_applied"], Fraction(period["change"]))


@pytest.mark.parametrize("period", [p for p in PERIODS if "new_rating" in p])
def test_the_next_list_is_reproduced_unless_it_is_marked(period):
    def start_from(rating):
        return rate_month(rating, period["k"], events(period)).new_rating

    differs = period.get("new_rating_differs")
    assert (start_from(period["rating"]) == period["new_rating"]) is (differs is None)
    if differs:
        explained = start_from(period["events"][-1]["rating"]) == period["new_rating"]
        assert explained is (differs == "event_rating")


@pytest.mark.parametrize(
    ("own", "opponent", "time_control", "start", "pd", "cap"),
    [
        (1800, 1900, STANDARD, None, 36, None),
        (2000, 1500, STANDARD, None, 92, Cap.APPLIED),
        (2000, 1600, STANDARD, None, 92, None),
        (2000, 1599, STANDARD, None, 92, Cap.APPLIED),
        (1600, 2000, STANDARD, None, 8, None),
        (1599, 2000, STANDARD, None, 8, Cap.APPLIED),
        (2649, 2100, STANDARD, None, 92, Cap.APPLIED),
        (2650, 2100, STANDARD, None, 97, Cap.EXEMPT),
        (2100, 2650, STANDARD, None, 8, Cap.APPLIED),  # the exception is not for both players
        (2650, 3100, STANDARD, None, 6, Cap.EXEMPT),
        (2800, 2065, STANDARD, None, 99, Cap.EXEMPT),
        (2800, 2064, STANDARD, None, 100, Cap.EXEMPT),  # PD does not stop at 0.99
        (2800, 2000, STANDARD, None, 100, Cap.EXEMPT),
        (2650, 2100, STANDARD, "2025-09-30", 92, Cap.APPLIED),
        (2650, 2100, STANDARD, "2025-10-01", 97, Cap.EXEMPT),
        (2700, 2200, BLITZ, None, 92, Cap.APPLIED),  # nor is the exception for blitz
        (2700, 2200, RAPID, None, 92, Cap.APPLIED),
    ],
)
def test_expected_score(own, opponent, time_control, start, pd, cap):
    rated = rate_game(own, Game(opponent, 1), edition_on(day(start), time_control))
    assert (rated.pd, rated.cap, rated.skip) == (pd, cap, None)


@pytest.mark.parametrize(
    ("own", "opponent", "time_control", "start", "skip"),
    [
        (2700, 2101, BLITZ, None, None),
        (2700, 2100, BLITZ, None, Skip.GAP),
        (2100, 2700, BLITZ, None, Skip.GAP),
        (2700, 2100, RAPID, None, Skip.GAP),
        (2700, 2100, STANDARD, None, None),
        (2600, 1900, BLITZ, None, None),
        (2601, 1900, BLITZ, None, Skip.GAP),
        (2700, 2100, BLITZ, "2024-11-30", None),
        (2700, 2100, BLITZ, "2024-12-01", Skip.GAP),
    ],
)
def test_the_600_point_exclusion(own, opponent, time_control, start, skip):
    rated = month(own, 10, (opponent, 0), start=start, time_control=time_control)
    assert (rated.events[0].games[0].skip, rated.games) == (skip, 0 if skip else 1)


@pytest.mark.parametrize(
    ("own", "opponents", "start", "pds"),
    [
        (2500, [2000, 1900], "2022-01-01", [96, 92]),
        (2500, [1900, 2000], "2024-02-29", [92, 96]),
        (2500, [1900, 2000], "2024-03-01", [92, 92]),
        (2500, [1900, 1900], "2023-06-01", [92, 98]),
        (1500, [2000, 2100], "2023-06-01", [8, 8]),  # the limit is on the higher-rated side only
        (2000, [2700, 1500], "2023-06-01", [8, 92]),
    ],
)
@pytest.mark.parametrize("time_control", TimeControl)
def test_the_cap_held_once_an_event_from_2022_to_2024(own, opponents, start, pds, time_control):
    event = Event(own, [Game(opponent, 1) for opponent in opponents], day(start))
    assert [game.pd for game in rate_event(event, time_control).games] == pds


@pytest.mark.parametrize(
    ("time_control", "pds"),
    [("standard", [92, 92, 92]), ("rapid", [96, 99, 99]), ("blitz", [96, 99, 99])],
)
def test_until_2021_the_cap_was_735_in_rapid_and_blitz(time_control, pds):
    event = Event(2500, [Game(2500 - gap, 1) for gap in (500, 735, 736)], day("2021-12-31"))
    assert [game.pd for game in rate_event(event, TimeControl(time_control)).games] == pds


def test_a_forfeit_does_not_use_up_the_one_capped_game():
    assert month(2500, 10, (1500, 1, True), (2000, 1), start="2023-06-01").expected == 92


def test_each_event_has_its_own_capped_game():
    event = Event(2500, [Game(1900, 1)], date(2023, 6, 1))
    assert rate_month(2500, 10, [event, event]).expected == 184


@pytest.mark.parametrize(
    ("own", "k", "game", "time_control", "change", "new_rating"),
    [
        (2392, 20, (2000, 1), STANDARD, "1.6", 2394),  # the curve would give 1.9
        (2400, 10, (2435, 0.5), STANDARD, "0.5", 2401),
        (2435, 10, (2400, 0.5), STANDARD, "-0.5", 2434),
        (2400, 10, (2210, 0.5), STANDARD, "-2.5", 2397),
        (2700, 10, (2200, 1), BLITZ, "0.8", 2701),
        (2700, 10, (2100, 1), BLITZ, "0", 2700),
        (1800, 20, (1900, 1, True), STANDARD, "0", 1800),  # a forfeit is not rated
        (1800, 20, (1900, 0, True), STANDARD, "0", 1800),
        (1800, 20, (None, 1), STANDARD, "0", 1800),
        (1800, 20, (1900, None), STANDARD, "0", 1800),
    ],
)
def test_one_game(own, k, game, time_control, change, new_rating):
    rated = month(own, k, game, time_control=time_control)
    assert (rated.change, rated.new_rating) == (Fraction(change), new_rating)


@pytest.mark.parametrize(
    ("own", "start", "new_rating"),
    [
        (1410, None, 1400),
        (1409, None, None),
        (1409, "2024-02-29", 1399),
        (1409, "2024-03-01", None),
        (1010, "2019-01-01", 1000),
        (1009, "2019-01-01", None),
    ],
)
def test_below_the_floor_a_player_is_unrated(own, start, new_rating):
    assert month(own, 20, (own, 0), start=start).new_rating == new_rating


@pytest.mark.parametrize(
    ("k", "games", "applied"),
    [(40, 17, 40), (40, 18, 38), (20, 35, 20), (20, 36, 19), (10, 70, 10), (10, 71, 9)],
)
def test_k_times_the_games_of_the_whole_month_stays_within_700(k, games, applied):
    first = Event(2000, [Game(2000, 1)] * 9 + [Game(2000, 1, forfeit=True), Game(None, 1)])
    second = Event(2010, [Game(2000, 1)] * (games - 9))
    assert rate_month(2000, k, [first, second]).k == applied


def test_a_month_is_rounded_once_and_added_to_the_latest_rating():
    half_a_point = Event(2400, [Game(2435, 0.5)])
    assert rate_month(2410, 10, [half_a_point, half_a_point]).new_rating == 2411


def test_a_date_before_2019_is_refused():
    with pytest.raises(BeforeRulesError) as refusal:
        edition_on(date(2018, 12, 31))
    assert refusal.value.earliest == date(2019, 1, 1)


@pytest.mark.parametrize(
    ("rating", "standard", "time_control", "used"),
    [
        (None, 1900, RAPID, 1900),
        (None, 1900, BLITZ, 1900),
        (1700, 1900, BLITZ, 1700),
        (None, None, BLITZ, None),
        (None, 1900, STANDARD, None),
    ],
)
def test_the_standard_rating_stands_in(rating, standard, time_control, used):
    assert rating_in_use(rating, standard, time_control) == used


ratings = st.integers(1, 3500)
any_game = st.builds(
    Game,
    st.one_of(ratings, ratings, st.none()),
    st.sampled_from([0, 0.5, 1, None]),
    st.sampled_from([False, False, False, True]),
)
any_event = st.builds(
    Event,
    ratings,
    st.lists(any_game, max_size=12),
    st.dates(date(2019, 1, 1), date(2027, 1, 1)),
    k=st.none(),
)
setting = st.tuples(ratings, st.integers(1, 40), st.sampled_from(TimeControl))


@given(setting, any_event, ratings)
def test_a_better_result_never_lowers_the_new_rating(setting, event, opponent):
    rating, k, time_control = setting
    variants = (event._replace(games=[*event.games, Game(opponent, r)]) for r in (0, 0.5, 1))
    results = [rate_month(rating, k, [e], time_control).new_rating or 0 for e in variants]
    assert results == sorted(results)


@given(setting, st.lists(any_event, max_size=4), st.data())
def test_the_order_of_games_and_events_does_not_matter(setting, events, data):
    rating, k, time_control = setting
    mixed = [e._replace(games=data.draw(st.permutations(e.games))) for e in reversed(events)]
    one, other = (rate_month(rating, k, order, time_control) for order in (events, mixed))
    assert (one.change, one.new_rating) == (other.change, other.new_rating)


@given(setting, st.lists(any_event, max_size=4))
def test_the_shares_add_up_to_the_change(setting, events):
    rating, k, time_control = setting
    rated = rate_month(rating, k, events, time_control)
    assert sum(rated.points(g.delta) for e in rated.events for g in e.games) == rated.change
