"""What the games themselves give away, and several files as one tournament."""

import pytest
from hypothesis import given, settings

from ratingpages import InputError
from ratingpages.formats.account import count_games
from ratingpages.formats.corrections import corrections
from tests.formats import writers
from tests.formats.reading import keys, read, read_files
from tests.formats.test_round_trips import read_games


@pytest.mark.parametrize(
    ("rows", "warnings", "suspects"),
    [
        (["1,A,Sofa,1-0", "1,B,Sofa,0-1"], ["twice"], ["Sofa"]),
        (["1,A,Sofa,½-½", "2,B,Sofa,½-½", "3,C,Sofa,½-½"], ["one_score"], ["Sofa"]),
        (["1,A,Dan,1-0", "2,Dan,B,0-1", "3,C,Dan,1-0"], [], []),
        (["1,A,B,1-0", "1,B,A,1-0"], [], []),
        ([",A,B,1-0", ",A,B,1-0"], ["equal_games"], []),
        (["1,Jörg Müller,B,1-0", "2,Jorg Muller,C,1-0"], ["similar"], []),
        (["1,Jörg Müller,Joerg Mueller,1-0"], [], []),
    ],
)
def test_doubts(rows, warnings, suspects):
    tournament = read("\n".join(["Round,White,Black,Result", *rows]))
    assert [key for _, key in keys(tournament.warnings)] == [f"warning.{w}" for w in warnings]
    assert (tournament.account.suspected_byes, tournament.games_played) == (suspects, len(rows))


@pytest.mark.parametrize(
    "name", ["( half point bye )", "BYE 0 - 0", "EXEMPT", "unbesetzt", "NN", "No Opponent"]
)
def test_names_for_no_opponent(name):
    tournament = read(f"White;Black;Result\nA;B;1-0\nC;{name};½-½")
    assert ([p.name for p in tournament.players], tournament.games_played) == (list("ABC"), 1)


def test_a_correction_that_fits_nothing_is_a_warning():
    given = corrections({"date": "When"}, ["Sofa"], {"X": "Y"})
    found = {
        key for _, key in keys(read("White,Black,Result\nA,B,1-0", corrections=given).warnings)
    }
    assert found == {"warning.no_such_column", "warning.no_such_name"}


@settings(max_examples=25)
@given(writers.swiss_events())
def test_round_files_and_their_crosstable_are_the_crosstable(event):
    header, *rows = writers.game_list(event)
    rounds = [
        (f"{number}.csv", writers.text([header, *(row for row in rows if row[0] == number)]))
        for number in range(1, event.rounds + 1)
    ]
    table = writers.text(writers.swiss_table(event))
    joined = read_files([*rounds, ("all.csv", table)])
    assert read_games(joined) == read_games(read(table)) == read_games(read_files(rounds))
    count = count_games(joined)
    assert count.found == len(rows) + len(event.games) + len(event.byes)
    assert count.rated == sum(not game.forfeit for game in event.games)


def test_two_results_for_one_game_are_an_error():
    header = "Round,White,Black,Result\n"
    with pytest.raises(InputError, match=r"^a, row 2: A – B: .* another result in b, row 2"):
        read_files([("a", header + "1,A,B,0-1"), ("b", header + "1,A,B,1-0\n1,C,D,1-0")])
