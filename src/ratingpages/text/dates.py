"""Reading dates. A date that could be two different days is never guessed."""

import re
from contextlib import suppress
from datetime import date
from functools import lru_cache

from ratingpages.text.catalogue import read_words
from ratingpages.text.messages import InputError, msg
from ratingpages.text.spellings import any_of, lookup
from ratingpages.text.typed import clean, excerpt, fold

ORDERS = ("dmy", "mdy", "ymd")

MONTHS = lookup(read_words("dates")["month"])
_WORDS = {name: any_of(words) for name, words in read_words("dates")["pattern"].items()}
ORDINAL = _WORDS["ordinal"]

_IGNORED = re.compile(rf"^{_WORDS['weekday']}[., ]+|{_WORDS['ignored']}")
_TIME = re.compile(
    rf"(?:^|,? |t|(?<=日))(?:{_WORDS['before_time']} ?)?"
    r"([0-9]{1,2}):([0-9]{2})(?::([0-9]{2})(?:[.,][0-9]+)?)?"
    rf"(?: ?{_WORDS['after_time']})?"
    r"(?: ?(?:z|utc|gmt))?(?: ?[-+][0-9]{2}:?(?:[0-9]{2})?)?$"
)
_YEAR_FIRST = re.compile(
    r"([0-9]{4}|[0-9]{2}(?= ?年))(?: ?[-./年] ?| )"
    r"([0-9]{1,2})(?: ?[-./月] ?| )([0-9]{1,2}) ?[日号]?"
)
_COMPACT = re.compile(r"([0-9]{4})([0-9]{2})([0-9]{2})")
_NUMBERS = re.compile(r"([0-9]{1,2}) ?([-./ ]) ?([0-9]{1,2}) ?\2 ?([0-9]{4}|[0-9]{2})")
_DAY, _NAME, _YEAR = rf"(?P<d>[0-9][0-9]?){ORDINAL}?", r"(?P<m>[a-z]+)", r"(?P<y>[0-9]{4}%s)"
_NAMED = (
    (_DAY, _NAME, _YEAR % "|(?<![0-9])[0-9]{2}"),
    (_NAME, _DAY + "(?![0-9])", _YEAR % "|[0-9]{2}"),
    (_YEAR % "", _NAME, _DAY),
)


def _day(year: str, month: str | int, day: str) -> date | None:
    """Two digits are a year from 1950 to 2049."""
    number = int(year) if len(year) == 4 else 1950 + (int(year) - 50) % 100
    with suppress(ValueError):
        return date(number, int(month), int(day)) if 1800 <= number < 2200 else None
    return None


def _self_evident(text: str) -> date | None:
    """A day whose spelling leaves no doubt about the order of its parts."""
    if match := _YEAR_FIRST.fullmatch(text) or _COMPACT.fullmatch(text):
        return _day(*match.groups())
    if match := _NUMBERS.fullmatch(text):
        dotted = match[2] == "." and len(match[4]) == 4  # nobody puts the month first with dots
        return _day(match[4], match[3], match[1]) if dotted else None
    for parts in _NAMED:
        if (match := re.fullmatch("[-./, ]*".join(parts), text)) and match["m"] in MONTHS:
            return _day(match["y"], MONTHS[match["m"]], match["d"])
    return None


def readings(text: str) -> dict[str, date]:
    """The day that `text` means under each order of its parts that fits: "dmy", "mdy" or "ymd".

    A spelling that leaves no doubt, such as 2026-03-04 or 4 March 2026, fits every order.
    A weekday and a time of day are ignored.
    """
    return _readings(text).copy() if len(text) <= 80 else {}


@lru_cache(maxsize=2**14)
def _readings(text: str) -> dict[str, date]:
    text = _IGNORED.sub("", _TIME.sub("", _IGNORED.sub("", fold(text)))).rstrip(". ")
    if day := _self_evident(text):
        return dict.fromkeys(ORDERS, day)
    match = _NUMBERS.fullmatch(text)
    if not match:
        return {}
    first, mark, second, third = match.groups()
    days = {
        "dmy": _day(third, second, first),
        "mdy": _day(third, first, second) if mark != "." else None,
        "ymd": _day(first, second, third) if len(first) == len(third) == 2 else None,
    }
    return {order: day for order, day in days.items() if day}


@lru_cache(maxsize=1024)
def seconds_of_day(text: str) -> int | None:
    """The time of day that ends `text`, if there is one."""
    if ":" not in clean(text) or not (match := _TIME.search(fold(text[:80]))):
        return None
    hours, minutes, seconds = map(int, match.groups("0"))
    if re.search(_WORDS["afternoon"], match[0]):
        hours = hours % 12 + 12
    elif re.search(_WORDS["morning"], match[0]):
        hours %= 12
    return (hours * 60 + minutes) * 60 + seconds


def is_unknown(text: str) -> bool:
    """Whether `text` only says that there is no date, as PGN's ????.??.?? does."""
    return not text.strip("?.-/0 ")


def parse_date(text: str) -> date:
    """The one day that `text` means."""
    days = sorted(set(readings(text).values()))
    if not days:
        raise InputError(msg("input.date", value=excerpt(text)))
    if len(days) > 1:
        raise InputError(
            msg("input.ambiguous_date", value=excerpt(text), first=days[0], second=days[1])
        )
    return days[0]
