from datetime import date

import pytest

from ratingpages.formats.model import Game
from ratingpages.rules.clock import TimeControl
from ratingpages.rules.games import Kind
from tests.evaluation.cases import event, named, rated


def first(tournament, *files, **options):
    return rated(tournament, "fide", *files, **options)["players"][0]


def duel(player, opponent=1900, **details):
    return event([player, named("B", opponent)], [(0, 1, 1)], **details)


def test_only_games_played_against_rated_opponents_count():
    players = [named("A", 1800), named("B", 1900), named("C")]
    games = [(0, 1, 1), (0, 2, 1), Game(0, 1, 1, 0, Kind.FORFEIT), Game(0, None, 1, None, Kind.BYE)]
    games += [Game(0, 1, None, None, Kind.OPEN), Game(0, 1, 1, 0, Kind.NOT_RATED)]
    games.append(Game(0, 1, 1, 0, control="rapid"))
    result = rated(event(players, games), "fide")
    a, b, c = result["players"]
    assert result["games"] == 3
    assert (a["games"], a["score"], a["change"], a["new_rating"]) == (1, 1, 12.8, 1813)
    assert (a["performance"], b["change"]) == (2700, -12.8)
    assert (c["rating"], c["games"], c["change"], c["new_rating"]) == (None, 0, None, None)


@pytest.mark.parametrize(
    ("player", "k", "marks"),
    [
        (named("A", 2399), 20, ["k_estimated"]),
        (named("A", 2400), 10, ["k_estimated"]),
        (named("A", 1800, birth_year=2008), 40, ["k_estimated"]),
        (named("A", 1800, birth_year=2007), 20, ["k_estimated"]),
        (named("A", 2300, birth_year=2010), 20, ["k_estimated"]),
        (named("A", 2350, title="IM"), 20, ["k_estimated", "k_title"]),
        (named("A", 1800, k=40), 40, []),
    ],
)
def test_k_is_estimated_and_marked(player, k, marks):
    result = first(duel(player))
    assert (result["k"], result["marks"], result["assumed"]) == (k, marks, bool(marks))


def test_an_edit_beats_a_players_file_which_beats_the_flag_which_beats_the_file():
    tournament = duel(named("A", 1800, k=11))
    assert first(tournament, k=12)["k"] == 12
    assert first(tournament, "Name,K\nA,13", k=12)["k"] == 13
    assert first(tournament, "Name,K\nA,13", "Name,K\nA,14")["k"] == 14
    assert first(tournament, "Name,K\nA,13", k=12, edits={0: {"k": 15}})["k"] == 15


def test_k_times_games_is_held_to_700():
    result = first(event([named("A", 1800), named("B", 1800)], [(0, 1, 1)] * 18), k=40)
    assert (result["k"], result["change"], result["marks"]) == (38, 342, ["k_limited"])


@pytest.mark.parametrize(
    ("day", "change", "said"),
    [
        (date(2025, 9, 30), 0.8, "1 March 2024"),
        (date(2025, 10, 1), 0.3, "1 October 2025"),
        (date(2018, 12, 31), 0.3, "not covered, so today's apply"),
        (None, 0.3, "not known, so today's rules apply"),
    ],
)
def test_the_rules_are_those_of_the_first_day(day, change, said):
    for result in (
        rated(duel(named("A", 2650), 2100, day=day), "fide"),
        rated(duel(named("A", 2650), 2100, day=day and date(2020, 1, 1)), "fide", date=day),
    ):
        assert result["players"][0]["change"] == change
        assert said in " ".join([result["rules"], *result["notes"]])


def test_the_time_control_comes_from_the_file_or_is_set():
    blitz = duel(named("A", 2700), 2100, time_control="blitz")
    assert first(blitz)["games"] == 0
    assert first(blitz, time_control=TimeControl.STANDARD)["games"] == 1


@pytest.mark.parametrize(
    ("results", "opponent", "day", "rating", "mark"),
    [
        ([1, 1, 1, 0, 0], 2000, date(2024, 3, 1), 1993, "first_rating"),
        ([1, 1, 1, 0, 0], 2000, date(2024, 2, 29), None, "first_not_covered"),
        ([1, 1, 1, 0], 2000, None, None, "first_missing"),
        ([0, 0, 0, 0, 0], 2000, None, None, "first_missing"),
        ([0.5, 0, 0, 0, 0], 1400, None, None, "below_floor"),
    ],
)
def test_first_ratings(results, opponent, day, rating, mark):
    games = [(0, 1, result) for result in results]
    result = first(event([named("A"), named("B", opponent)], games, day))
    assert (result["new_rating"], result["change"], result["marks"]) == (rating, None, [mark])


def test_below_the_floor_there_is_a_change_but_no_rating():
    result = rated(duel(named("A", 1405), 1405), "fide", k=20)["players"][1]
    assert (result["change"], result["new_rating"], result["marks"]) == (-10, None, ["below_floor"])


def test_other_ratings_stand_in_only_with_a_warning():
    players = [named(name, 1500, "dwz") for name in "AB"]
    tournament = event(players, [(0, 1, 1)])
    result = rated(tournament, "fide")
    assert result["players"][0]["rating"] == 1500
    assert "as if they were FIDE ratings" in result["notes"][0]
    listed = "ZPS,Spielername,DWZ,FIDE-Elo\nX1,A,1500,1700\nX1,B,1500,"
    assert [p["rating"] for p in rated(tournament, "fide", listed)["players"]] == [1700, None]
    assert first(duel(named("A")), listed)["rating"] is None


def test_a_file_of_many_months_says_that_it_is_rated_as_one():
    games = [Game(2 * n, 1, 1, 0, event=f"Cup {n}") for n in (0, 1)]
    tournament = event([named("A", 1800), named("B", 1800), named("A", 1801)], games)
    tournament.last_day = date(2026, 12, 1)
    result = rated(tournament, "fide", k=20)
    assert result["players"][0]["marks"] == ["rating_varies"]
    assert "month by month" in result["notes"][0]
    assert "2 events" in result["notes"][1]
