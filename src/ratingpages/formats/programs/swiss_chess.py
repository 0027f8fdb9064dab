"""Swiss-Chess's pages, whose headings and names are cut to the width of their columns."""

import re

from ratingpages.formats.containers.page.model import Page

NAME_WIDTH = 16
"""That of its pairings."""
_NAMES = "Teilnehmer"
_HEADINGS = (_NAMES, "Titel", "Verein/Ort", "Land", "Punkte", "Ergebnis", "Geburtsdatum")
_SHORTEST_HEADING = 3
_ROUND_CELL = re.compile("[0-9]+[ws][01½]")


def simplify(page: Page) -> bool:
    """Write out the headings in Swiss-Chess's tables. Returns whether the page has any."""
    found = False
    for table in page.tables:
        has_rounds = any(_ROUND_CELL.fullmatch(cell) for row in table.rows for cell in row.cells)
        for row in table.rows:
            if any(cell.startswith(_NAMES[:6]) and _NAMES.startswith(cell) for cell in row.cells):
                row.cells[:] = [_whole_heading(cell, has_rounds) for cell in row.cells]
                found = True
    return found


def _whole_heading(text: str, has_rounds: bool) -> str:
    """A bare number is a round in a progress table, and an opponent in a grid."""
    if has_rounds and text.isdigit():
        return f"R{text}"
    if len(text) < _SHORTEST_HEADING:
        return text
    return next((heading for heading in _HEADINGS if heading.startswith(text)), text)
