"""Swiss-Chess's pages, whose headings and names are cut to the width of their columns."""

from ratingpages.formats.containers.page.model import Page

NAME_WIDTH = 16
"""That of its pairings."""
_NAMES = "Teilnehmer"
_HEADINGS = (_NAMES, "Titel", "Verein/Ort", "Land", "Punkte", "Ergebnis", "Geburtsdatum")
_SHORTEST_HEADING = 3


def simplify(page: Page) -> bool:
    """Write out the headings in Swiss-Chess's tables. Returns whether the page has any."""
    found = False
    for table in page.tables:
        for row in table.rows:
            if any(cell.startswith(_NAMES[:6]) and _NAMES.startswith(cell) for cell in row.cells):
                row.cells[:] = map(_whole_heading, row.cells)
                found = True
    return found


def _whole_heading(text: str) -> str:
    if len(text) < _SHORTEST_HEADING:
        return text
    return next((heading for heading in _HEADINGS if heading.startswith(text)), text)
