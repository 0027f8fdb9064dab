"""What Swiss tables and round-robin grids share: a header, and a row for each player."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.cells.plain import tidy_name, whole
from ratingpages.formats.cells.player_cells import TITLES, full_name, read_player, settle_ratings
from ratingpages.formats.cells.round_cells import read_round_cell, with_digits_for_letters
from ratingpages.formats.containers.table import HEADER_DEPTH, MAX_COLUMNS, Row
from ratingpages.formats.model import Player
from ratingpages.formats.notes import Notes
from ratingpages.text.typed import decimal, excerpt

MAX_RESULT_CELLS = 500_000
MAX_WIDTH = 1000
MAX_HEADERS = 1000

_TOTALS = words.lookup({"": words.OF_TABLES["cell"]["sum"]})
_PLACE_OR_RATING = {word for word, hint in words.HINTS.items() if hint == "place_or_rating"}
"""Ranking is a place in English, and a rating in Polish."""
_RESULT = re.compile(r".{0,3}[\d½+=胜和负勝負].{0,5}")


class CrossHeader(NamedTuple):
    """Where things stand in one crosstable."""

    first: int
    """The position of the header's first row."""
    last: int
    columns: dict[str, int]
    spans: dict[int, list[int]]
    """The columns of each round, or of each opponent in a grid."""
    parts: dict[int, str]
    """What a column within a round holds, where a second header row says so."""
    named_rounds: bool
    """The spans are headed as rounds. Bare numbers may be rounds or opponents."""
    is_chinese: bool


class CrossRow(NamedTuple):
    """A player and their cells."""

    player: Player
    cells: dict[int, list[str]]
    """By the keys of `CrossHeader.spans`, from the player's row and any that continue it."""
    is_dummy: bool
    """Only there to give someone a bye."""


def find_cross_headers(rows: list[Row], notes: Notes) -> list[CrossHeader]:
    """Every crosstable on a sheet. A header that repeats after a page break starts a new one."""
    headers: list[CrossHeader] = []
    for position, row in enumerate(rows):
        if not headers and position >= HEADER_DEPTH:
            break
        if headers and (position <= headers[-1].last or row.cells[0].isdigit()):
            continue
        if name_column(row) is None:
            continue
        if len(headers) == MAX_HEADERS or any(row.cells[MAX_WIDTH:]):
            notes.refuse("limit.cells")
        if header := _header_at(rows, position):
            headers.append(header)
    return headers


def name_column(row: Row) -> int | None:
    """Where the row has the heading of a column of names."""
    meanings = (words.COLUMNS.get(words.key(cell)) for cell in row.cells[:MAX_COLUMNS])
    return next((at for at, meaning in enumerate(meanings) if meaning in ("name", "surname")), None)


def _header_at(rows: list[Row], position: int) -> CrossHeader | None:
    """The rounds' names may stand in the row of Name, or in a row just above or below it."""
    row = rows[position]
    above = rows[position - 1] if position else Row(0, [])
    below = rows[position + 1] if position + 1 < len(rows) else Row(0, [])
    if any(map(words.round_named, above.cells)) and names_opponent(row):
        return _from_rows(above, row, position - 1, position, rows)
    alone = _from_rows(row, Row(0, []), position, position, rows)
    name = name_column(row)
    if below.cell(name) in ("", row.cell(name)):
        if alone and names_opponent(below):
            return _from_rows(row, below, position, position + 1, rows)
        if not alone:
            width = max(len(row.cells), len(below.cells))
            joined = Row(0, [below.cell(column) or row.cell(column) for column in range(width)])
            return _from_rows(joined, Row(0, []), position, position + 1, rows)
    return alone


def names_opponent(row: Row) -> bool:
    return any(words.ROUND_PARTS.get(words.key(cell)) == "opponent" for cell in row.cells)


def _from_rows(
    upper: Row, lower: Row, first: int, last: int, rows: list[Row]
) -> CrossHeader | None:
    width = max(len(upper.cells), len(lower.cells))
    labels = [_round_and_part(upper.cell(column)) for column in range(width)]
    named_rounds = any(number for number, _ in labels)
    if not named_rounds:
        labels = [(_bare_number(upper.cell(column)), "") for column in range(width)]
    if not any(number for number, _ in labels):
        labels = _players_as_columns(upper, rows[last + 1 : last + 1 + width])

    columns: dict[str, int] = {}
    spans: dict[int, list[int]] = {}
    parts: dict[int, str] = {}
    current = None
    for column, (number, part) in enumerate(labels):
        part = part or words.ROUND_PARTS.get(words.key(lower.cell(column)), "")
        if upper.cell(column) or (lower.cell(column) and not part):
            current = number
        if current is not None and (number or len(spans[current]) < 4):
            spans.setdefault(current, []).append(column)
            parts |= {column: part} if part else {}
        else:
            heading = words.key(upper.cell(column) or lower.cell(column))
            meaning = words.COLUMNS.get(heading, "")
            if heading in _PLACE_OR_RATING:
                columns.setdefault(heading, column)
            elif meaning in words.PLAYER_COLUMNS and (upper.cell(column) or part != "mark"):
                columns.setdefault(meaning, column)
    if not spans or not columns.keys() & {"name", "surname"}:
        return None
    if not named_rounds and min(spans) > 3:
        return None
    if not named_rounds and len(spans) == 1:  # Only its cells can show that a lone "1" is a round.
        texts = (row.cell(spans[min(spans)][0]) for row in rows[last + 1 : last + 4])
        cells = (read_round_cell(with_digits_for_letters(text[:60])) for text in texts)
        if not any(cell and cell.opponent and cell.mark is not None for cell in cells):
            return None
    *_, before, final = [spans[min(spans)], *spans.values()]
    if len(spans) > 1 and not upper.cell(final[-1]):  # empty headings after the last round
        wanted = len(before)
        final[:] = [*final, *range(final[-1] + 1, final[0] + wanted)][:wanted]
    elif len(before) > len(final) and final[-1] == width - 1:
        final += range(width, final[0] + len(before))
    is_chinese = bool(words.CHINESE.search(upper.text))
    return CrossHeader(first, last, columns, spans, parts, named_rounds, is_chinese)


def _bare_number(text: str) -> int | None:
    return whole(text) or words.round_named(f"{text}轮") if len(text) <= 6 else None


@lru_cache(maxsize=1024)
def _round_and_part(text: str) -> tuple[int | None, str]:
    """The round in 第1轮, and also the part in 第1轮对手 or "Opponent R1"."""
    if number := words.round_named(text):
        return number, ""
    key = words.key(text)
    for word, part in words.ROUND_PARTS.items():
        rest = key.removesuffix(word) if key.endswith(word) else key.removeprefix(word)
        if rest != key and (number := words.round_named(rest)):
            return number, part
    return None, ""


def _players_as_columns(header: Row, body: list[Row]) -> list[tuple[int | None, str]]:
    """A grid whose columns are headed by the players' names, numbered in the rows' order."""
    name = name_column(header)
    numbers = {tidy_name(row.cell(name)): number for number, row in enumerate(body, 1)}
    return [(numbers.get(tidy_name(cell)) if cell else None, "") for cell in header.cells]


def settle_columns(rows: list[Row], header: CrossHeader, notes: Notes) -> None:
    """What only the values can show."""
    columns = header.columns
    for heading in sorted(columns.keys() & _PLACE_OR_RATING):
        column = columns.pop(heading)
        values = {0, *(whole(row.cell(column)) or 0 for row in rows)}
        is_place = "place" not in columns and ("rating" in columns or max(values) < 1000)
        columns.setdefault("place" if is_place or 1 in values else "rating", column)
    name = columns.get("name", 0)
    for column in {name - 1, name + 1} - {-1, *columns.values()}:  # Swiss-Manager's has no heading
        if any(words.key(row.cell(column)).upper() in TITLES for row in rows):
            columns.setdefault("title", column)
    if "id" in columns and "number" not in columns:
        numbers = sorted(filter(None, (whole(row.cell(columns["id"])) for row in rows)))
        if numbers and numbers == list(range(1, len(numbers) + 1)):
            columns["number"] = columns.pop("id")
            notes.guess("id_is_start_number", "column")
    settle_ratings(columns, notes)


def read_cross_rows(rows: list[Row], header: CrossHeader, notes: Notes) -> list[CrossRow]:
    """The players in the rows below a header. Other rows are noted as skipped."""
    width = sum(map(len, header.spans.values()))
    columns = header.columns
    lines: list[CrossRow] = []
    last_row = -1
    for row in notes.through(rows):
        notes.result_cells += width
        if notes.result_cells > MAX_RESULT_CELLS:
            notes.refuse("limit.cells")
        details = {meaning: row.cell(column) for meaning, column in columns.items()}
        cells = {key: [row.cell(column) for column in span] for key, span in header.spans.items()}
        name = full_name(details)
        numbered = any(whole(details.get(column, "")) for column in ("number", "place"))
        has_results = any(_RESULT.fullmatch(cell) for span in cells.values() for cell in span)
        has_total = decimal(details.get("points", "")) is not None
        if name and (numbered or ((has_results or has_total) and words.key(name) not in _TOTALS)):
            player = read_player(details, row.number, notes)
            lines.append(CrossRow(player, cells, notes.is_bye(name)))
            notes.check_players(len(lines))
        elif has_results and numbered:
            notes.error("cell.no_name", row.number)
        elif lines and has_results and not (name or has_total) and row.number == last_row + 1:
            for key, more in cells.items():
                lines[-1].cells[key] += more
        else:
            notes.skip("no_player", row.number, routine=True, text=excerpt(row.text))
            continue
        last_row = row.number
    return lines


def numberings(lines: list[CrossRow], header: CrossHeader) -> list[dict[int, int]]:
    """The ways in which a number may lead to a line, the likeliest first.

    A ranking table leaves tied places empty or repeats them, and still counts every row.
    """
    by_position = {number: number - 1 for number in range(1, len(lines) + 1)}
    by_place: dict[int, int] = {}
    place = 0
    for index, line in enumerate(lines):
        given = line.player.place
        place = given if given and given not in by_place else place + 1
        by_place.setdefault(place, index)
    by_number = {line.player.number: i for i, line in enumerate(lines) if line.player.number}
    found = {"place": by_place, "number": by_number}
    present = sorted(found.keys() & header.columns.keys(), key=header.columns.__getitem__)
    ways = [*(found[column] for column in present), by_position]
    return [way for index, way in enumerate(ways) if way not in ways[:index]]


def fill_tied_places(lines: list[CrossRow]) -> None:
    """In a table in the order of places, an empty place is shared with the row above."""
    places = [line.player.place for line in lines]
    if places and places[0] and all(p is None or p <= row for row, p in enumerate(places, 1)):
        for above, line in pairwise(lines):
            if line.player.points == above.player.points:
                line.player.place = line.player.place or above.player.place
