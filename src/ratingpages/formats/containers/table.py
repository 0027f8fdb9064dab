"""Rows of text from CSV, TSV, pasted text, xlsx or xls, and the header among them."""

import _csv
import csv
import io
import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from itertools import chain, groupby, islice
from operator import itemgetter
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.containers.source import Legacy, check_size, is_workbook, read_text, refuse
from ratingpages.formats.containers.workbook import MAX_ROWS, Merged, Structure, read_workbook
from ratingpages.rules.records import maker

MAX_COLUMNS = 200
"""How far to the right a column is looked for by its name."""
HEADER_DEPTH = 100
"""How many rows that are not empty may stand above a header."""
PREVIEW_ROWS = 6000

_SEPARATORS = "\t;,|，；"
_SPACES = (re.compile(r"\s{2,}|\u3000"), re.compile(r"\s+"))
_KNOWN = {*words.COLUMNS, *words.SIDE_WORDS}
_RULES = ("--", "==", "__")
_TITLE = re.compile("[A-Z]{0,4}")

Names = Mapping[str, Iterable[str]]
"""The spellings of each column's name: a list, or one string with spaces between them."""


class Row(NamedTuple):
    number: int
    """The line or row in the file, counted from 1."""
    cells: list[str]
    """Without spaces at their ends. Rows differ in length."""

    def cell(self, column: int | None) -> str:
        """The text in a column, or "" where the row is shorter or there is no such column."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def fill(self, column: int, text: str) -> None:
        """Put the text into a cell, if that is empty."""
        self.cells.extend([""] * (column + 1 - len(self.cells)))
        self.cells[column] = self.cells[column] or text

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


_row = maker(Row)


class Sheet(NamedTuple):
    name: str
    """A worksheet's name, or "" for text."""
    rows: list[Row]
    """Those that are not empty."""
    merged: Sequence[Merged] = ()
    headings: Mapping[int, str] = {}
    """By column, the file's own headings where the rows hold corrected ones."""
    layout: str = ""
    """As in `TableAccount`."""


class Table(NamedTuple):
    sheets: list[Sheet]
    """At least one. Hidden and empty sheets are left out."""
    encoding: str | None
    """None for pasted text and for workbooks."""
    hidden: Sequence[str] = ()
    """The names of the hidden sheets."""


class Header(NamedTuple):
    position: int
    """An index into the rows. The data starts at the next one."""
    columns: dict[str, int]
    """Where each column that was found stands. Of two with one name, the first."""


def read_table(
    data: bytes | str,
    name: str,
    *,
    encoding: str | None = None,
    legacy: Legacy = (),
    names: Names | None = None,
    hidden: bool = False,
    progress: Callable[[float], None] | None = None,
    preview: Callable[[list[Row]], None] | None = None,
) -> Table:
    """The rows of a file. `names` are the columns to expect, which settle the separator.

    `preview` gets a copy of the first rows of a long worksheet, and may refuse the file. With
    `hidden`, the hidden sheets are among the others.
    """
    check_size(len(data), name)
    structure = Structure(hidden)
    if isinstance(data, bytes) and is_workbook(data):
        sheets = []
        with closing(read_workbook(data, name, structure, progress)) as book:
            for title, found in groupby(book, itemgetter(0)):
                rows = []
                for _, number, cells in found:
                    rows.append(Row(number, cells))
                    if preview and len(rows) == PREVIEW_ROWS:
                        preview([Row(row.number, row.cells.copy()) for row in rows])
                sheets.append(Sheet(title, _unpacked(rows, name, names), structure.merged[title]))
        encoding = None
    else:
        text, encoding = read_text(data, name, encoding=encoding, legacy=legacy)
        sheets = [Sheet("", split_rows(text, name, names))]
    sheets = [sheet for sheet in sheets if sheet.rows]
    if not sheets:
        refuse(name, "file.empty")
    return Table(sheets, encoding, structure.hidden)


def fill_merged(rows: list[Row], merged: Iterable[Merged], columns: Collection[int]) -> None:
    """In these columns, give a merged cell's text to each of the rows that it reaches."""
    numbers = [row.number for row in rows]
    reached: dict[int, int] = {}
    for top, bottom, column in sorted(merged):
        if column not in columns or top <= reached.get(column, 0):
            continue
        reached[column] = bottom
        start, end = bisect_left(numbers, top), bisect_left(numbers, bottom + 1)
        if start < end and numbers[start] == top:
            for row in rows[start + 1 : end]:
                row.fill(column, rows[start].cell(column))


def find_header(rows: list[Row], names: Names, required: Collection[str]) -> Header | None:
    """The first row that names all the `required` columns, whatever its case and punctuation."""
    meanings = words.lookup(names)
    for position, row in enumerate(rows[:HEADER_DEPTH]):
        columns: dict[str, int] = {}
        for column, cell in enumerate(row.cells[:MAX_COLUMNS]):
            if meaning := meanings.get(words.key(cell)):
                columns.setdefault(meaning, column)
        if columns and all(column in columns for column in required):
            return Header(position, columns)
    return None


def split_rows(text: str, name: str, names: Names | None = None) -> list[Row]:
    """The rows of text whose lines end in LF."""
    if text.count("\n") > MAX_ROWS:
        refuse(name, "limit.cells")
    return _unpacked(_split(text, name, names), name, names)


def _unpacked(rows: list[Row], name: str, names: Names | None) -> list[Row]:
    """A spreadsheet that expects another separator puts each whole line into one cell."""
    if not rows or any(any(row.cells[1:]) or "\n" in row.cells[0] for row in rows):
        return rows
    again = _split("\n".join(row.cells[0] for row in rows), name, names, or_lines=True)
    return [Row(rows[row.number - 1].number, row.cells) for row in again]


def _split(text: str, name: str, names: Names | None, *, or_lines: bool = False) -> list[Row]:
    """Split at the separator that uncovers the most column names in one row."""
    expected = words.lookup(names or {})
    known = _KNOWN | expected.keys() if expected else _KNOWN
    start = text.lstrip("\n")[:100_000]

    def named(cells: list[str]) -> int:
        return sum(map(known.__contains__, map(words.key, cells[:MAX_COLUMNS])))

    def sample(separator: str) -> Iterator[list[str]]:
        with suppress(csv.Error):
            yield from islice(filter(any, _reader(start, separator)), HEADER_DEPTH)

    def merit(separator: str) -> tuple[int, int]:
        rows = list(sample(separator))
        return max(map(named, rows), default=0), sum(len(cells) > 1 for cells in rows)

    present = [separator for separator in _SEPARATORS if separator in start] or ["\t"]
    separator = present[0]
    if present[1:]:
        merits = {own: merit(own) for own in present}
        separator = max(present, key=merits.__getitem__)
        if merits[separator][0] < 2:  # Names and titles have commas, but hardly tabs or semicolons.
            most = max(rows for _, rows in merits.values())
            separator = next(own for own in present if merits[own][1] * 2 >= most)
    if all(named(cells) < 2 for cells in sample(separator)):
        for spaces in _SPACES:
            for number, line in enumerate(start.split("\n")[:HEADER_DEPTH]):
                cells = spaces.split(line.strip())
                if named(cells) >= max(3, len(cells) / 2):
                    return _split_at_spaces(text.split("\n"), spaces, number, name, named)
        if or_lines:
            return [Row(number, [line]) for number, line in enumerate(text.split("\n"), 1)]
    rows = _split_at(text, separator, name)
    if separator == "\t" and rows:
        header = max(rows[:HEADER_DEPTH], key=lambda row: named(row.cells))
        if named(header.cells) < 2:
            header = max(rows[:HEADER_DEPTH], key=lambda row: len(row.cells))
        return _rejoined(rows, header)
    return rows


def _rejoined(rows: list[Row], header: Row) -> list[Row]:
    """A browser copies a cell that holds a flag as a line break, which cuts its row into pieces.

    Pieces that each end in a tab are one row if together they are exactly as wide as the header.
    """
    width, whole, at = len(header.cells), [], 0
    while at < len(rows):
        end = at + 1
        while end < min(len(rows), at + 3) and not rows[end - 1].cells[-1]:
            if sum(len(row.cells) for row in rows[at:end]) >= width or rows[at] < header:
                break
            end += 1
        ways = _ways_to_join([row.cells for row in rows[at:end]]) if end > at + 1 else []
        if cells := next((own for own in ways if len(own) == width), None):
            whole.append(Row(rows[at].number, cells))
            at = end
        else:
            whole.append(rows[at])
            at += 1
    return whole


def _ways_to_join(pieces: list[list[str]]) -> list[list[str]]:
    """The break may stand for the flag's cell or not, and an empty title behind it may be lost."""
    first, *later = pieces
    titled = (piece if _TITLE.fullmatch(piece[0]) else ["", *piece] for piece in later)
    shortened = [*(piece[:-1] for piece in pieces[:-1]), pieces[-1]]
    return [list(chain(*way)) for way in (pieces, shortened, [first, *titled])]


def _reader(text: str, separator: str) -> "_csv.Reader":
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _split_at(text: str, separator: str, name: str) -> list[Row]:
    rows = []
    number, width, last = 1, 3, text.count("\n") + 1
    reader = _reader(text + "\n\n", separator)
    # One look at the whole text saves one at each row. Quotes can hide anything.
    has_spaces = '"' in text or " " in text or not text.replace("\n", "").isprintable()
    has_rules = any(sign in text for sign in ('"', "sep=", *_RULES))
    try:
        for cells in reader:
            breaks = reader.line_num - number
            # An open quote swallows whole rows, or everything up to the end.
            if breaks and (
                number + breaks > last
                or any("\n" in c and c.count(separator) >= max(2, width - 1) for c in cells)
            ):
                refuse(name, "file.quote", number)
            if has_spaces:
                cells = list(map(str.strip, cells))
            if any(cells) and not (has_rules and _is_rule(cells)):
                rows.append(_row((number, cells)))
                width = len(cells)
            number += 1 + breaks
    except csv.Error:  # a cell longer than any real one
        refuse(name, "file.quote", number)
    return rows


def _is_rule(cells: list[str]) -> bool:
    """A line drawn with dashes, or the `sep=;` that Excel understands."""
    first = cells[0] or cells[1]
    if first[1:3] in _RULES:
        return not "".join(cells).strip("-=_+|: ")
    return "sep=" in first and len(first) <= 5 and not any(cells[1:])


def _split_at_spaces(
    lines: list[str], spaces: re.Pattern[str], top: int, name: str, named: Callable[..., int]
) -> list[Row]:
    """Spaces hide empty cells, so each row must have exactly as many cells as the header."""
    rows = []
    width = 0
    for number, line in enumerate(map(str.strip, lines), 1):
        cells = spaces.split(line)
        if not line or _is_rule(cells):
            continue
        if not width and number > top and named(cells) >= 3:
            width = len(cells)
        if not width or len(cells) < 3:
            cells = [line]
        elif len(cells) != width:
            refuse(name, "file.spaces", number)
        rows.append(Row(number, cells))
    return rows
