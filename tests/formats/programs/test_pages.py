"""The pages of chess-results, Vega and Swiss-Chess."""

from datetime import date

import pytest

from ratingpages.formats.reader import read_tournament
from tests.formats.programs import writers
from tests.formats.programs.writers import EVENT, GAMES, tr
from tests.formats.reading import games, keys, read


@pytest.mark.parametrize(
    "page",
    [
        writers.chess_results_crosstable(EVENT),
        writers.chess_results_pairings(EVENT),
        writers.vega_pairings(EVENT),
        writers.vega_pairings(EVENT, boxed=True),
        writers.swiss_chess_pairings(EVENT),
    ],
    ids=range(5),
)
def test_games_forfeits_and_byes(page):
    tournament = read(page.encode())
    assert sorted(games(tournament)) == GAMES
    assert (tournament.name, tournament.warnings) == ("Test Open", [])


def test_chess_results_gives_flags_titles_and_days():
    tournament = read(writers.chess_results_pairings(EVENT))
    assert {(player.federation, player.title) for player in tournament.players} == {("NOR", "IM")}
    assert (tournament.first_day, tournament.last_day) == (date(2026, 3, 11), date(2026, 3, 12))


def test_chess_results_details_give_the_days_and_the_time_control():
    details = tr("Time control (Rapid)", "15+10") + tr("Date", "2026/03/11 to 2026/03/12")
    tournament = read(writers.chess_results_crosstable(EVENT, details))
    assert (tournament.first_day, tournament.last_day) == (date(2026, 3, 11), date(2026, 3, 12))
    assert tournament.time_control == "rapid"


def test_the_last_update_is_not_the_events_day():
    assert read(writers.chess_results_crosstable(EVENT)).first_day is None


def test_team_boards_read_from_left_to_right_whatever_the_colours():
    tournament = read_tournament(writers.chess_results_boards(EVENT), "f")
    assert games(tournament) == [game for game in GAMES if "bye" not in game]
    teams = [tuple(tournament.players[at].team for at in game[:2]) for game in tournament.games]
    assert teams == [("Left", "Right"), ("Right", "Left")] * 2


def test_team_boards_with_no_colour_marks_claim_no_colours():
    tournament = read(writers.chess_results_boards(EVENT).replace("Farbe", "x"))
    assert games(tournament)[-1] == "2 Dörn, Zoë 1:0 Elm, Eve"
    assert not any(game.colours_known for game in tournament.games)


def test_team_boards_keep_namesakes_apart():
    event = EVENT._replace(names=["Wang, Li", "B", "C", "Wang, Li", "E"])
    assert len(read(writers.chess_results_boards(event)).players) == 5


def test_team_boards_may_have_further_columns_and_no_result_yet():
    white, black = (f'<div class="Farbe{colour}T"></div>' for colour in "ws")
    rows = tr("Br.", 1, "A", "Elo", "FED", "-", 2, "B", "Elo", "FED", "0 : 0")
    rows += tr("1.1", "", white + "Ann", 1500, "CHN", "-", "WIM", black + "Bo", 2200, "POL", "")
    rows += tr("1.2", "", black + "Cy", 1400, "CHN", "-", "", white + "Di", 0, "POL", "+ - -")
    tournament = read(writers.chess_results(rows))
    assert games(tournament) == ["Ann : Bo open", "Di 0:1 Cy forfeit"]
    bo = tournament.players[1]
    assert (bo.title, bo.rating, bo.federation, bo.team) == ("WIM", 2200, "POL", "B")


@pytest.mark.parametrize("boxed", [False, True])
def test_vega_crosstable(boxed):
    tournament = read(writers.vega_crosstable(EVENT, boxed))
    assert [game for game in sorted(games(tournament)) if "forfeit" not in game] == [
        game for game in GAMES if "forfeit" not in game
    ]
    assert [game.kind for game in tournament.games].count("forfeit") == 1
    alder = next(player for player in tournament.players if player.name == "Alder, Ann")
    assert (alder.number, alder.rating, alder.points, alder.federation) == (1, 1900, 2, "NZL")
    assert (alder.title, alder.place) == (("", 5) if boxed else ("CM", None))
    assert (tournament.first_day, tournament.last_day) == (date(2026, 3, 11), date(2026, 3, 16))
    assert keys(tournament.warnings) == []


def test_vega_pairings_with_no_result_yet():
    page = writers.vega_pairings(EVENT).replace("1 - 0", "...")
    assert games(read(page))[0] == "1 Alder, Ann : Cedar, Cy open"


def test_vega_round_robin():
    def player(number, name):
        return number, f'<a href="playercard.html#{number}">{name}</a>', 1500

    rows = tr("#", "NAME", "Rtg", "Pts", 1, 2, 3)
    rows += tr(*player(1, "CM Ash,Al"), 1.5, " ", "½", "1F")
    rows += tr(*player(2, " Bay,Bo"), 1.5, "½", " ", 1)
    rows += tr(*player(3, " Elm,Ed"), 0, "0F", 0, " ")
    tournament = read(f"<table>{rows}</table>")
    assert games(tournament) == [
        "Ash,Al 0.5:0.5 Bay,Bo",
        "Ash,Al 1:0 Elm,Ed forfeit",
        "Bay,Bo 1:0 Elm,Ed",
    ]
    assert tournament.players[0].title == "CM"


def test_vega_schedule():
    page = "<h3>Schedule</h3>"
    for number, row in enumerate([("A", 1, "1 - 0", 2, "B"), ("B", 2, "...", 1, "A")], 1):
        page += f"<h5>Pairing round {number} at 19:00 of 1{number + 3}/10/2025</h5><table>"
        page += tr("N", "White", "NW", "result", "NB", "Black") + tr(1, *row) + "</table>"
    tournament = read(page)
    assert games(tournament) == ["1 A 1:0 B", "2 B : A open"]
    assert [game.date.day for game in tournament.games] == [14, 15]
    assert (tournament.name, tournament.players[1].number) == ("", 2)


def test_swiss_chess_progress_table_after_a_clubs_website():
    tournament = read(
        writers.swiss_chess_progress(EVENT).replace("TD>", "td>").replace("-<", "&#8211;<")
    )
    assert [game.kind for game in tournament.games].count("forfeit") == 1
    assert (tournament.games_played, tournament.warnings) == (3, [])
    assert [player.points for player in tournament.players] == [2, 0.5, 1, 1.5, 1]


def test_swiss_chess_pairings_with_cut_names_are_no_second_group_beside_the_table():
    event = EVENT._replace(names=[f"{name} Alexandrina" for name in EVENT.names])
    cut = event._replace(names=[name[:16] for name in event.names])
    tournament = read(writers.swiss_chess_progress(event) + writers.swiss_chess_pairings(cut))
    assert [player.name for player in tournament.players] == event.names
    assert tournament.games_played == 3


def test_swiss_chess_names_in_one_table_are_different_people():
    event = EVENT._replace(names=["Schneider,Martin", "B", "Schneider,Martina", "D", "E"])
    assert len(read(writers.swiss_chess_pairings(event)).players) == 5


@pytest.mark.parametrize("write", [writers.chess_results_pairings, writers.chess_results_boards])
@pytest.mark.parametrize("extra", ["<td><a href=x>PGN</a></td>", "<td></td>"])
def test_chess_results_rows_may_end_in_a_link_to_the_game(write, extra):
    page = write(EVENT)
    start = page.index('class="CRs1"')
    tournament = read(page[:start] + page[start:].replace("</td></tr>\n", f"</td>{extra}</tr>\n"))
    assert (games(tournament), tournament.warnings) == (games(read(page)), [])


def test_chess_results_titles_on_one_side_only():
    rows = tr("Bo.", "", "White", "Result", "", "Black") + tr(1, "", "Ann", "0 - 1", "GM", "Bo")
    assert [player.title for player in read(writers.chess_results(rows)).players] == ["", "GM"]


def test_swiss_chess_pairings_that_a_club_has_stripped_of_their_header():
    page = "<h1>Class C</h1>"
    for number, boards in enumerate([[(0, 1, "0 – 1"), (2, 3, "½ – ½")], [(1, 2, "1 – 0")]], 1):
        page += f'<table><tr><td colspan="11">Paarungen der {number}. Runde</td></tr>'
        for board, (*sides, result) in enumerate(boards, 1):
            white, black = ((f"{at + 1}.", EVENT.names[at], EVENT.ratings[at]) for at in sides)
            page += tr(board, *white, "–", *black, result)
        page += "</table>"
    assert games(read(page)) == [
        "1 Alder, Ann 0:1 Büche, Jörg",
        "1 Cedar, Cy 0.5:0.5 Dörn, Zoë",
        "2 Büche, Jörg 1:0 Cedar, Cy",
    ]
