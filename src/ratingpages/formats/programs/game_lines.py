"""Results as people type them, one to a line: `Ann - Bo 1-0`."""

from ratingpages.formats.containers.table import Row, Sheet
from ratingpages.formats.containers.workbook import MAX_ROWS
from ratingpages.formats.layouts.sheets import read_sheets
from ratingpages.formats.model import Tournament
from ratingpages.formats.notes import Notes
from ratingpages.formats.programs.signs import game_in_line


def read(text: str, notes: Notes) -> Tournament:
    """Any other line stays whole, as a title, a round's heading or a row that is not used."""
    if text.count("\n") > MAX_ROWS:
        notes.refuse("limit.cells")
    lines = enumerate(map(str.strip, text.split("\n")), 1)
    rows = [Row(number, game_in_line(line) or [line]) for number, line in lines if line]
    first = next(at for at, row in enumerate(rows) if len(row.cells) > 1)
    rows.insert(first, Row(0, ["White", "Black", "Result"]))
    notes.guess("left_is_white", "column")
    return read_sheets([Sheet("", rows, headings=dict.fromkeys(range(3), ""))], notes)
