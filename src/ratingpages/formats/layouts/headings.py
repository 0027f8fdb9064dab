"""A sheet's header as the user corrected it, or made up where there is none, and its account."""

import re
from collections import Counter
from collections.abc import Mapping

from ratingpages.formats import words
from ratingpages.formats.cells.plain import whole
from ratingpages.formats.cells.player_cells import TITLES
from ratingpages.formats.cells.results import read_result
from ratingpages.formats.cells.round_cells import read_round_cell
from ratingpages.formats.containers.table import HEADER_DEPTH, MAX_COLUMNS, Row, Sheet
from ratingpages.formats.facts import declared, rating_columns
from ratingpages.formats.layouts.crosstable import name_column
from ratingpages.formats.layouts.game_columns import find_game_header, meaning
from ratingpages.formats.model import Column, TableAccount
from ratingpages.formats.notes import Notes
from ratingpages.text.dates import readings
from ratingpages.text.typed import excerpt

_IGNORED = "#ignored"
_SHOWN_ROWS = 5
_SAMPLED_ROWS = 200


def _is_pair_of_scores(text: str) -> bool:
    result = read_result(text) if re.search(r"[\d½]|\+.*-|-.*\+", text) else None
    return result is not None and not result.one_sided


def has_games(row: Row) -> bool:
    """Whether a cell is a whole game, such as 1-0 or 12w1, which no heading is."""
    for text in row.cells[:MAX_COLUMNS]:
        cell = read_round_cell(text)
        is_round = cell and cell.opponent and (cell.colour or cell.opponent < 500)
        if _is_pair_of_scores(text) or (cell and is_round and cell.mark is not None):
            return True
    return False


def _with_header(rows: list[Row]) -> tuple[list[Row], int]:
    """The rows, with a header of one row that may be empty, and that row's position."""
    if header := find_game_header(rows):
        return [*rows[: header.first], header.row, *rows[header.last + 1 :]], header.first
    top = rows[:HEADER_DEPTH]
    for position, row in enumerate(top):
        if name_column(row) is not None and sum(map(bool, row.cells)) > 1:
            return rows, position
    widths = Counter(len(row.cells) for row in top if any(row.cells[1:]))
    usual = widths.most_common(1)[0][0] if widths else 0
    first = next((at for at, row in enumerate(top) if sum(map(bool, row.cells)) * 2 > usual), 0)
    if has_games(rows[first]):
        return [*rows[:first], Row(0, [""] * usual), *rows[first:]], first
    return rows, first


def _renamed(sheet: Sheet, rows: list[Row], position: int, headings: dict[int, str]) -> Sheet:
    """Also where the header repeats further down."""
    old = rows[position]
    cells = [headings.get(at, old.cell(at)) for at in range(max(len(old.cells), max(headings) + 1))]
    rows = [Row(row.number, cells) if row.cells == old.cells else row for row in rows]
    return sheet._replace(rows=rows, headings={at: old.cell(at) for at in headings})


def corrected(sheet: Sheet, notes: Notes) -> Sheet:
    """The sheet with the readers' own word at the head of each column that the user named."""
    chosen = notes.corrections.columns
    if not chosen or not sheet.rows:
        return sheet
    rows, position = _with_header(sheet.rows)
    wanted = {words.key(where) for _, where in chosen if not where.isdigit()}

    def named(row: Row) -> int:
        return len(wanted.intersection(map(words.key, row.cells[:MAX_COLUMNS])))

    if wanted and not named(rows[position]):
        best = max(range(len(sheet.rows[:HEADER_DEPTH])), key=lambda at: named(sheet.rows[at]))
        if named(sheet.rows[best]) and not has_games(sheet.rows[best]):
            rows, position = sheet.rows, best
    header = rows[position].cells[:MAX_COLUMNS]
    width = max(len(row.cells) for row in rows[position : position + _SAMPLED_ROWS])

    headings: dict[int, str] = {}
    for field, where in chosen:
        if number := whole(where):
            columns = [number - 1] if number <= width else []
        else:
            key = words.key(where)
            same = [at for at, cell in enumerate(header) if cell and words.key(cell) == key]
            columns = [at for at in same if at not in headings]
        if field.startswith(("white", "black")):  # Each side takes one of two equal headings.
            del columns[1:]
        headings |= dict.fromkeys(columns, _IGNORED if field == "ignore" else field)
        if columns:
            notes.account.applied.add((field, where))
    if not headings:
        return sheet
    taken = set(map(meaning, headings.values())) - {("", "")}
    rivals = rating_columns()[: rating_columns().index("national_rating") + 1]
    taken |= {(side, other) for side, held in taken if held == "rating" for other in rivals}
    displaced = {at: _IGNORED for at, cell in enumerate(header) if meaning(cell) in taken}
    return _renamed(sheet, rows, position, displaced | headings)


def with_guessed_header(sheet: Sheet, notes: Notes) -> Sheet | None:
    """Pairings with no header: one column of results, and just two of names.

    A number before a name is a start number if it ends in a full stop. One after it is a rating.
    """
    rows, position = _with_header(sheet.rows) if sheet.rows else ([], 0)
    if not rows or any(rows[position].cells):
        return None
    sample = [row for row in rows[position + 1 : position + _SAMPLED_ROWS] if has_games(row)]
    kinds = [
        _kind([row.cell(at) for row in sample if row.cell(at)])
        for at in range(min(len(rows[position].cells), MAX_COLUMNS))
    ]
    names = [at for at, kind in enumerate(kinds) if kind == "name"]
    if len(names) != 2 or kinds.count("result") != 1:
        return None
    headings = {
        at: kind if kind in ("result", "date") else _IGNORED for at, kind in enumerate(kinds)
    }
    for side, at in zip(("white", "black"), names, strict=True):
        headings[at] = side
        if all(kinds[name + 1 : name + 2] == ["rating"] for name in names):
            headings[at + 1] = f"{side}_rating"
        if all(kinds[name - 1 : name] == ["number"] for name in names):
            headings[at - 1] = f"{side}_number"
    notes.guess("no_header", "column", white=names[0] + 1, black=names[1] + 1)
    return _renamed(sheet, rows, position, headings)


def _kind(cells: list[str]) -> str:
    """What most of a column's cells are."""

    def kind(text: str) -> str:
        if _is_pair_of_scores(text):
            return "result"
        if re.fullmatch(r"[0-9]{1,4}\.", text):
            return "number"
        if re.fullmatch(r"[0-9]{3,4}", text):
            return "rating"
        if readings(text):
            return "date"
        is_code = text.upper() in TITLES or re.fullmatch(r"[A-Z]{3}", text) or read_result(text)
        return "name" if any(map(str.isalpha, text)) and not is_code else ""

    return Counter(map(kind, cells)).most_common(1)[0][0] if cells else ""


def note_table(
    sheet: Sheet, header: Row, body: list[Row], meanings: Mapping[int, str], notes: Notes
) -> None:
    """Enter a table in the account. `meanings` may have a side in front, as white_dwz has."""
    sample = body[:_SAMPLED_ROWS]
    columns = []
    for at in range(min(max(len(row.cells) for row in (header, *sample)), MAX_COLUMNS)):
        heading, field = sheet.headings.get(at, header.cell(at)), meanings.get(at, "")
        for ours, fact in declared().items():
            if fact.field and field.endswith(ours):
                field = field.removesuffix(ours) + fact.field
        if heading or any(row.cell(at) for row in sample):
            columns.append(Column(at + 1, excerpt(" ".join(heading.split())), field))
    rows = [list(map(excerpt, row.cells[:MAX_COLUMNS])) for row in sample[:_SHOWN_ROWS]]
    notes.account.tables.append(TableAccount(notes.file, header.number or None, columns, rows))


def note_unread(sheet: Sheet, notes: Notes) -> None:
    """Enter a table whose columns were not understood, so that the user can name them."""
    if any(any(row.cells[1:]) for row in sheet.rows[:HEADER_DEPTH]):
        rows, position = _with_header(sheet.rows)
        note_table(sheet, rows[position], rows[position + 1 :], {}, notes)
