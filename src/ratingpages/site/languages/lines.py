"""The lines of a site's `languages/LANG.toml`, each key with its place and its owner's comments."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.settings import parse_toml, read_utf8
from ratingpages.text.shipped import flattened

OURS = "#:"
"""Begins the comments that `ratingpages translate` writes, and writes anew each time."""

MOST_BYTES = 2_000_000
_MOST_LINES_A_TEXT = 100


class Entry(NamedTuple):
    key: str
    value: object
    row: int
    comments: tuple[str, ...] = ()
    """The owner's, from above the line and from its end."""


class LanguageFile(NamedTuple):
    path: Path
    entries: tuple[Entry, ...] = ()
    last_comments: tuple[str, ...] = ()


def _parsed(source: str) -> dict[str, Any] | None:
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(source)
    return None


def _statements(lines: list[str], file: str) -> Iterator[tuple[int, str]]:
    """Each heading, comment and assignment, with its first row. tomllib tells no places."""
    start = 0
    for end in range(1, len(lines) + 1):
        statement = "\n".join(lines[start:end])
        if _parsed(statement) is not None:
            yield start + 1, statement.strip()
            start = end
        elif end - start > _MOST_LINES_A_TEXT:
            too_long = msg("translate.wrong.lines", most=_MOST_LINES_A_TEXT)
            raise InputError(Problem(too_long, file=file, row=start + 1))


def _comment(statement: str) -> str:
    """What follows the first # that stands outside all quotes."""
    signs = (sign.start() for sign in re.finditer("#", statement))
    return next((statement[at:] for at in signs if _parsed(statement[:at]) is not None), "")


def read_language_file(path: Path) -> LanguageFile:
    """Raises InputError if it is not TOML in UTF-8."""
    if path.stat().st_size > MOST_BYTES:
        too_large = msg("translate.wrong.size", most=MOST_BYTES // 1_000_000)
        raise InputError(Problem(too_large, file=str(path)))
    source = read_utf8(path)
    parse_toml(source, str(path))
    heading, entries, comments = "", [], list[str]()
    for row, statement in _statements(source.split("\n"), str(path)):
        if statement.startswith(OURS) or not statement:
            continue
        if comment := _comment(statement):
            comments.append(comment)
        if statement.startswith("["):
            heading = statement
        elif not statement.startswith("#"):
            for key, value in flattened(tomllib.loads(f"{heading}\n{statement}")):
                entries.append(Entry(key, value, row, tuple(comments)))
                comments = []
    return LanguageFile(path, tuple(entries), tuple(comments))
