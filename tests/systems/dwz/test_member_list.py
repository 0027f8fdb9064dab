import pytest

from ratingpages.systems.dwz.member_list import Member, read_members
from ratingpages.text.messages import InputError
from tests.formats.reading import keys
from tests.formats.writers import text, xlsx

NEW = [
    "ID",
    "ZPS",
    "Status",
    "Name,Vorname",
    "Geburtsjahr",
    "DWZ",
    "Index",
    "FIDE-Elozahl",
    "FIDE-ID",
]
OLD = ["ID", "VKZ", "Status", "Spielername", "Geburtsjahr", "DWZ", "Index", "FIDE-Elo", "FIDE-ID"]
ROWS = [
    ["N1", "C2", "P", "Größe,Jürgen", 1971, 1850, 23, 1901, 7001],
    ["N1", "C1", "A", "Größe,Jürgen", 1971, 1850, 23, 1901, 7001],
    ["N2", "C1", "A", "Größe,Jürgen", 2012, 0, 0, None, None],
]
PAGE_HEADER = "Pl.\tMgl-\nNr.\tSta-\ntus\tSpielername\tLetzte\nAusw.\tDWZ\tElo\tFIDE-\nTitel\n"
PAGE = (
    "1.\t0007\t\tGröße, Jürgen\t12/2026\t1850 - 23\t1901\t\n2.\t0009\tP\tNeu, Nina\t\tRestp.\t\t\n"
)


@pytest.mark.parametrize("header", [NEW, OLD])
@pytest.mark.parametrize("save", [lambda rows: text(rows).encode("cp1252"), text, xlsx])
def test_one_entry_for_each_person_with_their_active_club(header, save):
    assert read_members(save([header, *ROWS]), "f") == [
        Member("Größe, Jürgen", 1850, 23, 1971, 1901, "7001", "C1", 3),
        Member("Größe, Jürgen", None, None, 2012, None, "", "C1", 4),
    ]


@pytest.mark.parametrize("header", [PAGE_HEADER, PAGE_HEADER.replace("\n", "\r\n"), "", "SC Ort\n"])
def test_the_club_page(header):
    first = header.count("\n") + 1
    assert read_members(header + PAGE, "f") == [
        Member("Größe, Jürgen", 1850, 23, None, 1901, "", "", first),
        Member("Neu, Nina", None, None, None, None, "", "", first + 1),
    ]


@pytest.mark.parametrize("menu", ["Menu, news, links\n", "Start\tVerein\tDWZ\tTermine\n"])
@pytest.mark.parametrize("lines", [200, 5000])
@pytest.mark.parametrize(
    "table",
    [
        "Nr.\tName\tDWZ\n1\tGröße, Jürgen\t1850-23\n",
        "Nachname;Vorname;NWZ;Index\nGröße;Jürgen;1850;23\n",
    ],
)
def test_a_clubs_own_table_far_down_its_page(menu, lines, table):
    assert read_members(menu * lines + table, "f") == [
        Member("Größe, Jürgen", 1850, 23, None, None, "", "", lines + 2)
    ]


def test_a_table_set_with_spaces_far_down_its_page():
    page = "Aktuelles\n" * 200 + "Nr.  Name  DWZ\n1  Größe, Jürgen  1850-23\n"
    assert read_members(page, "f") == [Member("Größe, Jürgen", 1850, 23, None, None, "", "", 202)]


def test_numbers_as_a_spreadsheet_formats_them():
    (member,) = read_members("Name;DWZ;Jahrgang;Elo\nA;1.850;1.971;1,90E+03", "f")
    assert (member.dwz, member.birth_year, member.fide_rating) == (1850, 1971, 1900)


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (PAGE_HEADER + PAGE.replace("1850", "18500"), (6, "cell.rating")),
        ("Name,DWZ\nLee, Ann,1850", (2, "game.too_wide")),
        ("Name,Elo\nA,1850", (None, "dwz.unknown")),
    ],
)
def test_errors(data, problem):
    with pytest.raises(InputError) as caught:
        read_members(data, "f")
    assert keys(caught.value.problems) == [problem]


def test_one_umlaut_in_a_long_list_is_not_taken_for_chinese():
    others = "".join(f'"Name{number},Vor",1500\n' for number in range(20_000))
    data = f'Spielername,DWZ\n"Größer,Jörg",1300\n{others}'.encode("cp1252")
    assert read_members(data, "f")[0].name == "Größer, Jörg"
