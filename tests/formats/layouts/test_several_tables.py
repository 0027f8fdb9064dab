"""A workbook's further sheets."""

import pytest

from ratingpages import rate
from ratingpages.formats.corrections import corrections
from tests.formats.reading import games, keys, read
from tests.formats.writers import xlsx
from tests.lists.folders import ratings, warnings

HEATS = [["Name", "R1", "R2"], ["A", "2w1", "3b1"], ["B", "1b0", "4w1"]]
HEATS += [["C", "4w1", "1w0"], ["D", "3b0", "2b0"]]
PLAYED = ["1 A 1:0 B", "1 C 1:0 D", "2 C 0:1 A", "2 B 1:0 D"]
FINAL = [["Name", "R1"], ["B", "2w1"], ["A", "1b0"]]


def workbook(second):
    return xlsx(HEATS, second, titles=("Heats", "Final"))


@pytest.mark.parametrize(
    ("final", "game"),
    [
        (FINAL, "3 B 1:0 A"),
        ([["Nimi", "1. k"], *FINAL[1:]], "3 B 1:0 A"),
        ([["White", "Black", "Result"], ["B", "A", "1-0"]], "B 1:0 A"),
    ],
)
def test_a_final_is_offered_and_follows_the_heats_once_it_is_added(final, game):
    tournament = read(workbook(final))
    assert (games(tournament), tournament.account.spare_sheets) == (PLAYED, ["Final"])
    assert [key for _, key in keys(tournament.warnings)] == ["warning.spare_sheet"]
    tournament = read(workbook(final), corrections=corrections(sheets=["final"]))
    assert (games(tournament), len(tournament.players)) == ([*PLAYED, game], 4)
    assert not tournament.warnings


def test_a_sheet_that_only_repeats_the_games_is_never_added():
    tournament = read(workbook(HEATS), corrections=corrections(sheets=["Final", "Semi"]))
    assert (games(tournament), tournament.account.spare_sheets) == (PLAYED, [])
    assert keys(tournament.warnings) == [
        (1, "warning.same_players"),
        (None, "warning.no_such_sheet"),
    ]


def test_rate_and_a_list_add_a_sheet(tmp_path):
    files = {"2026-03-14 Cup.xlsx": workbook(FINAL)}
    setting = '[files."*Cup.xlsx"]\nsheets = ["Final"]'
    # A has 1520 after the heats and B 1500, so B expects 0.4712 of the final.
    assert ratings(tmp_path, files, setting)["B"] == pytest.approx(1510.58, abs=0.01)
    assert warnings(tmp_path, files, setting) == []
    assert rate(next(tmp_path.rglob("*.xlsx")), "elo", sheets=["Final"])["games"] == 5
