from datetime import date
from fractions import Fraction

import pytest

from ratingpages import InputError
from ratingpages.text.language import Language, language, score_text
from ratingpages.text.shipped import FORMS
from ratingpages.text.typed import decimal, fold


@pytest.mark.parametrize(
    ("code", "value", "digits", "text"),
    [
        ("en", Fraction(-5, 2), 0, "−3"),
        ("en", Fraction(469, 20), 1, "+23.5"),
        ("en", -0.004, 2, "0.00"),
        ("de", 0.05, 2, "+0,05"),
        ("pl", 2345, 0, "+2345"),
        ("zh", 0.613, 3, "+0.613"),
    ],
)
def test_numbers(code, value, digits, text):
    assert language(code).number(value, digits, signed=True) == text


def test_a_round_float_keeps_its_zeros():
    assert [language("de").say(value) for value in (100.0, 0.0, 20.5)] == ["100", "0", "20,5"]


def test_dates():
    days = [language(code).date(date(2026, 6, 8)) for code in ("en", "de", "pl", "zh")]
    assert days == ["8 June 2026", "8. Juni 2026", "8 czerwca 2026", "2026年6月8日"]


def test_polish_plurals():
    t = Language("pl", language("pl").messages | {f"x.{form}": form for form in FORMS})
    forms = [t("x", count=count) for count in (1, 2, 5, 12, 22, 112, 0, 0.5)]
    assert forms == ["one", "few", "many", "many", "few", "many", "many", "other"]


def test_scores():
    assert [score_text(score) for score in (0, 0.5, 1, 4.5)] == ["0", "½", "1", "4½"]
    assert [decimal(text) for text in ("4½", "4 1/2", "４，５", "½", "1_8", "")] == [
        *(4.5, 4.5, 4.5, 0.5),
        *(None, None),
    ]


def test_folding():
    assert fold("  Łukasz  MÜßIG ") == "lukasz mussig"


def test_an_unknown_language_is_an_input_error():
    with pytest.raises(InputError, match="Choose one of: en, de, pl, zh"):
        language("../en")
