import json

import pytest

from ratingpages.cli import main
from ratingpages.lists import progress
from tests.lists.folders import games, many, write


def run(capsys, *words):
    status = main([str(word) for word in words])
    return status, *capsys.readouterr()


def test_lists_as_json_has_everyone_unrounded(tmp_path, capsys):
    rows = games("2026-01-10,Open,1,Ann,Bob,1-0", "2026-01-10,Open,2,Ann,Cy,1-0")
    write(tmp_path, rows, "min_games = 2", "name,hidden\nCy,yes\n")
    status, out, err = run(capsys, "lists", tmp_path, "--json")
    found = [
        (p["name"], p["rating"], p["games"], p["table"]) for p in json.loads(out)["club"]["players"]
    ]
    assert (status, err) == (0, "")
    assert found == [
        ("Ann", pytest.approx(1519.71226), 2, "main"),
        ("Cy", pytest.approx(1490.28774), 1, None),
        ("Bob", 1490, 1, None),
    ]


def test_lists_as_text_gives_the_reason(tmp_path, capsys):
    assert (
        "12 z 18 partii" in run(capsys, "lists", write(tmp_path, games(*many(12))), "--lang=pl")[1]
    )


@pytest.mark.parametrize(("lang", "row"), [("en", "row 2"), ("de", "Zeile 2"), ("zh", "第2行")])
def test_check_reports_all_files_at_once(tmp_path, capsys, lang, row):
    files = {"a.csv": games("2026-01-10,Open,1,Ann,Bob,7-x"), "b.pdf": b"%PDF-1.4"}
    write(tmp_path, files, "kk = 1", "name,sex\nAnn,7\n")
    write(tmp_path, {"c.csv": games("03/04/2026,Open,1,Ann,Bob,1-0")}, name="rapid")
    status, _, err = run(capsys, "check", tmp_path, "--lang", lang)
    names = ["list.toml", "players.csv", "a.csv", "b.pdf", "c.csv"]
    lines = err.splitlines()
    assert status == 2
    assert all(name in line for name, line in zip(names, lines[:-1], strict=True))
    assert [row in line for line in lines[:-1]] == [False, True, True, False, True]
    assert "date_order" in lines[4]


def test_check_suggests_but_neither_merges_nor_changes_a_file(tmp_path, capsys):
    write(tmp_path, games(*many(2, "卜凤波"), *many(1, "卜风波", event="Cup")))
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    status, out, _ = run(capsys, "check", tmp_path)
    assert status == 0
    assert "卜凤波 (2 rated games) / 卜风波 (1 rated game)" in out
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before


@pytest.mark.parametrize("command", ["check", "lists"])
def test_a_folder_without_lists_is_refused(tmp_path, capsys, command):
    status, out, err = run(capsys, command, tmp_path / "nowhere")
    assert (status, out) == (2, "")
    assert "lists/NAME/results/" in err


def test_long_work_shows_progress(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0)
    write(tmp_path, {"a.csv": games(*many(1)), "b.csv": games(*many(1, event="Cup"))})
    _, out, err = run(capsys, "lists", tmp_path, "--json")
    assert "1 of 2 files read" in err
    assert json.loads(out)


def test_a_check_of_the_wrong_folder_writes_no_suggestions(tmp_path, capsys):
    assert run(capsys, "check", tmp_path, "--suggest", tmp_path / "a.csv")[0] == 2
    assert not (tmp_path / "a.csv").exists()


def test_check_prints_the_most_serious_first_and_one_line_of_totals(tmp_path, capsys):
    rows = games(
        *many(2, "Kowalski Marek"),
        *many(1, "Kowalsky Marek", event="Cup"),
        *many(1, "Kim Unseen jr.", event="Final"),
    )
    for name in ("club", "rapid"):
        write(
            tmp_path,
            rows,
            "",
            "name,hidden\nAbsent,\nKim Unseen,yes\n" if name == "club" else None,
            name,
        )
    status, out, _ = run(capsys, "check", tmp_path, "--suggest", tmp_path / "alike.csv")
    said = ["is hidden too", "List club, rapid:", "Absent is in no result file", "Lists: 2 ("]
    assert (status, sorted(said, key=out.index)) == (0, said)
    assert out.endswith("No errors.\n")
    assert out.count("Kowalsky") == (tmp_path / "alike.csv").read_text("utf-8").count("\n") - 1 == 1
    assert "Games found" not in out
    assert "Games found" in run(capsys, "check", tmp_path, "--verbose")[1]
