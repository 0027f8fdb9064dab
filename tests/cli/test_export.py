"""`ratingpages export`, as a list's keeper runs it."""

import pytest

from ratingpages.cli import main
from ratingpages.lists.exchange.programs import PROGRAMS
from ratingpages.text.catalogue import language_codes
from tests.lists.exchange.files import READERS
from tests.lists.folders import games, write
from tests.site.owner import contents, fill

TABLE = """name,aliases,id,fide_id,birth_year,start,games,last_played,died,hidden,club
Anna Alt,"Alt, Anna|Maiden, Anna",0417,1234,1975,1800,30,,,,Quietly Chess Club
"Berg, Bo",,,,,1800,30,,,,
Idle Ida,"Former, Ida",9,,,1700,30,2015-01-01,,,
Dead Dan,,12,,,1650,30,,2020-01-01,,
Zed Quietly,,77777,,1931,1600,30,,,yes,
"""
RESULTS = """date,event,white,white_id,black,black_id,black_birth_year,result
2026-03-10,Open,Anna Alt,417,"Berg, Bo",B-2,1990,1-0
2026-03-11,Open,Zed Quietly,,"Neu, Jörg",,,1/2-1/2
2026-03-12,Open,Zed Quietly,,Anna Alt,,,+/-
"""


@pytest.fixture
def export(tmp_path, capsys):
    """Gives the exit code, all that was printed, and the file's rows."""

    def run(*words, program="sharly-chess", out=None):
        out = out or tmp_path / f"out{PROGRAMS[program].suffix}"
        command = ["export", tmp_path, "--list", "club", "--format", program, "--out", out, *words]
        code = main(list(map(str, command)))
        rows = None if code else READERS[program](out.read_bytes())
        return code, "".join(capsys.readouterr()), rows

    return run


def test_everyone_whom_an_arbiter_may_meet(tmp_path, export):
    write(tmp_path, RESULTS, "k = 20\nstart = 1600\nmin_games = 5", TABLE)
    code, said, rows = export()
    assert code == 0
    # Between equals, a win is worth K / 2 and a draw nothing.
    assert rows == [
        {"last_name": "Alt", "first_name": "Anna", "club": "… Chess Club", "year_of_birth": "1975"}
        | {"fide_id": "1234", "standard_n": "1810", "comment": "0417"},
        {"last_name": "Berg", "first_name": "Bo", "year_of_birth": "1990", "standard_n": "1790"}
        | {"comment": "B-2"},
        {"last_name": "Idle Ida", "standard_n": "1700", "comment": "9"},
        {"last_name": "Neu", "first_name": "Jörg", "standard_n": "1600"},
    ]
    for words in (
        "as of 1 June 2026. Players: 4.",
        "Hidden players left out: 1.",
        "they have died: 1.",
        "surname's field (1): “Idle Ida”.",
        "member numbers and years of birth",
        "No file was tried",
    ):
        assert words in said


@pytest.mark.parametrize("program", PROGRAMS)
def test_no_format_has_the_hidden_player_or_a_former_name(tmp_path, export, program):
    write(tmp_path, RESULTS, "", TABLE)
    rows = export(program=program)[2]
    assert len(rows) == 4
    for secret in ("Quietly", "Zed", "77777", "1931", "Maiden", "Former"):
        assert secret not in str(rows)


@pytest.mark.parametrize("lang", language_codes())
def test_what_does_not_fit_is_reported_in_the_keepers_language(tmp_path, export, lang):
    write(tmp_path, RESULTS, "", TABLE)
    code, said, rows = export("--lang", lang, program="fide", out=tmp_path / "list.dat")
    assert code == 0
    assert [row.get("flag") for row in rows] == [None, None, "i", None]
    assert all(words in said for words in ("Neu, Jörg", "Neu, Joerg", "B-2", ".txt"))
    assert ("cannot hold" in said) == (lang == "en")


def test_the_unrated_are_counted_and_fides_rules_give_no_fide_rating(tmp_path, export):
    results = games("2026-03-10,Open,1,Ann,New,1-0")
    write(tmp_path, results, 'system = "fide"', "name,start\nAnn,1800")
    _, said, rows = export(program="swiss-manager")
    assert rows == [{"Last Name": "Ann", "Rtg_Nat": 1800}]
    assert "no rating yet: 1." in said


def test_namesakes_keep_their_labels(tmp_path, export):
    table = 'name,label,id,start\n"Alt, Al",Nord,1,1600\n"Alt, Al",Süd,2,1500'
    write(tmp_path, {}, "", table)
    assert [row[1] for row in export(program="swiss-chess")[2]] == [
        "Alt,Al (Nord)",
        "Alt,Al (Süd)",
    ]


def test_a_frozen_edition_keeps_its_figures_and_any_other_day_is_recomputed(tmp_path, export):
    def ratings(day):
        _, said, rows = export("--on", day)
        return said, [(row["last_name"], row["standard_n"], row.get("comment")) for row in rows]

    settings = 'k = 20\nmin_games = 1\neditions = "quarterly"'
    results = games("2026-03-10,Open,1,Ann,Bo,1-0", "2026-03-11,Open,2,Gone,Shy,1/2-1/2")
    write(tmp_path, results, settings, "name,id\nAnn,1\nBo,2")
    assert main(["freeze", str(tmp_path)]) == 0
    results = games("2026-03-10,Open,1,Ann,Bo,0-1", "2026-03-11,Open,2,Cy,Shy,1/2-1/2")
    write(tmp_path, results, settings, "name,id,hidden\nAnn,1,\nBo,2,\nShy,3,yes")
    said, rows = ratings("2026-04-01")
    assert rows == [("Ann", "1510", "1"), ("Gone", "1500", None), ("Bo", "1490", "2")]
    assert "This edition is frozen" in said
    assert "Hidden players left out: 1." in said
    assert ratings("2026-04-02")[1] == [
        ("Bo", "1510", "2"),
        ("Cy", "1500", None),
        ("Ann", "1490", "1"),
    ]


def test_one_who_stands_twice_in_a_frozen_edition_is_written_once(tmp_path, export):
    pairs = ("Ann,Bo", "Ann,Cy", "Annie,Dee")
    results = games(*(f"2026-03-1{n},Open,{n},{pair},1/2-1/2" for n, pair in enumerate(pairs, 1)))
    write(tmp_path, results, 'editions = "quarterly"')
    assert main(["freeze", str(tmp_path)]) == 0
    fill(tmp_path, {"lists/club/players.csv": "name,aliases\nAnn,Annie"})
    _, said, rows = export("--on", "2026-04-01")
    assert [row["last_name"] for row in rows] == ["Ann", "Bo", "Cy", "Dee"]
    assert "the same player again with more games: 1." in said


def test_an_unknown_list_is_named(tmp_path, export):
    write(tmp_path, RESULTS)
    code, said, _ = export("--list", "rapid")
    assert code == 2
    assert "--list: There is no list “rapid”. The lists are: club." in said
    assert not (tmp_path / "out.csv").exists()


@pytest.mark.parametrize(
    "out",
    [
        "ratingpages.toml",
        "members.csv",
        "link.csv",
        "lists/club/list.toml",
        "lists/club/results/games.csv",
        "lists/club/results/new.csv",
        "events/old.csv",
        "events/new.csv",
        "events/../members.csv",
        "pages/new.csv",
        "site/lists/new.csv",
    ],
)
def test_it_writes_neither_among_the_sites_own_files_nor_into_a_built_site(tmp_path, export, out):
    settings = 'players = "../../members.csv"\ninclude = ["../../events/*.csv"]'
    files = {
        "members.csv": TABLE,
        "events/old.csv": games("2026-01-10,Cup,1,Cy,Dee,1-0"),
        "pages/about.md": "# About",
        "site/.ratingpages": "",
        "site/lists/index.html": "",
    }
    fill(write(tmp_path, RESULTS, settings), files)
    (tmp_path / "link.csv").hardlink_to(tmp_path / "members.csv")
    before = contents(tmp_path)
    code, said, _ = export(out=tmp_path / out)
    assert (code, contents(tmp_path)) == (2, before)
    assert "Write the export somewhere else." in said


def test_an_earlier_export_is_replaced_and_a_missing_folder_is_named(tmp_path, export):
    fill(write(tmp_path, RESULTS), {"out.csv": "old"})
    assert export()[0] == 0
    code, said, _ = export(out=tmp_path / "nowhere/out.csv")
    assert (code, "nowhere" in said) == (2, True)
