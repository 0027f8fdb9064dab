"""One small event in the many ways in which tables write it, and look-alikes that differ."""

import pytest

from ratingpages.text.language import language
from tests.formats.reading import errors, games, keys, read

# Each player's opponent, colour and points of 2 in rounds 1 and 2.
EVENT = {
    "甲": [(4, 0, 2), (2, 1, 0)],
    "乙": [(3, 1, 1), (1, 0, 2)],
    "丙": [(2, 0, 1), (4, 1, 1)],
    "丁": [(1, 1, 0), (3, 0, 1)],
}


def scores(tournament):
    totals = dict.fromkeys((player.name for player in tournament.players), 0)
    for game in tournament.games:
        assert game.kind == "played"
        totals[tournament.players[game.white].name] += game.white_score
        totals[tournament.players[game.black].name] += game.black_score
    return totals


@pytest.mark.parametrize("heading", ["第{}轮", "轮{}", "轮次{}"])
@pytest.mark.parametrize(
    "cell",
    [
        *("{colour}{word}{n}", "{colour}{sign}{n}", "{word}({n})", "{n}{sign}{points}"),
        *("{n} {sign} {total}", "{n}{word}{points}", "{points}({n})", "{points}（{n}）"),
    ],
)
def test_a_chinese_round(cell, heading):
    rows = [f"序号,姓名,{heading.format(1)},{heading.format(2)}"]
    for number, (name, rounds) in enumerate(EVENT.items(), 1):
        cells, total = [], 0
        for n, colour, points in rounds:
            total += points
            marks = {"colour": "先后"[colour], "word": "负和胜"[points], "sign": "-=+"[points]}
            cells.append(cell.format(n=n, points=points, total=total, **marks))
        rows.append(f"{number},{name},{','.join(cells)}")
    assert scores(read("\n".join(rows))) == {"甲": 1, "乙": 1.5, "丙": 1, "丁": 0.5}


def test_opponent_0_is_a_bye():
    table = "序号,姓名,第1轮\n1,甲,2/2\n2,乙,1/0\n3,丙,0/2"
    assert games(read(table)) == ["1 甲 1:0 乙", "1 丙 1: bye"]


def test_signs_in_a_small_finished_chinese_table_are_results():
    table = "序号,姓名,第1轮\n1,甲,3+\n2,乙,4-\n3,丙,1-\n4,丁,2+"
    assert scores(read(table)) == {"甲": 1, "乙": 0, "丙": 0, "丁": 1}


@pytest.mark.parametrize(
    ("win", "draw", "loss"),
    [
        ("1-0", "½-½", "0-1"),
        ("1-0", "1/2-1/2", "0-1"),
        ("2+0", "1=1", "0-2"),
        ("2-0", "1-1", "0-2"),
    ],
)
def test_both_sides_points_in_a_grid_are_one_game(win, draw, loss):
    grid = f"No,Name,1,2,3\n1,A,*,{win},{draw}\n2,B,{loss},*,{win}\n3,C,{draw},{loss},*"
    assert games(read(grid)) == ["A 1:0 B", "A 0.5:0.5 C", "B 1:0 C"]


@pytest.mark.parametrize("mark", "-:")
def test_two_wins_in_a_grid_are_not_one(mark):
    grid = f"No,Name,1,2\n1,A,*,1{mark}1\n2,B,0{mark}0,*"
    assert errors(grid) == [(3, "side.not_a_score")]


@pytest.mark.parametrize(
    ("header", "first", "second"),
    [
        ("M-ce,Nazwisko,Rank.", "1,A,1900", "2,B,950"),
        ("Lp.,Nazwisko,Rank.", "1,A,1900", "2,B,950"),
        ("Lp.,Nazwisko,Ranking", "1,A,1900", "2,B,950"),
        ("Rank,Name,Rating", "1,A,1900", "2,B,950"),
        ("Ranking,Name,Rating", "1,A,1900", "2,B,950"),
        ("Rank,Name,Ranking", "1,A,1900", "2,B,950"),
    ],
)
def test_rank_is_a_place_or_a_rating_by_its_values(header, first, second):
    players = read(f"{header},1.Rd\n{first},2w1\n{second},1b0").players
    assert [player.rating for player in players] == [1900, 950]


def test_scores_before_the_round_are_not_its_result():
    table = "White,White score,Result,Black score,Black\nA,1,0-1,0,B"
    assert games(read(table)) == ["A 0:1 B"]


def test_pairings_with_each_sides_points_from_the_game():
    assert games(read("台号,先手,得分,后手,得分\n1,甲,0,乙,2")) == ["甲 0:1 乙"]
    assert errors("台号,先手,积分,后手,积分\n1,甲,0,乙,2") == [(None, "instead.unknown")]


def test_a_game_listed_for_both_players_is_pointed_out():
    table = "Round,Player 1,Player 2,Result\n1,A,B,1-0\n1,B,A,0-1"
    assert keys(read(table).warnings) == [(3, "warning.twice")]


def test_a_table_with_opponents_is_not_called_one_of_places():
    assert errors("Player,Opponent,Result\nA,B,1") == [(None, "doubt.by_player")]


def test_a_header_in_another_encoding_names_the_cause():
    data = "Białe,Czarne,Wynik\nŚwiątek,Żak,remis".encode("cp1250")
    assert errors(data, legacy="cp1252") == [(None, "instead.unknown"), (None, "file.read_as")]


def test_a_file_that_fits_two_encodings_shows_its_names_until_one_is_set():
    data = "Weiß,Schwarz,Ergebnis\nMüßig,Peña,1-0".encode("cp1252")
    (guess,) = read(data).account.guesses
    assert "“Müßig”" in language("en").say(guess.message)
    assert games(read(data, encoding="cp1252")) == ["Müßig 1:0 Peña"]


def test_a_round_in_a_spreadsheets_exponent_format():
    assert games(read("Round,White,Black,Result\n3.00E+00,A,B,1-0")) == ["3 A 1:0 B"]


def test_a_crosstable_without_rows_has_no_games():
    assert errors("No,Name,1.Rd,Pts") == [(None, "file.no_games")]


@pytest.mark.parametrize(
    ("table", "rows"),
    [
        ("White,Black,Result\nA,B,1-1\nC,D,2-0\nE,F,0-2", [3]),
        ("Red,Black,Result\nA,B,1-0\nC,D,2-0", [3]),
        ("Red,Black,Result\nA,B,1-1\nC,D,2-0", []),
        ("Event,Red,Black,Result\nX,A,B,1-0\nY,C,D,2-0", []),
    ],
)
def test_what_may_be_a_match_score_is_pointed_out_once(table, rows):
    assert keys(read(table).warnings) == [(row, "warning.match_score") for row in rows]
