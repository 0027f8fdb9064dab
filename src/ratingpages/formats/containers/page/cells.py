"""The place of each cell of an HTML table, among those that span rows and columns."""

from collections.abc import Callable
from typing import NamedTuple

from ratingpages.formats.containers.page.flow import Flow, Position
from ratingpages.formats.containers.page.model import PageRow, PageTable
from ratingpages.formats.containers.workbook import Merged

_WIDEST_SPAN = 1000


class _OpenCell(NamedTuple):
    start: Position
    columns: int
    rows: int


class TableBuilder:
    """Lays cells out in rows and columns. As in a browser, end tags may be missing."""

    def __init__(self, classes: list[str], flow: Flow, count: Callable[[int], None]) -> None:
        self.table = PageTable(classes)
        self.start = flow.position
        self.cell: _OpenCell | None = None
        self.has_inner_table = False
        self._flow, self._count = flow, count
        self._row: PageRow | None = None
        self._ended_spans = 0
        self._covered: dict[int, int] = {}
        """The columns that a cell from above reaches into, each with that cell's last row."""

    def start_row(self) -> PageRow:
        self.end_row()
        self._count(1)
        self._row = PageRow([], {})
        self.table.rows.append(self._row)
        return self._row

    def start_cell(self, columns: int, rows: int) -> None:
        self.end_cell()
        row = self._row or self.start_row()
        while self._covered.get(len(row.cells), 0) >= len(self.table.rows):
            self._count(1)
            row.cells.append("")
        columns = min(columns, _WIDEST_SPAN)
        self._count(columns)
        self.cell = _OpenCell(self._flow.position, columns, rows)

    def end_cell(self) -> None:
        cell, row = self.cell, self._row
        if cell is None or row is None:
            return
        self.cell = None
        column = len(row.cells)
        row.cells.extend([self._flow.text_since(cell.start), *[""] * (cell.columns - 1)])
        if marks := self._flow.marks_since(cell.start):
            row.marks[column] = marks
        if cell.rows > 1:
            top = len(self.table.rows)
            bottom = top + cell.rows - 1
            self.table.merged.append(Merged(top, bottom, column))
            self._covered |= dict.fromkeys(range(column, len(row.cells)), bottom)
        self._flow.add(" ")

    def end_row(self) -> None:
        self.end_cell()
        self._row = None
        self._flow.break_line()

    def end_group(self) -> None:
        """No cell reaches from a table's head into its body, or past its end."""
        self.end_row()
        self._covered.clear()
        spans, last = self.table.merged, len(self.table.rows)
        for index in range(self._ended_spans, len(spans)):
            spans[index] = spans[index]._replace(bottom=min(spans[index].bottom, last))
            self._count(spans[index].bottom - spans[index].top)
        self._ended_spans = len(spans)
