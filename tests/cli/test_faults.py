"""Files in the layouts that once went wrong, kept beside the checkout, with their right values."""

import json
import shutil

import pytest

from ratingpages import InputError, rate
from ratingpages.cli import main
from ratingpages.lists.reading import read_lists


@pytest.fixture
def faults(samples, monkeypatch):
    monkeypatch.chdir(samples.parent / "faults" / "files")
    return samples.parent / "faults"


@pytest.mark.usefixtures("faults")
@pytest.mark.parametrize(
    ("file", "system", "rated", "name", "change", "said"),
    [
        ("rapid-two-wordings.pgn", "fide", 2, "Alder, Ann", 5.6, ""),
        ("rapid-and-blitz.pgn", "fide", 1, "Alder, Ann", 12.8, "blitz game"),
        ("half-point-bye.txt", "elo", 1, "Alder,Ann", 10, ""),
        ("comma-in-name.pgn", "fide", 2, "Alder, Ann", 25.6, ""),
        ("forfeit-no-moves.pgn", "fide", 0, "Alder, Ann", 0, ""),
        ("same-game-twice.pgn", "fide", 1, "Alder, Ann", 12.8, "counts once"),
        ("plus-minus.csv", "elo", 4, None, None, ""),
        ("two-groups-and-pairings.xlsx", "elo", 54, None, None, "another group"),
        ("xiangqi-with-ratings.xlsx", "fide", 26, None, None, "Plain Elo suits it"),
        ("one-game-gbk.pgn", "elo", 1, None, None, "is not Unicode"),
        ("one-hour.trf", "fide", 1, "A, a", 8.6, "asks for 90 minutes"),
        ("blank-result.trf", "fide", 0, "A, a", 0, ""),
        ("flag-column-paste.txt", "fide", 4, None, None, ""),
        ("xiangqi-two-row-header.txt", "elo", 2, "王甲", 10, ""),
        ("pairings-no-header.txt", "elo", 2, None, None, ""),
    ],
)
def test_games_and_changes(file, system, rated, name, change, said):
    result = rate(file, system)
    assert result["reading"]["games"]["rated"] == rated
    assert {p["name"]: p["change"] for p in result["players"]}.get(name) == change
    assert said in " ".join(result["warnings"] + result["notes"])
    assert said or not result["warnings"]


@pytest.mark.usefixtures("faults")
@pytest.mark.parametrize(
    ("file", "players", "name", "before", "after"),
    [
        ("nwz-column.txt", [], "Erle,Anna", 1880, 1890),
        ("national-ratings.trf", [], "B, b", 1650, 1638),  # 28 · 0.430
        ("club.csv", ["namesake-spieler.csv"], "Gast,Gustav", None, 1474),
    ],
)
def test_dwz(file, players, name, before, after):
    (player,) = (p for p in rate(file, "dwz", players=players)["players"] if p["name"] == name)
    assert (player["rating"], player["new_rating"]) == (before, after)


@pytest.mark.usefixtures("faults")
@pytest.mark.parametrize("file", ["styles.xlsx", "onerow.xlsx"])
def test_a_small_workbook_that_would_fill_the_memory(file):
    with pytest.raises(InputError, match="which is the limit"):
        rate(file, "elo")


@pytest.mark.parametrize(
    ("folder", "name", "field", "value"),
    [
        ("rounds-and-grid", "Adler, Ben", "games", 7),
        ("merged-dates", "A", "rating", pytest.approx(1519, abs=0.5)),
        ("merged-evenings", "C", "last_played", "2026-05-08"),
        ("big5", "陳甲龍", "games", 1),
        ("cp1252", "Gößmann, Max", "games", 5),
        ("stale-team", "A", "team", "New"),
        ("hidden-second-sheet", "Kim Unseen", "reason", "hidden"),
        ("hidden-above-header", "Kim Unseen", "reason", "hidden"),
        ("hidden-with-suffix", "Kim Unseen (U12)", "reason", "hidden"),
    ],
)
def test_lists(faults, tmp_path, capsys, folder, name, field, value):
    shutil.copytree(faults / "lists" / folder, tmp_path / "lists" / "club")
    assert main(["lists", str(tmp_path), "--json"]) == 0
    players = json.loads(capsys.readouterr().out)["club"]["players"]
    assert {player["name"]: player[field] for player in players}[name] == value


@pytest.mark.parametrize(
    ("folder", "players", "games", "name", "rating"),
    [
        ("two-spellings", 2, 1, "Mueller, Joerg", 2007.20),
        ("two-nights", 4, 8, "Bo", 1520),
        ("copy-renamed", 4, 4, "Ann", 1520),
        ("age-column", 2, 1, "Kid Kiefer", 1440),
        ("member-numbers", 3, 2, "Ann Alder", 1519.71),
        ("long-event", 2, 2, "Alder, Ann", 1519.42),
    ],
)
def test_sites_and_rate_agree(faults, folder, players, games, name, rating):
    (club,) = read_lists(site := faults / "open/sites" / folder).lists
    assert (len(club.people), club.rated_games) == (players, games)
    assert round(next(p.rating for p in club.people if p.name == name), 2) == rating
    results, tables = (sorted(site.glob(f"lists/a/{own}")) for own in ("results/*", "*.csv"))
    result = rate(results, club.settings.system.name, players=tables)
    assert (len(result["players"]), result["games"]) == (players, games)


@pytest.mark.parametrize(
    ("files", "players", "games", "first"),
    [
        ("vega-cut-names/*", 35, 82, None),
        ("swisschess-cut-names/*", 9, 20, None),
        ("newest-first.pgn", 3, 3, 1517.04),
        ("time-of-day.csv", 3, 3, 1508.87),
        ("rating-in-name.pgn", 2, 2, 1814.02),
        ("variants.pgn", 2, 1, 1810),
        ("lichess_swiss_no_show.pgn", 4, 2, 1600),
    ],
)
def test_people_and_days_through_rate(faults, files, players, games, first):
    result = rate(sorted((faults / "open/files").glob(files)), "elo")
    assert (len(result["players"]), result["games"]) == (players, games)
    assert first in (None, round(result["players"][0]["new_rating"], 2))


@pytest.mark.parametrize(
    ("file", "players", "games", "more"),
    [
        ("chess_results_finnish_crosstable.html", 44, 197, {}),
        ("chess_results_russian_pairings.html", 52, 26, {"rounds": 1, "first_day": "2026-03-14"}),
        ("czech-crosstable.csv", 38, 83, {}),
        ("chess-results-plain-paste.txt", 108, 367, {}),
        ("chess_results_rapid.xlsx", 25, 75, {}),
        ("papi_grid.html", 15, 49, {"name": "Open du Printemps"}),
        ("sevilla_game_file.html", 11, 13, {"name": "Spring Cup"}),
        ("sevilla_grid_dutch.html", 12, 130, {}),
        ("sevilla_round_dutch.html", 12, 5, {"rounds": 4}),
        ("dpxq_round1.html", 30, 19, {"rounds": 1, "name": "2026年春季象棋联赛"}),
        ("dongping-ubb.txt", 2, 1, {}),
        ("dsb-report.xml", 3, 1, {}),
        ("no-header.csv", 3, 3, {}),
        ("no-result-tag.pgn", 4, 1, {}),
        ("two-stages.xlsx", 21, 82, {}),
    ],
)
def test_reading(faults, file, players, games, more):
    result = rate(faults / "open/files" / file, "elo", sheets=["决赛"])
    assert (len(result["players"]), result["games"]) == (players, games)
    assert more.items() <= result.items()


def test_reading_beyond_the_counts(faults):
    folder = faults / "open/files"
    assert rate(folder / "chess_results_rapid.xlsx", "fide")["rules"].endswith("rapid")
    assert rate(folder / "chinese-names-gbk.pgn", "elo")["players"][0]["name"] == "胡秀华"
    winner = rate(folder / "dongping-ubb.txt", "elo")["players"][0]
    assert (winner["name"], winner["club"], winner["score"]) == ("王甲", "东城", 1)
    with pytest.raises(InputError, match="announces 52 players, and ends early") as refusal:
        rate(folder / "cut-off.trf", "elo")
    assert len(refusal.value.problems) == 1
