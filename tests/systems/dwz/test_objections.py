import pytest

from ratingpages.formats.reader import read_tournament
from ratingpages.text.language import language
from tests.evaluation.cases import matched, named, rated

LIST = (
    "ID,ZPS,Spielername,Geburtsjahr,DWZ\n1,Y0777,Guest,1948,2105\n"
    "2,A0001,Twin,1970,1500\n3,A0002,Twin,2010,1600\n"
)
RATED = named("Other", dwz=1700)


@pytest.mark.parametrize(
    ("guest", "taken", "doubted"),
    [
        (named("Guest", team="X0001"), False, True),
        (named("Guest", team="X0001", dwz=1200), False, True),
        (named("Guest", team="SC Ort"), True, True),
        (named("Guest", dwz=1804), True, True),
        (named("Guest", dwz=1805), True, False),
        (named("Guest", team="Y0777"), True, False),
        (named("Guest", team="X0001", birth_year=1948), True, False),
    ],
)
def test_a_name_alone_against_what_the_file_says(guest, taken, doubted):
    matches = matched([guest, RATED], LIST)
    assert (0 in matches.found, 0 in matches.doubts) == (taken, doubted)


def test_a_file_without_ratings_contradicts_nothing():
    assert matched([named("Guest")], LIST).doubts == {}


def test_the_warning_has_the_lists_club_and_year():
    warning = matched([named("Guest", team="X0001"), RATED], LIST).doubts[0]
    assert "Guest (row 2, Y0777, born 1948, 2105)" in language("en").say(warning)


@pytest.mark.parametrize(("pick", "taken"), [(2, True), (0, False)])
def test_a_pick_ends_the_doubt(pick, taken):
    matches = matched([named("Guest", team="X0001"), RATED], LIST, picks={0: pick})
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
    matches = matched([named("Twin") for _ in range(twins)], LIST, picks=picks)
    assert {at: match.facts["dwz"] for at, match in matches.found.items()} == ratings
    assert [*matches.choices[0]] == [3, 4]


@pytest.mark.parametrize("column", ["NWZ", "TWZ", "Rtg"])
@pytest.mark.parametrize(("cell", "doubted"), [("", True), ("1700", True), ("2000", False)])
def test_any_column_of_ratings_speaks(column, cell, doubted):
    text = f"Nr.;Name;{column};1.Rd\n1;Guest;{cell};2w1\n2;Other;1700;1s0"
    guest, _ = rated(read_tournament(text, "f"), "dwz", LIST)["players"]
    assert ("name_only" in guest["marks"]) == doubted
