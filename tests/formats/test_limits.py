"""Too much is refused from a file's start. A fault at its end shows that the end was not read."""

import gc
import io
import zipfile

import openpyxl
import pytest

from tests.formats.reading import errors, read
from tests.formats.writers import xlsx

TOO_MANY = [(None, "limit.players")]


@pytest.mark.parametrize(
    ("header", "row"),
    [("White,Black,Result", "a{0},b{0},1-0"), ("No,Name,1.Rd", "{0},Player {0},0")],
)
def test_a_long_table_is_refused_from_its_start(header, row):
    rows = [header, *map(row.format, range(1, 70_000)), '"an open quote']
    assert errors("\n".join(rows)) == TOO_MANY


def test_a_workbook_is_refused_from_its_start():
    book = openpyxl.Workbook()
    book.active.append(["White", "Black", "Result"])
    for number in range(6100):
        book.active.append([f"a{number}", f"b{number}", "1-0"])
    reached = []
    book.active.cell(8000, 1, "end")
    book.save(data := io.BytesIO())
    assert errors(data.getvalue(), progress=reached.append) == TOO_MANY
    assert max(reached) < 0.6


def test_players_with_and_without_an_id_count_once():
    table = "White,White FIDE ID,Black,Result\nA,1,B,1-0\nB,2,A,1-0"
    assert len(read(table, max_players=2).players) == 2


def test_the_limit_of_cells_holds_for_all_of_a_files_tables():
    header = "No,Name," + ",".join(f"R{number}" for number in range(1, 901))
    table = [header, *(f"{number},Player {number}" for number in range(1, 301))]
    assert errors("\n".join(table * 2)) == [(None, "limit.cells")]


def test_a_header_wider_than_any_crosstable_is_refused():
    assert errors("Name,1.Rd" + ",x" * 1000 + "\nA,2w1\nB,1b0") == [(None, "limit.cells")]


def test_the_collector_runs_again_after_a_refusal():
    assert errors("") == [(None, "file.empty")]
    assert gc.isenabled()


@pytest.mark.parametrize(
    "layout",
    [
        "White,Black,Result\n{},B,1-0",
        "No,Name,1.Rd\n1,{},2w1\n2,B,1b0",
        '[White "{}"]\n[Black "B"]\n[Result "1-0"]\n\n1. e4 1-0',
    ],
)
def test_a_name_has_at_most_200_characters(layout):
    assert len(read(layout.format("a" * 200)).players[0].name) == 200
    assert [key for _, key in errors(layout.format("a" * 201))] == ["limit.name"]


@pytest.mark.parametrize("part", ["xl/styles.xml", "xl/worksheets/sheet1.xml"])
def test_a_workbook_with_a_huge_row_or_huge_styles_is_refused(part):
    end, filler = (b"</cellXfs>", b"<xf/>") if "styles" in part else (b"</row>", b"<c/>")
    small = zipfile.ZipFile(io.BytesIO(xlsx([["White", "Black", "Result"], ["A", "B", "1-0"]])))
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as large:
        for name in small.namelist():
            more = filler * 400_000 if name == part else b""
            large.writestr(name, small.read(name).replace(end, more + end, 1))
    assert errors(data.getvalue()) == [(None, "limit.elements")]
