"""editions/DAY.csv, which is both an edition's download and what freezes it.

This is a stored format: a column may be added, but never removed or redefined.
"""

import re
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.cells.plain import plain_number, tidy_name
from ratingpages.formats.containers.source import is_guess, names_as_read
from ratingpages.formats.containers.table import find_header, read_table
from ratingpages.formats.notes import MAX_ERRORS, Notes
from ratingpages.formats.spreadsheet import Cell, unescaped, write_csv
from ratingpages.lists.folder import files
from ratingpages.lists.folder.dates import explain_date
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import EditionRow, Findings, ListEdition, Status
from ratingpages.rules.rounding import round_whole
from ratingpages.text.dates import ORDERS, parse_date, readings
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, Problem, msg, read_field
from ratingpages.text.typed import clean, decimal, excerpt, one_of, whole_number

# The names are the same in every language, so that any download can be read back.
_REQUIRED = (
    *("rank", "name", "label", "rating", "index", "games", "last_played", "status"),
    *("unrounded", "edition"),
)
"""The first version of the format has only these."""
COLUMNS = (*_REQUIRED, "change", "since", "rows")
_NAMES = {column: column for column in COLUMNS}
_DAY_IN_NAME = re.compile(r"(?<![0-9])[0-9]{4}-[0-9]{2}-[0-9]{2}(?![0-9])")
_STATUSES = tuple(status for status in Status if status not in (Status.HIDDEN, Status.UNRATED))

_Table = dict[int, dict[str, str]]
"""Each row's cells, by its number."""


class Frozen(NamedTuple):
    """What an edition's file holds."""

    rows: list[EditionRow]
    since: date | None
    """The day from which the rows' changes count."""
    has_changes: bool
    """The first version of the format has none."""


def edition_file(site: Path, list_id: str, day: date) -> Path:
    return site / "lists" / list_id / files.EDITIONS / f"{day}.csv"


def edition_csv(edition: ListEdition, t: Language) -> str:
    def cells(row: EditionRow) -> list[Cell]:
        whole = round_whole(row.rating)
        figures = whole, row.index, row.games, row.last_played, row.status.value
        unrounded = None if whole == row.rating else row.rating
        further = edition.day, row.change, edition.since, len(edition.rows)
        return [row.rank, row.name, row.label, *figures, unrounded, *further]

    # An edition with nobody has a row that says so, since a header alone has lost its rows.
    nobody: list[Cell] = [*[None] * COLUMNS.index("edition"), edition.day, None, None, 0]
    return write_csv([COLUMNS, *(map(cells, edition.rows) if edition.rows else [nobody])], t)


def _number(text: str) -> int:
    return whole_number(plain_number(text), range(1_000_000))


def _change(text: str) -> int | None:
    if not (text := clean(text)):
        return None
    points = whole_number(text.lstrip("+-"), range(10_000))
    return -points if "-" in text else points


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
    "change": _change,
}


def _row(cells: dict[str, str], days: dict[str, date], day: date) -> EditionRow:
    values = {name: read_field(name, read, cells[name]) for name, read in _READERS.items()}
    if days.get(cells["edition"]) != day:
        raise InputError(Problem(msg("editions.error.other_day", day=day), "edition"))
    if (values["rank"] is None) == (values["status"] in (Status.MAIN, Status.OUTSIDE)):
        raise InputError(Problem(msg("editions.error.rank"), "rank"))
    # A rating that the keeper has corrected wins over the unrounded one.
    if (unrounded := decimal(cells["unrounded"])) and round_whole(unrounded) == values["rating"]:
        values["rating"] = unrounded
    return EditionRow(None, **values, last_played=days.get(cells["last_played"]))


def _days(table: _Table, day: date, notes: Notes, usual_order: str | None) -> dict[str, date]:
    """A spreadsheet may have written the dates in its own order, which the edition's day shows.

    Only the first of January cannot. Then the other dates may, or else the list's setting does.
    """
    texts: dict[str, int | None] = {
        cells[column]: number
        for number, cells in reversed(table.items())
        for column in ("last_played", "edition", "since")
        if cells[column]
    }
    stated = [found for text in {c["edition"] for c in table.values()} if (found := readings(text))]
    orders = [order for order in ORDERS if all(found.get(order) == day for found in stated)]
    orders = [o for o in orders if all(o in (readings(text) or ORDERS) for text in texts)]
    return settle_dates(texts, notes, orders=[usual_order] if usual_order in orders else orders)


def _check_complete(table: _Table, file: str) -> None:
    """Each row has the number of rows, so a file shows if it has lost any."""
    if not table:
        raise InputError(Problem(msg("editions.error.no_rows"), file=file))
    players = sum(bool(cells["name"]) or cells["rows"] != "0" for cells in table.values())
    for number, cells in table.items():
        if decimal(plain_number(cells["rows"])) != players:
            stated = excerpt(cells["rows"]) or "–"
            problem = msg("editions.error.rows", found=players, stated=stated)
            raise InputError(Problem(problem, "rows", file, number))


def read_edition(
    data: bytes, file: str, day: date, settings: ListSettings, found: Findings
) -> Frozen:
    sheets, encoding, _ = read_table(data, file, legacy=settings.encoding, names=_NAMES)
    lines = sheets[0].rows
    header = find_header(lines, _NAMES, _REQUIRED)
    if not header:
        raise InputError(Problem(msg("editions.error.header", columns=_REQUIRED), file=file))
    table = {
        line.number: dict.fromkeys(COLUMNS, "")
        | {column: line.cell(at) for column, at in header.columns.items()}
        for line in lines[header.position + 1 :]
    }
    has_count = "rows" in header.columns
    if has_count or (not table and any(lines[header.position].cells[len(_REQUIRED) :])):
        _check_complete(table, file)
        table = {number: cells for number, cells in table.items() if cells["rows"] != "0"}
    notes = Notes(file)
    days = _days(table, day, notes, settings.date_order)
    if notes.date_problems:
        raise InputError(*map(explain_date, notes.date_problems[:MAX_ERRORS]))
    rows, problems = [], []
    for number, cells in table.items():
        try:
            rows.append(_row(cells, days, day))
        except InputError as error:
            problems += error.placed(file=file, row=number)
    if problems:
        raise InputError(*problems[:MAX_ERRORS])
    if is_guess(encoding, None, settings.encoding):
        names = names_as_read(row.name for row in rows)
        found.warn("encoding", file, encoding=encoding, names=names)
    since = next((days.get(cells["since"]) for cells in table.values()), None)
    return Frozen(sorted(rows, key=lambda row: (-row.rating, row.rank or 0)), since, has_count)


def read_frozen(
    folder: Path, site: Path, settings: ListSettings, found: Findings
) -> dict[date, Frozen]:
    """A file may keep the name of its download, with the list's ID in front and (1) behind."""
    frozen: dict[date, Frozen] = {}
    for path in sorted((folder / files.EDITIONS).glob("*")):
        if files.is_stray(path):
            continue
        with found.noting(shown := files.relative(path, site)):
            if not (day := _day_of(path.name)):
                raise InputError(Problem(msg("editions.error.name"), file=shown))
            edition = read_edition(files.content(path, shown), shown, day, settings, found)
            if frozen.setdefault(day, edition) != edition:
                raise InputError(Problem(msg("editions.error.twice"), file=shown))
    return {day: edition for day, edition in frozen.items() if day <= settings.as_of}


def _day_of(name: str) -> date | None:
    days = _DAY_IN_NAME.findall(name)
    try:
        return parse_date(days[-1]) if days else None
    except InputError:
        return None
