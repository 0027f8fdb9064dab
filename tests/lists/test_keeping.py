"""What helps a keeper with an untidy folder."""

import pytest

from ratingpages.cli import main
from ratingpages.lists.reading import examine_lists, read_lists
from tests.lists.folders import brief, errors, games, many, people, warnings, write

SKIP = 'on_error = "skip"\n'
GOOD = games("2026-01-10,Open,1,Ann,Bob,1-0", "2026-01-10,Open,2,Cy,Di,1-0")


@pytest.mark.parametrize(
    "bad",
    [
        games("2026-02-10,Cup,1,Ann,Eve,1-0", "2026-02-10,Cup,2,Ann,Eve,perhaps"),
        games("2026-02-10,Cup,1,Ann,Eve,1-0", "2026-02-10,Cup,2,Ann,Annie,1-0"),
        games("2026-01-10,Open,1,Ann,Bob,0-1"),
    ],
    ids=["unreadable", "against herself", "contradiction"],
)
def test_a_file_with_an_error_is_left_out_whole(tmp_path, capsys, bad):
    files, table = {"a.csv": bad, "b.csv": GOOD}, "name,aliases\nAnn,Annie\n"
    assert errors(tmp_path, files, "", table)
    found = people(tmp_path, files, SKIP, table)
    assert {name: p.rating for name, p in found.items()} == {
        "Ann": 1510, "Cy": 1510, "Bob": 1490, "Di": 1490,
    }  # fmt: skip
    assert [warning[:2] for warning in brief(read_lists(tmp_path).warnings)] == [
        ("left_out", "a.csv")
    ]
    assert main(["check", str(tmp_path)]) == 0
    assert "1 file left out" in capsys.readouterr().out


def test_a_wish_not_to_be_shown_is_never_skipped(tmp_path):
    assert errors(tmp_path / "a", GOOD, SKIP, "name,hiden\nAnn,yes\n")
    assert errors(tmp_path / "b", {"a.csv": GOOD, "members.csv": "name,hidden\nAnn,yes\n"}, SKIP)


def test_an_alias_that_matches_nobody(tmp_path):
    table = "name,aliases\nAnna,Ann|Anny\n"
    assert warnings(tmp_path, GOOD, players=table) == [("unused_alias", "players.csv", 2)]


@pytest.mark.parametrize(
    ("aliases", "names"),
    [
        ("王一锋，王一丰", ["王一锋", "王一丰"]),
        ('"王一锋,王一丰"', ["王一锋", "王一丰"]),
        ("Ann，Annie", ["Ann", "Annie"]),
        ("Wang，Yifeng", ['"Wang, Yifeng"']),
    ],
)
def test_a_chinese_comma_in_aliases(tmp_path, aliases, names):
    rows = games(*(many(1, name, event=f"E{n}")[0] for n, name in enumerate(names)))
    found = people(tmp_path, rows, players=f"name,aliases\n王一峰,{aliases}\n")
    assert (found["王一峰"].games, read_lists(tmp_path).warnings) == (len(names), [])


@pytest.mark.parametrize("place", ["open.pgn", "results/open.pgn", "lists/open.pgn"])
def test_a_result_file_outside_any_list(tmp_path, place):
    (tmp_path / "results").mkdir()
    (write(tmp_path, GOOD) / place).write_text("")
    assert warnings(tmp_path, GOOD) == [("unused", "open.pgn")]


@pytest.mark.parametrize("folder", ["open_files", "open-Dateien"])
def test_the_folder_beside_a_saved_page_is_ignored(tmp_path, folder):
    rows = (f"<tr><td>{line.replace(',', '<td>')}" for line in GOOD.splitlines())
    files = {"open.html": f"<html><table>{''.join(rows)}</table>", f"{folder}/a.js": "go()"}
    assert len(people(tmp_path, files)) == 4


def test_the_sites_dwz_list_is_not_misplaced(tmp_path):
    (tmp_path / "ratingpages.toml").write_text('dwz_list = "club.csv"')
    (tmp_path / "club.csv").write_text("Name,DWZ\nAnn,1500\n")
    assert warnings(tmp_path, GOOD) == []


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_suggestions_serve_as_a_players_table(tmp_path, lang):
    names = [
        "Müller, Jörg",
        "Müller, Jörg",
        "Jörg Müller",
        "Müller, Jana",
        "Müller, J.",
        "王峰",
        "王锋",
    ]
    rows = games(*(many(1, f'"{name}"', event=f"E{n}")[0] for n, name in enumerate(names)))
    target = write(tmp_path, rows) / "lists/club/players.csv"
    words = ["check", str(tmp_path), "--suggest", str(target), "--lang", lang]
    assert main(words) == 0
    found = {p.name: p.games for p in examine_lists(tmp_path).lists[0].people}
    assert found == {"Müller, Jörg": 3, "Müller, Jana": 1, "Müller, J.": 1, "王峰": 2, "Rival 1": 7}
    before = target.read_bytes()
    assert (main(words), target.read_bytes()) == (2, before)


def test_the_summary_is_in_the_sites_language_and_holds_no_markup_of_a_file(tmp_path):
    write(tmp_path, games("2026-01-10,Open,1,Ann,Bob,<b>*x*"))
    (tmp_path / "ratingpages.toml").write_text('languages = ["de"]\n')
    (path := tmp_path / "summary.md").write_text("Before\n")
    assert main(["check", str(tmp_path), "--summary", str(path)]) == 2
    text = path.read_text(encoding="utf-8")
    assert text.startswith("Before\n## Prüfung")
    assert "- lists/club/results/games.csv, Zeile 2: " in text
    assert r"\<b\>\*x\*" in text
