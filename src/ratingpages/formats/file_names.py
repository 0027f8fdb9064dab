"""What a result file's name says: "2026-03-14 Spring Open round 3.csv"."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePosixPath
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.cells.plain import tidy_name

_DATE = re.compile(
    r"(?<![0-9])(?:[0-9]{4}年[0-9]{1,2}月[0-9]{1,2}[日号]?|(?:19|20)[0-9]{2}[01][0-9][0-3][0-9]"
    r"|[0-9]{4}([-._])[0-9]{1,2}\1[0-9]{1,2}|[0-9]{1,2}([-._])[0-9]{1,2}\2[0-9]{4})(?![0-9])"
)
_ROUND = re.compile(
    rf"(?<![^\W_])(?:(?:{words.ROUND}|r)[-_. ]?[0-9]{{1,3}}|[0-9]{{1,3}}\. ?{words.ROUND})"
    r"(?![^\W_])|第 ?[0-9一二三四五六七八九十]{1,3} ?[轮輪]",
    re.IGNORECASE,
)
_TABLE = re.compile(words.PATTERNS["table_suffix"] + "$")
_FURTHER = re.compile(r" #[0-9]+$")
_BRACKETS = re.compile(r"[(（\[]\s*[)）\]]")


class FileName(NamedTuple):
    event: str
    date: str
    """Still as text: it may be ambiguous."""
    round: int | None


def _read(text: str) -> FileName:
    day = _DATE.search(text)
    text = _DATE.sub(" ", text)
    round_ = _ROUND.search(text)
    rest = _TABLE.sub("", _BRACKETS.sub("", _ROUND.sub(" ", text)).replace("_", " ").strip())
    return FileName(
        tidy_name(rest.strip(" -–—.,，")),
        day[0].replace("_", "-") if day else "",
        words.round_named(round_[0]) if round_ else None,
    )


@lru_cache(maxsize=2**14)
def read_file_name(name: str) -> FileName:
    """What the file's own name lacks comes from the folders around it, the nearest first."""
    path = PurePosixPath(name)
    path = path.with_suffix(_FURTHER.sub("", path.suffix)) if " #" in path.suffix[2:] else path
    stem = path.stem if path.suffix[1:].isalpha() else path.name
    parts = [_read(part) for part in (stem, *reversed(path.parent.parts))]
    events = [part.event for part in parts if part.event]
    return FileName(
        next((event for event in events if not event.isdigit()), events[0] if events else ""),
        next((part.date for part in parts if part.date), ""),
        parts[0].round,
    )


def told_apart(names: Iterable[str]) -> list[str]:
    """A second "round.csv" becomes "round.csv #2", as the pages' list of files shows it."""
    seen, distinct = Counter[str](), []
    for name in names:
        seen[name] += 1
        distinct.append(name if seen[name] == 1 else f"{name} #{seen[name]}")
    return distinct


def natural(name: str) -> tuple[list[str], str]:
    """The key that puts 2.csv before 10.csv."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name)], name
