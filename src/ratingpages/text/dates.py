"""Reading dates. A date that could be two different days is never guessed."""

import re
from contextlib import suppress
from datetime import date

from ratingpages.text.messages import InputError, msg
from ratingpages.text.typed import clean, excerpt

_YEAR_FIRST = re.compile(r"([0-9]{4}) ?[-./年] ?([0-9]{1,2}) ?[-./月] ?([0-9]{1,2}) ?[日号]?")
_YEAR_LAST = re.compile(r"([0-9]{1,2}) ?([-./]) ?([0-9]{1,2}) ?\2 ?([0-9]{4})")


def readings(text: str) -> dict[str, date]:
    """Every day that `text` can mean, by the order of its parts: "ymd", "dmy" or "mdy"."""
    text = clean(text)
    parts: dict[str, tuple[str, str, str]] = {}
    if match := _YEAR_FIRST.fullmatch(text):
        parts["ymd"] = match[1], match[2], match[3]
    elif match := _YEAR_LAST.fullmatch(text):
        parts["dmy"] = match[4], match[3], match[1]
        if match[2] != ".":  # nobody puts the month first with dots
            parts["mdy"] = match[4], match[1], match[3]
    days = {}
    for order, (year, month, day) in parts.items():
        with suppress(ValueError):
            days[order] = date(int(year), int(month), int(day))
    return days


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
