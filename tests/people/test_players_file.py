from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.people.players_file import read_players
from ratingpages.rules.fide.k_factor import K_LIMITS
from ratingpages.rules.games import StoredGames
from ratingpages.systems.dwz.stored import format_stored, parse_stored
from ratingpages.text.messages import InputError
from tests.evaluation.cases import event, matched, named, rated
from tests.formats import writers
from tests.systems.dwz.test_member_list import PAGE, PAGE_HEADER

ROWS = [["Name", "DWZ", "Born", "K"], ["Müßig, Jörg", "1450-4", 2010, 40]]
FACTS = {"dwz": 1450, "index": 4, "birth_year": 2010, "k": 40}


def taken(players, text):
    matches = matched(players, text)
    return {at: match.facts.get("k") or match.facts["dwz"] for at, match in matches.found.items()}


@pytest.mark.parametrize(
    "data",
    [
        'Name,DWZ,Born,K\n"Müßig, Jörg",1450-4,2010,40',
        "Liste\r\n\r\nNAME;dwz;Index;Geburtsjahr;K\r\nMüßig, Jörg;1450,0;4;03.02.2010;40".encode(
            "cp1252"
        ),
        "Nazwisko\tImię\tDWZ\tRok urodzenia\tK\nMüßig\tJörg\t1450 - 4\t2010\t40".encode("utf-16"),
        "姓名;DWZ;指数;年龄;K值\nMüßig, Jörg;１４５０;4;2010;40\n姓名;DWZ;指数;年龄;K值",
        writers.xlsx(ROWS),
        writers.xls(ROWS),
    ],
    ids=["plain", "german", "polish", "chinese", "xlsx", "xls"],
)
def test_our_own_table_as_people_save_it(data):
    (row,) = read_players(data, "players").rows
    assert (row.name, row.facts) == ("Müßig, Jörg", FACTS)


def test_a_lists_players_table_serves_a_tournament():
    text = (
        "name,aliases,label,teams,start,hidden,# phone\n"
        "Ann,Annie,,,1612.5,yes,1\nLi Wei,,,,1400,,\nLi Wei,,II,Ningbo,1900,,\n"
    )
    players = [named("Annie"), named("Li Wei", team="Ningbo"), named("Li Wei", team="Hefei")]
    found = (matches := matched(players, text)).found
    assert [match.facts["start"] for match in found.values()] == [1612.5, 1900, 1400]
    assert matches.file.ignored == []


def test_start_numbers_are_not_taken_for_ratings():
    file = read_players("Start,Name,K\n9,A,20\n10,B,20", "players.csv")
    assert ([row.facts for row in file.rows], file.ignored) == ([{"k": 20}] * 2, ["Start"])


@pytest.mark.parametrize("above", ["", "SC Ort\n", "Menu, news, links\n" * 2000 + PAGE_HEADER])
def test_a_pasted_club_page(above):
    assert taken([named("Jürgen Größe")], above + PAGE) == {0: 1850}


def test_k_has_the_limits_of_the_system():
    assert taken([named("A")], "Name;K\nA;12,5") == {0: 12.5}
    with pytest.raises(InputError, match="K, row 2"):
        read_players("Name;K\nA;12,5", "players.csv", k_limits=K_LIMITS)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,K\nA,20\nB,forty", "players.csv, K, row 3: “forty” does not fit"),
        ("Name,DWZ\nA,15000", "DWZ, row 2: “15000” is not a rating"),
        ("Name,Born\nA,85", "Born, row 2: “85”"),
        ("Name,Stored\nA,1500:2", "row 2: “1500:2” is not a stored game"),
        ("Name,Stored\nA,1500", "is not a stored game"),
        ("Name,Stored\nA,1500:+", "is not a stored game"),
        ("Name,Stored\nA,1500:1,1400:0", "row 2: This row has more cells"),
        ("Name,K\n,20", "row 2: This row has neither"),
        ("Name,Start\nA,1.650", "Start, row 2: “1.650” is not a rating"),
        ("Name,Shoe\nA,44", "neither a DWZ list nor a table of players"),
    ],
)
def test_errors_name_the_place(text, said):
    with pytest.raises(InputError) as error:
        read_players(text, "players.csv")
    assert said in str(error.value)


@given(st.text('Name,DWZ;K\n"1500:-/ ½Stored', max_size=60), st.sampled_from(["", "Name,Stored\n"]))
def test_garbled_text_is_read_or_refused(text, header):
    try:
        read = read_players(header + text, "players.csv")
    except InputError as error:
        read = str(error)
    assert read


RESULTS = st.lists(
    st.tuples(st.integers(1, 3500), st.sampled_from([0, 0.5, 1])), min_size=1, max_size=9
)
DAYS = st.none() | st.dates(date(2000, 1, 1), date(2099, 1, 1))


@given(st.lists(st.builds(StoredGames, DAYS, RESULTS.map(tuple)), max_size=5))
def test_stored_games_read_back(groups):
    assert list(parse_stored(format_stored(groups))) == groups


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("Müßig, Jörg", "JORG  MUSSIG"),
        ("Muessig, Joerg", "Müßig,Jörg"),
        ("Żółć Łucja", "Lucja Zolc"),
        ("Jan Willem van der Berg", "Vanderberg, Jan-Willem"),
        ("Muster, Max", "Muster, Max, Dr."),
        ("王一", "王 一"),
    ],
)
def test_names_match_in_either_order_and_any_spelling(ours, theirs):
    assert taken([named("Other"), named(ours)], f"Name;K\n{theirs};20") == {1: 20}


def test_the_fide_id_comes_first_and_rules_out_a_namesake():
    players = [named("Old, Name", fide_id="1"), named("B", fide_id="2"), named("New Name")]
    assert taken(players, "Name;FIDE ID;K\nNew Name;1;10\nB;3;20") == {0: 10}


@pytest.mark.parametrize(
    ("names", "rows", "found"),
    [
        (["Li Wei"], ["Li Wei;10", "Li Wei;20"], {}),
        (["Li Wei", "Li Wei"], ["Li Wei;10"], {}),
        (["Martin Thomas"], ["Martin, Thomas;10", "Thomas, Martin;20"], {}),
        (["Mueller, Jan"], ["Müller, Jan;10", "Mueller, Jan;20"], {0: 20}),
        (["Jan Müller"], ["Müller, Jan;10", "Mueller, Jan;20"], {}),
        (["Li Wei", "Wei Li"], ["Wei Li;10", "Li Wei;20"], {0: 20, 1: 10}),
        (["Li Wei"], ["Li Wei;10", "Li Wei;10"], {0: 10}),
        (["Li Wei"] * 300, ["Li Wei;10"] * 300, {}),
    ],
)
def test_namesakes_are_never_guessed(names, rows, found):
    assert taken([named(name) for name in names], "\n".join(["Name;K", *rows])) == found


def test_in_a_dwz_list_the_year_of_birth_tells_namesakes_apart():
    text = "ID,ZPS,Spielername,Geburtsjahr,DWZ\n1,X,A,1970,1500\n2,X,A,2010,1600\n3,X,B,1970,1700"
    assert taken([named("A", birth_year=2010), named("B", birth_year=2010)], text) == {0: 1600}


def test_whoever_was_not_matched_is_reported():
    tournament = event([named(name, 1800) for name in "ABC"], [(0, 1, 1)])
    result = rated(tournament, "fide", "Name,K,Shoe\nA,10,\nB,20,\nB,40,\nD,20,", k=20)
    assert result["unmatched"] == ["B", "C"]
    assert [p["marks"] for p in result["players"]] == [[], ["namesakes"], ["not_matched"]]
    notes = " ".join(result["notes"])
    for said in ("1 of 3", "ignored: “Shoe”", "taken for “B”", "fit no player: “D”", "“B”, “C”"):
        assert said in notes


@pytest.mark.parametrize(
    "name", ["dwz_spieler.csv", "dwz_spieler_old.csv", "dwz_club_page_pasted.txt"]
)
def test_the_sample_lists(samples, name):
    facts = matched([named("Max Muster")], (samples / name).read_bytes()).found[0].facts
    assert (facts["dwz"], facts["index"]) == (2121, 17)
