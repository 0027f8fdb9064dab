"""Lists of games and round pairings."""

from datetime import date, datetime, time

import pytest

from ratingpages.formats.reader import read_tournament
from tests.formats.reading import errors, games, keys, read, refusal
from tests.formats.writers import xlsx

HEADER = "White;Black;Result\n"


@pytest.mark.parametrize(
    ("game", "spellings"),
    [
        (
            "A 1:0 B",
            ["1-0", "1 – 0", "1:0", "１：０", "2 + 0", "3-0", "01:00", "1:00:00", "紅勝", "1"],
        ),
        ("A 0:1 B", ["0-1", "0 - 2", "00:01", "12:01:00 AM", "'0-1", "黑胜", "先负", "0"]),
        ("A 0.5:0.5 B", ["½-½", "1/2-1/2", "0,5:0,5", ".5-.5", "1 = 1", "1:1", "1/2", "Remis"]),
        ("A 1:0 B forfeit", ["+:-", "+ - -", "+/-", "+-", "1+:0-", "1F-0F", "1-0 kampflos"]),
        ("A 0:1 B forfeit", ["-:+", "- - +", "0-:1+", "0-1 (w/o)", "红方弃权"]),
        ("A 0:0 B forfeit", ["-:-", "- - -", "0-0"]),
        ("A 0.5:0 B", ["½:0"]),
        ("A : B open", ["", "*", "-", "?"]),
    ],
)
def test_results(game, spellings):
    for spelling in spellings:
        assert games(read(f"{HEADER}A;B;{spelling}")) == [game], spelling


@pytest.mark.parametrize(
    ("result", "key"),
    [
        *((text, "result") for text in ("1½-½", "2", "-1", "1-", "0 + 2", "2-1", "1-½", "#NAME?")),
        *((text, "as_date") for text in ("Jan-00", "02. Jan", "1月1日", "01.02.2026", "46024")),
        ("1 3 + 1 1", "match"),
    ],
)
def test_what_is_not_a_result(result, key):
    assert errors(f"{HEADER}A;B;{result}") == [(2, f"game.{key}")]


def test_a_one_needs_other_results_that_show_its_worth():
    assert errors(f"{HEADER}A;B;1-0\nC;D;1-1") == [(3, "game.one_all")]
    assert errors(f"{HEADER}A;B;1-0\nC;D;1") == [(3, "game.one_sided")]
    assert errors("红方,黑方,结果\n甲,乙,1") == [(2, "game.one_sided")]
    assert games(read(f"{HEADER}A;B;2-0\nC;D;1-1")) == ["A 1:0 B", "C 0.5:0.5 D"]


def test_results_that_a_workbook_holds_as_times_and_dates():
    header = ["White", "Black", "Result"]
    assert games(read(xlsx([header, ["A", "B", time(0, 1)]]))) == ["A 0:1 B"]
    assert errors(xlsx([header, ["A", "B", datetime(2026, 1, 2)]])) == [(2, "game.as_date")]


@pytest.mark.parametrize(
    "table",
    [
        "White,Result,,,Black\nA,0,-,1,B",
        "White,Result,,Black\nA,0,1,B",
        "White,White score,Black,Black score\nA,0,B,1",
        "红方,,,黑方,,\n单位,姓名,得分,单位,姓名,得分\n北,A,0,南,B,2",
        "台次,红方,,结果,黑方,\n,单位,姓名,,姓名,单位\n1,北,A,0:2,B,南",
        "Tisch;TNr;Teilnehmer;Punkte;-;TNr;Teilnehmer;Punkte;Ergebnis\n1;1.;A;(2);-;9.;B;(2);0 - 1",
        "Bo.,No.,,White,Rtg,Pts.,Result,Pts.,,Black,Rtg,No.\n1,1,,A,0,2,0 - 1,2,FM,B,2300,9",
        "Black,White,Result\nB,A,0-1",
        "| White | Black | Result |\n|---|---|---|\n| A | B | 0-1 |",
        "红方 结果 黑方\nA 0:2 B",
    ],
)
def test_layouts(table):
    assert games(read(table)) == ["A 0:1 B"]


def test_player_1_and_2_have_no_colours():
    assert not read("Player 1,Player 2,Result\nA,B,1-0").games[0].colours_known


def test_black_left_of_the_result_is_pointed_out():
    assert keys(read("Black,Result,White\nB,0-1,A").warnings) == [(None, "warning.black_first")]


def test_headings_give_rounds_and_dates():
    tournament = read("""
        Spring Open
        Round 1 on 2026/03/14 at 10:00
        Bo.,White,Result,Black
        1,A,1 - 0,B
        2,C,1,bye
        2. Runde am 15.03.2026
        Bo.,White,Result,Black
        1,C,½ - ½,A
        2,B,0,not paired
        """)
    assert games(tournament) == ["1 A 1:0 B", "1 C 1: bye", "2 C 0.5:0.5 A", "2 B 0: bye"]
    assert [game.date.day for game in tournament.games] == [14, 14, 15, 15]
    assert (tournament.name, tournament.rounds, tournament.warnings) == ("Spring Open", 2, [])


def test_a_chinese_title_gives_the_event_and_the_round():
    tournament = read(
        "市快棋赛第十二轮对阵表\n比赛日期：2026年3月14日\n姓名,结果,姓名\n王　一,2:0,李二"
    )
    assert games(tournament) == ["12 王一 1:0 李二"]
    assert (tournament.name, tournament.first_day) == ("市快棋赛", date(2026, 3, 14))
    assert (tournament.time_control, tournament.games[0].rapid) == ("rapid", True)


def test_a_play_off_counts_its_games_and_not_its_score():
    tournament = read("""
        台次,编号,姓名,结果,姓名,积分,编号
        1,5,甲,1 3 + 1 1,乙,9,7
        ,第1局,乙,1 = 1,甲,慢棋,
        ,第2局,甲,2 + 0,乙,快棋,
        """)
    assert games(tournament) == ["乙 0.5:0.5 甲", "甲 1:0 乙"]
    assert [game.rapid for game in tournament.games] == [False, True]
    assert [player.number for player in tournament.players] == [5, 7]
    assert keys(tournament.skipped) == [(2, "skipped.match")]


def test_remarks():
    tournament = read("White,Black,Result,Note\nA,B,1-0,forfeit\nC,D,1-0,time forfeit")
    assert games(tournament) == ["A 1:0 B forfeit", "C 1:0 D"]


@pytest.mark.parametrize(
    ("table", "names", "warnings"),
    [
        ("White,Black,Result\nAnn Lee,B,1-0\nB,ann  LEE,1-0", ["Ann Lee", "B"], []),
        (
            "White,Black,Result\nWeiß,Schwarz,1-0\nFrei,White,1-0",
            ["Weiß", "Schwarz", "Frei", "White"],
            [],
        ),
        ("编号,姓名,结果,姓名,编号\n1,王,2:0,李,2\n3,王,2:0,张,4", list("王李王张"), ["namesakes"]),
        ("单位,姓名,结果,姓名,单位\n北,王,2:0,王,南", list("王王"), ["namesakes"]),
        ("单位,姓名,结果,姓名,单位\n北,王,2:0,李,南\n东,王,1:1,李,南", list("王李"), []),
        ("No.,White,Result,Black,No.\n1,A,1-0,B,2\n1,B,1-0,A,2", list("AB"), ["one_number"]),
    ],
)
def test_who_is_who(table, names, warnings):
    tournament = read(table)
    assert [player.name for player in tournament.players] == names
    assert [key for _, key in keys(tournament.warnings)] == [f"warning.{key}" for key in warnings]


def test_faulty_rows_are_all_named():
    table = "White,Black,Result\nA,,1-0\nLee, Ann,B,1-0\nA,B,won by A"
    assert errors(table) == [(2, "game.no_name"), (3, "game.too_wide"), (4, "game.result")]
    assert errors("White,Black,Result\nA,a,1-0") == [(2, "game.self")]
    assert errors("White,Result,Black\nA,1-0,Lee, Ann") == [(2, "game.too_wide")]
    assert len(refusal(HEADER + "A;B;x\n" * 500).problems) == 51


def test_a_repeated_row_counts_twice_with_a_warning():
    tournament = read("Round,White,Black,Result\n1,A,B,1-0\n1,A,B,1-0")
    assert (tournament.games_played, keys(tournament.warnings)) == (2, [(3, "warning.twice")])


def test_merged_cells_apply_to_the_rows_below():
    tournament = read("Round,White,Black,Result\n1,A,B,1-0\n,C,D,1-0\n2,A,C,1-0\n,B,D,1-0")
    assert [game.round for game in tournament.games] == [1, 1, 2, 2]
    assert keys(tournament.warnings) == [(2, "warning.filled_down")]


def test_a_date_is_not_handed_down_to_another_event():
    tournament = read_tournament(
        "Date,Event,White,Black,Result\n2026-01-10,Open,A,B,1-0\n,Cup,A,B,1-0", "f"
    )
    assert [game.date for game in tournament.games] == [date(2026, 1, 10), None]
    assert tournament.warnings == []


def test_a_sheet_for_each_round_and_one_with_all():
    header = ["红方", "结果", "黑方"]
    first, second = ["甲", "2:0", "乙"], ["乙", "1:1", "甲"]
    everything = [[*header, "轮次"], [*first, 1], [*second, 2]]
    sheets = [header, first], [header, second], everything, [["说明"]]
    tournament = read(xlsx(*sheets, titles=["第1轮", "第二轮", "全部", "说明"]))
    assert games(tournament) == ["1 甲 1:0 乙", "2 乙 0.5:0.5 甲"]
    assert [warning.file for warning in tournament.warnings] == ["f (全部)"]
    assert keys(tournament.skipped) == [(None, "skipped.sheet")]


def test_a_sheet_for_each_event():
    rows = [["White", "Black", "Result"], ["A", "B", "1-0"]]
    tournament = read_tournament(xlsx([["Spring Cup"], *rows], [["Autumn Cup"], *rows]), "f")
    assert [game.event for game in tournament.games] == ["Spring Cup", "Autumn Cup"]


def dated(*days, **settings):
    tournament = read(
        "Date,White,Black,Result\n" + "".join(f"{d},A,B,1-0\n" for d in days), **settings
    )
    problems = keys(tournament.date_problems + tournament.warnings)
    return [game.date and game.date.isoformat() for game in tournament.games], problems


def test_one_date_settles_the_others():
    assert dated("03/04/2026", "13/04/2026") == (["2026-04-03", "2026-04-13"], [])
    assert dated("03/04/2026", "04/13/2026") == (["2026-03-04", "2026-04-13"], [])


def test_a_date_is_never_guessed():
    assert dated("03/04/2026") == ([None], [(2, "date.ambiguous")])
    assert dated("03/04/2026", "13/04/2026", "04/14/2026")[0].count(None) == 1
    assert dated("soon", "2026.??.??") == (
        [None, None],
        [(2, "date.unreadable"), (3, "date.incomplete"), (3, "warning.equal_games")],
    )


def test_the_order_can_be_set():
    assert dated("03/04/2026", date_order="mdy") == (["2026-03-04"], [])
    assert dated("13/04/2026", date_order="mdy") == ([None], [(2, "date.other_order")])
    assert refusal(HEADER, date_order="day first").problems[0].field == "date_order"


def test_dates_that_went_through_a_spreadsheet():
    assert dated("46095") == (["2026-03-14"], [])
    assert dated("2026-03-04", "13/04/2026")[1] == [(3, "warning.swapped_dates")]
