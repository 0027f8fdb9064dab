from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.text.dates import is_unknown, parse_date, readings
from ratingpages.text.messages import InputError


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-04",
        "2026/3/4",
        "2026.03.04",
        "2026. 03. 04.",
        "20260304",
        "2026年3月4日",
        "26年3月4号",
        "２０２６年３月４日（星期三）",
        "04.03.2026",
        "4. 3. 2026",
        "04.03.2026 r.",
        "4 March 2026",
        "4th of March, 2026",
        "March 4, 2026",
        "Wed, 04 Mar 2026 18:00:00 +0100",
        "04-Mar-26",
        "2026-MAR-04",
        "Mittwoch, 4. März 2026",
        "4 marca 2026",
        "4 III 2026",
        "2026-03-04T23:59:59.123Z",
        "2026-03-04 6:30 PM",
        "04.03.2026 um 19:30 Uhr",
    ],
)
def test_spellings_of_one_day(text):
    assert parse_date(text) == date(2026, 3, 4)


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("03/04/2026", {"dmy": date(2026, 4, 3), "mdy": date(2026, 3, 4)}),
        ("13/04/2026", {"dmy": date(2026, 4, 13)}),
        ("4/13/2026 9:00", {"mdy": date(2026, 4, 13)}),
        ("14.03.26", {"dmy": date(2026, 3, 14), "ymd": date(2014, 3, 26)}),
        ("14.03.49", {"dmy": date(2049, 3, 14)}),
        ("14.03.50", {"dmy": date(1950, 3, 14)}),
    ],
)
def test_readings(text, days):
    assert readings(text) == days


@pytest.mark.parametrize(
    "text",
    ["", "2026", "March 2026", "2026-02-30", "2026.03.??", "0026-03-04", "4 Foo 2026", "1-0"],
)
def test_not_a_day(text):
    with pytest.raises(InputError, match="is not a date"):
        parse_date(text)


def test_two_possible_days_are_both_named():
    with pytest.raises(InputError, match="4 March 2026 or 3 April 2026"):
        parse_date("03/04/2026")


def test_unknown_is_not_the_same_as_incomplete():
    assert is_unknown("????.??.??")
    assert not is_unknown("2026.??.??")


@given(
    st.dates(date(1950, 1, 1), date(2049, 12, 31)),
    st.sampled_from(["%d/%m/%y dmy", "%m-%d-%Y mdy", "%y.%m.%d ymd", "%d %b %y dmy"]),
)
def test_the_written_day_is_among_the_readings(day, spelling):
    pattern, _, order = spelling.rpartition(" ")
    assert readings(day.strftime(pattern))[order] == day
