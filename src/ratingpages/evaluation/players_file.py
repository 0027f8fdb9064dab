"""A players file: a table of our own, or a DWZ list."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ratingpages.evaluation.facts import FIELDS, Facts, parse_facts, stated
from ratingpages.formats import people
from ratingpages.formats.dwz_list import Member, read_dwz_list
from ratingpages.formats.notes import MAX_ERRORS
from ratingpages.formats.source import is_workbook
from ratingpages.formats.table import Header, Row, find_header, read_table
from ratingpages.formats.words import PLAYER_COLUMNS, key
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import excerpt

_WHO = ("name", "surname", "given_name", "fide_id")
_COLUMNS = {
    column: PLAYER_COLUMNS[column]
    for column in (*_WHO, "rating", "fide_rating", "dwz", "k", "birth_year")
} | {
    "index": PLAYER_COLUMNS["dwz_index"] + " dwzidx",
    "age": "age alter wiek 年龄",
    "stored": "stored storedgames restpartien gespeichertepartien partiezachowane zachowanepartie"
    " 留存对局",
}
# Column names that only the DSB uses.
_DSB = re.compile(r"\b(?:zps|vkz|mgl-|mitgliedsnummer|letzte[- ]ausw)", re.IGNORECASE)


class Record(NamedTuple):
    """A row of our own table."""

    name: str
    fide_id: str
    facts: Facts


class PlayersFile(NamedTuple):
    name: str
    entries: Sequence[Record | Member]
    is_list: bool
    """A DWZ list holds many who did not play, and says who has no DWZ."""
    ignored: list[str]
    """Columns whose names we do not know."""


def facts_of(entry: Record | Member) -> Facts:
    if isinstance(entry, Record):
        return entry.facts
    return stated(
        dwz=entry.dwz or 0,
        index=entry.dwz_index or None,
        birth_year=entry.birth_year,
        listed_elo=entry.fide_rating,
    )


def read_players(data: bytes | str, name: str, *, lang: str = "en") -> PlayersFile:
    # A DWZ list is large and has an encoding of its own, so it is recognised by its first bytes.
    start = data[:1000] if isinstance(data, str) else data[:1000].decode("latin-1")
    if is_workbook(data) or not _is_dwz_list(start.replace("\0", "")):
        sheets = read_table(data, name, lang=lang, names=_COLUMNS).sheets
        if not _is_dwz_list(" ".join(row.text for row in sheets[0].rows[:30])):
            for sheet in sheets:
                if header := _header(sheet.rows):
                    return _own_table(sheet.rows, header, name)
            raise InputError(Problem(msg("tournament.error.players_file"), file=name))
    return PlayersFile(name, read_dwz_list(data, name), True, [])


def _is_dwz_list(start: str) -> bool:
    return bool(_DSB.search(start)) and "dwz" in start.lower()


def _header(rows: list[Row]) -> Header | None:
    headers = (find_header(rows, _COLUMNS, (who, fact)) for who in _WHO for fact in FIELDS)
    return min(filter(None, headers), key=lambda header: header.position, default=None)


def _own_table(rows: list[Row], header: Header, file: str) -> PlayersFile:
    top = rows[header.position]
    records, errors = [], []
    used = header.columns.values()
    ignored = [excerpt(cell) for at, cell in enumerate(top.cells) if cell and at not in used]
    for row in rows[header.position + 1 :]:
        cells = {column: row.cell(at) for column, at in header.columns.items()}
        if all(key(cells[column]) == key(top.cells[at]) for column, at in header.columns.items()):
            continue
        name, fide_id = people.full_name(cells), people.fide_id(cells.get("fide_id", ""))
        facts, problems = parse_facts(_texts(cells))
        if any(row.cells[len(top.cells) :]):
            problems = [Problem(msg("tournament.error.too_wide"))]
        elif facts and not name and not fide_id:
            problems = [Problem(msg("tournament.error.no_name"))]
        for problem in problems:
            column = top.cells[header.columns[problem.field]] if problem.field else None
            errors.append(Problem(problem.message, column, file, row.number))
        if len(errors) >= MAX_ERRORS:
            break
        if name or fide_id:
            records.append(Record(name, fide_id, facts))
    if errors:
        raise InputError(*errors)
    return PlayersFile(file, records, False, ignored)


def _texts(cells: dict[str, str]) -> dict[str, str]:
    """A dash or a 0 says nothing, except that a rating of 0 says that there is none."""
    texts = {
        column: text
        for column, text in cells.items()
        if not people.is_blank(text) or (column in ("rating", "fide_rating", "dwz") and key(text))
    }
    if year := people.birth_year(texts.get("birth_year", "")):
        texts["birth_year"] = str(year)
    return texts
