"""Which row is a table's header, even if none of its words is known, or that it has none."""

import re

from ratingpages.formats.cells.results import read_result
from ratingpages.formats.cells.round_cells import read_marks, read_round_cell
from ratingpages.formats.containers.table import HEADER_DEPTH, MAX_COLUMNS, Row
from ratingpages.formats.layouts.crosstable import name_column
from ratingpages.formats.layouts.game_columns import find_game_header
from ratingpages.text.dates import readings
from ratingpages.text.typed import decimal


def is_pair_of_scores(text: str) -> bool:
    result = read_result(text) if re.search(r"[\d½]|\+.*-|-.*\+", text[:60]) else None
    return result is not None and not result.one_sided


def has_games(row: Row) -> bool:
    """Whether a cell is a whole game, such as 1-0 or 12w1, which no heading is."""
    for text in row.cells[:MAX_COLUMNS]:
        cell = read_round_cell(text) if decimal(text[:60]) is None else None
        is_round = cell and cell.opponent and (cell.colour or cell.opponent < 500)
        if is_pair_of_scores(text) or (cell and is_round and cell.mark is not None):
            return True
    return False


def filled(row: Row) -> int:
    return len(row.cells) - row.cells.count("")


def with_header(rows: list[Row]) -> tuple[list[Row], int]:
    """The rows, with a header of one row that may be empty, and that row's position."""
    if header := find_game_header(rows):
        return [*rows[: header.first], header.row, *rows[header.last + 1 :]], header.first
    top = rows[:HEADER_DEPTH]
    for position, row in enumerate(top):
        if not row.number and len(row.cells) > 1:  # It was made up for a correction.
            return rows, position
        if filled(row) > 2 and has_games(row):
            break
        if name_column(row) is not None and filled(row) > 1:
            return rows, position
    sizes = sorted(size for size in map(filled, top) if size > 1) or [0]
    wide = [at for at, row in enumerate(top) if filled(row) > max(1, sizes[len(sizes) // 2] // 3)]
    table = [rows[at] for at in wide]
    is_data = [_is_data(row, table[at + 1 :]) for at, row in enumerate(table)]
    if not any(is_data):
        return rows, wide[0] if wide else 0
    first = next((at for at, row in enumerate(table) if has_games(row)), is_data.index(True))
    while first and is_data[first - 1]:
        first -= 1
    # A title with a few cells is no header.
    if first and filled(table[first - 1]) * 2 > min(map(filled, table[first : first + 3])):
        return rows, wide[first - 1]
    width = max(len(row.cells) for row in table)
    return [*rows[: wide[first]], Row(0, [""] * width), *rows[wide[first] :]], wide[first]


def _is_data(row: Row, below: list[Row]) -> bool:
    """A game, a figure above another figure, or a name that comes again show that."""
    if has_games(row):
        return True
    cells = row.cells[:MAX_COLUMNS]
    if not below or _numbers_its_columns(cells):
        return False
    for at, cell in enumerate(cells):
        under = below[0].cell(at)
        if (_is_figure(cell) and _is_figure(under)) or (
            _is_bye(cell) and has_games(Row(0, [under]))
        ):
            return True
    later = {cell for other in below if other.cells != row.cells for cell in other.cells[:20]}
    names = [cell for cell in cells if len(cell) > 1 and not _is_figure(cell)]
    # A grid may head its columns with all the players' names, which a game's row has only two of.
    return 0 < sum(name in later for name in names) <= 2 and has_games(below[0])


def _is_figure(text: str) -> bool:
    is_results = len(read_marks(text) or ()) > 1 and not _is_bye(text)
    return is_results or decimal(text[:60]) is not None or bool(readings(text[:60]))


def _is_bye(text: str) -> bool:
    cell = read_round_cell(text)
    return bool(cell and (cell.bye or cell.mark is not None))


def _numbers_its_columns(cells: list[str]) -> bool:
    texts = [cell.rstrip(".") for cell in cells if cell]
    return any(texts[at : at + 3] == ["1", "2", "3"] for at in range(len(texts)))
