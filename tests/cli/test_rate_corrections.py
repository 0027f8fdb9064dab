"""Correcting a reading through the flags of `rate` and the keywords of the function."""

import shlex
from pathlib import Path

import pytest

from ratingpages import InputError, rate
from ratingpages.cli import main

UNKNOWN = "Heimspieler X;Auswärts Y;Ausgang Z\nAda;Bo;Sieg\nBo;Cy;remis\n"
SPELLINGS = (
    "Round,White,White Elo,Black,Black Elo,Result\n"
    '1,"Alder, Ann",1800,Birch,1900,1-0\n2,Alder Ánn,1800,Cedar,1900,1-0\n'
)
MEMBERS = (
    "ZPS,Spielername,Geburtsjahr,DWZ\n"
    'X0001,"Rook,Rita",1950,2100\nX0002,"Rook,Rita",2010,1200\nX0009,"Pawn,Paul",1948,2105\n'
)
CLUB = "Nr.;Name;VKZ;DWZ;1.Rd\n1;Rook,Rita;;;2w1\n2;Pawn,Paul;;;1s0\n3;Else,Eva;;1500;+\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {
        "unknown.csv": UNKNOWN,
        "spellings.csv": SPELLINGS,
        "spieler.csv": MEMBERS,
        "club.csv": CLUB,
    }.items():
        Path(name).write_text(text, encoding="utf-8")


@pytest.fixture
def run(capsys):
    def command(line, status=0):
        assert main(["rate", *shlex.split(line)]) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    return command


def test_a_refused_table_shows_its_start_and_columns_settle_it(run):
    refusal = run("unknown.csv --system elo", 2)
    assert "--column" in refusal
    assert "Ausgang Z: Sieg | remis" in refusal
    text = run(
        "unknown.csv --system elo --column white=1 --column 'black=Auswärts Y' --column result=3"
    )
    assert "Games found: 2, all rated." in text
    result = rate("unknown.csv", "elo", columns={"white": 1, "black": 2, "result": "Ausgang Z"})
    assert result["players"][0]["new_rating"] == 1510


def test_the_offered_flags_can_be_passed_as_they_stand(run):
    Path("a.csv").write_text("Wit,Zwart,Telt\nAnn,Bo,1\nBo,Cy,0\n")
    Path("b.csv").write_text("Result,White,Black\n1-0,Cy,Di\n")
    flags = run("a.csv --system elo", 2).rpartition("pass: ")[2]
    assert flags.strip() == "--column white=1 --column black=2 --column result=3"
    flags = run("a.csv b.csv --system elo", 2).rpartition("pass: ")[2]
    assert "Games found: 3, all rated." in run(f"a.csv b.csv --system elo {flags}")


def test_a_suspected_bye_is_offered_and_can_be_marked(run):
    Path("a.csv").write_text("White,Black,Result\nA,B,1-0\nA,Sofa,1-0\nB,Sofa,1-0\nC,Sofa,1-0\n")
    assert "--bye Sofa" in run("a.csv --system elo")
    assert "4 = 1 rated + 3 not rated (bye: 3)" in run("a.csv --system elo --bye Sofa")
    assert [p["name"] for p in rate("a.csv", "elo", byes=["sofa"])["players"]] == ["A", "B", "C"]


def test_the_offered_flag_merges_two_spellings(run):
    (flag,) = [
        line[2:] for line in run("spellings.csv --system fide").splitlines() if "--merge" in line
    ]
    assert "+25.6" in run(f"spellings.csv --system fide {flag}")  # 2 · 20 · 0.64
    first = rate("spellings.csv", "fide", merge={"Alder Ánn": "Alder, Ann"})["players"][0]
    assert (first["name"], first["change"]) == ("Alder, Ann", 25.6)


def test_namesakes_and_doubtful_matches_are_marked_and_can_be_picked(run):
    rook, pawn, _ = rate(["club.csv", "spieler.csv"], "dwz")["players"]
    assert (rook["rating"], [choice["row"] for choice in rook["choices"]]) == (None, [2, 3])
    assert "name_only" in pawn["marks"]
    text = run("spieler.csv club.csv --system dwz")
    assert "only the name matched: Pawn, Paul (row 4, X0009, born 1948, 2105)" in text
    assert "--pick Rook,Rita=3" in text

    picks = {"Rook,Rita": 3, "Pawn,Paul": 0}
    rook, pawn, _ = rate("club.csv", "dwz", players="spieler.csv", picks=picks)["players"]
    assert (rook["rating"], pawn["rating"]) == (1200, None)
    assert "name_only" not in pawn["marks"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("club.csv spieler.csv --pick Rook,Rita=4", "row 4"),
        ("club.csv spieler.csv --pick Nobody=2", "no player “Nobody”"),
        ("club.csv --pick Rook", "NAME=ROW"),
        ("club.csv --pick Rook=two", "two"),
        ("club.csv --column colour=1", "colour"),
        ("spieler.csv", "This is a rating list"),
        ("club.csv spellings.csv --csv spellings.csv", "overwritten"),
    ],
)
def test_a_correction_that_cannot_apply_is_refused(run, words, said):
    assert said in run(f"{words} --system dwz", 2)


def test_one_file_for_each_round():
    Path("round 1.csv").write_text("White,Black,Result\nA,B,1-0\n")
    Path("round 2.csv").write_text("White,Black,Result\nB,A,0-1\n")
    result = rate(["round 2.csv", "round 1.csv"], "elo", k=20)
    assert (result["rounds"], result["games"], len(result["players"])) == (2, 2, 2)
    with pytest.raises(InputError):
        rate([], "elo")
    Path("large.csv").write_bytes(b"a,b\n" * 3_000_000)
    with pytest.raises(InputError, match="Together"):
        rate(["large.csv", "large.csv"], "elo")
