from datetime import date

import pytest

from ratingpages.evaluation.export import stored_csv
from ratingpages.formats.reader import read_tournament
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import language
from tests.evaluation.cases import WORKED, evaluated, event, named, rated, worked_example

LIST = "ZPS,Spielername,Geburtsjahr,DWZ,Index,FIDE-Elo\n"


def first(player, *files, **options):
    tournament = event([player, named("B", 1600)], [(0, 1, 1)])
    return rated(tournament, "dwz", *files, **options)["players"][0]


def test_the_worked_example_from_files():
    games, players = worked_example()
    result = rated(read_tournament(games, "games.csv"), "dwz", players)
    published = {p["player"]: p["dwz_new"] for p in WORKED["rated"]}
    published |= {p["player"]: p["first_dwz"] for p in WORKED["unrated"]} | {"L": 2328}
    assert {p["name"][-1]: p["new_rating"] for p in result["players"]} == published
    assert not any(player["assumed"] for player in result["players"])


def test_index_and_age_from_the_file():
    result = first(named("A", 1400, "dwz", index=11, birth_year=2011))
    assert (result["k"], result["new_rating"], result["new_index"]) == (52, 1440, 12)
    assert result["marks"] == []


@pytest.mark.parametrize(
    ("system", "ratings", "index", "marks"),
    [
        ("rating", None, 11, ["taken_as_dwz", "index_assumed", "adult_assumed"]),
        ("rating", "fide", 6, ["fide_stand_in", "adult_assumed"]),
        ("fide_rating", None, 6, ["fide_stand_in", "adult_assumed"]),
        ("fide_rating", "dwz", 11, ["taken_as_dwz", "index_assumed", "adult_assumed"]),
    ],
)
def test_what_the_files_rating_is_taken_for(system, ratings, index, marks):
    result = first(named("A", 1600, system), ratings=ratings)
    assert (result["index"], result["age"], result["marks"]) == (index, None, marks)
    assert result["new_rating"] == {11: 1614, 6: 1619}[index]  # K0 is 28 or 38


@pytest.mark.parametrize(
    ("row", "rating", "index", "marks"),
    [
        ("X1,A,2011,1400,4,1650", 1400, 4, []),
        ("X1,A,2011,,,1650", 1700, 6, ["fide_stand_in"]),
    ],
)
def test_a_dwz_list_says_who_has_a_dwz(row, rating, index, marks):
    result = first(named("A", 1700), LIST + row)
    assert (result["rating"], result["index"], result["age"]) == (rating, index, 15)
    assert result["marks"] == marks


def test_a_lists_elo_stands_in_where_the_file_has_nothing():
    assert first(named("A"), LIST + "X1,A,2011,,,1650")["rating"] == 1650


def test_a_dwz_that_differs_from_the_files_is_marked():
    result = first(named("A", 1500, "dwz"), LIST + "X1,A,2011,1400,4,")
    assert (result["rating"], result["marks"]) == (1400, ["file_differs"])


def test_an_edit_can_make_a_player_unrated():
    assert first(named("A", 1700, "fide_rating"), edits={0: {"dwz": 0}})["rating"] is None


def test_a_fide_rating_becomes_a_dwz_only_through_a_game():
    tournament = event([named("A", 1700, "fide_rating"), named("B")], [(0, 1, 1)])
    assert rated(tournament, "dwz")["players"][0]["new_rating"] is None


def test_an_older_tournament_is_rated_under_the_new_rules_with_a_note():
    players = [named("A", 1300), named("B", 1300)]
    result = rated(event(players, [(0, 1, 0)], date(2026, 6, 7)), "dwz")
    assert result["players"][0]["new_rating"] == 1288
    assert "before the reform" in result["notes"][0]


def three_draws(day):
    return event([named("=Neu, Nina"), named("B", 1500)], [(0, 1, 0.5)] * 3, day)


@pytest.mark.parametrize("lang", language_codes())
def test_stored_games_go_out_and_come_back(lang):
    july = evaluated(three_draws(date(2026, 7, 19)), "dwz")
    assert july.results[0].stored == "2026-07-19/1500:0.5,1500:0.5,1500:0.5"
    kept = stored_csv(july, language(lang)).encode()
    nina, other = rated(three_draws(date(2026, 9, 1)), "dwz", kept)["players"]
    assert (nina["new_rating"], nina["new_index"], nina["stored"]) == (1540, 1, None)
    assert other["games"] == 3


@pytest.mark.parametrize("day", [date(2026, 7, 19), date(2028, 7, 20)], ids=["own", "expired"])
def test_stored_games_that_must_not_count(day):
    kept = stored_csv(evaluated(three_draws(date(2026, 7, 19)), "dwz"), language("en"))
    nina = rated(three_draws(day), "dwz", kept)["players"][0]
    assert nina["stored"] == f"{day}/1500:0.5,1500:0.5,1500:0.5"
    assert nina["marks"] == ["stored_dropped", "waiting"]


def test_earlier_stored_games_are_carried_on():
    nina = rated(three_draws(None), "dwz", 'Name,Restpartien\n"=Neu, Nina",1400:1')["players"][0]
    assert nina["stored"] == "1400:1;1500:0.5,1500:0.5,1500:0.5"
