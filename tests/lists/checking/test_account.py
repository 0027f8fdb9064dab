"""How a list's files were understood, and how list.toml corrects that."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages.cli import main
from ratingpages.lists.checking.account import game_counts
from ratingpages.lists.reading import examine_lists
from tests.lists.folders import errors, games, people, rated, ratings, warnings, write
from tests.sending.asking import send

UNKNOWN = {"2026-03-14 Open.csv": "Host;Visitor;Upshot;Weather\nAnn;Bo;1-0;fine\n"}
SOFA = {
    f"{n}.csv": games(f"2026-01-10,Open,{n},{name},Sofa,1-0", f"2026-01-10,Open,{n},X{n},Y{n},0-1")
    for n, name in enumerate(["Ann", "Bo", "Cy"], 1)
}


def test_a_verbose_check_has_a_line_for_each_file(tmp_path, capsys):
    rows = [
        "2026-01-10,Open,1,Ann,Bo,1-0,",
        "2026-01-10,Open,1,Cy,bye,1,",
        "2026-01-10,Open,2,Bo,Cy,1-0,rapid",
        "2027-01-10,Next,1,Bo,Ann,1-0,",
    ]
    text = "date,event,round,white,black,result,remark,Weather\n" + ",fine\n".join(rows)
    write(tmp_path, {"a.csv": text, "b.csv": games(rows[0][:-1])}, "skip_rapid = true")
    assert (
        main(["check", str(tmp_path), "--verbose", "--summary", str(tmp_path / "summary.md")]) == 0
    )
    *_, first, second, _, _ = capsys.readouterr().out.splitlines()
    assert first.startswith(
        "lists/club/results/a.csv: List of games. Games found: 4 = 1 rated + 3 not rated "
        "(another time control: 1, outside the list's dates: 1, bye: 1). Columns: date → date,"
    )
    assert first.endswith("Not used: columns (Weather).")
    assert "1 = 0 rated + 1 not rated (also in another file: 1)" in second
    assert "Not used: columns (Weather)." in (tmp_path / "summary.md").read_text("utf-8")


ROWS = st.builds(
    lambda day, round_, names, result: f"{day},Open,{round_},{names[0]},{names[1]},{result}",
    st.sampled_from(["2025-12-30", "2026-01-10", "2026-01-17", "2026-07-01"]),
    st.integers(1, 3),
    st.permutations(["Ann", "Bo", "Cy", "Di", "bye"]),
    st.sampled_from(["1-0", "1-0", "½-½", "+:-", "*"]),
)


@settings(max_examples=40)
@given(
    st.lists(st.lists(ROWS, min_size=1, max_size=8), min_size=1, max_size=3),
    st.sampled_from(["elo", "fide", "dwz"]),
)
def test_games_found_are_the_rated_and_the_others(tmp_path_factory, files, system):
    content = {f"{at}.csv": games(*rows) for at, rows in enumerate(files)}
    own = f'system = "{system}"\nsince = 2026-01-01'
    site = write(tmp_path_factory.mktemp("sum"), content, own, "name,start\nAnn,1800\nBo,1700")
    (club,), refused, *_ = examine_lists(site)
    if not refused:
        for rows, count in zip(files, game_counts(club).values(), strict=True):
            assert count.found == len(rows) == count.rated + sum(r.games for r in count.not_rated)


def test_a_game_between_unrated_players_is_not_rated(tmp_path):
    rows = games("2026-01-10,Open,1,Ann,Bo,1-0", "2026-01-10,Open,1,Cy,Di,1-0")
    club = rated(tmp_path, rows, 'system = "fide"', "name,start\nAnn,1800\nBo,1700")
    (count,) = game_counts(club).values()
    assert (count.rated, [(r.key, r.games) for r in count.not_rated]) == (1, [("unrated", 1)])


@pytest.mark.parametrize(
    "setting",
    [
        '[columns]\nwhite = "host"\nblack = 2\nresult = "Upshot"',
        '[files."*Open.csv"]\ncolumns = { white = 1, black = 2, result = 3, ignore = [4] }',
    ],
)
def test_a_refused_table_is_shown_and_columns_settle_it(tmp_path, capsys, setting):
    assert main(["check", str(write(tmp_path, UNKNOWN))]) == 2
    assert "3  Upshot → result: 1-0" in capsys.readouterr().err
    assert ratings(tmp_path, UNKNOWN, setting) == {"Ann": 1510, "Bo": 1490}
    assert warnings(tmp_path, UNKNOWN, setting) == []


def test_the_offered_settings_can_be_added_as_they_stand(tmp_path, capsys):
    assert main(["check", str(write(tmp_path, UNKNOWN))]) == 2
    said = capsys.readouterr().err
    setting = "\n".join(said[said.index("[files.") :].splitlines()[:4])
    assert ratings(tmp_path, UNKNOWN, setting) == {"Ann": 1510, "Bo": 1490}


def test_check_reports_a_missing_round(tmp_path, capsys):
    table = "Date,Event,Round,White,Black,Result\n2026-03-{0:02},Cup,{1},Ann,Bo,1-0"
    write(tmp_path, {f"{number}.csv": table.format(7 * number, number) for number in (1, 3)})
    assert main(["check", str(tmp_path)]) == 0
    assert "Round 2 is missing" in capsys.readouterr().out


def test_the_lists_column_numbers_spare_a_file_with_a_full_header(tmp_path):
    write(tmp_path, UNKNOWN, "[columns]\nwhite = 1\nblack = 2\nresult = 3")
    send(tmp_path, [("Cy", "Di", "1-0")], event="Evening", first_day="2026-05-20")


@pytest.mark.parametrize(
    ("setting", "field"),
    [
        ('columns = "white"', "columns"),
        ("[columns]\ncolour = 1", "columns"),
        ("[columns]\nwhite = 0", "columns.white"),
        ("[columns]\nwhite = true", "columns.white"),
        ("byes = [[1]]", "byes"),
    ],
)
def test_a_wrong_correction_is_an_error(tmp_path, setting, field):
    assert [error[1:] for error in errors(tmp_path, SOFA, setting)] == [("list.toml", field)]


def test_a_name_with_one_score_is_found_across_files(tmp_path):
    assert warnings(tmp_path, SOFA) == [("one_score", "club")]
    assert warnings(tmp_path, SOFA, 'byes = ["sofa"]') == []
    assert "Sofa" not in people(tmp_path, SOFA, 'byes = ["sofa"]')
    assert warnings(tmp_path, SOFA, "", "name\nSofa") == []


def test_a_correction_that_fits_no_file_is_a_warning(tmp_path):
    found = warnings(tmp_path, SOFA, 'byes = ["Sofa", "Sopha"]\n[columns]\ndate = "When"')
    assert found == [("no_such_column", "list.toml"), ("no_such_name", "list.toml")]


def test_the_sending_page_reads_as_the_list_does(tmp_path):
    own = 'byes = ["Sofa"]\n[columns]\nwhite = "Host"\nblack = "Visitor"\nresult = "Upshot"'
    write(tmp_path, SOFA | UNKNOWN, own)
    given = "Host;Visitor;Upshot\nAnn;Cy;1-0\nBo;Sofa;1-0\n"
    assert "Sofa" not in send(tmp_path, given, name="2026-05-20 Cup.csv")["csv"]


@pytest.mark.parametrize(
    ("encoding", "text", "name"),
    [
        ("cp1250", "Białe;Czarne;Wynik\nŻółć, Łucja;Świątek, Iga;1-0", "Żółć, Łucja"),
        ("big5", "紅方;黑方;結果\n陳小明;李大華;2:0", "陳小明"),
    ],
)
def test_an_older_encoding_is_read_and_shown_until_it_is_set(
    tmp_path, capsys, encoding, text, name
):
    files = {"2026-03-14 Open.csv": text.encode(encoding)}
    (tmp_path / "ratingpages.toml").write_text('default_language = "pl"')
    assert main(["check", str(write(tmp_path, files))]) == 0
    assert f"which gives: “{name}”" in capsys.readouterr().out
    assert warnings(tmp_path, files, f'encoding = "{encoding}"') == []
