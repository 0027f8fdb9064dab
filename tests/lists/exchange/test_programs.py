"""Each format's fields, and what becomes of a value that does not fit."""

import time
from collections import Counter
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages.lists.exchange.entries import Entry, Roster, roster
from ratingpages.lists.exchange.programs import PROGRAMS
from ratingpages.lists.exchange.wording import misfit_line, misfit_summary
from ratingpages.people.players_file import open_long_list, read_players
from ratingpages.rules.clock import TimeControl
from ratingpages.systems.fide.start import LISTED
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import language
from tests.lists.exchange.files import READERS
from tests.lists.folders import rated

ANNA = Entry("Alt, Anna", "Alt", "Anna", 1873, True, 20, "f", "WFM", "SK Nord", "417", "1234", 2000)
BO = Entry("Bo", "Bo", "", 950)
NAME_FIELDS = {
    "fide": ["name"],
    "swiss-manager": ["Last Name", "First Name"],
    "sharly-chess": ["last_name", "first_name"],
    "vega": ["NAME"],
    "swiss-chess": [1],
}


def written(program, *entries, control=TimeControl.STANDARD):
    return PROGRAMS[program].write(Roster(list(entries), control, Counter()))


def rows(program, *entries, **options):
    return READERS[program](written(program, *entries, **options).content)


def named(surname, given_name=""):
    return Entry(", ".join(filter(None, (surname, given_name))), surname, given_name, 1500)


def name_in(program, row):
    return " ".join(row[field] for field in NAME_FIELDS[program] if field in row)


def test_fides_layout():
    assert rows("fide", ANNA, BO._replace(title="AGM", sex="m")) == [
        {"id": "417", "name": "Alt, Anna", "sex": "F", "tit": "WFM", "wtit": "WFM"}
        | {"srtng": "1873", "sk": "20", "born": "2000", "flag": "wi"},
        {"id": "0", "name": "Bo", "sex": "M", "foa": "AGM", "srtng": "950", "born": "0000"},
    ]


def test_swiss_manager():
    assert rows("swiss-manager", ANNA, BO._replace(sex="m", number="007")) == [
        {"ID_No": 417, "Last Name": "Alt", "First Name": "Anna", "Sex": "F", "ClubName": "SK Nord"}
        | {"Birthday": "00.00.2000", "Rtg_Nat": 1873, "Fide_No": 1234, "Title": "WFM"},
        {"ID_No": "007", "Last Name": "Bo", "Rtg_Nat": 950},
    ]


def test_sharly_chess():
    assert rows("sharly-chess", ANNA, BO) == [
        {"last_name": "Alt", "first_name": "Anna", "club": "SK Nord", "year_of_birth": "2000"}
        | {"gender": "F", "title": "WFM", "fide_id": "1234", "standard_n": "1873"}
        | {"comment": "417"},
        {"last_name": "Bo", "standard_n": "950"},
    ]


def test_vega():
    assert written("vega", ANNA, BO).content.splitlines()[1:] == [
        b"Alt, Anna;;00002000;f;WFM;1234;0;417;1873;0",
        b"Bo;;00.00.00;;;0;0;0;950;0",
    ]


def test_swiss_chess():
    assert rows("swiss-chess", ANNA, BO._replace(sex="m")) == [
        {1: "Alt,Anna", 2: "SK Nord", 5: "1873", 6: "WFM", 7: "00.00.2000", 8: "417", 9: "1234"}
        | {11: "w"},
        {1: "Bo", 5: "950", 11: "m"},
    ]


@pytest.mark.parametrize("program", PROGRAMS)
def test_what_fits_is_not_reported(program):
    assert written(program, ANNA, BO)[1:] == (2, [])


@pytest.mark.parametrize("control", TimeControl)
def test_the_time_control_picks_the_column_and_our_reader_of_fides_list_finds_it(tmp_path, control):
    club = rated(tmp_path, {}, "", "name,start\nBo,950")
    club.settings = replace(club.settings, time_control=control)
    assert READERS["sharly-chess"](PROGRAMS["sharly-chess"].write(roster(club)).content) == [
        {"last_name": "Bo", f"{control.value}_n": "950"}
    ]
    (path := tmp_path / "list.txt").write_bytes(written("fide", ANNA, BO, control=control).content)
    anna, bo = (member.as_row() for member in open_long_list(path, "list.txt").members)
    assert (anna.name, anna.birth_year, anna.sex, anna.title) == ("Alt, Anna", 2000, "f", "WFM")
    assert anna.facts[LISTED].ratings == dict.fromkeys(TimeControl, (0, 0)) | {control: (1873, 20)}
    assert (bo.name, bo.fide_id, bo.birth_year) == ("Bo", "", None)


@pytest.mark.parametrize("program", ["swiss-manager", "sharly-chess"])
def test_our_reader_of_players_tables_finds_the_people_again(program):
    entry = ANNA._replace(surname="Żółć")
    (row,) = read_players(written(program, entry).content, f"a{PROGRAMS[program].suffix}").rows
    assert (row.name, row.birth_year, row.sex, row.fide_id) == ("Żółć, Anna", 2000, "f", "1234")


@pytest.mark.parametrize(
    ("program", "surname", "given_name", "expected"),
    [
        ("fide", "Müller", "Jörg", "Mueller, Joerg"),
        ("fide", "MÜLLER", "Ødön", "MUELLER, Odoen"),
        ("fide", "O’Weiß", "Þór", "O'Weiss, Thor"),
        ("fide", "曾例兰 (北门)", "", "Zeng Li Lan (Bei Men)"),
        ("vega", "Żółć", "Łucja", "Zolc, Lucja"),
        ("vega", "A;B", '"Ace"', "A,B, 'Ace'"),
        ("vega", "A；B", "", "A,B"),
        ("vega", "=1+1", "", "'=1+1"),
        ("swiss-chess", "Żółć", "Jörg", "Zólc,Jörg"),
        ("swiss-chess", 'A";"B', "", "A','B"),
        ("sharly-chess", "@Żółć", "=1+1", "'@Żółć '=1+1"),
        ("swiss-manager", "A\x07B", "", "AB"),
    ],
)
def test_other_characters_are_reported(program, surname, given_name, expected):
    entry = named(surname, given_name)
    assert name_in(program, *rows(program, entry)) == expected
    assert [own[:3] for own in written(program, entry).misfits] == [
        ("name", "respelt", entry.shown)
    ]


@pytest.mark.parametrize(
    ("program", "most", "between"),
    [("fide", 60, ", "), ("swiss-manager", 32, " "), ("vega", 30, ", "), ("swiss-chess", 32, ",")],
)
def test_a_name_is_cut_only_past_the_limit_and_never_in_silence(program, most, between):
    room = most - len("Alt") - len(between)
    fits, longer, only_surname = named("Alt", "a" * room), named("Alt", "b" * (room + 1)), "c" * 99
    entries = fits, longer, named(only_surname, "Anna")
    expected = [f"Alt{between}{'a' * room}", f"Alt{between}{'b' * room}", "c" * most]
    assert [name_in(program, row) for row in rows(program, *entries)] == expected
    misfits = written(program, *entries).misfits
    assert [(own.fate, own.written) for own in misfits] == [("cut", own) for own in expected[1:]]


@pytest.mark.parametrize(
    ("program", "field", "most"), [("swiss-manager", "ClubName", 35), ("swiss-chess", 2, 32)]
)
def test_a_long_club_is_reported_once(program, field, most):
    entries = [BO._replace(club=club) for club in ("a" * most, "b" * 40, "b" * 40)]
    assert [row[field] for row in rows(program, *entries)] == ["a" * most, *["b" * most] * 2]
    assert [own[:3] for own in written(program, *entries).misfits] == [("club", "cut", "b" * 40)]


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_name_in_another_script_is_whole_or_left_out(program):
    result = written(program, named("Иванов", "Иван"), BO)
    names = [name_in(program, row) for row in READERS[program](result.content)]
    if program in ("swiss-manager", "sharly-chess"):
        assert (names, result.misfits) == (["Иванов Иван", "Bo"], [])
    else:
        assert (names, result.players) == (["Bo"], 1)
        assert [own[:3] for own in result.misfits] == [("name", "left_out", "Иванов, Иван")]


@pytest.mark.parametrize(
    ("program", "field", "value"),
    [
        ("fide", "number", "A17"),
        ("fide", "number", "1" * 15),
        ("fide", "k", 12.5),
        ("fide", "k", 100),
        ("fide", "title", "II+"),
        ("vega", "number", "123456789"),
        ("vega", "number", "1;2"),
        ("vega", "fide_id", "123456789"),
        ("sharly-chess", "number", "=1+1"),
        ("sharly-chess", "title", "AGM"),
        ("swiss-chess", "number", "甲1"),
        ("swiss-chess", "club", "Динамо"),
    ],
)
def test_a_value_that_does_not_fit_is_left_out_whole(program, field, value):
    result = written(program, BO._replace(**{field: value}))
    assert result.content == written(program, BO).content
    assert [own[:3] for own in result.misfits] == [(field, "left_out", value)]
    for t in map(language, language_codes()):
        assert t.say(value) in t.say(misfit_line(*result.misfits))
        assert len(t.say(*misfit_summary(result.misfits))) > 5


@pytest.mark.parametrize("rating", [0, -17, 10_000])
def test_sharly_chess_gets_no_rating_and_no_fide_id_that_it_would_refuse(rating):
    twins = [BO._replace(rating=rating, fide_id="5"), BO._replace(shown="Bo (2)", fide_id="5")]
    assert rows("sharly-chess", *twins) == [
        {"last_name": "Bo"},
        {"last_name": "Bo", "standard_n": "950"},
    ]
    fields = [own.field for own in written("sharly-chess", *twins).misfits]
    assert fields == ["fide_id", "rating", "fide_id"]


def test_a_workbook_keeps_text_as_text():
    entry = named("=1+1", "#N/A")._replace(club="=A1", number="1" * 16)
    assert rows("swiss-manager", entry) == [
        {"ID_No": "1" * 16, "Last Name": "=1+1", "First Name": "#N/A", "ClubName": "=A1"}
        | {"Rtg_Nat": 1500}
    ]


def test_a_workbook_does_not_tell_when_it_was_written():
    with ZipFile(BytesIO(written("swiss-manager", BO).content)) as archive:
        assert {member.date_time[0] for member in archive.infolist()} == {1980}
        assert str(time.gmtime().tm_year).encode() not in archive.read("docProps/core.xml")


TEXTS = st.text(st.sampled_from('aZ ,;"=-@\t\n\0üŁß例Ж…；＝\u0301\ufffe\U0001f600'), max_size=70)


@pytest.mark.parametrize("program", PROGRAMS)
@settings(max_examples=40)
@given(surname=TEXTS, given_name=TEXTS, club=TEXTS, number=TEXTS)
def test_any_text_leaves_the_layout_whole_and_is_kept_or_reported(
    program, surname, given_name, club, number
):
    entry = named(f"{surname}x".strip(), given_name.strip())._replace(club=club, number=number)
    result = written(program, entry, BO)
    *found, last = READERS[program](result.content)
    assert (last, len(found) + 1) == (*rows(program, BO), result.players)
    if not any(own.field == "name" for own in result.misfits):
        assert all(part in name_in(program, *found) for part in (entry.surname, entry.given_name))
    if program not in ("fide", "swiss-manager"):
        cells = [cell.lstrip() for row in found for cell in row.values()]
        assert not any(cell.startswith(("=", "-", "@", "＝")) for cell in cells)
