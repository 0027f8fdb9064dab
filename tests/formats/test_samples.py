"""Files from real events, with the counts that came with them."""

from datetime import date

import pytest

from ratingpages.systems.dwz.member_list import read_members
from tests.formats.reading import keys, read


@pytest.mark.parametrize(
    ("file", "kind", "players", "games", "warnings"),
    [
        ("swiss_in_progress.trf", "trf", 52, 89, []),
        ("swiss_latin1.trf", "trf", 21, 44, [(29, "warning.points")]),
        ("team_league.trf", "trf", 160, 522, []),
        ("round_robin_broadcast.pgn", "pgn", 10, 45, []),
        ("crosstable_by_rank.csv", "swiss", 40, 72, []),
        ("crosstable_by_start_number.csv", "swiss", 38, 83, []),
        ("crosstable_round_robin.csv", "round_robin", 9, 35, []),
        ("xiangqi_round_pairings.csv", "pairings", 30, 16, []),
        ("programs/swiss_perfect.txt", "swiss", 18, 56, []),
        ("programs/us_chess.txt", "swiss", 64, 204, []),
    ],
)
def test_counts(samples, file, kind, players, games, warnings):
    tournament = read((samples / file).read_bytes())
    assert (tournament.format, len(tournament.players)) == (kind, players)
    assert tournament.games_played == games
    assert keys(tournament.warnings + tournament.date_problems) == warnings


@pytest.mark.parametrize(
    ("file", "players", "games", "misspelt"),
    [
        ("xiangqi_five_events.csv", 164, 863, {"李智平", "李智屏"}),
        ("xiangqi_masters.csv", 2065, 15119, {"杨官林", "杨官璘"}),
    ],
)
def test_archives_with_misspelt_names(samples, file, players, games, misspelt):
    tournament = read((samples / file).read_bytes())
    assert (len(tournament.players), tournament.games_played) == (players, games)
    assert misspelt in map(set, tournament.account.similar_names)


def test_a_season_with_two_digit_years(samples):
    league = read((samples / "team_league.trf").read_bytes())
    assert (league.first_day, league.last_day) == (date(2010, 9, 13), date(2011, 3, 13))


@pytest.mark.parametrize(
    ("file", "people"),
    [("dwz_spieler.csv", 3), ("dwz_spieler_old.csv", 3), ("dwz_club_page_pasted.txt", 8)],
)
def test_dwz_lists(samples, file, people):
    members = read_members((samples / file).read_bytes(), file)
    assert len(members) == people
    assert members[0][:3] == ("Muster, Max", 2121, 17)
