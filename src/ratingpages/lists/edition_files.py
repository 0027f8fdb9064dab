"""editions/DAY.csv, which is both an edition's download and what freezes it.

This is a stored format: a column may be added, but never removed or redefined.
"""

import re
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any

from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.cells.player_cells import plain_number, tidy_name
from ratingpages.formats.containers.source import check_size
from ratingpages.formats.containers.table import find_header, read_table
from ratingpages.formats.notes import MAX_ERRORS, Notes
from ratingpages.formats.spreadsheet import Cell, unescaped, write_csv
from ratingpages.lists import files
from ratingpages.lists.model import Edition, EditionRow, Findings, Status
from ratingpages.lists.settings import ListSettings
from ratingpages.rules.rounding import round_whole
from ratingpages.text.dates import parse_date
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import decimal, one_of, whole_number

# The names are the same in every language, so that any download can be read back.
COLUMNS = (
    "rank",
    "name",
    "label",
    "rating",
    "index",
    "games",
    "last_played",
    "status",
    "unrounded",
    "edition",
)
_NAMES = {column: column for column in COLUMNS}
_FILE_NAME = re.compile(r"(?:.*-)?([0-9]{4}-[0-9]{2}-[0-9]{2})\.csv", re.IGNORECASE)
_STATUSES = tuple(status for status in Status if status not in (Status.HIDDEN, Status.UNRATED))


def edition_csv(edition: Edition, t: Language) -> str:
    def cells(row: EditionRow) -> list[Cell]:
        whole = round_whole(row.rating)
        figures = whole, row.index, row.games, row.last_played, row.status.value
        return [
            row.rank,
            row.name,
            row.label,
            *figures,
            None if whole == row.rating else row.rating,
            edition.day,
        ]

    return write_csv([COLUMNS, *map(cells, edition.rows)], t)


def _number(text: str) -> int:
    return whole_number(plain_number(text), range(1_000_000))


def _text(text: str) -> str:
    return tidy_name(unescaped(text))


def _name(text: str) -> str:
    if not (name := _text(text)):
        raise InputError(msg("editions.error.empty_cell"))
    return name


_READERS: dict[str, Callable[[str], Any]] = {
    "name": _name,
    "label": _text,
    "rating": lambda text: whole_number(plain_number(text), range(10_000)),
    "index": lambda text: _number(text) if text else None,
    "games": _number,
    "status": lambda text: Status(one_of(_STATUSES)(text)),
    "rank": lambda text: _number(text) if text else None,
}


def _row(cells: dict[str, str], days: dict[str, date], day: date) -> EditionRow:
    values = {}
    for column, read in _READERS.items():
        try:
            values[column] = read(cells[column])
        except InputError as error:
            raise InputError(error.problems[0]._replace(field=column)) from None
    # The edition's day is each row's last cell, so this also notices a file that was cut short.
    if days.get(cells["edition"]) != day:
        raise InputError(Problem(msg("editions.error.other_day", day=day), "edition"))
    if (values["rank"] is None) == (values["status"] in (Status.MAIN, Status.OUTSIDE)):
        raise InputError(Problem(msg("editions.error.rank"), "rank"))
    # A rating that the keeper has corrected wins over the unrounded one.
    if (unrounded := decimal(cells["unrounded"])) and round_whole(unrounded) == values["rating"]:
        values["rating"] = unrounded
    return EditionRow(None, **values, last_played=days.get(cells["last_played"]))


def read_edition(data: bytes, file: str, day: date, settings: ListSettings) -> list[EditionRow]:
    lines = read_table(data, file, legacy=settings.encoding, names=_NAMES).sheets[0].rows
    header = find_header(lines, _NAMES, COLUMNS)
    if not header:
        raise InputError(Problem(msg("editions.error.header", columns=COLUMNS), file=file))
    table = {
        line.number: {column: line.cell(at) for column, at in header.columns.items()}
        for line in lines[header.position + 1 :]
    }
    notes = Notes(file, settings.date_order)
    texts: dict[str, int | None] = {
        cells[column]: number
        for number, cells in reversed(table.items())
        for column in ("last_played", "edition")
        if cells[column]
    }
    days = settle_dates(texts, notes)
    rows, problems = [], list(notes.date_problems)
    for number, cells in table.items():
        try:
            rows.append(_row(cells, days, day))
        except InputError as error:
            problems.append(error.problems[0]._replace(file=file, row=number))
    if problems:
        raise InputError(*problems[:MAX_ERRORS])
    return sorted(rows, key=lambda row: (-row.rating, row.rank or 0))


def read_frozen(
    folder: Path, site: Path, settings: ListSettings, found: Findings
) -> dict[date, list[EditionRow]]:
    """A file may keep the name of its download, which has the list's ID in front."""
    frozen = {}
    for path in sorted((folder / files.EDITIONS).glob("*")):
        if files.is_stray(path):
            continue
        with found.noting(shown := files.relative(path, site)):
            day = _day_of(path.name)
            if day is None or day in frozen:
                key = "editions.error.twice" if day else "editions.error.name"
                raise InputError(Problem(msg(key), file=shown))
            check_size(path.stat().st_size, shown)
            frozen[day] = read_edition(path.read_bytes(), shown, day, settings)
    return {day: rows for day, rows in frozen.items() if day <= settings.as_of}


def _day_of(name: str) -> date | None:
    match = _FILE_NAME.fullmatch(name)
    try:
        return parse_date(match[1]) if match else None
    except InputError:
        return None
