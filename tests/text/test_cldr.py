import subprocess
import sys
from datetime import date
from fractions import Fraction

import pytest
from babel import localedata
from babel.dates import format_date

from ratingpages.text.cldr import conventions, find_locale, plural_forms
from ratingpages.text.language import Language, language
from ratingpages.text.shipped import FORMS, SHIPPED

LANGUAGES = [code for code in localedata.locale_identifiers() if "_" not in code]


def from_cldr(code):
    return Language(code, {**conventions(code), **{f"x.{form}": form for form in FORMS}})


def test_czech_is_not_polish():
    t = from_cldr("cs")
    forms = [t("x", count=count) for count in (1, 2, 4, 5, 22, 0, 1.5, Fraction(1, 2), 2.0)]
    assert forms == ["one", "few", "few", "other", "other", "other", "many", "many", "few"]
    assert t.date(date(2026, 3, 14)) == "14. března 2026"
    assert (t.say(20.5), t.percent(0.25), t("language.name")) == ("20,5", "25\u00a0%", "Čeština")


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("pt-BR", "4 de março de 2026"),
        ("vi", "4 tháng 3, 2026"),
        ("hu", "2026. március 4."),
        ("cs-AT", "4. března 2026"),
    ],
)
def test_dates(code, text):
    assert from_cldr(code).date(date(2026, 3, 4)) == text


@pytest.mark.slow
def test_every_language_has_the_plurals_and_dates_that_babel_gives():
    counts = [*range(125), 1000, 21_000, 1_000_000, 0.1, 0.5, 1.1, 1.5, 2.11, 10.25, 21.5]
    for code in LANGUAGES:
        t, locale = from_cldr(code), find_locale(code)
        forms = [t("x", count=count) for count in counts]
        assert forms == list(map(locale.plural_form, counts)), code
        assert set(forms) <= plural_forms(code).keys(), code
        for day in (date(2026, 3, 4), date(1999, 12, 31)):
            assert t.date(day) == format_date(day, "long", locale), code


@pytest.mark.parametrize("code", SHIPPED)
def test_our_languages_write_numbers_as_cldr_does(code):
    """They state these three themselves, so that most commands start without Babel."""
    for key in ("language.decimal_mark", "language.percent", "language.list_separator"):
        assert language(code).messages[key] == conventions(code)[key]


def test_a_calculation_starts_without_babel():
    program = (
        "import sys; from ratingpages.cli import main; "
        "main(['calc', 'xiangqi', 'rating=1800', 'games=1900:1']); print('babel' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split()[-1] == b"False"
