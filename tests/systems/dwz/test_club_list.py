"""The age that a published club list fills into the DWZ calculator."""

from datetime import date

import pytest

from ratingpages.systems.dwz.members import answer, published_age
from ratingpages.text.language import language

YEAR = date.today().year


@pytest.mark.parametrize(
    ("age", "built", "filled"),
    [
        *[(age, YEAR, filled) for age, filled in [(9, "20"), (20, "20"), (21, "25"), (26, "26")]],
        (20, YEAR - 1, ""),
        (70, YEAR - 1, "26"),
    ],
)
def test_an_age_of_the_same_class_while_that_is_sure(age, built, filled):
    text = f"Spielername;DWZ;Altersklasse\nAnn;1500;{published_age(built - age, built)}"
    answer({"number": 0, "name": "club", "text": text}, language("en"), None, print)
    (match,) = answer({"find": "ann"}, language("en"), None, print)["matches"]
    assert match["fields"]["age"] == filled
