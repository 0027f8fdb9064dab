"""A square block with a dead diagonal is a grid, whatever heads its columns."""

from itertools import combinations, product
from typing import NamedTuple

from ratingpages.formats.by_cells.players import with_players
from ratingpages.formats.by_cells.table import Proposal, Table, is_name
from ratingpages.formats.cells.plain import whole
from ratingpages.formats.cells.round_cells import Mark, find_notation, read_marks
from ratingpages.formats.containers.table import Row
from ratingpages.formats.layouts.grid import is_diagonal

_MOST_COLUMNS_BEFORE = 30
_CORNER = 30
"""A block is chosen by the games among so many of its first players."""
_MOST_ROWS_BELOW = 2
"""Sums and remarks may follow the players."""


class _Block(NamedTuple):
    start: int
    size: int
    step: int
    """The columns for each opponent."""

    def cells(self, row: Row, opponent: int) -> list[str]:
        first = self.start + opponent * self.step
        return row.cells[first : first + self.step]

    def marks(self, row: Row, opponent: int) -> tuple[Mark, ...]:
        return read_marks(" ".join(self.cells(row, opponent))[:60].strip()) or ()

    @property
    def end(self) -> int:
        return self.start + self.size * self.step


def propose_grid(table: Table) -> Proposal | None:
    rows = [row for row in table.rows if any(map(is_name, row.cells[: table.width]))]
    doubt = None
    if block := _numbered_block(table.header):
        orders = [list(range(len(rows))), *_other_orders(table, rows)]
        if max(_whole_games(block, [rows[at] for at in order]) for order in orders) < 2:
            return None
    else:
        sizes = range(len(rows), max(len(rows) - _MOST_ROWS_BELOW, 3) - 1, -1)
        tried = product(range(min(table.width, _MOST_COLUMNS_BEFORE)), sizes, (1, 2))
        blocks = [own for own in map(_Block._make, tried) if _has_diagonal(own, rows)]
        games = {own: _whole_games(own, rows) for own in blocks}
        block = max(games, key=games.__getitem__, default=None)
        if not block or games[block] < 2:
            return None
        rows = rows[: block.size]
    fields = {
        at: f"opponent_{(at - block.start) // block.step + 1}"
        for at in range(block.start, block.end)
    }
    marks = [[mark for at in range(block.size) for mark in block.marks(row, at)] for row in rows]
    columns = table.columns(rows)
    numbers = next(
        (own for own in columns if _is_order(own.numbers) and own.at < block.start), None
    )
    proposal = with_players(table, columns, fields, marks, numbers)
    if proposal and not _numbered_block(table.header):
        # A block that has lost rows is still square, with the lost players' columns beside it.
        results = {mark for row in marks for mark in row} | {0.0, 0.5, 1.0, "+", "-"}
        for column in (own for own in columns if own.at in (block.start - 1, block.end)):
            are_results = column.share(lambda text: set(read_marks(text) or [None]) <= results) == 1
            doubt = "grid" if are_results and column.at not in proposal.fields else doubt
    return proposal and proposal._replace(doubt=proposal.doubt or doubt)


def _numbered_block(header: Row) -> _Block | None:
    """The columns that are headed 1, 2, 3 and so on."""
    numbers = [whole(cell) for cell in header.cells]
    if 1 not in numbers or 2 not in numbers:
        return None
    start = numbers.index(1)
    step, size = numbers.index(2) - start, 1
    while step in (1, 2) and numbers[start + size * step :][:1] == [size + 1]:
        size += 1
    return _Block(start, size, step) if size > 2 else None


def _is_order(numbers: list[int | None]) -> bool:
    return bool(numbers) and set(numbers) == set(range(1, len(numbers) + 1))


def _other_orders(table: Table, rows: list[Row]) -> list[list[int]]:
    """The rows by each column that numbers them, for a grid that stands in the order of places."""
    numbered = [own.numbers for own in table.columns(rows) if _is_order(own.numbers)][:4]
    return [sorted(range(len(rows)), key=lambda at: own[at] or 0) for own in numbered]


def _has_diagonal(block: _Block, rows: list[Row]) -> bool:
    if block.end - block.step > max(len(row.cells) for row in rows[:_CORNER]):
        return False
    own_cells = (block.cells(row, at) for at, row in enumerate(rows[: block.size]))
    return all(is_diagonal(cells) for cells in own_cells)


def _whole_games(block: _Block, rows: list[Row]) -> int:
    """The games whose two sides agree."""
    pairs: list[tuple[Mark, Mark]] = []
    for first, second in combinations(range(min(block.size, len(rows), _CORNER)), 2):
        sides = block.marks(rows[first], second), block.marks(rows[second], first)
        pairs += zip(*sides, strict=False)
    notation = find_notation(pairs, is_chinese=False)
    return sum(sum((notation.score(mark) or (2,))[0] or 0 for mark in pair) == 1 for pair in pairs)
