"""chess-results in any language, Papi, Sevilla and 东萍."""

from datetime import date

import pytest

from tests.formats.reading import errors, games, keys, read
from tests.formats.writers import xlsx


def table(rows, kind=""):
    cells = ("".join(f"<td>{cell}</td>" for cell in row.split("|")) for row in rows)
    return f"<table class='{kind}'>{''.join(f'<tr>{row}</tr>' for row in cells)}</table>"


def page(title, *parts):
    return f"<html><head><title>{title}</title></head><body>{''.join(parts)}</body></html>"


PAIRINGS = [
    "Bo.|Ном.||Имя|Рейт|Очки|Результат|Очки||Имя|Рейт|Ном.",
    "1|1|FM|Ольхова Анна|2152|1|½ - ½|1||Кедров Олег|1801|3",
    "2|4||Дубов Лев|0|0|0 - 1|0||Вязова Ия|1900|2",
]


@pytest.mark.parametrize(
    ("above", "day"),
    [
        ("<h3>2. Тур on 2026/03/14 в 14:00</h3>", 14),
        ("<h3>Ronda 2 el 2026/03/14 a las 14:00</h3>", 14),
        (table(["Дата(ы)|2026/03/13 по 2026/03/15"]) + "<h3>2. Тур</h3>", 13),
    ],
)
def test_chess_results_pairings(above, day):
    tournament = read(page("Chess-results.com - Весна", above, table(PAIRINGS, "CRs1")))
    assert games(tournament) == ["2 Ольхова Анна 0.5:0.5 Кедров Олег", "2 Дубов Лев 0:1 Вязова Ия"]
    assert (tournament.name, tournament.first_day) == ("Весна", date(2026, 3, day))
    assert [(p.number, p.rating) for p in tournament.players][:2] == [(1, 2152), (3, 1801)]


@pytest.mark.parametrize("name", ["Name", "Nimi"])
def test_a_plain_paste_in_which_the_flags_break_the_rows(name):
    paste = f"Nro\t \t\t{name}\tLuku\t1.k\n1\t\nGM\tAnn Lee\t2597\t2b1\n2\t\nBo Wu\t1559\t1w0"
    assert games(read(paste.replace("1.k", "1.Rd"))) == ["1 Bo Wu 0:1 Ann Lee"]


@pytest.mark.parametrize(
    ("label", "control"),
    [
        ("Time control (Rapid) : 10 minutes + 3 secs per move", "rapid"),
        ("Miettimisaika (Blitz) : 3+2", "blitz"),
        ("Time control : 90 min + 30 sec", "standard"),
    ],
)
@pytest.mark.parametrize(
    "rows",
    [
        [["Name", "1.Rd"], ["A", "2w1"], ["B", "1b0"]],
        [["White", "Black", "Result"], ["A", "B", "1-0"]],
    ],
)
def test_the_excel_exports_time_control_and_day(label, control, rows):
    tournament = read(xlsx([["Spring Open"], [label], ["Päivämäärä : 2026/03/14"], *rows]))
    assert (tournament.name, tournament.time_control) == ("Spring Open", control)
    assert tournament.first_day == date(2026, 3, 14)


def test_papi():
    rows = [
        "Open de Mai<br>Grille américaine après la ronde 2",
        "Pl| |Nom|Elo|Cat.|R 1|R 2|Pts|Perf",
        "1|f|AULNE Anne|1813 F|SenF|+  2B|&gt;  3N|2|1945",
        "2| |BOULEAU Luc|1310 N|PupM|-  1N|EXE|1|1400",
        "3| |CÈDRE Cyril|1199 E|PouM|EXE|&lt;  1B|1|1200",
    ]
    tournament = read(page("Résultats", table(rows)))
    assert [game for game in games(tournament) if "bye" not in game] == [
        "1 AULNE Anne 1:0 BOULEAU Luc",
        "2 CÈDRE Cyril 0:1 AULNE Anne forfeit",
    ]
    assert (tournament.name, tournament.warnings) == ("Open de Mai", [])
    assert [player.rating for player in tournament.players] == [1813, 1310, 1199]
    assert [player.facts for player in tournament.players] == [{"fide_rating": 1813}, {}, {}]


def sevilla(title, line, results, kind):
    days = table(["Site||Start date|7/18/2026", "City||End date|8/22/2026"], "CompInfoTable")
    return read(page(title, table(["Summer Cup", line], "MainTitle"), days, table(results, kind)))


def test_sevillas_round_whose_day_the_first_day_settles():
    rows = ["Nr.|Wit|Zwart|Resultaat", "1|Ann|Bo|1−0", "2|Cy|Di|0−1F", "3|Ed|Flo|Doorgeschoven"]
    tournament = sevilla("Ronde 3", "Groep 1 – Ronde 3 - 8/1/2026", rows, "GameListTable")
    assert games(tournament) == ["3 Ann 1:0 Bo", "3 Cy 0:1 Di forfeit", "3 Ed : Flo open"]
    assert (tournament.name, tournament.games[0].date) == ("Summer Cup", date(2026, 8, 1))


def test_sevillas_grid_and_game_file():
    rows = [
        " |Kruistabel|AA|BB|CC",
        "1|Ann|×|1&gt;½|&gt;&gt;+1",
        "2|Bo|0&gt;½|×|&gt;",
        "3|Cy|&gt;&gt;-0|&gt;|×",
    ]
    tournament = sevilla("Groep 1", "Groep 1 - Kruistabel", rows, "XTable")
    assert games(tournament) == ["Ann 1:0 Bo", "Ann 0.5:0.5 Bo", "Ann 1:0 Cy forfeit", "Ann 1:0 Cy"]
    assert (tournament.name, tournament.last_day) == ("Summer Cup", date(2026, 8, 22))
    rows = [" |Game file|1|2", "1|Ann|amsg|2w1", "2|Bo|3w½|1b0", "3|Cy|2b½|pab"]
    assert sevilla("Groep 1", "Groep 1 - Game file", rows, "XRefTable").games_played == 2


def test_dongpings_round_is_that_of_the_title_and_not_of_the_menu():
    title = "春季联赛第01轮对阵，结果，棋谱，比赛时间2026年3月14日 - 象棋棋谱仓库 - 东萍象棋网"
    rows = [
        "台次|姓名|结果|姓名|备注",
        "第18轮对阵 个人第01轮对阵",
        "1|王甲|1 = 1|李乙|",
        "1|李乙|2 + 0|王甲|≠",
    ]
    tournament = read(page(title, table(rows)))
    assert games(tournament) == ["1 王甲 0.5:0.5 李乙", "1 李乙 1:0 王甲"]
    assert (tournament.name, tournament.first_day) == ("春季联赛", date(2026, 3, 14))
    assert keys(tournament.warnings) == [(None, "programs.dongping.second_game")]


def ubb(**fields):
    lines = (f"[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]\n" for name, value in fields.items())
    return f"[DhtmlXQ]\n{''.join(lines)}[/DhtmlXQ]\n"


def test_ubb():
    first = ubb(
        event="春季赛", round="第02轮", red="东城 王甲 (大师)", black="李 乙", result="红胜"
    )
    second = ubb(
        red="VIE Ann Lee", redteam="VIE", blackname="王甲", result="和棋", timerule="10分＋5秒"
    )
    tournament = read(
        first + second + ubb(red="王甲", black="张丙", date="0000-00-00", result="未知")
    )
    assert sorted(games(tournament)) == [
        "2 王甲 1:0 李乙",
        "Ann Lee 0.5:0.5 王甲",
        "王甲 : 张丙 open",
    ]
    assert (tournament.players[0].team, tournament.sport) == ("东城", "xiangqi")
    assert {game.control for game in tournament.games} == {None, "rapid"}
    assert not tournament.date_problems
    assert errors(first + second[:-40]) == [(12, "cut.game")]
