"""Swiss-Chess's pages, whose headings and names are cut to the width of their columns."""

import re
from collections import defaultdict

from ratingpages.formats.containers.page.model import Page, PageTable
from ratingpages.formats.notes import Notes
from ratingpages.text.messages import msg
from ratingpages.text.typed import excerpt

_NAMES = "Teilnehmer"
_HEADINGS = (_NAMES, "Titel", "Verein/Ort", "Land", "Punkte", "Ergebnis", "Geburtsdatum")
_SHORTEST_HEADING = 3
_SHORTEST_CUT_NAME = 15
"""Pairings have 16 characters for a name, and the last may be a space."""
_ROUND_CELL = re.compile("[0-9]+[ws][01½]")


def simplify(page: Page, notes: Notes) -> None:
    """Write out the headings and the names in Swiss-Chess's tables, and leave others alone."""
    names = {name for table in page.tables for name in _write_out_headings(table)}
    whole_names = _whole_names(names, page.tables)
    for table in page.tables:
        for row in table.rows:
            row.cells[:] = [whole_names.get(cell, cell) for cell in row.cells]
    if whole_names:
        short, name = min(whole_names.items())
        notes.guess(msg("programs.page.cut_names", short=excerpt(short), name=excerpt(name)), None)


def _write_out_headings(table: PageTable) -> list[str]:
    """Returns the names that stand below Swiss-Chess's heading for them."""
    has_rounds = any(_ROUND_CELL.fullmatch(cell) for row in table.rows for cell in row.cells)
    names: list[str] = []
    columns: set[int] = set()
    for row in table.rows:
        if any(cell.startswith(_NAMES[:6]) and _NAMES.startswith(cell) for cell in row.cells):
            row.cells[:] = [_whole_heading(cell, has_rounds) for cell in row.cells]
            columns = {column for column, cell in enumerate(row.cells) if cell == _NAMES}
        else:
            names += [cell for column, cell in enumerate(row.cells) if column in columns]
    return names


def _whole_heading(text: str, has_rounds: bool) -> str:
    """A bare number is a round in a progress table, and an opponent in a grid."""
    if has_rounds and text.isdigit():
        return f"R{text}"
    if len(text) < _SHORTEST_HEADING:
        return text
    return next((heading for heading in _HEADINGS if heading.startswith(text)), text)


def _whole_names(names: set[str], tables: list[PageTable]) -> dict[str, str]:
    """The longest spelling of each name that another table cuts short.

    Without it a page's crosstable and its pairings would seem to be two groups, and count twice.
    Spellings that share a table are different people, as Martin and Martina are.
    """
    starts = {name[:_SHORTEST_CUT_NAME] for name in names if len(name) > _SHORTEST_CUT_NAME}
    spellings: dict[str, set[str]] = defaultdict(set)
    unclear = set()
    for table in tables:
        own: dict[str, str] = {}
        for cell in (cell for row in table.rows for cell in row.cells):
            if (start := cell[:_SHORTEST_CUT_NAME]) in starts:
                spellings[start].add(cell)
                if own.setdefault(start, cell) != cell:
                    unclear.add(start)
    whole_names: dict[str, str] = {}
    for start, found in spellings.items():
        *shorter, longest = sorted(found, key=len)
        if start not in unclear and longest in names and all(map(longest.startswith, shorter)):
            whole_names |= dict.fromkeys(shorter, longest)
    return whole_names
