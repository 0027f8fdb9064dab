"""The kind of time control, from what a file says about the clocks."""

import re
from functools import lru_cache
from typing import NamedTuple, get_args

from ratingpages.formats import words
from ratingpages.formats.model import TimeControl
from ratingpages.rules.clock import minutes_for_60_moves, time_control_of
from ratingpages.text.spellings import any_of

_NAMES = {kind: any_of(words.OF_TABLES["control"][kind]) for kind in get_args(TimeControl)}
_PERIOD = re.compile(r"(?:[0-9]{1,3}/)?([0-9]{1,5})(?:\+([0-9]{1,3}))?")
_AMOUNT = r"(?<![0-9.,:])([0-9]{1,3}) ?"
_MINUTES = re.compile(rf"{_AMOUNT}(?:{words.PATTERNS['minutes']}|'(?!'))")
_SECONDS = re.compile(rf"{_AMOUNT}(?:{words.PATTERNS['seconds']}|s\b|''|\")")
_FROM_MOVE_ONE = re.compile(words.PATTERNS["from_move_one"])
_HOURS = re.compile(rf"[0-9] ?(?:{words.PATTERNS['hours']}|h\b)")


class Clock(NamedTuple):
    control: TimeControl | None = None
    minutes: float | None = None
    """Each player's time for 60 moves."""


def _by_time(seconds: int, increment: int) -> Clock:
    control = time_control_of(seconds, increment)
    return Clock(control.value, minutes_for_60_moves(seconds, increment))


@lru_cache(maxsize=256)
def read_clock(text: str, *, in_seconds: bool = False) -> Clock:
    """From periods in seconds, such as 40/5400+30:1800+30, or from words.

    People write 90+30 for minutes too, so small numbers say nothing unless they are `in_seconds`.
    """
    periods = [_PERIOD.fullmatch(part.strip()) for part in text[:80].split(":")]
    found = [(int(period[1]), int(period[2] or 0)) for period in periods if period]
    if len(found) == len(periods) and (in_seconds or found[0][0] >= 180):
        return _by_time(sum(seconds for seconds, _ in found), found[0][1])
    text = words.plain(text[:200]).replace("’", "'").replace("′", "'").replace("″", "''")
    timed = _by_units(_FROM_MOVE_ONE.sub("", text))
    named: list[TimeControl] = [kind for kind, name in _NAMES.items() if re.search(name, text)]
    if len(named) > 1:
        return Clock()
    return Clock(named[0]) if named and named[0] != timed.control else timed


def _by_units(text: str) -> Clock:
    minutes, increment = _MINUTES.findall(text), _SECONDS.search(text)
    if not minutes or _HOURS.search(text):
        return Clock()
    clock = _by_time(60 * sum(map(int, minutes)), int(increment[1]) if increment else 0)
    if re.search("[0-9]", _SECONDS.sub("", _MINUTES.sub("", text))):
        # Another number may be more time, so only a game that is long already is certain.
        return Clock("standard") if clock.control == "standard" else Clock()
    return clock


def from_words(text: str) -> TimeControl | None:
    """From a name such as "Rapid", or from numbers that carry their units."""
    return None if _PERIOD.fullmatch(text.strip()) else read_clock(text).control


@lru_cache(maxsize=1024)
def from_event(name: str) -> TimeControl | None:
    """From an event's name, but only a Chinese one: Rapid is also the name of many a club."""
    return from_words("".join(words.CHINESE.findall(name)))
