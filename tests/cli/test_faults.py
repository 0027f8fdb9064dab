"""Files in the layouts that once went wrong, kept beside the checkout, with their right values."""

import json
import shutil

import pytest

from ratingpages import InputError, rate
from ratingpages.cli import main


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
        ("comma-in-name.pgn", "fide", 2, "Alder Ann", 12.8, "may be one person"),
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
