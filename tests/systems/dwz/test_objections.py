import pytest

from ratingpages.formats.model import Player
from ratingpages.people.matching import match_players
from ratingpages.people.players_file import read_players
from ratingpages.text.language import language

LIST = read_players(
    "ID,ZPS,Spielername,Geburtsjahr,DWZ\n1,Y0777,Guest,1948,2105\n"
    "2,A0001,Twin,1970,1500\n3,A0002,Twin,2010,1600\n",
    "spieler.csv",
)
RATED = Player("Other", dwz=1700)


@pytest.mark.parametrize(
    ("guest", "taken", "doubted"),
    [
        (Player("Guest", team="X0001"), False, True),
        (Player("Guest", team="X0001", dwz=1200), False, True),
        (Player("Guest", team="SC Ort"), True, True),
        (Player("Guest", dwz=1804), True, True),
        (Player("Guest", dwz=1805), True, False),
        (Player("Guest", team="Y0777"), True, False),
        (Player("Guest", team="X0001", birth_year=1948), True, False),
    ],
)
def test_a_name_alone_against_what_the_file_says(guest, taken, doubted):
    matches = match_players([guest, RATED], LIST)
    assert (0 in matches.found, 0 in matches.doubts) == (taken, doubted)


def test_a_file_without_ratings_contradicts_nothing():
    assert match_players([Player("Guest")], LIST).doubts == {}


def test_the_warning_has_the_lists_club_and_year():
    warning = match_players([Player("Guest", team="X0001"), RATED], LIST).doubts[0]
    assert "Guest (row 2, Y0777, born 1948, 2105)" in language("en").say(warning)


@pytest.mark.parametrize(("pick", "taken"), [(2, True), (0, False)])
def test_a_pick_ends_the_doubt(pick, taken):
    matches = match_players([Player("Guest", team="X0001"), RATED], LIST, picks={0: pick})
    assert (0 in matches.found, matches.doubts, [*matches.choices[0]]) == (taken, {}, [2])


@pytest.mark.parametrize(
    ("twins", "picks", "ratings"),
    [
        (1, {}, {}),
        (1, {0: 4}, {0: 1600}),
        (1, {0: 2}, {}),
        (2, {0: 4}, {0: 1600, 1: 1500}),
        (2, {0: 4, 1: 4}, {}),
    ],
)
def test_picking_among_namesakes(twins, picks, ratings):
    matches = match_players([Player("Twin")] * twins, LIST, picks=picks)
    assert {at: match.facts["dwz"] for at, match in matches.found.items()} == ratings
    assert [*matches.choices[0]] == [3, 4]
