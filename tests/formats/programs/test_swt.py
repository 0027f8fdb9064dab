from datetime import date

import pytest

from tests.formats.programs.writers import EVENT, GAMES, SWT_RECORDS, swt
from tests.formats.reading import errors, games, keys, read, refusal

ALDER, CEDAR = SWT_RECORDS, SWT_RECORDS + 2 * 2 * 19
"""Where the records of their game in round 1 begin."""


def changed(changes, data=None):
    data = bytearray(data or swt(EVENT))
    for offset, value in changes.items():
        data[offset] = value
    return bytes(data)


def test_an_individual_event():
    tournament = read(swt(EVENT))
    assert sorted(games(tournament)) == GAMES
    assert (tournament.format, tournament.name, tournament.warnings) == ("swt", "Test Open", [])
    assert (tournament.first_day, tournament.last_day) == (date(2026, 3, 1), date(2026, 3, 12))
    assert {game.date for game in tournament.games} == {date(2026, 3, 1), date(2026, 3, 2)}
    alder = tournament.players[0]
    assert (alder.rating, alder.facts["dwz"], alder.birth_year, alder.sex) == (
        1900,
        1850,
        1979,
        "f",
    )
    assert (alder.number, alder.team, alder.points) == (1, "SC Test", 2)


def test_a_team_event():
    tournament = read(swt(EVENT, teams=("North", "South")))
    assert sorted(games(tournament)) == GAMES
    assert [player.team for player in tournament.players[:3]] == ["North", "South", "North"]


@pytest.mark.parametrize(
    ("changes", "game"),
    [
        ({ALDER + 15: 34, CEDAR + 15: 51}, "1 Alder, Ann 1:0 Cedar, Cy forfeit"),
        ({ALDER + 15: 17, CEDAR + 15: 17}, "1 Alder, Ann : Cedar, Cy open"),
        ({ALDER + 11: 0, CEDAR + 11: 0}, "1 Alder, Ann : Cedar, Cy open"),
        ({ALDER + 8: 2, CEDAR + 8: 0, CEDAR + 11: 0}, "1 Alder, Ann 1: bye"),
    ],
)
def test_what_is_not_a_game_played(changes, game):
    assert games(read(changed(changes)))[0] == game


@pytest.mark.parametrize("size", [700, -655, -1])
def test_a_file_that_is_cut_off_is_refused(size):
    assert errors(swt(EVENT)[:size]) == [(None, "programs.swt.size")]


def test_spare_records_are_refused():
    assert errors(swt(EVENT) + bytes(19 * 6)) == [(None, "programs.swt.size")]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({610: 2}, "version 6.27"),
        ({597: 2}, "several games in a round"),
        ({600: 2}, "several cycles"),
        ({596: 1}, "a round robin"),
        ({596: 2}, "another system"),
        ({ALDER + 15: 99}, "Alder, Ann, round 1"),
        ({ALDER + 11: 7}, "Alder, Ann, round 1"),
        ({ALDER + 8: 9}, "Alder, Ann, round 1"),
    ],
)
def test_a_variant_that_has_no_sample_is_refused_with_the_way_out(changes, cause):
    message = str(refusal(changed(changes)))
    assert cause in message
    assert "SWI or TRF" in message


def test_sides_that_disagree_are_refused():
    assert errors(changed({CEDAR + 11: 3})) == [(None, "side.results")]


def test_before_the_first_round_there_are_no_records():
    data = changed({5: 0})
    assert errors(data[:SWT_RECORDS] + data[-6 * 655 :]) == [(None, "file.no_games")]


def test_days_of_rounds_outside_the_event_are_left_out():
    tournament = read(changed({11_458: 100}))
    assert keys(tournament.warnings) == [(None, "warning.round_dates")]
    assert {game.date for game in tournament.games} == {None}
