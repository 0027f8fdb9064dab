"""Reads the files for pairing programs as their descriptions say, with no code of ours."""

import csv
import io

from openpyxl import load_workbook

FIDE_HEADER = (
    "ID Number      Name                                                         Fed Sex Tit  WTit"
    " OTit           FOA SRtng SGm SK RRtng RGm Rk BRtng BGm BK B-day Flag"
)
FIDE_STARTS = {
    "id": 1,
    "name": 16,
    "fed": 77,
    "sex": 81,
    "tit": 85,
    "wtit": 90,
    "otit": 95,
    "foa": 110,
    "srtng": 114,
    "sgm": 120,
    "sk": 124,
    "rrtng": 127,
    "rgm": 133,
    "rk": 137,
    "brtng": 140,
    "bgm": 146,
    "bk": 150,
    "born": 153,
    "flag": 159,
}


def _filled(headings, rows):
    """Each row without its empty cells."""
    cells = (zip(headings, row, strict=True) for row in rows)
    return [{name: value for name, value in row if value not in ("", None)} for row in cells]


def _lines(data, encoding):
    *lines, rest = data.decode(encoding).split("\r\n")
    assert rest == ""
    return lines


def fide(data):
    header, *lines = _lines(data, "ascii")
    assert header == FIDE_HEADER
    assert {len(line) for line in lines} <= {162}
    starts = [start - 1 for start in FIDE_STARTS.values()]
    spans = list(map(slice, starts, [*starts[1:], None]))
    assert all(line[start - 1] == " " for line in lines for start in starts[1:])
    return _filled(FIDE_STARTS, ([line[span].rstrip() for span in spans] for line in lines))


def swiss_manager(data):
    sheet = load_workbook(io.BytesIO(data))["Nat"]
    assert {cell.data_type for row in sheet for cell in row} <= {"s", "n"}
    header, *rows = sheet.values
    assert ", ".join(header) == (
        "ID_No, Last Name, First Name, Sex, Fed, Clubnumber, ClubName, Birthday, Rtg_Nat, Fide_No, "
        "Rtg_Int, Title, K"
    )
    return _filled(header, rows)


def sharly_chess(data):
    header, *rows = csv.reader(_lines(data, "utf-8-sig"))
    assert "federation" not in header  # An empty cell would be an error.
    return _filled(header, rows)


def vega(data):
    header, *lines = _lines(data, "ascii")
    assert header == "NAME;COUNTRY;BIRTHDAY;GENDER;TITLE;IDFIDE;ELOFIDE;IDNAT;ELONAT;KCOEFF"
    rows = [line.split(";") for line in lines]
    for row in rows:
        widths = zip(row, (30, 3, 8, 1, 3, 8, 4, 8, 4, 2), strict=True)
        assert all(len(cell) <= most for cell, most in widths)
    return _filled(header.split(";"), rows)


def swiss_chess(data):
    rows = [line.split(";") for line in _lines(data, "cp1252")]
    assert all(cell[0] == cell[-1] == '"' and cell.count('"') == 2 for row in rows for cell in row)
    return _filled(range(1, 20), ([cell[1:-1] for cell in row] for row in rows))


READERS = {
    "fide": fide,
    "swiss-manager": swiss_manager,
    "sharly-chess": sharly_chess,
    "vega": vega,
    "swiss-chess": swiss_chess,
}
