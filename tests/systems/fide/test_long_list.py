"""FIDE's rating list as a players file. The layouts are rebuilt from their description."""

import zipfile

import pytest

from ratingpages import InputError, rate
from ratingpages.lists.reading import examine_lists, read_lists
from ratingpages.systems.fide import long_list
from tests.lists.folders import write

START = {"ID Number": 15, "Name": 61, "Fed": 4, "Sex": 4, "Tit": 5, "WTit": 5, "OTit": 15, "FOA": 4}
END = {"B-day": 6, "Flag": 4}
ALL = {"SRtng": 6, "SGm": 4, "SK": 3, "RRtng": 6, "RGm": 4, "Rk": 3, "BRtng": 6, "BGm": 4, "BK": 3}
# The ID, name, federation, year, and the standard and the rapid rating with their K.
MEMBERS = [
    (1001, "Alder, Ann", "GER", 1990, 2000, 20, 1900, 40),
    (1002, "Mueller, Joerg", "GER", 1975, 2000, 10, 0, 0),
    (1003, "Cedar, Cy", "ENG", 1980, 1500, 20, 0, 0),
    (1004, "Cedar, Cy", "USA", 2001, 2300, 20, 0, 0),
    (1005, "", "IND", "0000", "", "", "", ""),
]
GAMES = """\
Date,White,White FIDE ID,White Born,Black,Black Born,Result
2026-11-07,A. Alder,1001,,Jörg Müller,1975,1-0
"""


def line(widths, values):
    return "".join(str(v).ljust(width) for width, v in zip(widths.values(), values, strict=True))


def as_text(members=MEMBERS, month=None):
    widths = START | ({month: 6, "Gms": 4, "K": 3} if month else ALL) | END
    yield line(widths, widths) + "\r\n"
    for number, name, federation, born, rating, k, rapid, rapid_k in members:
        ratings = [rating, 0, k] if month else [rating, 0, k, rapid, 0, rapid_k, "", "", ""]
        yield (
            line(widths, [number, name, federation, "M", "", "", "", "", *ratings, born, ""])
            + "\r\n"
        )


def as_xml(members=MEMBERS):
    tags = "fideid name country birthday rating k rapid_rating rapid_k sex title w_title o_title"
    tags += " foa_title games rapid_games blitz_rating blitz_games blitz_k flag"
    yield "<playerslist>\n"
    for member in members:
        cells = zip(tags.split(), [*member, *[""] * 11], strict=True)
        yield f"<player>{''.join(f'<{tag}>{value}</{tag}>' for tag, value in cells)}</player>\n"
    yield "</playerslist>\n"


def saved(folder, name, lines):
    folder.mkdir(parents=True, exist_ok=True)
    if name.endswith(".zip"):
        with zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("players_list_foa", "".join(lines))
    else:
        (folder / name).write_bytes("".join(lines).encode())
    return folder / name


def rated(tmp_path, members, games=GAMES, **options):
    result = rate(saved(tmp_path, "games.csv", [games]), "fide", players=members, **options)
    figures = [(player["rating"], player["k"], player["change"]) for player in result["players"]]
    return figures, " ".join(result["warnings"] + result["notes"])


@pytest.mark.parametrize("name", ["list.txt", "list.zip"])
@pytest.mark.parametrize("layout", [as_text, as_xml])
def test_each_layout_gives_the_rating_and_k(tmp_path, layout, name):
    members = saved(tmp_path, name, layout())
    assert rated(tmp_path, members)[0] == [(2000, 20, 10), (2000, 10, -5)]
    # Müller has no rapid rating, so he counts at 2000, against which 1900 expects 0.36.
    assert rated(tmp_path, members, time_control="rapid")[0][0] == (1900, 40, 25.6)
    assert rate([members, tmp_path / "games.csv"], "elo")["players"][0]["new_rating"] == 2010


def test_a_single_list_is_for_its_time_control_and_its_month(tmp_path):
    standard = saved(tmp_path, "standard_rating_list.txt", as_text(month="NOV26"))
    figures, said = rated(tmp_path, standard)
    assert (figures[0], "FIDE's list" in said) == ((2000, 20, 10), False)
    assert "list is that of 1 November 2026" in rated(tmp_path, standard, date="2026-10-30")[1]
    figures, said = rated(tmp_path, standard, time_control="blitz")
    assert (figures[0][0], "no ratings for this time control" in said) == (None, True)
    assert "does not say standard" in rated(tmp_path, standard.rename(tmp_path / "fide.txt"))[1]


def test_a_name_alone_is_doubted_and_namesakes_get_nothing(tmp_path):
    members = saved(tmp_path, "list.txt", as_text())
    games = "White,White Rating,Black,Result\nAnn Alder,{},Cy Cedar,1-0"
    figures, said = rated(tmp_path, members, games.format(""))
    assert [rating for rating, _, _ in figures] == [2000, None]
    assert "Ann Alder: only the name matches" in said
    assert rated(tmp_path, members, games.format(1450))[0][0][0] == 1450
    assert rated(tmp_path, members, games.format(""), picks={"Cy Cedar": 5})[0][1][0] == 2300


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("".join(as_text())[:-40], "cut off"),
        ("".join(as_xml())[:-40], "cut off"),
        (
            "".join(as_text()).replace("Ann ", "Ann"),
            "row 2: This line does not keep to the columns",
        ),
        ("".join(as_text()).replace("2000", "2OOO"), "row 2: Alder, Ann: “2OOO” is not a rating"),
        ("".join(['<!DOCTYPE p [<!ENTITY a "b">]>', *as_xml()]), "DOCTYPE"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_list(tmp_path, text, said):
    with pytest.raises(InputError, match=said):
        rated(tmp_path, saved(tmp_path, "list.txt", [text]))
    write(tmp_path, {"Open.csv": GAMES}, 'players = "../../list.txt"')
    assert said in InputError(*examine_lists(tmp_path).errors).describe("en")


@pytest.mark.parametrize(("limit", "most"), [("MAX_PLAYERS", 3), ("MAX_GIGABYTES", 0)])
def test_its_limits(tmp_path, monkeypatch, limit, most):
    monkeypatch.setattr(long_list, limit, most)
    with pytest.raises(InputError, match="which is the limit"):
        rated(tmp_path, saved(tmp_path, "list.zip", as_text()))


def test_a_list_takes_its_starts_and_keeps_its_own_names(tmp_path):
    games = GAMES + "2026-11-07,Cy Cedar,,,Di Dahl,,1-0\n"
    write(tmp_path, {"Open.csv": games}, 'players = "fide.zip"', as_of="2026-12-01")
    saved(tmp_path / "lists" / "club", "fide.zip", as_text())
    (club,), _, warnings, *_ = read_lists(tmp_path)
    assert {person.name: person.rating for person in club.people} == {
        "A. Alder": 2010, "Jörg Müller": 1990, "Cy Cedar": 1510, "Di Dahl": 1490,
    }  # fmt: skip
    assert "nobody certain, for 2 of the players: Cy Cedar" in InputError(*warnings).describe("en")


def test_a_strangers_row_does_not_show_someone_who_is_hidden(tmp_path):
    write(tmp_path, {"Open.csv": GAMES}, 'players = "fide.zip"', as_of="2026-12-01")
    saved(tmp_path / "lists" / "club", "fide.zip", as_text())
    write(tmp_path, {}, "", 'name,hidden\n"Müller, Jörg",yes', name="other")
    assert [person.hidden for person in read_lists(tmp_path).lists[0].people] == [False, True]
