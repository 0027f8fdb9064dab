"""Sevilla's pages, whose event, round and days stand in two small tables above the results."""

import re

from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.containers.page.model import Line, Page, PageTable
from ratingpages.formats.layouts.titles import dates_in
from ratingpages.formats.notes import Notes

_DETAILS = "CompInfoTable"
_PAIRINGS = "GameListTable"
_TABLES = {_DETAILS, _PAIRINGS, "XRefTable", "XTable"}
_ROUND = re.compile(r"(?:^| [-–] )[^\W\d]+ ([0-9]{1,3})(?: [-–] [-./0-9]+)?$")


def wrote(page: Page) -> bool:
    return any(_TABLES.intersection(table.classes) for table in page.tables)


def simplify(page: Page, notes: Notes) -> str:
    """Put the days and the round into headings, and return the event's name."""
    top = next(
        at
        for at, block in enumerate(page.blocks)
        if isinstance(block, PageTable) and _TABLES.intersection(block.classes)
    )
    lines = ["", "", *(block.text for block in page.blocks[:top] if isinstance(block, Line))]
    # The page's own line has the group and then the round or the kind of page.
    own = max((at for at, line in enumerate(lines) if page.title in line), default=len(lines) - 1)
    details = [table for table in page.tables if _DETAILS in table.classes]
    cells = (cell for table in details for row in table.rows for cell in row.cells)
    span, day = [text for cell in cells for text in dates_in(cell)][:2], dates_in(lines[own])[:1]
    # The order of day and month is the computer's own, so each date may show it for the others.
    trial = Notes(notes.file, notes.date_order, account=notes.account)
    settled = settle_dates(dict.fromkeys(span + day), trial, span)
    span, day = ([str(settled.get(text, text)) for text in texts] for texts in (span, day))

    headings = [Line(f"Date: {' – '.join(span)}")] if span else []
    round_ = _ROUND.search(lines[own])
    if round_ and any(_PAIRINGS in table.classes for table in page.tables):
        headings.append(Line(" ".join(["Round", round_[1], *day]), 3))
    page.blocks = [*headings, *(table for table in page.tables if _DETAILS not in table.classes)]
    return lines[own - 1] or page.title
