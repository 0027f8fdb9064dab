"""A players table means the same to a list and to `rate`."""

import pytest

from ratingpages.lists.shown.export import list_json
from tests.intake.doors import both
from tests.lists.folders import games, warnings

WIN = games("2026-03-07,Cup,1,Ann,Bo,1-0")


@pytest.mark.parametrize(
    ("system", "table", "rating"),
    [
        ("elo", "name,rating\nAnn,1612.5\nBo,1612.5", 1622.5),
        ("elo", "name,start,rating\nAnn,1612.25,1900\nBo,1612.25,", 1622.25),
        ("elo", "name,elo\nAnn,1800\nBo,1800", 1810),
        ("fide", "name,elo,games\nAnn,1800,12\nBo,1800,", 1820),
        ("fide", "name,rating,games\nAnn,1799.5,30\nBo,1800,0", 1810),
        ("fide", "name,elo,age\nAnn,1800,15\nBo,1800,40", 1820),
        ("dwz", "name,dwz,index,age\nAnn,1400,11,15\nBo,1600,20,40", 1440),
        ("dwz", "name,rating,elo,index\nAnn,1800,2100,11\nBo,1800,2100,11", 1814),
    ],
)
def test_the_same_start_by_both_doors(tmp_path, system, table, rating):
    club = both(tmp_path, WIN, "", table, system)
    assert {person.name: person.rating for person in club.people}["Ann"] == rating


def test_an_age_is_that_of_the_first_game_whatever_the_lists_date(tmp_path):
    table, own = "name,dwz,index,age\nAnn,1400,11,15\nBo,1600,20,40", 'categories = ["U16"]'
    for as_of, categories in (("2026-12-15", {"U16": 1}), ("2028-01-15", {})):
        club = both(tmp_path, WIN, own, table, "dwz", as_of=as_of)
        ann = list_json(club, "en", with_hidden=True)["players"][1]
        assert (ann["rating"], ann["categories"]) == (1440, categories)
    assert warnings(tmp_path, WIN, 'system = "dwz"', as_of="2028-01-15") == [
        ("age", "players.csv", 2)
    ]


@pytest.mark.parametrize(
    ("own", "table", "expected"),
    [
        ("", "name,start\nAnn,1799", [("far_start", "players.csv", 2)]),
        ("", "name,start\nAnn,1800", []),
        ("", None, [("far_starts", "club")]),
        ("start_from_files = true", None, []),
        ("start_from_files = false", None, []),
    ],
)
def test_a_start_far_from_the_files_rating_is_a_warning(tmp_path, own, table, expected):
    text = "date,event,white,white_rating,black,result\n2026-03-07,Cup,Ann,2100,Bo,1-0"
    assert warnings(tmp_path, text, own, table) == expected
