"""Categories and clubs. The list's year is 2026."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.lists.folder.categories import read_categories
from ratingpages.lists.shown.export import list_json
from ratingpages.lists.shown.groups import groups
from ratingpages.text.messages import InputError
from tests.lists.folders import errors, games, rated, warnings

PLAYERS = """name,start,birth_year,sex,club,region,hidden
Secret,2100,2015,f,Knights,,yes
Fifty,2000,1976,m,Rooks,,
Forty-nine,1900,1977,f,Knights,,
Away,1850,2016,f,Knights,South,
Twelve,1800,2014,f,KNIGHTS,,
Twin,1800,2014,m,Knights,,
Thirteen,1599.5,2013,f,,,
Ageless,1599.4,,,Rooks,,
"""
SETTINGS = """
min_games = 0
region = "North"
categories = ["U12", "S50", "women", "U12 girls", "U1600"]
"""


def named(members):
    return {person.name: rank for person, rank in members.items()}


def test_each_category_and_club_has_its_own_ranks_in_each_table(tmp_path):
    found = groups(rated(tmp_path, {}, SETTINGS, PLAYERS))
    assert {category.name: named(own) for category, own in found.categories.items()} == {
        "U12": {"Away": 1, "Twelve": 1, "Twin": 1},
        "S50": {"Fifty": 1},
        "women": {"Forty-nine": 1, "Away": 1, "Twelve": 2, "Thirteen": 3},
        "U12-women": {"Away": 1, "Twelve": 1},
        "U1600": {"Ageless": 1},
    }
    assert {club: named(own) for club, own in found.clubs.items()} == {
        "Knights": {"Forty-nine": 1, "Away": 1, "Twelve": 2, "Twin": 2},
        "Rooks": {"Fifty": 1, "Ageless": 2},
    }


def test_json_has_the_ranks_and_none_for_a_player_who_is_not_listed(tmp_path):
    rows = games("2026-01-10,Open,1,Twelve,Fifty,1/2-1/2")
    found = rated(tmp_path, rows, 'min_games = 1\ncategories = ["U12"]', PLAYERS)
    players = list_json(found, "en", with_hidden=True)["players"]
    ranks = {player["name"]: (player["categories"], player["club_rank"]) for player in players}
    assert [ranks[name] for name in ("Twelve", "Twin", "Secret")] == [
        ({"U12": 1}, 1),
        ({"U12": None}, None),
        ({}, None),
    ]


@pytest.mark.parametrize("written", ["U12 girls", "u12w", "WU12", "U-12 Women", "Ｕ１２ f"])
def test_spellings_of_one_category(written):
    assert [category.name for category in read_categories([written, "U12-women"])] == ["U12-women"]


@pytest.mark.parametrize(
    "value", ['["juniors"]', '["U0"]', '["S1600"]', '"U12, U14"', "[12]", '[""]']
)
def test_a_wrong_category_is_an_error_that_names_the_setting(tmp_path, value):
    ((_, *place),) = errors(tmp_path, {}, f"categories = {value}")
    assert place == ["list.toml", "categories"]


@given(st.from_regex(r"[USusw -]{0,3}[0-9]{0,5}( ?(w|men|girls|x))?", fullmatch=True))
def test_a_categorys_name_reads_back_as_that_category(written):
    try:
        categories = read_categories(written)
    except InputError:
        return
    assert read_categories(categories[0].name) == categories


def test_a_category_that_must_stay_empty_gets_a_warning(tmp_path):
    rows, players = games("2026-01-10,Open,1,Ann,Bob,1-0"), "name,sex\nAnn,f\n"
    found = warnings(tmp_path, rows, 'categories = ["U12", "women"]', players)
    assert found == [("empty", "list.toml", "categories")]
