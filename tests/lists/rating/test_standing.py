import pytest

from tests.lists.folders import errors, games, many, people


def status(site, rows, *arguments, **options):
    return people(site, games(*rows), *arguments, **options)["Ann"].status


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (many(17), "few_games"),
        (many(18), "main"),
        ([*many(17), "2026-01-10,Open,18,Ann,bye,1-0"], "few_games"),
        ([*many(17), "2026-01-10,Open,18,Ann,Bob,+:-"], "few_games"),
    ],
)
def test_18_games(tmp_path, rows, expected):
    assert status(tmp_path, rows) == expected


@pytest.mark.parametrize(
    ("played", "as_of", "settings", "expected"),
    [
        ("2023-03-14", "2026-03-14", "", "main"),
        ("2023-03-14", "2026-03-15", "", "inactive"),
        ("2020-02-29", "2023-02-28", "", "main"),
        ("2020-02-29", "2023-03-01", "", "inactive"),
        ("2023-03-14", "2024-03-15", "inactive_years = 1", "inactive"),
        ("1960-03-14", "2026-03-15", "inactive_years = 0", "main"),
    ],
)
def test_three_years_to_the_day(tmp_path, played, as_of, settings, expected):
    assert status(tmp_path, many(18, day=played), settings, as_of=as_of) == expected


def test_a_bye_is_no_activity(tmp_path):
    rows = [*many(18, day="2020-01-01"), "2026-01-10,Cup,1,Ann,bye,1-0"]
    assert status(tmp_path, rows) == "inactive"


@pytest.mark.parametrize(("as_of", "expected"), [("2027-02-01", "main"), ("2027-02-02", "died")])
def test_a_year_after_a_death(tmp_path, as_of, expected):
    assert (
        status(tmp_path, many(18), players="name,died\nAnn,2026-02-01\n", as_of=as_of) == expected
    )


@pytest.mark.parametrize(
    ("row", "as_of", "expected"),
    [
        ("Ann,,", "2026-06-01", "main"),
        ("Ann,śląsk,", "2026-06-01", "main"),
        ("Ann,Pomorze,", "2026-06-01", "outside"),
        ("Ann,Pomorze,2026-06-01 Śląsk", "2026-05-31", "outside"),
        ("Ann,Pomorze,2026-06-01 Śląsk", "2026-06-01", "main"),
        ("Ann,Pomorze,1.6.2026: Lower Saxony | 2025-06-01 Śląsk", "2026-05-31", "main"),
        ("Ann,Śląsk,2026年6月1日江苏", "2026-06-01", "outside"),
    ],
)
def test_home_region(tmp_path, row, as_of, expected):
    players = f"name,region,region_changes\n{row}\n"
    assert status(tmp_path, many(18), 'region = "Śląsk"', players, as_of=as_of) == expected


def test_without_a_region_everyone_is_in_the_main_table(tmp_path):
    assert status(tmp_path, many(18), players="name,region\nAnn,Pomorze\n") == "main"


def test_the_region_changes_at_most_once_a_year(tmp_path):
    players = "name,region_changes\nAnn,2025-06-01 North | 2026-05-31 South\n"
    assert errors(tmp_path, games(*many(1)), players=players) == [
        ("region_twice", "players.csv", 2)
    ]


def test_each_table_has_its_own_ranks_and_equals_share_one(tmp_path):
    rows = games(*(f"2026-01-10,Open,1,{pair},1-0" for pair in ("Ann,Bob", "Cy,Di", "Ed,Flo")))
    players = "name,region,hidden\nEd,South,\nFlo,,yes\n"
    found = people(tmp_path, rows, 'min_games = 1\nregion = "North"', players)
    ranks = {name: person.rank for name, person in found.items()}
    assert ranks == {"Ann": 1, "Cy": 1, "Bob": 3, "Di": 3, "Ed": 1, "Flo": None}
