"""A players file: the players table, or a DWZ list."""

from collections.abc import Sequence
from typing import NamedTuple

from ratingpages.formats.containers.source import Legacy, is_workbook
from ratingpages.formats.containers.table import Header, Row, Sheet, find_header, read_table
from ratingpages.formats.notes import MAX_ERRORS, Notes
from ratingpages.people.dwz_list import PAGE_TOP, Member, first_lines, is_dwz_list, read_dwz_list
from ratingpages.people.facts import ANY_K, FIELDS
from ratingpages.people.row import PlayerRow
from ratingpages.people.table import COLUMNS, WHO, read_rows, unknown_columns
from ratingpages.rules.games import KLimits
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import excerpt


class PlayersFile(NamedTuple):
    name: str
    entries: Sequence[PlayerRow | Member]
    is_list: bool
    """A DWZ list holds many who did not play, and says who has no DWZ."""
    ignored: list[str]
    """Columns that were not understood."""


def read_players(
    data: bytes | str, name: str, legacy: Legacy = (), k_limits: KLimits = ANY_K
) -> PlayersFile:
    """Raises InputError for a fault in a column that a tournament's rating depends on."""
    # A DWZ list is large and has an encoding of its own, so it is recognised by its first bytes.
    start = data[:PAGE_TOP] if isinstance(data, str) else data[:PAGE_TOP].decode("latin-1")
    if is_workbook(data) or not is_dwz_list(start.replace("\0", "")):
        sheets = read_table(data, name, legacy=legacy, names=COLUMNS).sheets
        if not is_dwz_list(first_lines(sheets[0].rows)):
            return _own_table(*_find_table(sheets, name), name, k_limits)
    return PlayersFile(name, read_dwz_list(data, name), True, [])


def _find_table(sheets: list[Sheet], file: str) -> tuple[list[Row], Header]:
    """The first with a column that a rating depends on, or else one that a list would accept."""
    for rows in (sheet.rows for sheet in sheets):
        headers = (find_header(rows, COLUMNS, (who, fact)) for who in WHO for fact in FIELDS)
        if header := min(filter(None, headers), key=lambda found: found.position, default=None):
            return rows, header
    rows = sheets[0].rows
    header = find_header(rows, COLUMNS, ["name"]) or find_header(rows, COLUMNS, ["surname"])
    if header and ("start" in header.columns or not unknown_columns(rows, header)):
        return rows, header
    raise InputError(Problem(msg("tournament.error.players_file"), file=file))


def _own_table(lines: list[Row], header: Header, file: str, k_limits: KLimits) -> PlayersFile:
    rows, faults = read_rows(lines, header, Notes(file), k_limits)
    ignored = unknown_columns(lines, header)
    errors = [fault for column in ("", *FIELDS) for fault in faults[column]]
    if not faults["start"]:
        for row in rows:
            if row.start:
                row.facts.setdefault("rating", int(row.start + 0.5))
    elif header.columns.keys() & FIELDS:  # The column may well hold start numbers.
        ignored.append(lines[header.position].cells[header.columns["start"]])
    else:
        errors += faults["start"]
    for row in rows:
        if row.facts and not (row.name or row.fide_id):
            errors.append(Problem(msg("tournament.error.no_name"), None, file, row.row))
    if errors:
        raise InputError(*sorted(errors, key=lambda error: error.row or 0)[:MAX_ERRORS])
    named = [row for row in rows if row.name or row.fide_id]
    return PlayersFile(file, named, False, list(map(excerpt, ignored)))
