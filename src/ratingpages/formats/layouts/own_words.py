"""A header in one of the site's own languages.

Such a language's words never join ours, where they would give a meaning to any file's unknown
columns. They count only in a sheet in which our words find no header, and only in a row that has
that language's own heading for the names, or for both sides. No other language has those.
"""

import re
from collections.abc import Mapping
from itertools import takewhile

from ratingpages.formats import words
from ratingpages.formats.containers.table import HEADER_DEPTH, MAX_COLUMNS, Row, Sheet
from ratingpages.formats.corrections import Corrections
from ratingpages.formats.layouts.crosstable import name_column
from ratingpages.formats.layouts.game_columns import find_game_header
from ratingpages.formats.layouts.header_row import has_games
from ratingpages.text.catalogue import own_headings

_SIDES = ("white", "black")
TELLING = frozenset({*_SIDES, "name", "surname"})
"""The fields by whose headings a file's language is told."""

_NUMBERED = re.compile(r"([0-9]{0,3})(.*?)([0-9]{0,3})", re.DOTALL)


def _field(cell: str, headings: Mapping[str, str]) -> str | None:
    """Also for a word with a side, as in "Elo bílý", and for a round, as in "1. kolo"."""
    key = words.key(cell)
    if key in headings:
        return headings[key]
    for word, side in headings.items():
        if side in _SIDES and (key.startswith(word) or key.endswith(word)):
            rest = key.removeprefix(word) if key.startswith(word) else key.removesuffix(word)
            if held := headings.get(rest) or words.COLUMNS.get(rest):
                return f"{side}_{held}"
    match = _NUMBERED.fullmatch(key)
    if match and headings.get(match[2]) == "round":
        return f"round_{match[1] or match[3]}"
    return None


def _is_told(row: Row, headings: Mapping[str, str]) -> bool:
    fields = {headings.get(words.key(cell)) for cell in row.cells[:MAX_COLUMNS]}
    return fields.issuperset(_SIDES) or not fields.isdisjoint(TELLING.difference(_SIDES))


def in_our_words(sheet: Sheet, corrections: Corrections) -> Sheet:
    """With the readers' own word at the head of each column, also where the header repeats.

    A heading that a correction names stays, so that the correction finds it.
    """
    if not own_headings():
        return sheet
    top = sheet.rows[:HEADER_DEPTH]
    # Among the games, White and Black may be two players' names.
    above_games = takewhile(lambda row: not has_games(row), top)
    found = [(r, own) for r in above_games for own in own_headings().values() if _is_told(r, own)]
    if not found or find_game_header(sheet.rows) or any(name_column(r) is not None for r in top):
        return sheet
    header, headings = found[0]
    named = {words.key(where) for _, where in corrections.columns}
    free = (own for own in enumerate(header.cells[:MAX_COLUMNS]) if words.key(own[1]) not in named)
    fields = {at: _field(cell, headings) for at, cell in free}
    cells = [fields.get(at) or cell for at, cell in enumerate(header.cells)]
    rows = [
        Row(row.number, list(cells)) if row.cells == header.cells else row for row in sheet.rows
    ]
    originals = {at: header.cells[at] for at, field in fields.items() if field}
    return sheet._replace(rows=rows, headings=originals | {**sheet.headings})
