"""editions/DAY.csv, which is both an edition's download and what freezes it.

This is a stored format: a column may be added, but never removed or redefined.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.cells.plain import plain_number, tidy_name
from ratingpages.formats.containers.source import is_guess, names_as_read
from ratingpages.formats.containers.table import Row, find_header, read_table
from ratingpages.formats.notes import MAX_ERRORS, Notes
from ratingpages.formats.spreadsheet import Cell, unescaped, write_csv
from ratingpages.lists.folder import files
from ratingpages.lists.folder.dates import explain_date
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import EditionRow, EditionRows, Findings, ListEdition, Status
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

_RANKED = Status.MAIN, Status.OUTSIDE
_LASTING = ("name", "label", "rating", "index", "games", "status")
"""With the day of the last game and the unrounded rating, these stay until the player's next."""
ROWS_KEPT = 2**16
"""How many rows are remembered from one edition to the next."""


class _Table(NamedTuple):
    numbers: list[int]
    """Each row's, in the file."""
    columns: dict[str, list[str]]


class Frozen(NamedTuple):
    """What an edition's file holds."""

    rows: EditionRows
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


@lru_cache(ROWS_KEPT)
def _read(column: str, text: str) -> Any:
    return read_field(column, _READERS[column], text)


@lru_cache(ROWS_KEPT)
def _lasting_row(texts: tuple[str, ...], unrounded: str, last_played: date | None) -> EditionRow:
    name, label, rating, index, games, status = map(_read, _LASTING, texts)
    # A rating that the keeper has corrected wins over the unrounded one.
    if (exact := decimal(unrounded)) and round_whole(exact) == rating:
        rating = exact
    return EditionRow(None, name, label, rating, index, games, last_played, status, None)


def _rows(table: _Table, days: dict[str, date], day: date, file: str) -> EditionRows:
    lasting = zip(*(table.columns[name] for name in _LASTING), strict=True)
    others = itemgetter("unrounded", "last_played", "edition", "rank", "change")(table.columns)
    found, problems = [], []
    for number, texts, unrounded, played, edition, rank, change in zip(
        table.numbers, lasting, *others, strict=True
    ):
        try:
            row = _lasting_row(texts, unrounded, days.get(played))
            rank, change = _read("rank", rank), _read("change", change)
            if days.get(edition) != day:
                raise InputError(Problem(msg("editions.error.other_day", day=day), "edition"))
            if (rank is None) == (row.status in _RANKED):
                raise InputError(Problem(msg("editions.error.rank"), "rank"))
            found.append((-row.rating, rank or 0, number, row, rank, change))
        except InputError as error:
            problems += error.placed(file=file, row=number)
    if problems:
        raise InputError(*problems[:MAX_ERRORS])
    found.sort()
    return EditionRows(*(list(map(itemgetter(at), found)) for at in (3, 4, 5)))


def _days(table: _Table, day: date, notes: Notes, usual_order: str | None) -> dict[str, date]:
    """A spreadsheet may have written the dates in its own order, which the edition's day shows.

    Only the first of January cannot. Then the other dates may, or else the list's setting does.
    """
    dated = (table.columns[column][::-1] for column in ("last_played", "edition", "since"))
    texts: dict[str, int | None] = {}
    for number, played, edition, since in zip(table.numbers[::-1], *dated, strict=True):
        texts[played] = texts[edition] = texts[since] = number
    texts.pop("", None)
    stated = [found for text in set(table.columns["edition"]) if (found := readings(text))]
    orders = [order for order in ORDERS if all(found.get(order) == day for found in stated)]
    orders = [o for o in orders if all(o in (readings(text) or ORDERS) for text in texts)]
    return settle_dates(texts, notes, orders=[usual_order] if usual_order in orders else orders)


def _table(lines: list[Row], columns: dict[str, int]) -> _Table:
    """A column that the file lacks is empty."""
    padding = [""] * (max(columns.values()) + 2)
    rows = [line.cells + padding for line in lines]
    cells = {name: list(map(itemgetter(columns.get(name, -1)), rows)) for name in COLUMNS}
    return _Table([line.number for line in lines], cells)


def _check_complete(table: _Table, file: str) -> None:
    """Each row has the number of rows, so a file shows if it has lost any."""
    if not table.numbers:
        raise InputError(Problem(msg("editions.error.no_rows"), file=file))
    names, counts = table.columns["name"], table.columns["rows"]
    players = sum([bool(name) or count != "0" for name, count in zip(names, counts, strict=True)])
    for count in dict.fromkeys(counts):
        if decimal(plain_number(count)) != players:
            problem = msg("editions.error.rows", found=players, stated=excerpt(count) or "–")
            raise InputError(Problem(problem, "rows", file, table.numbers[counts.index(count)]))


def read_edition(
    data: bytes, file: str, day: date, settings: ListSettings, found: Findings
) -> Frozen:
    sheets, encoding, _ = read_table(data, file, legacy=settings.encoding, names=_NAMES)
    lines = sheets[0].rows
    header = find_header(lines, _NAMES, _REQUIRED)
    if not header:
        raise InputError(Problem(msg("editions.error.header", columns=_REQUIRED), file=file))
    table = _table(lines[header.position + 1 :], header.columns)
    has_count = "rows" in header.columns
    if has_count or (not table.numbers and any(lines[header.position].cells[len(_REQUIRED) :])):
        _check_complete(table, file)
        if "0" in table.columns["rows"]:  # These rows only say that the edition has nobody.
            table = _table([], header.columns)
    notes = Notes(file)
    days = _days(table, day, notes, settings.date_order)
    if notes.date_problems:
        raise InputError(*map(explain_date, notes.date_problems[:MAX_ERRORS]))
    rows = _rows(table, days, day, file)
    if is_guess(encoding, None, settings.encoding):
        names = names_as_read(map(_name, table.columns["name"]))
        found.warn("encoding", file, encoding=encoding, names=names)
    return Frozen(rows, next(map(days.get, table.columns["since"]), None), has_count)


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


def unaltered_files(folder: Path) -> Iterator[Path]:
    """Those that begin with the header as it is written here, and so have no further column."""
    for path in (folder / files.EDITIONS).glob("*.csv"):
        with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
            if tuple(re.split("[,;]", file.readline(1000).strip())) == COLUMNS:
                yield path


def _day_of(name: str) -> date | None:
    days = _DAY_IN_NAME.findall(name)
    try:
        return parse_date(days[-1]) if days else None
    except InputError:
        return None
