"""A list's players table, of which every column must be right."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import pairwise

from ratingpages.formats import words
from ratingpages.formats.cells.player_cells import member_number
from ratingpages.formats.containers.source import is_guess, names_as_read
from ratingpages.formats.containers.table import Header, Row, Sheet, find_header, read_table
from ratingpages.formats.notes import Notes
from ratingpages.lists.folder.dates import explain_date
from ratingpages.lists.folder.order import unknown_list
from ratingpages.lists.model import Findings, RatingList
from ratingpages.lists.rating.standing import YEARS_BETWEEN_REGIONS, anniversary
from ratingpages.people.hidden import HiddenNames, hidden_rows
from ratingpages.people.players_file import PlayersFile, member_list_for, top_of
from ratingpages.people.row import PlayerRow
from ratingpages.people.table import COLUMNS, flag, read_rows, unknown_columns
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.names import name_key
from ratingpages.text.settings import unknown_name
from ratingpages.text.typed import clean, excerpt

_WORDY = ("label", "events", "teams", "town", "region", "title", "club", "id", "note")
"""The columns that take any text, so that a yes is no error in them."""


_FOR_ONE_LIST = {
    "start": "start",
    "rating": "start",
    "games": "games",
    "last_played": "last_played",
}
"""What a heading such as start:rapid may begin with, and the column that it stands for."""


def read_players(
    data: bytes, rated: RatingList, ids: Sequence[str], hidden_names: HiddenNames, found: Findings
) -> list[PlayerRow]:
    """Raises InputError if the file cannot be read at all. Faults in its cells go to `found`.

    `hidden_names` gets the hidden among the rows that are not read. `ids` are the site's lists.
    """
    file, settings = rated.table.name, rated.settings
    if not data.decode("utf-8-sig", "replace").strip():
        raise InputError(Problem(msg("lists.error.empty_table"), file=file))
    own = settings.for_file(file.rpartition("/")[2])
    table = read_table(data, file, encoding=own.encoding, legacy=own.legacy, names=COLUMNS)
    lines = table.sheets[0].rows
    header = find_header(lines, COLUMNS, ["name"]) or find_header(lines, COLUMNS, ["surname"])
    unknown = unknown_columns(lines, header) if header else []
    kind = member_list_for(top_of(lines)) if unknown or not header else None
    if kind and not find_header(lines, COLUMNS, ["hidden"]):
        found.warn("dwz_list", file)
        members = kind.read_members(data, file, encoding=own.encoding)
        rows = [replace(member.as_row(), club="") for member in members]
        _check_namesakes(rows, file, found)
        return rows
    if not header:
        raise InputError(Problem(msg("lists.column.no_header"), file=file))

    top, notes = lines[header.position], Notes(file, own.date_order)
    own_columns = _columns_by_list(top, unknown, ids, file, found).get(rated.id)
    rows, faults = read_rows(lines, header, notes, settings.system.k_limits, own_columns)
    found.errors += [fault for column in COLUMNS for fault in faults[column]]
    found.errors += map(explain_date, notes.date_problems)
    cells = {line.number: line.cells for line in lines}
    for row in rows:
        if any(cell and not top.cell(at) for at, cell in enumerate(cells[row.row or 0])):
            found.error("stray_cell", file, row.row)
        elif not row.name:
            found.error("no_name", file, row.row)
        if "hidden" in header.columns and row.hidden is None:
            _check_slipped_yes(row, cells[row.row or 0], top, header, file, found)
        _check_changes([day for day, _ in row.region_changes], row, file, found)
    rows = [row for row in rows if row.name]
    _check_unread(table.sheets, header, hidden_names, file, found)
    _check_namesakes(rows, file, found)
    if is_guess(table.encoding, own.encoding, own.legacy):
        names = names_as_read(row.name for row in rows)
        found.warn("encoding", file, encoding=table.encoding, names=names)
    return rows


def _columns_by_list(
    top: Row, unknown: list[str], ids: Sequence[str], file: str, found: Findings
) -> dict[str, dict[str, int]]:
    """Any other unknown heading is an error, since a misspelt `hidden` would publish a name."""
    meanings, by_list = words.lookup(COLUMNS), dict[str, dict[str, int]]()
    spelt = {name.lower(): name for name in ids} | {name: name for name in ids}
    for cell in unknown:
        word, _, name = map(str.strip, clean(cell).partition(":"))
        column = _FOR_ONE_LIST.get(meanings.get(words.key(word), "")) if name else None
        list_id = spelt.get(name) or spelt.get(name.lower())
        if column and list_id and column not in by_list.setdefault(list_id, {}):
            by_list[list_id][column] = top.cells.index(cell)
            continue
        if column and not list_id:
            why = unknown_list(name, ids)
        elif column or words.key(cell) in meanings:
            why = msg("lists.column.twice")
        else:
            why = unknown_name("column", cell, [*COLUMNS])
        found.errors.append(Problem(why, excerpt(cell), file, top.number))
    return by_list


def doubled_numbers(table: PlayersFile) -> Iterator[Problem]:
    owners: dict[str, PlayerRow] = {}
    for row in table.rows:
        if (number := member_number(row.id)) and (first := owners.setdefault(number, row)) != row:
            values = {"number": excerpt(row.id), "other": first.row}
            yield Problem(msg("federation.error.number_twice", **values), None, table.name, row.row)


def _check_slipped_yes(
    row: PlayerRow, cells: list[str], top: Row, header: Header, file: str, found: Findings
) -> None:
    """With a separator too few, the yes for `hidden` stands in another column."""
    for column, at in header.columns.items():
        text = cells[at] if at < len(cells) else ""
        is_initial = len(text) == 1 and text.isascii()
        is_usual = is_initial or (column == "id" and bool(member_number(text)))
        if flag(text) and (column == "aliases" or (column in _WORDY and not is_usual)):
            row.hidden, row.aliases = True, tuple(name for name in row.aliases if name != text)
            found.warn(
                "slipped_yes", file, row.row, name=row.name, value=text, column=top.cells[at]
            )


def _check_unread(
    sheets: list[Sheet], header: Header, hidden_names: HiddenNames, file: str, found: Findings
) -> None:
    """Only the first sheet is read, from its header on. A title above that is no row."""
    top = sheets[0].rows[header.position].number
    for line in sheets[0].rows[: header.position]:
        if sum(map(bool, line.cells)) > 1 and not line.cells[0].startswith("#"):
            found.warn("above_header", file, line.number)
    for sheet in sheets[1:]:
        found.warn("other_sheet", file, sheet=excerpt(sheet.name))
    for position, row in hidden_rows(sheets):
        if position or (row.row or 0) < top:
            hidden_names.add(row)
            found.warn("unread_wish", file, row.row, name=row.name)


def _check_changes(days: list[date], entry: PlayerRow, file: str, found: Findings) -> None:
    for first, second in pairwise(days):
        if second < anniversary(first, YEARS_BETWEEN_REGIONS):
            found.error("region_twice", file, entry.row, first=first, second=second)


def _check_namesakes(entries: list[PlayerRow], file: str, found: Findings) -> None:
    """Rows that share a spelling need labels for readers, and columns that say who is who."""
    labelled: dict[tuple[str, str], PlayerRow] = {}
    catch_alls: dict[str, PlayerRow] = {}
    for entry in entries:
        other = labelled.setdefault((name_key(entry.name), name_key(entry.label)), entry)
        if other is not entry:
            found.error("needs_label", file, entry.row, name=entry.name, other=other.row)
        elif entry.fits_any_namesake and not entry.id:
            for spelling in entry.spellings:
                other = catch_alls.setdefault(name_key(spelling), entry)
                if other is not entry:
                    found.error("needs_marks", file, entry.row, name=spelling, other=other.row)
