"""A site's own words for columns read that language's files, and no other's."""

import re

import pytest

from ratingpages import InputError
from ratingpages.formats.corrections import corrections
from ratingpages.formats.reader import read_tournament
from ratingpages.site.settings import read_settings
from ratingpages.text.own_languages import using
from tests.site.owner import REPOSITORY, fill

MANUAL = (REPOSITORY / "docs/manual/languages.md").read_text("utf-8")
[(PATH, EXAMPLE)] = re.findall(r'```toml title="(.*?)"\n(.*?)```', MANUAL, re.S)
MORE = """
columns.name = "Jméno"
columns.round = "Kolo"
columns.date = "Datum | Den"
columns.points = "Body"
columns.rating = "Síla | Handicap"
columns.team = "Oddíl"
"""


@pytest.fixture(scope="module")
def czech(tmp_path_factory):
    return read_settings(fill(tmp_path_factory.mktemp("cs"), {PATH: EXAMPLE + MORE})).own_languages


def read(text, **options):
    return read_tournament(text.encode(), "event.csv", **options)


def meanings(tournament):
    return {column.heading: column.field for column in tournament.account.tables[0].columns}


def test_a_list_of_games_is_read_by_its_headings(czech):
    text = "Přebor\nČerný;Síla černý;Bílý;Bílý Elo;Výsledek;Soutěž;Den\n"
    with using(czech):
        tournament = read(text + "Petr;1700;Jana;1800;1-0;Pohár;14.3.2026")
    [game] = tournament.games
    white, black = tournament.players[game.white], tournament.players[game.black]
    assert (white.name, black.name, black.rating, game.event) == ("Jana", "Petr", 1700, "Pohár")
    assert meanings(tournament)["Bílý"] == "white"
    assert tournament.account.guesses == []


def test_a_crosstable_is_read_by_its_headings(czech):
    text = "Č.;Jméno;Oddíl;Síla;1. kolo;2. kolo;Body\n1;Jana;Brno;1800;2w1;3b1;2\n"
    with using(czech):
        tournament = read(text + "2;Petr;Zlín;1700;1b0;;0\n3;Ota;Brno;1600;;1w0;0")
    assert [(own.name, own.team, own.rating) for own in tournament.players] == [
        ("Jana", "Brno", 1800),
        ("Petr", "Zlín", 1700),
        ("Ota", "Brno", 1600),
    ]
    assert (len(tournament.games), tournament.account.guesses) == (2, [])


def test_a_correction_still_finds_its_column_and_wins(czech):
    text, own = "Bílý;Černý;Výsledek\nJana;Petr;1-0", corrections(["white=Černý", "black=Bílý"])
    with using(czech):
        tournament = read(text, corrections=own)
    assert tournament.players[tournament.games[0].white].name == "Petr"


@pytest.mark.parametrize(
    "text",
    [
        # Here Den and Handicap are unknown, and so unused.
        "White,Black,Result,Den,White Handicap,Kolo\nAnn,Bo,1-0,2026-03-14,1500,7",
        "Weiß;Schwarz;Ergebnis;Bílý;Černý\nAnn;Bo;1-0;Cy;Di",
        "No,Name,Handicap,Jméno,R1\n1,Ann,1500,x,2w1\n2,Bo,1600,y,1b0",
        # These are read by their cells, and in the second Bílý and Černý are players.
        "Č.;Nom;Handicap;A;B\n1;Ann;1500;2w1;3b1\n2;Bo;1600;1b0;\n3;Cy;1700;;1w0",
        "Bílý;Černý;1-0\nČerný;Novák;0-1\nNovák;Bílý;1-0",
    ],
)
def test_another_languages_file_is_read_as_before(czech, text):
    before = read(text)
    with using(czech):
        after = read(text)
    assert before.games
    assert repr((after.players, after.games)) == repr((before.players, before.games))
    assert meanings(after) == meanings(before)


def test_the_next_site_has_none_of_the_words(czech):
    text = "Černý;Bílý;Výsledek;Soutěž\nPetr;Jana;1-0;Pohár"
    with using(czech):
        assert read(text).games[0].event == "Pohár"
    with pytest.raises(InputError):
        read(text)
