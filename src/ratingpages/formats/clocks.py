"""The kind of time control, from what a file says about the clocks."""

import re
from functools import lru_cache

from ratingpages.formats import words
from ratingpages.formats.model import TimeControl
from ratingpages.rules.fide.clock import time_control_of

_NAMES: dict[TimeControl, str] = {
    "standard": r"\b(?:standard|classical|klassisch|klasyczn)|慢棋",
    "rapid": r"\b(?:rapid|schnell|szybki)|(?<!超)快棋",
    "blitz": r"\b(?:blitz|blyskawiczn)|超快棋",
}
_PERIOD = re.compile(r"(?:[0-9]{1,3}/)?([0-9]{1,5})(?:\+([0-9]{1,3}))?")
_MINUTES = re.compile(r"(?<![0-9.,:])([0-9]{1,3}) ?(?:min|'(?!')|分)")
_SECONDS = re.compile(r"(?<![0-9.,:])([0-9]{1,3}) ?(?:se[ck]|s\b|''|\"|秒)")
_HOURS = re.compile(r"[0-9] ?(?:h\b|hr|hour|std|stund|godz|小时)")


def _by_time(seconds: int, increment: int) -> TimeControl:
    return time_control_of(seconds, increment).value


@lru_cache(maxsize=256)
def from_periods(text: str) -> TimeControl | None:
    """From periods in seconds, such as 40/5400+30:1800+30, as PGN and TRF's record 222 have."""
    periods = [_PERIOD.fullmatch(part.strip()) for part in text[:80].split(":")]
    found = [(int(period[1]), int(period[2] or 0)) for period in periods if period]
    # People write 90+30 for minutes too, so small numbers say nothing.
    if len(found) < len(periods) or found[0][0] < 180:
        return from_words(text)
    return _by_time(sum(seconds for seconds, _ in found), found[0][1])


def from_words(text: str) -> TimeControl | None:
    """From a name such as "Rapid", or from numbers that carry their units."""
    text = words.plain(text[:200]).replace("’", "'").replace("′", "'").replace("″", "''")
    named = [kind for kind, pattern in _NAMES.items() if re.search(pattern, text)]
    if named:
        return named[0] if len(named) == 1 else None
    minutes, increment = _MINUTES.findall(text), _SECONDS.search(text)
    if not minutes or _HOURS.search(text):
        return None
    kind = _by_time(60 * sum(map(int, minutes)), int(increment[1]) if increment else 0)
    unexplained = re.search("[0-9]", _SECONDS.sub("", _MINUTES.sub("", text)))
    return None if unexplained and kind != "standard" else kind


@lru_cache(maxsize=1024)
def from_event(name: str) -> TimeControl | None:
    """From an event's name, but only a Chinese one: Rapid is also the name of many a club."""
    return from_words("".join(words.CHINESE.findall(name)))
