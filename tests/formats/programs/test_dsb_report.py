"""The DSB's tournament report."""

from datetime import date

import pytest

from tests.formats.reading import errors, games, keys, read

PLAYER = (
    "<player><tournamentPlayerNumber>{}</tournamentPlayerNumber><surname>{}</surname>"
    "<forename>Jörg</forename><dobYear>1990</dobYear><fideRating>{}</fideRating></player>"
)


def game(white, black, points, number=1):
    other = f"<tournamentPlayerNumberBlack>{black}</tournamentPlayerNumberBlack>"
    return (
        f"<game><round>{number}</round><tournamentPlayerNumberWhite>{white}</tournamentPlayerNumberWhite>"
        + (other if black else "<noneBlackPlayer>true</noneBlackPlayer>")
        + "<pointWhite>{}</pointWhite><pointBlack>{}</pointBlack></game>".format(*points.split(":"))
    )


def report(*played, top='<?xml version="1.0" encoding="utf-8"?>'):
    players = (
        PLAYER.format(1, "Erle", 1900) + PLAYER.format(2, "Ulme", 0) + PLAYER.format(3, "Eibe", "")
    )
    return (
        f'{top}\n<DSB_DWZ_TournamentReport xmlns="urn:example" version="2.5"><tournament>'
        "<label>Pokal &amp; Co</label><timecontrol>15 min + 10 s</timecontrol>"
        "<startDate>2026-09-04</startDate><endDate>2026-09-11</endDate></tournament>"
        f"<players>{players}</players><games>{''.join(played)}</games></DSB_DWZ_TournamentReport>"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "ISO-8859-1", "utf-16"])
def test_a_game_a_bye_and_a_forfeit(encoding):
    played = game(3, 1, "+:-", 2), game(1, 2, "0.5:0.5"), game(3, None, "1:-")
    tournament = read(
        report(*played, top=f'<?xml version="1.0" encoding="{encoding}"?>').encode(encoding)
    )
    assert games(tournament) == [
        "1 Erle, Jörg 0.5:0.5 Ulme, Jörg",
        "1 Eibe, Jörg 1: bye",
        "2 Eibe, Jörg 1:0 Erle, Jörg forfeit",
    ]
    assert (tournament.name, tournament.time_control) == ("Pokal & Co", "rapid")
    assert (tournament.first_day, tournament.last_day) == (date(2026, 9, 4), date(2026, 9, 11))
    assert [(p.rating, p.birth_year) for p in tournament.players][:2] == [
        (1900, 1990),
        (None, 1990),
    ]
    assert not tournament.account.guesses


def test_half_a_point_against_none_is_rated_with_a_warning():
    tournament = read(report(game(1, 2, "0.5:0")))
    assert games(tournament) == ["1 Erle, Jörg 0.5:0 Ulme, Jörg"]
    assert keys(tournament.warnings) == [(None, "programs.dsb.ruling")]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (report(game(1, 2, "0:-")), "programs.dsb.one_sided"),
        (report(game(1, 2, "1:1")), "game.result"),
        (report(game(1, 9, "1:0")), "programs.dsb.no_player"),
        (report(game(1, 1, "1:0")), "game.self"),
        (report(game(1, 2, "1:0"))[:-60], "cut.file"),
        (report(game(1, 2, "1:0")).replace("</label>", "</name>"), "file.xml"),
        (report(game(1, 2, "1:0")).replace("&amp;", "&a;"), "file.xml"),
        (
            report(top='<!-- x --><!DOCTYPE r [<!ENTITY a "b">]>').replace("&amp;", "&a;"),
            "file.doctype",
        ),
        (report(top='<?xml version="1.0"?><!DOCTYPE r SYSTEM "report.dtd">'), "file.doctype"),
        (report("<a>" * 2_000_000), "limit.record"),
    ],
    ids=lambda value: value[:25],
)
def test_refusals(text, key):
    assert [found for _, found in errors(text)] == [key]
