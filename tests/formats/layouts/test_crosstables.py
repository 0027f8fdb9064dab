"""Swiss tables, 成绩表 and round-robin grids."""

import pytest

from tests.formats.reading import errors, games, keys, read, refusal
from tests.formats.writers import xlsx

SWISS = """No.,,Name,Rtg,1.Rd,2.Rd,Pts.,TB1
1,FM,A,2300,3w1,2b½,1.5,9
2,,B,2100,4b1,1w½,1.5,9
3,,C,0,1b0,4w+,1,9
4,,D,1900,2w0,3b-,0,9
"""
SWISS_GAMES = ["1 A 1:0 C", "1 D 0:1 B", "2 B 0.5:0.5 A", "2 C 1:0 D forfeit"]
GRID = "No.,Name,1,2,3,Pts.\n1,A,*,1,½,1.5\n2,B,0,*,+,1\n3,C,½,-,*,0.5\n"


def test_players():
    first, _, third, _ = read(SWISS).players
    assert (first.name, first.title, first.rating, first.points) == ("A", "FM", 2300, 1.5)
    assert ([*first.facts], third.rating) == (["rating"], None)
    assert games(read(SWISS)) == SWISS_GAMES


def test_a_german_table_with_both_ratings():
    first, second = read("""
        Nr.;Nachname;Vorname;DWZ;Elo;Jahrgang;K;Geschlecht;1;2;Punkte
        1.;Müßig;Jörg;1.850 - 23;1901;2010;40;m;2w1;2s½;1,5
        2.;Probe;Eva;1700-4;;01.02.1990;;w;1s0;1w½;0,5
        """).players
    assert first.facts == {"dwz": 1850, "index": 23, "k": 40, "fide_rating": 1901}
    assert (first.rating, first.name, first.birth_year) == (1901, "Müßig, Jörg", 2010)
    assert (second.rating, second.facts["dwz"], second.birth_year, second.sex) == (
        None,
        1700,
        1990,
        "f",
    )


def test_ranking_is_a_rating_only_if_its_values_are():
    table = "Ranking,Name,R1\n{},A,2w1\n{},B,1b0"
    assert [p.rating for p in read(table.format(1800, 1600)).players] == [1800, 1600]
    assert [(p.rating, p.place) for p in read(table.format(1, 2)).players] == [(None, 1), (None, 2)]


@pytest.mark.parametrize(
    ("old", "new", "problems"),
    [
        ("1b0", "1b1", [(2, "side.results")]),
        ("3w1", "3w0", [(2, "side.results")]),
        ("1b0", "1b", [(2, "side.results")]),
        ("3b-", "3b0", [(4, "side.results")]),
        ("1b0", "1w0", [(2, "side.colours")]),
        ("1b0", "2b0", [(2, "side.not_returned"), (4, "side.not_returned")]),
        ("1b0", "7b0", [(4, "side.no_such_opponent")]),
        ("1b0", "3b0", [(2, "side.not_returned"), (4, "side.self")]),
        ("1b0", "1b7", [(4, "side.not_a_score")]),
        ("1b0", "lost", [(2, "side.not_returned")]),
        ("1b0", "1b0?!", [(4, "side.unreadable")]),
        ("1b0", "01. Feb", [(4, "side.as_date")]),
        (",C,", ",,", [(4, "cell.no_name")]),
        ("1900", "19OO", [(5, "cell.rating")]),
        ("4,,D", "3,,D", [(5, "cell.same_number")]),
        (
            "4,,D,1900,2w0,3b-,0,9\n",
            "",
            [(4, "cut.table")],
        ),
    ],
)
def test_errors(old, new, problems):
    assert errors(SWISS.replace(old, new)) == problems


def test_a_disagreement_names_both_players_and_the_round():
    assert str(refusal(SWISS.replace("1b0", "1b1"))) == (
        "f, row 2: A, round 1: the result “3w1” does not agree with “1b1” in the row of C."
    )


def test_a_wrong_total_is_a_warning():
    (warning,) = read(SWISS.replace("3b-,0", "3b-,1")).warnings
    assert warning.message.values == {"name": "D", "counted": 0, "points": 1}


def test_half_a_point_against_none_needs_the_totals_to_agree():
    ruled = SWISS.replace("1w½,1.5", "1w0,1")
    assert "2 B 0:0.5 A" in games(read(ruled))
    assert keys(read(ruled).warnings) == [(2, "warning.ruling")]
    assert errors(ruled.replace("Pts.", "TB0")) == [(2, "side.results")]


def test_totals_may_count_three_for_a_win():
    tournament = read(SWISS.replace("1.5", "4").replace("+,1", "+,3"))
    assert (tournament.scale, tournament.warnings) == ((3, 1, 0), [])


def test_signs_are_forfeits_unless_the_table_has_nothing_else():
    table = "No.,Name,R1\n1,A,2w+\n2,B,1b-\n3,C,4w{0}\n4,D,3b{0}"
    assert games(read(table.format(""))) == ["1 A 1:0 B forfeit", "1 C : D open"]
    assert games(read(table.format("="))) == ["1 A 1:0 B", "1 C 0.5:0.5 D"]


def test_a_deleted_column_of_a_round_is_pointed_out():
    for table in (
        "No.,Name,R2\n1,A,2w1\n2,B,1b0",
        "序号,姓名,第1轮,,第2轮,\n1,甲,2,2,,2\n2,乙,1,0,,0",
    ):
        assert (None, "warning.lost_round") in keys(read(table).warnings)


def test_byes_and_games_to_come():
    tournament = read("No.,Name,R1,R2,R3\n1,A,-½,2w1,2b\n2,B,-0,1b0,1w\n3,C,bye,-1,0")
    byes = ["1 A 0.5: bye", "1 C : bye", "2 A 1:0 B", "2 C 1: bye", "3 B : A open"]
    assert games(tournament) == byes


@pytest.mark.parametrize(
    "cells",
    [("+W2", "-B1"), ("2 w 1", "1 b 0"), ("w2 1", "b1 0"), ("2先胜", "1後負")],
)
def test_notations_with_colours(cells):
    assert games(read("No.,Name,R1\n1,A,{}\n2,B,{}".format(*cells))) == ["1 A 1:0 B"]


@pytest.mark.parametrize(
    "cells",
    [
        ("5/2", "4/0"),
        ("5(2)", "4(0)"),
        ("5-2", "4-0"),
        ("2/5", "0/4"),
        ("+5", "-4"),
        ("胜5", "负4"),
    ],
)
def test_notations_without_colours(cells):
    tournament = read("编号,姓名,第一轮\n4,甲,{}\n5,乙,{}".format(*cells))
    assert games(tournament) == ["1 甲 1:0 乙"]
    assert not tournament.games[0].colours_known


@pytest.mark.parametrize(
    "table",
    [
        "序号,姓名,第1轮,第2轮,积分\n1,甲,2/2,3/1,3\n2,乙,1/0,轮空,2\n3,丙,轮空,1/1,3",
        "序号,姓名,第1轮,,第2轮,,积分\n1,甲,2,2,3,1,3\n2,乙,1,0,,2,2\n3,丙,轮空,2,1,1,3",
        "序号,姓名,第1轮,第2轮,积分\n1,甲,2,3,3\n,,2,1,\n2,乙,1,4,2\n,,0,2,\n3,丙,4,1,3\n,,2,1,",
        "序號,姓名,第1輪對手,第1輪得分,第2輪對手,第2輪得分\n1,甲,乙,2,丙,1\n2,乙,甲,0,輪空,2\n3,丙,0,2,甲,1",
        ",,第1轮,,第2轮,\n序号,姓名,得分,对手,得分,对手\n1,甲,2,2,1,3\n2,乙,0,1,2,4\n3,丙,2,4,1,1\n4,轮空",
        "序号,姓名,轮次,,先手,后手,积分\n,,1,2\n1,甲,2/2,3/1,1,1,3\n2,乙,1/0,4/2,0,1,2\n3,丙,4/2,1/1,1,0,3",
        "名次,序号,姓名,第1轮,第2轮\n1,1,甲,2/2,3/1\n2,3,丙,4/2,1/1\n3,2,乙,1/0,4/2\n裁判长：某某",
    ],
)
def test_chinese_layouts(table):
    tournament = read(table)
    assert games(tournament) == ["1 甲 1:0 乙", "1 丙 1: bye", "2 甲 0.5:0.5 丙", "2 乙 1: bye"]
    assert tournament.scale == (2, 1, 0)
    assert {key for _, key in keys(tournament.warnings)} <= {"warning.dummy"}


@pytest.mark.parametrize(
    ("win", "red", "black", "warned"), [(1, 0.5, 0.5, 0), (2, 1, 1, 0), (3, 1, 1, 0), (3, 1, 2, 1)]
)
def test_the_scale_comes_from_the_results(win, red, black, warned):
    tournament = read(f"序号,姓名,第1轮,第2轮\n1,甲,2先{win},2先{red}\n2,乙,1后0,1后{black}")
    assert games(tournament) == ["1 甲 1:0 乙", "2 甲 0.5:0.5 乙"]
    assert len(tournament.warnings) == warned


def test_a_number_that_wins_a_game_is_a_missing_row_and_no_dummy():
    assert errors("序号,姓名,第1轮\n1,甲,2/2\n2,乙,1/0\n3,丙,4/0") == [(4, "side.no_such_opponent")]


def test_a_ranking_table_sorted_by_name_is_refused():
    rows = [
        f",P{n},{n + 1 if n % 2 else n - 1}{'b0' if n % 2 == 0 else 'w1'}" for n in range(1, 15)
    ]
    assert read("\n".join(["Rk.,Name,1.Rd", *rows])).games_played == 7
    assert errors("\n".join(["Rk.,Name,1.Rd", *rows[1:], rows[0]])) == [(None, "side.reordered")]


def test_tied_players_share_a_place():
    tournament = read("Rk.,Name,1.Rd,Pts.\n1,A,3w1,1\n,B,4w1,1\n3,C,1b0,0\n,D,2b0,0")
    assert [player.place for player in tournament.players] == [1, 1, 3, 3]


def test_a_header_repeated_after_a_page_break():
    header, *rows = SWISS.splitlines()
    assert games(read("\n".join([header, *rows[:2], "Page 2", header, *rows[2:]]))) == SWISS_GAMES


def test_two_groups_on_one_sheet():
    tournament = read(f"{GRID}\nGroup B\n{GRID.translate(str.maketrans('ABC', 'XYZ'))}")
    assert (len(tournament.players), tournament.games_played) == (6, 4)
    assert games(tournament)[3] == "X 1:0 Y"
    assert keys(tournament.warnings) == [(7, "warning.group")]


def test_the_same_event_on_two_sheets_counts_once():
    table = [line.split(",") for line in SWISS.splitlines()]
    tournament = read(xlsx([["White", "Black", "Result"], ["A", "C", "1-0"]], table))
    assert games(tournament) == SWISS_GAMES
    assert keys(tournament.warnings) == [(None, "warning.same_players")]


def test_title_rows_give_the_name_and_the_days_but_not_the_day_of_export():
    titles = "Last update 01.05.2026 10:00\nEaster Open\nDate: 2026/04/03 to 2026/04/06\n"
    tournament = read(titles + SWISS)
    assert (tournament.name, tournament.first_day.day, tournament.last_day.day) == (
        "Easter Open",
        3,
        6,
    )


@pytest.mark.parametrize(
    "table",
    [
        GRID,
        "Name,A,B,C\nA,,1,0.5\nB,0,,+\nC,0.5,-,",
        "Name,1,2,3,4\nA,X,1,1/2,\nB,0,X,+,\nC,1/2,-,X,",
        "序号,姓名,一,二,三,积分\n1,A,\\,2:0,1:1,3\n2,B,0:2,\\,2,2\n3,C,1:1,弃,\\,1",
    ],
)
def test_grids(table):
    tournament = read(table)
    assert games(tournament) == ["A 1:0 B", "A 0.5:0.5 C", "B 1:0 C forfeit"]
    assert (tournament.format, tournament.warnings) == ("round_robin", [])


@pytest.mark.parametrize(
    "table",
    [
        "No.,Name,1,2\n1,A,* *,1 ½\n2,B,0 ½,* *",
        "No.,Name,1,2\n1,A,**,1½\n2,B,0½,**",
        "No.,Name,1,,2,\n1,A,*,*,1,0.5\n2,B,0,0.5,*,*",
        "No.,Name,1,2\n1,A,*,1\n,,*,½\n2,B,0,*\n,,½,*",
    ],
)
def test_double_round_robins(table):
    assert games(read(table)) == ["A 1:0 B", "A 0.5:0.5 B"]


def test_sums_of_two_games_are_not_taken_for_single_games_in_silence():
    assert errors("No.,Name,1,2\n1,A,*,1.5\n2,B,0.5,*") == [(2, "side.not_a_score")]
    assert keys(read("No.,Name,1,2\n1,A,*,2\n2,B,0,*").warnings) == [(None, "warning.scale")]


def test_damaged_grids():
    assert errors(GRID.replace("2,B,0", "2,B,1")) == [(2, "side.results")]
    assert errors(GRID.replace("2,B,0", "2,B,")) == [(2, "side.not_returned")]
    assert errors(GRID.rpartition("3,C")[0]) == [(None, "grid.size")]
    assert errors("Name,1,2\nB,0,*\nA,*,1")[0] == (2, "grid.diagonal")
    assert games(read("No.,Name,1,2\n2,B,0,*\n1,A,*,1")) == ["B 0:1 A"]


@pytest.mark.parametrize(
    "table",
    [
        "Rk.,Name,Rtg,Pts.,TB1\n1,A,2000,5,20\n2,B,1900,4,19",
        "名次,单位,姓名,积分,对手分\n1,北,甲,12,60",
        "Rk.,Name,R1,R2,Pts.\n1,A,1,½,1.5\n2,B,0,½,0.5",
    ],
)
def test_places_alone_cannot_be_rated(table):
    assert errors(table) == [(None, "instead.places")]
