from datetime import date

import pytest

from tests.formats.reading import errors, games, keys, read
from tests.formats.writers import trf_line


def report(*headers, first=("2 w 1",), second=("1 b 0",), points=("", ""), name="A"):
    players = trf_line(1, name, 2000, points[0], first), trf_line(2, "B", 0, points[1], second)
    return "\n".join(["012 Test Open", *headers, *players])


def test_the_fields_of_a_player():
    line = (
        "001    1 wWIM Probe, Eva                        2201 POL     1100001 2008/05/06  1.0    1"
        "     2 w 1"
    )
    player = read("\n".join([line, trf_line(2, "B", 0, "0.0", ["1 b 0"])])).players[0]
    assert (player.name, player.sex, player.title) == ("Probe, Eva", "f", "WIM")
    assert (player.rating, player.facts, player.federation) == (2201, {"fide_rating": 2201}, "POL")
    assert (player.fide_id, player.birth_year, player.points, player.place) == (
        "1100001",
        2008,
        1,
        1,
    )


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("2 B =", "1 W =", ["2 B 0.5:0.5 A"]),
        ("2 - +", "1 - -", ["2 A 1:0 B forfeit"]),
        ("2 w -", "1 b -", ["2 A 0:0 B forfeit"]),
        ("2 w W", "1 b l", ["2 A 1:0 B not_rated"]),
        ("2 w  ", "1 b  ", ["2 A : B open"]),
        ("0000 - H", "0000 - z", ["2 A 0.5: bye", "2 B 0: bye"]),
        ("0000 - F", "", ["2 A 1: bye"]),
    ],
)
def test_results(first, second, expected):
    assert games(read(report(first=["2 w 1", first], second=["1 b 0", second])))[1:] == expected


@pytest.mark.parametrize(
    ("first", "key"),
    [
        ("2 w 0", "side.results"),
        ("2 w +", "side.results"),
        ("2 w W", "side.results"),
        ("2 b 1", "side.colours"),
        ("9 w 1", "side.no_such_opponent"),
        ("2 w X", "trf.round"),
        ("2 w U", "trf.round"),
        ("2w1", "trf.round"),
    ],
)
def test_errors(first, key):
    assert errors(report(first=[first], points=("1.0", "0.0"))) == [(2, key)]


def test_shifted_columns_are_never_read():
    assert errors(report().replace("A    ", "A")) == [(2, "trf.columns")]
    assert errors(report().replace("A ", "A  ")) == [(2, "trf.columns")]


@pytest.mark.parametrize("name", ["Müßig, Jörg", "王一"])
def test_a_name_padded_by_its_bytes(name):
    extra = len(name.encode()) - len(name)
    text = report(name=name).replace(name + " " * extra, name)
    assert (read(text).players[0].name, read(text).players[0].rating) == (name, 2000)


def test_records_of_2026_and_teams():
    team = f"310   1 {'Knights':32} KNI     2000    2.0    1.0   1     1"
    tournament = read(report("### a comment", "142 5", "222 900+10", team, f"013 {'Rooks':32}   2"))
    assert [player.team for player in tournament.players] == ["Knights", "Rooks"]
    assert (tournament.time_control, tournament.games[0].rapid) == ("rapid", True)
    assert tournament.skipped == []


@pytest.mark.parametrize(
    ("record", "kind"),
    [
        ("122 90 min + 30 sec", "standard"),
        ("122 45'+15''", "standard"),
        ("122 45 min + 14 s", "rapid"),
        ("122 10 Minuten", "blitz"),
        ("122 10 min + 1 sek", "rapid"),
        ("122 Blitz: 3+2", "blitz"),
        ("122 2 h for 40 moves, then 30 min", None),
        ("122 45 min + 30", None),
        ("122 120", None),
        ("222 40/5400+30:1800+30", "standard"),
        ("222 180+2", "blitz"),
        ("222 120+2", "blitz"),
    ],
)
def test_time_control(record, kind):
    assert read(report(record)).time_control == kind


def days(start, end, round_day=""):
    tournament = read(report(f"042 {start}", f"052 {end}", f"{'132':91}{round_day}"))
    problems = keys(tournament.date_problems + tournament.warnings)
    return tournament.first_day, tournament.games[0].date, [key for _, key in problems]


def test_dates():
    third = date(2026, 4, 3)
    assert days("03/04/2026", "05/04/2026") == (None, None, ["date.ambiguous"])
    assert days("03/04/2026", "02/05/2026") == (third, None, [])
    assert days("03/04/2026", "05/04/2026", "26/04/03") == (third, third, [])
    assert days("2026/04/03", "", "03.04.26") == (third, third, [])
    assert days("", "", "26/04/03") == (None, None, ["date.ambiguous"])
    assert days("03.04.26", "05.04.26", "03.04.26")[:2] == (None, None)
    assert days("2026/04/03", "2026/04/05", "19/01/01") == (third, None, ["warning.round_dates"])
    assert days("2026/04/03", "2025/04/05") == (None, None, ["date.backwards"])


def test_fewer_players_than_announced():
    assert keys(read(report("062 3")).warnings) == [(2, "warning.player_count")]


def test_a_report_before_the_first_round():
    assert errors(report(first=[], second=[])) == [(None, "file.no_games")]


def test_national_ratings_points_for_a_bye_and_blank_results():
    lines = [
        "162  W 1.0    D 0.5    L 0.0    P 0.5",
        trf_line(1, "A", None, 2.5, ["   2 w 1", "0000 - U", "   2 b +"]),
        trf_line(2, "B", 1850, 0, ["   1 b 0", "0000 - Z", "   1 w  "]),
        f"{'GER    1':48}1700",
    ]
    tournament = read("\n".join(lines))
    assert ([player.facts.get("dwz") for player in tournament.players], tournament.warnings) == (
        [1700, None],
        [],
    )
    assert {"2 A 0.5: bye", "3 B 0:1 A forfeit"} <= set(games(tournament))
