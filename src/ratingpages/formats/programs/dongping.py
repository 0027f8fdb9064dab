"""东萍's round pages (dpxq.com), where the title alone tells the event, the round and the day."""

import re

from ratingpages.formats.containers.page.model import Line, Page
from ratingpages.formats.layouts.titles import dates_in
from ratingpages.formats.notes import Notes
from ratingpages.text.messages import msg

_TITLE = re.compile(r"(.*?)(第[0-9]{1,3}轮)对阵，(.*)东萍")
_SECOND_GAME = "≠"


def wrote(page: Page) -> bool:
    return bool(_TITLE.match(page.title))


def simplify(page: Page, notes: Notes) -> str:
    """Put the round and its day above the tables, drop the menus, and return the event's name."""
    title = _TITLE.match(page.title)
    assert title
    event, round_, rest = title.groups()
    rows = [row.cells for table in page.tables for row in table.rows]
    for cells in rows:
        if not any(cells[1:]):
            cells.clear()
    if marked := sum(_SECOND_GAME in cells for cells in rows):
        notes.warn(msg("programs.dongping.second_game", number=marked), None)
    page.blocks = [Line(" ".join([round_, *dates_in(rest)[:1]]), 3), *page.tables]
    return event.strip()
