"""Tables whose headings are unknown or missing."""

import pytest

from ratingpages.formats.corrections import corrections
from ratingpages.text.language import language
from tests.formats.reading import errors, games, keys, read, read_files, refusal
from tests.formats.writers import xlsx

CZECH = """\
Č.,,Jméno,Síla,Země,1.kolo,2.kolo,Body,Výkon
1,IM,Olše Anna,2345,CZE,3w1,2b½,"1,5",2400
2,,Bříza Bohuš,2100,CZE,4b1,1w½,"1,5",2390
3,,Cedr Cyril,1800,SVK,1b0,4w+,1,1700
4,,Dub Dana,0,CZE,2w0,3b-,0,1300
"""
CZECH_GAMES = [
    "1 Olše Anna 1:0 Cedr Cyril",
    "1 Dub Dana 0:1 Bříza Bohuš",
    "2 Bříza Bohuš 0.5:0.5 Olše Anna",
    "2 Cedr Cyril 1:0 Dub Dana forfeit",
]
GRID = ",Naam,AA,BB,CC,DD\n1,Ann,×,1,½,1\n2,Bo,0,×,1,1\n3,Cy,½,0,×,0\n4,Di,0,0,1,×\n"


def guesses(tournament):
    return " ".join(language("en").say(guess.message) for guess in tournament.account.guesses)


def offer(data):
    return refusal(data).tables[-1].offer


@pytest.mark.parametrize("table", [CZECH, CZECH.partition("\n")[2]])
def test_a_crosstable_with_a_foreign_header_or_none(table):
    tournament = read(table)
    assert games(tournament) == CZECH_GAMES
    assert [player.rating for player in tournament.players] == [2345, 2100, 1800, None]
    assert tournament.players[0].title == "IM"
    assert "Both sides of every game agree. The ratings are taken from" in guesses(tournament)


def test_the_headings_number_the_rounds_if_they_can():
    rows = [line.split(";") for line in ("Nimi;2. k;1. k", "Aino;2b0;2w1", "Eero;1w1;1b0")]
    assert games(read(xlsx(rows))) == ["1 Aino 1:0 Eero", "2 Eero 1:0 Aino"]


def test_a_round_in_three_columns():
    table = "Nr;Navn;x;;;y;;\n1;Ann;2;w;1;3;b;½\n2;Bo;1;b;0;4;w;0\n"
    table += "3;Cy;4;w;1;1;w;½\n4;Di;3;b;0;2;b;1"
    assert games(read(table)) == ["1 Ann 1:0 Bo", "1 Cy 1:0 Di", "2 Cy 0.5:0.5 Ann", "2 Bo 0:1 Di"]


@pytest.mark.parametrize(
    ("white", "black", "is_known"), [("b", "n", True), ("б", "ч", True), ("b", "s", False)]
)
def test_the_other_letter_says_what_b_is(white, black, is_known):
    (game,) = read(f"İsim,Tur\nAnn,2{black}1\nBo,1{white}0").games
    assert game.colours_known is is_known
    assert (game.white, game.white_score) == ((1, 0) if is_known else (0, 1))
    assert errors(f"Name,R1,R2\nAnn,2{black}1,2{white}1\nBo,1{white}0,1{white}0") == [
        (2, "side.colours")
    ]


def test_a_word_that_nobody_points_back_at_is_no_game():
    tournament = read("Name,1,2\nAnn,2w1,amsg\nBo,1b0,3w1\nCy,abs½,2b0")
    assert games(tournament)[:2] == ["1 Ann 1:0 Bo", "1 Cy 0.5: bye"]
    assert "taken for no game: amsg, abs½." in guesses(tournament)


def test_sides_that_disagree_are_named():
    assert errors(CZECH.replace("1b0", "1b1")) == [(2, "side.results")]


def test_points_that_do_not_add_up_leave_it_an_offer():
    table = CZECH.replace("4w+,1,", "4w+,2,")
    assert errors(table) == [(None, "doubt.points")]
    fields = offer(table)
    assert fields == {1: "number", 3: "name", 4: "rating", 6: "round_1", 7: "round_2", 8: "points"}
    tournament = read(table, corrections=corrections([f"{f}={at}" for at, f in fields.items()]))
    assert (games(tournament), keys(tournament.warnings)) == (CZECH_GAMES, [(4, "warning.points")])


@pytest.mark.parametrize(
    "table",
    [
        "Jméno,A,B,1.k\nAnn Lee,1810,1750,2w1\nBo Wu,1500,1600,1b0",
        "Jméno,A,1.k\nAnn Lee,1990,2w1\nBo Wu,2011,1b0",
    ],
)
def test_a_rating_that_could_be_something_else_is_not_taken(table):
    tournament = read(table)
    assert [player.rating for player in tournament.players] == [None, None]
    assert keys(tournament.warnings) == [(None, "warning.which_rating")]


def test_a_name_may_have_digits_but_a_licence_is_none():
    tournament = read("A;B;C\nK51234;rook1990;2w1\nK51299;pawn2004;1b0")
    assert games(tournament) == ["1 rook1990 1:0 pawn2004"]


def test_a_list_that_may_run_from_right_to_left_is_offered():
    table = "Tulos,Musta,Valkea\n1-0,Bo,Ann\n0-1,Cy,Bo\n"
    assert offer(table) == {1: "result", 2: "white", 3: "black"}


def test_a_name_in_two_columns_is_offered():
    table = "Sukunimi,Etunimi,1.k\nKuusi,Aino,2w1\nMänty,Eero,1b0"
    assert offer(table) == {1: "surname", 2: "given_name", 3: "round_1"}


def test_a_grid_whatever_heads_it():
    assert len(games(read(GRID))) == 6
    assert games(read(GRID.partition("\n")[2])) == games(read(GRID))
    assert errors(GRID.replace("3,Cy,½", "3,Cy,1")) == [(2, "side.results")]
    assert errors(GRID.rpartition("4,Di")[0]) == [(None, "doubt.grid")]


def test_a_numbered_grid_in_the_order_of_places():
    table = "Nº;Nombre;1;2;3\n2;Bo;1;*;1\n3;Cy;½;0;*\n1;Ann;*;0;½"
    assert sorted(games(read(table))) == ["Bo 1:0 Ann", "Bo 1:0 Cy", "Cy 0.5:0.5 Ann"]


@pytest.mark.parametrize(
    "table",
    [
        "Poř.,Jméno,Oddíl,Body\n1,Olše Anna,Věž,1\n2,Cedr Cyril,Kůň,0.5\n3,Dub Dana,Pěšec,0",
        "Pos,Naam,1,2,3\n1,Ann,1,2,3\n2,Bo,0,1,1\n3,Cy,½,½,1½",
    ],
)
def test_places_alone_are_refused(table):
    assert errors(table) == [(None, "instead.unknown")]
    assert not offer(table)


@pytest.mark.parametrize(
    "table",
    [
        "2026-03-14,ann,bo,1\n2026-03-15,bo,cy,.5\n2026-03-16,cy,ann,0",
        "Blancas;Res;Negras\nann;1-0;bo\nbo;½-½;cy\ncy;0-1;ann",
        "Tisch;Teilnehmer;Teilnehmer;W;S\n1;ann;bo;1;0\n2;bo;cy;½;½\n3;cy;ann;0;1",
        "ann\tbo\t1\t-\t0\nbo\tcy\t½\t-\t½\ncy\tann\t0\t-\t1",
        "Zwart,Black,Uitslag\nann,bo,1-0\nbo,cy,½-½\ncy,ann,0-1",
        "Zwart,White,Uitslag\nbo,ann,1-0\ncy,bo,½-½\nann,cy,0-1",
        "ann - bo 1-0\nbo – cy: 1/2 - 1/2\n3. cy vs ann\t0:1",
    ],
)
def test_lists_of_games(table):
    assert games(read(table)) == ["ann 1:0 bo", "bo 0.5:0.5 cy", "cy 0:1 ann"]


def test_naming_the_columns_of_a_table_without_a_header_loses_no_game():
    named = corrections(["white=2", "black=3", "result=4"])
    assert len(read("2026-03-14,ann,bo,1\n2026-03-15,bo,cy,0", corrections=named).games) == 2
    assert len(read("1,ann,bo,tbc\n2,bo,cy,1-0", corrections=named).games) == 2


def test_a_clubs_own_words_for_results():
    table = "White,Black,Result\nA,B,tbc\nA,C,def-1\nB,C,1 - def\nA,D,1-0"
    assert games(read(table)) == ["A : B open", "A 0:1 C forfeit", "B 1:0 C forfeit", "A 1:0 D"]
    table = "Weiß;Schwarz;W;S\nA;B;-;+\nC;D;1;0"
    assert games(read(table)) == ["A 0:1 B forfeit", "C 1:0 D"]


def test_typed_lines_under_a_title_and_rounds():
    text = "Club Night\nRound 1\nAlder, Ann - Birch, Bo 1-0\n"
    text += "Round 2\nBirch, Bo - Cy def-1\nCy - Di 1-2"
    assert errors(text) == [(6, "game.result")]
    tournament = read(text.rpartition("\n")[0] + "\nCy was ill")
    assert games(tournament) == ["1 Alder, Ann 1:0 Birch, Bo", "2 Birch, Bo 0:1 Cy forfeit"]
    assert (tournament.name, keys(tournament.skipped)[-1]) == ("Club Night", (6, "skipped.no_game"))


@pytest.mark.parametrize(
    ("table", "doubt"),
    [
        ("Soupeř,Turnaj,Výsl.\nAnn,Jaro,1-0\nBo,Jaro,0-1\nCy,Jaro,1-0", "sides"),
        ("Jméno,Oddíl,Bilance\nAnn,Věž,2-0\nBo,Kůň,1-1\nCy,Pěšec,0-2", "sides"),
        ("A,B,Kleur,C\nAnn,Bo,wit,1-0\nBo,Cy,zwart,1-0", "by_player"),
        ("A,B,C\nAnn,Bo,1-0\nBo,Ann,0-1\nCy,Di,½-½\nDi,Cy,½-½", "by_player"),
        ("A,B,Telt\nAnn,Bo,1\nBo,Cy,0", "result"),
    ],
)
def test_a_list_that_its_cells_do_not_prove_is_offered(table, doubt):
    assert errors(table) == [(None, f"doubt.{doubt}")]
    assert "result" in offer(table).values()


def test_a_correction_by_number_can_be_for_one_file():
    files = [("a.csv", "Ann,Bo,1\nBo,Cy,0"), ("b.csv", "White,Black,Result\nCy,Di,1-0")]
    named = corrections(["white=2@a.csv", "black=1@a.csv", "result=3@a.csv"])
    assert games(read_files(files, named)) == ["Bo 1:0 Ann", "Cy 0:1 Bo", "Cy 1:0 Di"]
