from datetime import date

import pytest

from tests.formats.reading import errors, games, keys, read


def game(moves="", **tags):
    tags = {"White": "A", "Black": "B", "Result": "1-0"} | tags
    lines = [f'[{name} "{value}"]' for name, value in tags.items() if value is not None]
    return "\n".join([*lines, "", moves, ""])


def test_xiangqi():
    text = game("1. 炮二平五 马８进７ 1-0", White=None, Red="王一", RedTeam="北京", Round="第3轮")
    tournament = read(text.encode("gb18030"), encoding="gb18030")
    assert games(tournament) == ["3 王一 1:0 B"]
    assert tournament.players[0].team == "北京"


def test_games_without_moves_or_empty_lines():
    text = game() + game(Result="*", Round="2.4") + game(Result="0-1", Round="?")
    for spelling in (text, text.replace("\n", ""), text.replace("\n", "\n\n")):
        assert games(read(spelling)) == ["A 1:0 B", "A 0:1 B", "2 A : B open"]


def test_comments_hide_results():
    assert games(read(game("1. e4 {0-1 in\n[Smith] 1999} ; 0-1\n1-0"))) == ["A 1:0 B"]


def test_fide_ids_tell_namesakes_apart_and_join_spellings():
    text = game(WhiteFideId=1) + game(WhiteFideId=2) + game(White="A. X", WhiteFideId=1)
    tournament = read(text)
    assert [(p.name, p.fide_id) for p in tournament.players] == [("A", "1"), ("B", ""), ("A", "2")]
    assert keys(tournament.warnings) == [
        (13, "warning.other_name"),
        (13, "warning.equal_games"),
        (None, "warning.one_score"),
    ]


def test_the_first_rating_counts():
    tournament = read(game(WhiteElo="?") + game(WhiteElo=1800) + game(WhiteElo=1850))
    assert tournament.players[0].facts == {"rating": 1800, "rating_varies": True}
    assert tournament.players[0].rating == 1800


def test_dates():
    assert read(game(Date="????.??.??", UTCDate="2026.03.14")).first_day == date(2026, 3, 14)
    assert read(game(Date="????.??.??")).date_problems == []
    assert keys(read(game(Date="2026.??.??")).date_problems) == [(1, "date.incomplete")]


def test_a_loss_on_time_is_a_played_game():
    text = game(Termination="time forfeit") + game(Termination="Unplayed") + game(Black="BYE")
    assert games(read(text)) == ["A 1:0 B", "A 1:0 B forfeit", "A 1: bye"]


def test_a_rapid_tie_break():
    tournament = read(game(TimeControl="5400+30") + game(TimeControl="900+10"))
    assert ([g.rapid for g in tournament.games], tournament.time_control) == ([False, True], None)


def test_a_game_of_unknown_players_is_skipped():
    assert keys(read(game() + game(Black="?")).skipped) == [(6, "skipped.no_names")]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (game("1. e4 0-1"), (1, "pgn.two_results")),
        (game(Result="1-2"), (1, "game.result")),
        (game(WhiteElo="strong"), (1, "cell.rating")),
        (game("1-0") + '[White "C', (6, "pgn.tag")),
    ],
)
def test_errors(text, problem):
    assert errors(text) == [problem]


def test_variants_beside_ordinary_games_are_left_out():
    tournament = read(game(Variant="Standard") + game(Variant="Atomic") + game(Black="C"))
    assert (tournament.games_played, tournament.account.left_out) == (2, {"variant": 1})
    tournament = read(game(Variant="Chess960") + game(Variant="chess960", Black="C"))
    assert (tournament.games_played, keys(tournament.warnings)) == (2, [(1, "warning.variant")])


@pytest.mark.parametrize(
    ("moves", "kind"),
    [("", "forfeit"), ("1. e4 { [%clk 0:03:00] } 1-0", "forfeit"), ("1. e4 1... e5 1-0", "played")],
)
def test_a_loss_on_time_before_both_have_moved_is_a_forfeit(moves, kind):
    tournament = read(game(moves, Termination="Time forfeit") + game("1. d4 d5", Black="C"))
    assert tournament.games[0].kind == kind


def test_a_game_with_no_result_tag_has_no_result_yet():
    assert games(read(game("1. e4 e5", Result=None))) == ["A : B open"]


@pytest.mark.parametrize(
    "comment", ["{a { 0-1 b}", "{a {b} 0-1 c}", "{ {\n[%clk 0:01:00]; 0-1 }", "{never closed 0-1"]
)
def test_a_brace_inside_a_comment(comment):
    text = game(f"1. e4 {comment} e5 1-0") + game("1. d4 {fine} 1-0", White="C")
    tournament = read(text)
    assert (games(tournament), tournament.warnings) == (["A 1:0 B", "C 1:0 B"], [])


@pytest.mark.parametrize(
    ("clock", "site", "control", "guesses"),
    [
        ("60+0", "?", "blitz", 1),
        ("120+1", "https://lichess.org/abc", "blitz", 0),
        ("120+12", "https://lichess.org/abc", "rapid", 0),
        ("180+2", "?", "blitz", 0),
        ("90+30", "?", None, 0),
    ],
)
def test_a_clock_of_under_three_minutes(clock, site, control, guesses):
    tournament = read(game(TimeControl=clock, Site=site))
    assert (tournament.time_control, len(tournament.account.guesses)) == (control, guesses)
