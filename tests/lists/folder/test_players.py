from datetime import date

import pytest

from tests.lists.folders import errors, games, many, people, rated, warnings
from tests.systems.dwz.test_member_list import PAGE, PAGE_HEADER

ROWS = games(*many(1, "Jörg"))


@pytest.mark.parametrize(
    "players",
    [
        "name,sex,town,died,start\nJörg,m,Köln,2026-05-04,1612.5\n",
        "\ufeffUnsere Spieler\r\n\r\nName;Geschlecht;Ort;Verstorben;Startwertung;# Telefon\r\n"
        "Jörg;männlich;Köln;04.05.2026;1612,5;0221\r\n;;;;;\r\n",
        "姓名\t性别\t城市\t去世日期\t初始分\n JÖRG \t男\tKöln\t2026年5月4日\t１６１２.５\n".encode(
            "utf-16"
        ),
    ],
)
def test_players_as_people_save_them(tmp_path, players):
    (person,) = (p for p in people(tmp_path, ROWS, players=players).values() if p.entry.row)
    facts = person.games, person.sex, person.entry.town, person.entry.died, person.start.rating
    assert facts == (1, "m", "Köln", date(2026, 5, 4), 1612.5)


@pytest.mark.parametrize(
    ("players", "expected"),
    [
        ("name,hiden\nJörg,yes\n", ("misspelt", 1, "hiden")),
        ("name,phone\nJörg,1\n", ("unknown", 1, "phone")),
        ("name,town,city\nJörg,a,b\n", ("twice", 1, "city")),
        ("who,town\nJörg,Köln\n", ("no_header",)),
        ("name,hidden\nJörg,perhaps\n", ("flag", 2, "hidden")),
        ("name,sex\nJörg,3\n", ("sex", 2, "sex")),
        ("name,start\nJörg,1.650\n", ("start", 2, "start")),
        ("name,start\nJörg,16500\n", ("start", 2, "start")),
        ("name,birth_year\nJörg,85\n", ("whole", 2, "birth_year")),
        ("name,region_changes\nJörg,North\n", ("change", 2, "region_changes")),
        ("name,died\nJörg,04/05/2026\n", ("date_order", 2)),
        ("name,died\nJörg,yes\n", ("unreadable", 2)),
        ("name,town\nMüller, Jörg,Köln\n", ("stray_cell", 2)),
        ("name,town\n,Köln\n", ("no_name", 2)),
    ],
)
def test_a_fault_names_its_row_and_column(tmp_path, players, expected):
    assert errors(tmp_path, ROWS, players=players) == [(expected[0], "players.csv", *expected[1:])]


def test_a_table_with_no_rows_is_fine(tmp_path):
    assert warnings(tmp_path, ROWS, players="name,hidden\n") == []


@pytest.mark.parametrize(
    "players", ["", "\ufeff\n", ",,\n,,\n", "\0" * 500, b"\xff\xfe", b"PK\x03\x04"]
)
def test_a_table_that_a_failed_save_left_is_an_error(tmp_path, players):
    found = errors(tmp_path, ROWS, 'on_error = "skip"', players)
    assert [error[1] for error in found] == ["players.csv"]


def test_a_tournaments_players_table_serves_a_list(tmp_path):
    players = "Name,FIDE ID,Rating,DWZ,K,Stored games\nJörg,7,1612.5,1700-12,20,1500:1\n"
    person = people(tmp_path, ROWS, players=players)["Jörg"]
    assert (person.start.rating, person.entry.facts["index"], person.entry.facts["dwz"]) == (
        1612.5,
        12,
        1700,
    )


def test_the_columns_that_carry_a_player_over(tmp_path):
    players = (
        "name,start,games,last_played,title,club,id\nJörg,1700,1.204,2025-11-30,FM,SC Ort,A7\n"
    )
    row = people(tmp_path, ROWS, players=players)["Jörg"].entry
    assert (row.facts["games"], row.last_played) == (1204, date(2025, 11, 30))
    assert (row.title, row.club, row.teams, row.id) == ("FM", "SC Ort", ("SC Ort",), "A7")


@pytest.mark.parametrize("header", [PAGE_HEADER, ""])
def test_a_pasted_club_page_serves_a_list(tmp_path, header):
    found = people(tmp_path, games(*many(1, '"Größe, Jürgen"')), players=header + PAGE)
    assert found["Größe, Jürgen"].entry.facts == {"dwz": 1850, "index": 23, "listed_elo": 1901}


def test_a_name_that_no_file_has_is_a_warning(tmp_path):
    assert warnings(tmp_path, ROWS, players="name,sex\nJurg,m\n") == [("absent", "players.csv", 2)]


def test_another_spelling_of_a_hidden_player_is_a_warning(tmp_path):
    assert ("like_hidden", "club") in warnings(tmp_path, ROWS, players="name,hidden\nJörg M.,yes\n")


@pytest.mark.parametrize(("own_row", "hidden"), [(None, True), ("name,hidden\nJörg,no\n", False)])
def test_a_wish_not_to_be_shown_holds_on_every_list(tmp_path, own_row, hidden):
    people(tmp_path, ROWS, players="name,hidden\nJörg,yes\n", name="other")
    assert people(tmp_path, ROWS, players=own_row)["Jörg"].hidden is hidden


@pytest.mark.parametrize(
    ("event", "title"),
    [
        ("Jörg Müller杯", "…杯"),
        ("MUELLER JOERG - Ann", "… - Ann"),
        ("Wang Tianyi Cup", "… Cup"),
        ("王天一对Ann", "…对Ann"),
        ("Jörg Müllerson Cup", "Jörg Müllerson Cup"),
    ],
)
def test_a_hidden_name_is_cut_from_an_events_name(tmp_path, event, title):
    players = 'name,hidden\n"Müller, Jörg",yes\n王天一,是\n'
    assert rated(tmp_path, games(*many(1, event=event)), "", players).events[0].title == title
