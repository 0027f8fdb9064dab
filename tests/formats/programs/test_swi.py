from datetime import date

import pytest

from tests.formats.programs.writers import EVENT, GAMES, SWI_RULER, swi, swi_line
from tests.formats.reading import errors, games, keys, read


def report(*lines, below=("Datum(S):   16.9.2025   Datum(E):   12.12.2025",)):
    return "\n".join(["Heading", "", SWI_RULER, *lines, "###", *below]).encode()


@pytest.mark.parametrize("encoding", ["cp850", "utf-8", "utf-8-sig", "utf-16"])
def test_a_whole_report(encoding):
    tournament = read(swi(EVENT).encode(encoding))
    assert sorted(games(tournament)) == [
        game.replace("Büche, Jörg 0:1 Alder, Ann", "Alder, Ann 1:0 Büche, Jörg") for game in GAMES
    ]
    assert (tournament.format, tournament.name) == ("swi", "Test Open")
    assert (tournament.first_day, tournament.last_day) == (date(2026, 3, 1), date(2026, 3, 12))
    assert (tournament.time_control, tournament.warnings) == ("rapid", [])
    assert {game.minutes for game in tournament.games} == {15}
    alder = tournament.players[0]
    assert (alder.rating, alder.facts) == (1900, {"dwz": 1900})


def test_an_elo_is_the_main_rating_and_the_heading_may_be_the_name():
    lines = swi_line(1, "A", ["1W  2"], elo=2000, dwz=1950), swi_line(2, "B", ["0B  1"], dwz=1500)
    tournament = read(report(*lines))
    assert [(each.rating, each.facts["dwz"]) for each in tournament.players] == [
        (2000, 1950),
        (None, 1500),
    ]
    assert tournament.name == "Heading"


@pytest.mark.parametrize(
    ("birth", "year"),
    [("1987", 1987), ("20122001", 2001), ("190287", 1987), ("010115", 2015), ("00000000", None)],
)
def test_birth(birth, year):
    lines = swi_line(1, "A", ["1W  2"], birth=birth), swi_line(2, "B", ["0B  1"])
    assert read(report(*lines)).players[0].birth_year == year


def test_missed_rounds_a_dummy_and_a_forfeit_by_both():
    lines = [
        swi_line(1, "A", ["", " :  0", "::  2", "+:  3", "RW  2"]),
        swi_line(2, "B", ["+:", "", "::  1", "", "RB  1"]),
        swi_line(3, "spielfrei", ["", "", "", "-:  1"]),
    ]
    tournament = read(report(*lines))
    assert games(tournament) == ["1 B 1: bye", "3 A 0:0 B forfeit", "4 A 1: bye", "5 A 0.5:0.5 B"]
    assert len(tournament.players) == 2


@pytest.mark.parametrize("encoding", [None, "cp850", "utf-8"])
def test_a_report_copied_from_a_web_page(encoding):
    text = swi(EVENT).replace(" ", "\u00a0")
    assert games(read(text.encode(encoding) if encoding else text)) == games(read(swi(EVENT)))


def test_lines_that_lost_their_first_spaces():
    text = "\n".join(line.strip() for line in swi(EVENT).splitlines())
    assert games(read(text)) == games(read(swi(EVENT).encode()))


@pytest.mark.parametrize(
    ("line", "key"),
    [
        (swi_line(1, "A", ["XW  2"]), "programs.swi.round"),
        (swi_line(1, "A", ["1W  9"]), "side.no_such_opponent"),
        (swi_line(1, "A", ["1B  2"]), "side.colours"),
        (swi_line(1, "A", ["1W  2"]).replace("A ", "A"), "programs.swi.columns"),
        (swi_line(1, "", ["1W  2"]), "cell.no_name"),
    ],
)
def test_errors_name_the_row(line, key):
    assert errors(report(line, swi_line(2, "B", ["0B  1"]))) == [(4, key)]


def test_a_missing_player_and_a_stray_line_are_reported():
    tournament = read(swi(EVENT).replace("ES   5", "ES   6").replace("###", "a remark\n###"))
    assert keys(tournament.warnings) == [(3, "warning.player_count")]
    assert keys(tournament.skipped) == [(10, "skipped.no_player")]
