import csv
import io
from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.formats.spreadsheet import write_csv
from ratingpages.text.language import language

ROW = ["Lee, Ann", 1800, -7.6, Fraction(1, 2), 0, None, date(2026, 3, 14)]


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", '"Lee, Ann",1800,-7.6,0.5,0,,2026-03-14'),
        ("zh", '"Lee, Ann",1800,-7.6,0.5,0,,2026-03-14'),
        ("de", "Lee, Ann;1800;-7,6;0,5;0;;2026-03-14"),
        ("pl", "Lee, Ann;1800;-7,6;0,5;0;;2026-03-14"),
    ],
)
def test_separator_and_decimal_mark(lang, line):
    assert write_csv([ROW], language(lang)) == f"\ufeff{line}\r\n"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1", "\t1", "＝1"])
def test_a_formula_stays_text(name):
    assert write_csv([[name]], language("en")) == f"\ufeff'{name}\r\n"


@given(st.lists(st.text('a=+;,"\n\r ', min_size=1), min_size=1), st.sampled_from(["en", "de"]))
def test_text_comes_back_and_never_as_a_formula(cells, lang):
    text = write_csv([cells], language(lang))[1:]
    (row,) = csv.reader(io.StringIO(text, newline=""), delimiter=";" if lang == "de" else ",")
    assert [cell.removeprefix("'") for cell in row] == cells
    assert not any(cell.lstrip().startswith(("=", "+")) for cell in row)
