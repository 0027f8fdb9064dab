"""Made-up lists with the pitfalls of real ones."""

from datetime import date

import openpyxl
import pytest

from tests.formats.writers import saved
from tests.lists.folders import games, people, ratings


def test_the_team_is_the_latest_that_a_file_names(tmp_path):
    rows = ["Date,Event,White,White Team,Black,Result"]
    for year, team in ((2023, "Rooks"), (2024, "Knights"), (2025, "")):
        rows.append(f"{year}-04-05,Cup {year},Ida,{team},Ole,1-0")
    assert people(tmp_path, "\n".join(rows))["Ida"].team == "Knights"


def test_days_in_merged_cells_hold_for_each_evening(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Date", "White", "Black", "Result"])
    for day, pairs in ((date(2026, 2, 6), ("AB", "CD")), (date(2026, 2, 13), ("AE", "BC"))):
        for pair in pairs:
            book.active.append([day, *pair, "1-0"])
        last = book.active.max_row
        book.active.merge_cells(f"A{last - 1}:A{last}")
    found = people(tmp_path, {"club.xlsx": saved(book)})
    assert {name: person.last_played.day for name, person in found.items()} == {
        **dict.fromkeys("ABCE", 13),
        "D": 6,
    }


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("big5", ("劉東華", "黃國輝")), ("cp1252", ("Größer, Jan", "Test, Ida"))],
)
def test_a_pgn_in_an_older_encoding_needs_no_setting(tmp_path, encoding, names):
    tags = '[Event "Cup"]\n[Date "2026.02.06"]\n[Round "{}"]\n[White "{}"]\n[Black "{}"]\n'
    text = "".join(f'{tags.format(n, *names)}[Result "1-0"]\n\n1-0\n\n' for n in (1, 2, 3))
    found = people(tmp_path, {"cup.pgn": text.encode(encoding)})
    assert {name: person.games for name, person in found.items()} == dict.fromkeys(names, 3)


def test_a_word_of_the_clubs_own_for_no_opponent(tmp_path):
    text = games("2026-02-06,Cup,1,Ida,Day off,1-0", "2026-02-06,Cup,2,Ida,Ole,1-0")
    assert ratings(tmp_path, text, 'byes = ["Day off"]') == {"Ida": 1510, "Ole": 1490}
