"""Encodings, separators, workbooks, files of other kinds, and the limits."""

import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from ratingpages.formats.containers.source import usual_encodings
from ratingpages.formats.containers.table import find_header, read_table
from ratingpages.formats.reader import read_tournament
from ratingpages.intake.given import File, Hints, read_results
from ratingpages.text.messages import InputError
from tests.formats.reading import errors, games, keys, read
from tests.formats.writers import saved, xlsx

ROWS = [["White", "Black", "Result"], ["A", "B", "1-0"]]


def zipped(**parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return out.getvalue()


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "Weiß;Schwarz;Ergebnis\nMüßig, Jörg;B;½-½"),
        ("cp1250", "Białe;Czarne;Wynik\nŻółć, Łucja;B;1-0"),
        ("gbk", "红方;黑方;结果\n王小明;李大华;2:0"),
        ("utf-8", "White;Black;Result\nAnn;Bo;1-0"),
        ("big5", "紅方;黑方;結果\n陳小明;李大華;2:0"),
        ("utf-16", "White;Black;Result\nŻółć;王;½-½"),
        ("utf-16-le", "White;Black;Result\nŻółć;王;½-½"),
    ],
)
def test_encodings(encoding, text):
    tournament = read(text.encode(encoding), legacy=usual_encodings("pl" if "Ż" in text else "en"))
    assert [player.name for player in tournament.players] == text.split("\n")[1].split(";")[:2]
    assert text.encode(encoding).decode(tournament.encoding) == text
    guesses = [guess.field for guess in tournament.account.guesses]
    assert guesses == ([] if encoding.startswith("utf") else ["encoding"])
    assert read(text.encode(encoding), encoding=encoding).account.guesses == []


def test_an_umlaut_far_into_the_file():
    text = "White,Black,Result\n" + "A,B,1-0\n" * 40_000 + "Müßig,B,1-0\n"
    assert read(text.encode("cp1252")).players[-1].name == "Müßig"


@pytest.mark.parametrize(
    ("legacy", "name"),
    [
        ("cp1250", "Żółć"),
        ("windows-1250", "Żak"),
        ("latin1", "Müßig"),
        ("gbk", "王一"),
        ("big5", "陳"),
    ],
)
def test_a_legacy_encoding_leaves_unicode_files_alone(legacy, name):
    for encoding in (legacy, "utf-8", "utf-16"):
        data = f"White,Black,Result\n{name},B,1-0".encode(encoding)
        assert read(data, legacy=legacy).players[0].name == name
    assert errors(data, legacy="klingon") == [(None, "file.unknown_encoding")]


def test_a_set_encoding_is_used_or_named():
    data = "White,Black,Result\nŻak,B,1-0".encode("cp1250")
    assert read(data, encoding="cp1250").players[0].name == "Żak"
    assert errors(data, encoding="utf-8") == [(2, "file.encoding")]
    assert errors(data, encoding="klingon") == [(None, "file.unknown_encoding")]
    assert errors(data, encoding="hex") == [(None, "file.unknown_encoding")]


@pytest.mark.parametrize(
    "data",
    [
        "sep=;\nWhite;Black;Result\nLee, Ann;B;0,5-0,5",
        'One, two, three\n\nWhite, Black, Result\n"Lee, Ann", B, ½-½\n,,\n',
        "White      Black   Result\n-----      -----   ------\nLee, Ann   B       ½ - ½",
        '"White;Black;Result"\n"Lee, Ann;B;½-½"',
        xlsx([["White;Black;Result"], ["Lee, Ann;B;½-½"]]),
        xlsx([[], [None, None, *ROWS[0]], [], [None, None, " Lee,\nAnn ", "B", "½-½"]]),
    ],
)
def test_ways_to_save_one_table(data):
    tournament = read(data)
    assert games(tournament) == ["Lee, Ann 0.5:0.5 B"]
    assert "sep" not in tournament.name


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"%PDF-1.7", (None, "instead.pdf")),
        (b"\x89PNG\r\n", (None, "instead.image")),
        (b"<html><table>", (None, "programs.page.no_table")),
        (b"From: <Saved by Blink>\r\nMIME-Version: 1.0", (None, "instead.web_page")),
        (bytes(range(256)) * 4, (None, "instead.binary")),
        (zipped(**{"results.trf": ""}), (None, "instead.archive")),
        (zipped(**{"word/document.xml": ""}), (None, "instead.document")),
        (xlsx(ROWS)[:-99], (None, "cut.file")),
        (b"\xd0\xcf\x11\xe0 and no more", (None, "file.workbook")),
        (b"", (None, "file.empty")),
        (xlsx([]), (None, "file.empty")),
        ("Dear arbiter", (None, "instead.unknown")),
        ("White,Black,Result", (None, "file.no_games")),
        ("White,Black,Result\nA\x00,B,1-0", (2, "file.control")),
        ('White,Black,Result\n"A,B,1-0\nC,D,1-0\n"E",F,1-0', (2, "file.quote")),
        ('White,Result,Black\nA,1-0,"Lee', (2, "file.quote")),
        ("White Black Result\nAnn Lee B 1-0", (2, "file.spaces")),
        ("White,Black,Result\n#NAME?,B,1-0", (2, "cell.formula")),
    ],
    ids=lambda value: value[1] if isinstance(value, tuple) else "",
)
def test_refusals(data, problem):
    assert errors(data) == [problem]


def test_a_ysbs_file_is_told_what_to_export():
    with pytest.raises(InputError) as caught:
        read_tournament(b"\x01\x02\x03", "赛.YSBS")
    assert keys(caught.value.problems) == [(None, "instead.ysbs")]


def test_the_name_does_not_decide_the_format():
    assert read_tournament(xlsx(ROWS), "results.pgn").games_played == 1


def test_hidden_sheets_are_not_read():
    book = openpyxl.load_workbook(io.BytesIO(xlsx(ROWS, [ROWS[0], ["C", "D", "1-0"]])))
    book.worksheets[1].sheet_state = "hidden"
    assert games(read(saved(book))) == ["A 1:0 B"]


def test_the_size_limits():
    table = b"White,Black,Result\nA,B,1-0\n"
    assert errors(table.ljust(20 * 2**20 + 1)) == [(None, "limit.size")]
    assert errors(zipped(**{"xl/a.xml": bytes(100 * 2**20 + 1)})) == [(None, "limit.unpacked")]
    assert errors(table + b"\n" * 2**20 + b"x") == [(None, "limit.cells")]


def test_the_player_limit():
    table = "White,Black,Result\n" + "".join(f"A{n},B{n},1-0\n" for n in range(2500))
    assert len(read(table).players) == 5000
    assert errors(table + "A0,C,1-0") == [(None, "limit.players")]
    assert len(read_tournament(table + "A0,C,1-0", "f", max_players=None).players) == 5001


def test_sparse_sheets():
    book = openpyxl.load_workbook(io.BytesIO(xlsx(ROWS)))
    book.active["XFD1048576"] = "stray"
    assert games(read(saved(book))) == ["A 1:0 B"]
    for row in range(3, 2000):
        book.active[f"XFD{row}"] = "stray"
    assert errors(saved(book)) == [(None, "limit.cells")]


def test_progress_grows_to_one():
    shares = []
    read_results([File("White,Black,Result\n" + "A,B,1-0\n" * 9000, "f")], Hints(), shares.append)
    assert len(shares) > 3
    assert (shares, shares[-1]) == (sorted(shares), 1)


def test_packages_are_imported_only_for_the_files_that_need_them():
    """The browser fetches a package when its import fails, so that error must get out."""
    script = f"""
import sys
sys.modules.update(chardet=None, openpyxl=None, xlrd=None)
from ratingpages.formats.reader import read_tournament
read_tournament("White,Black,Result\\nA,B,1-0", "pasted")
for data in (b"text", {xlsx(ROWS)!r}, b"\\xd0\\xcf\\x11\\xe0"):
    try:
        read_tournament(data, "f")
    except ModuleNotFoundError as error:
        print(error.name)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.split() == ["chardet", "openpyxl", "xlrd"]


def test_a_header_is_found_by_any_of_its_names():
    names = {"name": "name 姓名", "aliases": ["other names"], "town": "town"}
    rows = read_table("Our players\n\nOTHER_NAMES,姓名\na;b;c,Ann", "f", names=names).sheets[0].rows
    assert find_header(rows, names, ["name"]) == (1, {"aliases": 0, "name": 1})
    assert find_header(rows, names, ["name", "town"]) is None
    assert (rows[2].number, rows[2].cell(0), rows[2].cell(5)) == (4, "a;b;c", "")


def test_a_merged_cell_holds_for_each_of_its_rows():
    book = openpyxl.Workbook()
    for row in (
        ["Date", "White", "Black", "Result"],
        ["2026-03-14", "A", "B", "1-0"],
        ["2026-03-15", "B", "C", "1-0"],
        [None, "C", "A", "1-0"],
    ):
        book.active.append(row)
    book.active.merge_cells("A3:A4")
    book.save(data := io.BytesIO())
    assert [game.date.day for game in read(data.getvalue()).games] == [14, 15, 15]
