"""A sheet's header as the user corrected it or its cells suggest it, and its account."""

from collections.abc import Mapping
from sys import intern
from typing import NamedTuple
from zlib import crc32

from ratingpages.formats import words
from ratingpages.formats.containers.table import HEADER_DEPTH, MAX_COLUMNS, Row, Sheet
from ratingpages.formats.corrections import by_number
from ratingpages.formats.facts import declared, rating_columns
from ratingpages.formats.layouts.game_columns import meaning, side_field
from ratingpages.formats.layouts.header_row import has_games, with_header
from ratingpages.formats.model import Column, TableAccount
from ratingpages.formats.notes import Notes
from ratingpages.text.messages import Message
from ratingpages.text.typed import excerpt

IGNORED = "#ignored"
_SHOWN_ROWS = 5
_SAMPLED_ROWS = 200


class Suggestion(NamedTuple):
    """How a sheet reads by its cells."""

    sheet: Sheet
    """Under the headings that they suggest."""
    fields: Mapping[int, str]
    doubt: str | None
    """Why it can only be offered: a key under `formats.doubt`."""
    guesses: list[Message]
    warning: Message | None
    is_plain_list: bool
    """It is a list of games with no header at all."""


def renamed(sheet: Sheet, rows: list[Row], position: int, fields: Mapping[int, str]) -> Sheet:
    """With the readers' own word at the head of these columns, also where the header repeats.

    Another column whose heading means the same gives way.
    """
    old = rows[position]
    headings = {
        at: IGNORED if field == "ignore" else field.removeprefix("opponent_")
        for at, field in fields.items()
    }
    taken = set(map(meaning, headings.values())) - {("", "")}
    rivals = rating_columns()[: rating_columns().index("national_rating") + 1]
    taken |= {(side, other) for side, held in taken if held == "rating" for other in rivals}
    for at, cell in enumerate(old.cells[:MAX_COLUMNS]):
        if meaning(cell) in taken:
            headings.setdefault(at, IGNORED)
    cells = [headings.get(at, old.cell(at)) for at in range(max(len(old.cells), max(headings) + 1))]
    rows = [Row(row.number, cells) if row.cells == old.cells else row for row in rows]
    return sheet._replace(
        rows=rows, headings={at: old.cell(at) for at in headings} | {**sheet.headings}
    )


def corrected(sheet: Sheet, notes: Notes) -> Sheet:
    """The sheet with its `layout`, and with the columns that the user named."""
    if not sheet.rows:
        return sheet
    rows, position = with_header(sheet.rows)
    heading = "\t".join(rows[position].cells).strip().encode(errors="replace")
    sheet = sheet._replace(layout=f":{crc32(heading):x}" if heading else notes.file)
    chosen = notes.corrections.columns
    if not chosen:
        return sheet
    wanted = {words.key(where) for _, where in chosen if not by_number(where)}

    def named(row: Row) -> int:
        return len(wanted.intersection(map(words.key, row.cells[:MAX_COLUMNS])))

    if wanted and not named(rows[position]):
        best = max(range(len(sheet.rows[:HEADER_DEPTH])), key=lambda at: named(sheet.rows[at]))
        if named(sheet.rows[best]) and not has_games(sheet.rows[best]):
            rows, position = sheet.rows, best
    header = rows[position].cells[:MAX_COLUMNS]
    width = max(len(row.cells) for row in rows[position : position + _SAMPLED_ROWS])

    fields: dict[int, str] = {}
    for field, where in chosen:
        if numbered := by_number(where):
            number, only_for = numbered
            fits = 0 < number <= width and only_for in (None, sheet.layout, notes.file)
            columns = [number - 1] if fits else []
        else:
            key = words.key(where)
            same = [at for at, cell in enumerate(header) if cell and words.key(cell) == key]
            columns = [at for at in same if at not in fields]
        if field.startswith(("white", "black")):  # Each side takes one of two equal headings.
            del columns[1:]
        fields |= dict.fromkeys(columns, field)
        if columns:
            notes.account.applied.add((field, where))
    return renamed(sheet, rows, position, fields) if fields else sheet


def note_table(
    sheet: Sheet, header: Row, body: list[Row], meanings: Mapping[int, str], notes: Notes
) -> None:
    """Enter a table in the account. `meanings` may have a side in front, as white_dwz has."""
    sample = body[:_SAMPLED_ROWS]
    columns = []
    for at in range(min(max([len(row.cells) for row in (header, *sample)]), MAX_COLUMNS)):
        heading, field = sheet.headings.get(at, header.cell(at)), meanings.get(at, "")
        for ours, fact in declared().items():
            if fact.field and field.endswith(ours):
                field = field.removesuffix(ours) + fact.field
        if heading or any(row.cell(at) for row in sample):
            columns.append(Column(at + 1, excerpt(" ".join(heading.split())), field))
    # A list keeps these for each of its files, and most of the texts come again and again.
    rows = [[intern(excerpt(c)) for c in row.cells[:MAX_COLUMNS]] for row in sample[:_SHOWN_ROWS]]
    table = TableAccount(notes.file, header.number or None, columns, rows, sheet.layout)
    notes.account.tables.append(table)


def note_unread(sheet: Sheet, notes: Notes, offer: Mapping[int, str] = {}) -> None:
    """Enter a table whose columns were not understood, so that the user can name them."""
    if any(any(row.cells[1:]) for row in sheet.rows[:HEADER_DEPTH]):
        rows, position = with_header(sheet.rows)
        header = rows[position]
        known = {at: own for at, own in enumerate(map(_field, header.cells[:MAX_COLUMNS])) if own}
        note_table(sheet, header, rows[position + 1 :], known if offer else {}, notes)
        numbered = {at + 1: field for at, field in sorted(offer.items())}
        notes.account.tables[-1] = notes.account.tables[-1]._replace(offer=numbered)


def _field(heading: str) -> str:
    side, held = meaning(heading)
    if not side:
        return held
    return side_field("white" if side in ("white", "first") else "black", held)
