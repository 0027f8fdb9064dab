"""Which events are team events, and which games make a match."""

import random
import re
from datetime import date

import pytest

from ratingpages.lists.shown.matches import matches
from tests.formats.programs.writers import chess_results_boards
from tests.formats.writers import Event, Played, trf_line
from tests.lists.folders import rated
from tests.lists.generating import swiss

HEADER = "date,event,round,white,white_team,black,black_team,result\n"


def event_of(folder, *rows):
    """Each row is "round white black result". A name's first letter is its team."""
    lines = []
    for round_, white, black, result in map(str.split, rows):
        team = "" if black == "bye" else black[0]
        lines.append(
            f"2026-01-10,Cup,{round_.strip('-')},{white},{white[0]},{black},{team},{result}\n"
        )
    (event,) = rated(folder, HEADER + "".join(lines)).events
    return event


def names(match):
    return [[seat.person and seat.person.name for seat in board[:2]] for board in match.boards]


def scores(match):
    return tuple(sum(board[side].score or 0 for board in match.boards) for side in (0, 1))


def test_each_team_keeps_its_side_and_the_games_the_files_order(tmp_path):
    rows = "1 B2 A2 1-0", "1 C1 D1 0-1", "1 A1 B1 1/2-1/2", "1 D2 C2 -:+", "1 A3 bye 1-0"
    found = matches(event_of(tmp_path, *rows, "1 A4 bye 0-1"))
    first, second = found.rounds[1]
    assert (first.teams, scores(first)) == (("B", "A"), (1.5, 1.5))
    assert names(first) == [["B2", "A2"], ["B1", "A1"], [None, "A3"]]
    assert [left.moved_first for left, _, _ in first.boards] == [True, False, None]
    assert (second.teams, scores(second), found.strays) == (("C", "D"), (1, 1), 0)


def test_the_files_boards_order_a_match(tmp_path):
    header = HEADER.replace("round", "round,board")
    rows = [f"2026-01-10,Cup,1,5.{n},A{n},A,B{n},B,1-0\n" for n in (3, 10, 1)]
    tags = '[Event "Cup"]\n[Date "2026.01.10"]\n[Round "1"]\n[WhiteTeam "A"]\n[BlackTeam "B"]\n'
    pgn = [f'{tags}[Board "{n}"]\n[White "A{n}"]\n[Black "B{n}"]\n\n1-0\n\n' for n in (3, 10, 1)]
    for name, text in (("a.csv", header + "".join(rows)), ("a.pgn", "".join(pgn))):
        (event,) = rated(tmp_path / name, {name: text}).events
        (match,) = matches(event).rounds[1]
        boards = [(game.board, left.person.name) for left, _, game in match.boards]
        assert boards == [(1, "A1"), (3, "A3"), (10, "A10")]


def test_without_rounds_a_day_is_a_round(tmp_path):
    found = matches(event_of(tmp_path, "- A1 B1 1-0", "- B2 A2 1-0", "- A3 B3 1-0"))
    assert list(found.rounds) == [date(2026, 1, 10)]


def test_a_player_under_a_wrong_team_is_counted_as_a_stray(tmp_path):
    rows = [f"{round_} A{board} B{board} 1-0" for round_ in (1, 2, 3) for board in range(4)]
    found = matches(event_of(tmp_path, *rows, "3 A9 X9 1-0"))
    assert (found.strays, [match.results for (match,) in found.rounds.values()]) == (1, [4, 4, 4])


@pytest.mark.parametrize(
    "rows",
    [
        ["1 A1 B1 1-0", "1 C1 D1 1-0", "2 A1 C1 1-0", "2 B1 D1 1-0"],
        ["1 A1 B1 1-0", "1 B1 A1 1-0", "1 C1 D1 1-0", "1 D1 C1 1-0"],
        ["1 A1 B1 1-0", "1 A2 B2 1-0", "2 A1 B2 1-0", "2 A2 B1 1-0", "3 A1 A2 1-0", "3 B1 B2 1-0"],
        ["1 A1 bye 1-0", "1 B1 C1 1-0"],
        ["1 A1 B1 1-0", "1 B2 A2 1-0"],
    ],
    ids=["a club each", "knock-out", "two clubs", "one game", "two games"],
)
def test_clubs_make_no_team_event(tmp_path, rows):
    assert matches(event_of(tmp_path, *rows)) is None


@pytest.mark.parametrize("seed", range(20))
def test_a_swiss_of_club_players_is_no_team_event(tmp_path, seed):
    rng = random.Random(seed)
    clubs = "ABCDEFGH"[: rng.randint(2, 8)]
    players = {f"{rng.choice(clubs)}{number}": 1500 for number in range(2 * rng.randint(3, 12))}
    rows = [f"{round_} {white} {black} 1-0" for round_, white, black, _ in swiss(players, 4, rng)]
    assert matches(event_of(tmp_path, *rows)) is None


def test_a_league_whose_reports_teams_have_reserves(tmp_path):
    """The teams are in records of their own, and each one's third player sits in once."""
    meetings = [("AB", "CD"), ("AC", "BD"), ("AD", "BC")]
    players = [f"{team}{number}" for team in "ABCD" for number in (1, 2, 3)]
    entries = {name: [""] * 3 for name in players}
    for round_, pairs in enumerate(meetings):
        for home, away in pairs:
            second = 3 if round_ == 1 else 2
            for white, black in ((f"{home}1", f"{away}1"), (f"{away}{second}", f"{home}{second}")):
                won = white[0] == home
                entries[white][round_] = f"{players.index(black) + 1} w {'1' if won else '='}"
                entries[black][round_] = f"{players.index(white) + 1} b {'0' if won else '='}"
    lines = ["012 League", "042 2026/01/10"]
    for at, team in enumerate("ABCD"):
        lines.append(f"013 {team:31}" + "".join(f"{3 * at + number:5}" for number in (1, 2, 3)))
    lines += (trf_line(at, name, 1500, "", entries[name]) for at, name in enumerate(players, 1))
    (event,) = rated(tmp_path, {"league.trf": "\n".join(lines)}).events
    found = [match for own in matches(event).rounds.values() for match in own]
    assert [dict(zip(match.teams, scores(match), strict=True)) for match in found] == [
        {home: 1.5, away: 0.5} for pairs in meetings for home, away in pairs
    ]


def test_the_boards_of_chess_results_make_matches(tmp_path):
    boards = [(0, 1, 1), (3, 2, 0.5), (4, 5, 0), (7, 6, 1)]
    played = [Played(1, *board, False) for board in boards]
    page = chess_results_boards(Event([*"ABCDEFGH"], [1500] * 8, 1, played, []))
    (event,) = rated(tmp_path, {"boards.html": page}).events
    (match,) = matches(event).rounds[1]
    assert (match.teams, scores(match)) == (("Left", "Right"), (1.5, 2.5))


def sample(folder, samples, name):
    content = (samples / name).read_bytes()
    (event,) = rated(folder, {f"2026-01-03 {name.rpartition('/')[2]}": content}).events
    return content.decode(), [match for own in matches(event).rounds.values() for match in own]


def test_a_league_of_twelve_has_66_matches_of_eight_boards(tmp_path, samples):
    _, found = sample(tmp_path, samples, "team_league.trf")
    assert [sum(scores(match)) for match in found] == [8] * 66


def test_the_scores_are_those_that_chess_results_prints(tmp_path, samples):
    page, found = sample(tmp_path, samples, "programs/chess_results_team_boards.html")
    printed = re.findall(r"<th[^>]*>\s*([\d½]+) ?: ?([\d½]+)\s*<", page.replace("&frac12;", "½"))
    expected = [sorted(float(text.replace("½", ".5")) for text in pair) for pair in printed]
    assert [sorted(scores(match)) for match in found] == expected
