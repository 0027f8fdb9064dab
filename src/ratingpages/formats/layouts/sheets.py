"""One tournament from the tables of a file, which may have several sheets or groups."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import NoReturn

from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.containers.source import is_unicode
from ratingpages.formats.containers.table import (
    HEADER_DEPTH,
    Row,
    Sheet,
    fill_merged,
    read_table,
    split_rows,
)
from ratingpages.formats.corrections import by_number
from ratingpages.formats.layouts import us_chess
from ratingpages.formats.layouts.crosstable import (
    CrossHeader,
    CrossRow,
    fill_tied_places,
    find_cross_headers,
    name_column,
    names_opponent,
    read_cross_rows,
    settle_columns,
)
from ratingpages.formats.layouts.game_columns import find_game_header
from ratingpages.formats.layouts.game_rows import read_game_rows
from ratingpages.formats.layouts.grid import is_grid, read_grid
from ratingpages.formats.layouts.header_row import has_games
from ratingpages.formats.layouts.headings import Suggestion, corrected, note_table, note_unread
from ratingpages.formats.layouts.own_words import in_our_words
from ratingpages.formats.layouts.several_tables import Part, combine
from ratingpages.formats.layouts.swiss import read_swiss
from ratingpages.formats.layouts.titles import read_titles
from ratingpages.formats.model import Tournament
from ratingpages.formats.notes import Notes, TooManyPlayersError
from ratingpages.text.messages import InputError
from ratingpages.text.names import name_key
from ratingpages.text.typed import excerpt

BY_CELLS = "ratingpages.formats.by_cells.reading"
_UNPACKING_SHARE = 0.8
"""About how much of the work on a workbook goes into unpacking its cells."""
_PREVIEW_CHARACTERS = 500_000


def read_workbook_sheets(data: bytes, notes: Notes) -> Tournament:
    """Read the visible sheets of an xlsx or xls file."""
    report = notes.progress or (lambda share: None)
    table = read_table(
        data,
        notes.file,
        progress=lambda share: report(share * _UNPACKING_SHARE),
        preview=lambda rows: _count_players(lambda: rows, notes),
    )
    notes.progress = lambda share: report(_UNPACKING_SHARE + share * (1 - _UNPACKING_SHARE))
    notes.account.unused_sheets += table.hidden
    return read_sheets(table.sheets, notes)


def read_table_text(text: str, notes: Notes) -> Tournament:
    """Read CSV or a pasted table as one sheet."""
    if len(text) > 2 * _PREVIEW_CHARACTERS:
        start = text[:_PREVIEW_CHARACTERS].rpartition("\n")[0]
        _count_players(lambda: split_rows(start, notes.file), notes)
    named = {"": [where for _, where in notes.corrections.columns if not by_number(where)]}
    return read_sheets([Sheet("", split_rows(text, notes.file, named))], notes)


def _count_players(first_rows: Callable[[], list[Row]], notes: Notes) -> None:
    """Refuse a long table at once if its start has too many players. Other faults can wait."""
    if notes.max_players is None:
        return
    try:
        read_sheets([Sheet("", first_rows())], Notes(notes.file, max_players=notes.max_players))
    except TooManyPlayersError:
        raise
    except InputError:
        return


def read_sheets(sheets: list[Sheet], notes: Notes) -> Tournament:
    """Read each sheet by its headings, as one game a row or as crosstables, or else by its cells.

    A sheet that gives no games is noted as skipped. If none does, the file is refused.
    """
    sheets = [section for sheet in sheets for section in us_chess.sections(sheet)]
    sheets = [corrected(in_our_words(sheet, notes.corrections), notes) for sheet in sheets]
    is_known = [bool(find_game_header(s.rows) or find_cross_headers(s.rows, notes)) for s in sheets]
    parts: list[Part] = []
    game_sheets: list[Sheet] = []
    offers: list[tuple[Sheet, Suggestion]] = []
    is_alone, has_known = len(sheets) == 1, any(is_known)
    for sheet, known in zip(sheets, is_known, strict=True):
        is_added = notes.corrections.adds(sheet.name)
        if is_added:
            notes.account.applied.add(("sheet", name_key(sheet.name)))
        # Beside a table that names its columns, one that does not is mostly about something else.
        is_wanted = is_added or not has_known
        suggestion = None if known else _suggestion(sheet, is_wanted)
        if suggestion and (suggestion.doubt or not (is_wanted or suggestion.is_plain_list)):
            offers.append((sheet, suggestion))
            continue
        headed = suggestion.sheet if suggestion else sheet
        if find_game_header(headed.rows):
            game_sheets.append(headed)
        else:
            with notes.within(None if is_alone else sheet.name):
                found = (
                    _proved(sheet, suggestion, notes) if suggestion else _crosstables(sheet, notes)
                )
            parts += found
            if not found:
                notes.skip("sheet", None, name=sheet.name)
                notes.account.unused_sheets.append(sheet.name)
        if suggestion:
            _note_guesses(suggestion, notes)

    for sheet, suggestion in offers:
        is_added = notes.corrections.adds(sheet.name)
        if suggestion.doubt and (is_added or not (parts or game_sheets)):
            with notes.within(None if is_alone else sheet.name):
                _offer(sheet, suggestion, notes)
        notes.warn("spare_sheet", None, name=sheet.name)
        notes.account.spare_sheets.append(sheet.name)
    if not (parts or game_sheets):
        _refuse(sheets, notes)
    return combine([*parts, *_game_parts(game_sheets, bool(parts), notes)], notes)


def _game_parts(sheets: list[Sheet], beside_tables: bool, notes: Notes) -> Iterator[Part]:
    """The sheets of games are one table, apart from those that the user added to a crosstable."""
    added: list[Sheet] = []
    others: list[Sheet] = []
    for sheet in sheets:
        (added if beside_tables and notes.corrections.adds(sheet.name) else others).append(sheet)
    if others:
        yield Part(read_game_rows(others, notes), notes.file, None, [own.name for own in others])
    for sheet in added:
        with notes.within(sheet.name):
            yield Part(read_game_rows([sheet], notes), notes.file, None, [sheet.name])


def _suggestion(sheet: Sheet, is_wanted: bool) -> Suggestion | None:
    if not (is_wanted or any(map(has_games, sheet.rows[:HEADER_DEPTH]))):
        return None
    found: Suggestion | None = import_module(BY_CELLS).suggest(sheet)
    return found


def _note_guesses(suggestion: Suggestion, notes: Notes) -> None:
    for guess in suggestion.guesses:
        notes.guess(guess, "column")
    if suggestion.warning:
        notes.warn(suggestion.warning, None)


def _proved(sheet: Sheet, suggestion: Suggestion, notes: Notes) -> list[Part]:
    """The readers refuse sides that disagree. Points that do not add up leave a doubt too."""
    wrong_totals, tables = notes.wrong_totals, len(notes.account.tables)
    parts = _crosstables(suggestion.sheet, notes)
    if notes.wrong_totals > wrong_totals:
        del notes.account.tables[tables:]
        _offer(sheet, suggestion._replace(doubt="points"), notes)
    return parts


def _offer(sheet: Sheet, suggestion: Suggestion, notes: Notes) -> NoReturn:
    note_unread(sheet, notes, suggestion.fields)
    notes.refuse(f"doubt.{suggestion.doubt}")


def _refuse(sheets: list[Sheet], notes: Notes) -> NoReturn:
    """Say why no sheet could be read, and show the largest so that its columns can be named."""
    if any(find_cross_headers(sheet.rows, notes) for sheet in sheets):
        notes.refuse("file.no_games")
    if sheets:
        note_unread(max(sheets, key=lambda sheet: len(sheet.rows)), notes)
    rows = [row for sheet in sheets for row in sheet.rows[:HEADER_DEPTH]]
    lists_players = any(name_column(row) is not None and not names_opponent(row) for row in rows)
    cause = "instead.places" if lists_players else "instead.unknown"
    if any(map(has_games, rows)) and notes.account.tables:
        cause = "instead.columns"
    if not is_unicode(notes.encoding):
        notes.error(cause, None)  # No header is recognised in the wrong encoding.
        notes.refuse("file.read_as", encoding=notes.encoding)
    notes.refuse(cause)


def _crosstables(sheet: Sheet, notes: Notes) -> list[Part]:
    rows = sheet.rows
    headers = find_cross_headers(rows, notes)
    if not headers:
        return []
    above = rows[: headers[0].first]
    for row in above:
        notes.skip("title", row.number, routine=True, text=excerpt(row.text))
    titles = read_titles(above)
    days = sorted(settle_dates(titles.dates, notes, list(titles.dates)[:2]).values())

    tables: list[tuple[CrossHeader, list[CrossRow]]] = []
    ends = [*(header.first for header in headers[1:]), len(rows)]
    for header, end in zip(headers, ends, strict=True):
        body = rows[header.last + 1 : end]
        settle_columns(body, header, notes)
        fill_merged(body, sheet.merged, {header.columns.get("team", -1)})
        lines = read_cross_rows(body, header, notes)
        if tables and lines and _continues(tables[-1][1], lines):
            tables[-1][1].extend(lines)
            notes.check_players(len(tables[-1][1]))
        elif lines:
            tables.append((header, lines))
            _note_crosstable(sheet, header, body, is_grid(lines, header), notes)
    notes.stop_at_errors()
    parts = []
    for header, lines in tables:
        tournament = (read_grid if is_grid(lines, header) else read_swiss)(lines, header, notes)
        fill_tied_places(lines)
        tournament.name, tournament.time_control = titles.name, titles.control
        if header.is_chinese and tournament.scale.win == 2:
            tournament.sport = "xiangqi"
        if days:
            tournament.first_day, tournament.last_day = days[0], days[-1]
        parts.append(Part(tournament, notes.file, rows[header.first].number, [sheet.name]))
    return parts


def _note_crosstable(
    sheet: Sheet, header: CrossHeader, body: list[Row], grid: bool, notes: Notes
) -> None:
    upper, lower = sheet.rows[header.first], sheet.rows[header.last]
    width = max(len(upper.cells), len(lower.cells))
    headings = Row(lower.number, [upper.cell(at) or lower.cell(at) for at in range(width)])
    meanings = {at: meaning for meaning, at in header.columns.items()}
    for number, span in header.spans.items():
        meanings |= dict.fromkeys(span, f"opponent_{number}" if grid else f"round_{number}")
    note_table(sheet, headings, body, meanings, notes)


def _continues(above: list[CrossRow], below: list[CrossRow]) -> bool:
    """Whether a second header only follows a page break: the numbers do not start again."""
    if above[0].cells.keys() != below[0].cells.keys():
        return False
    first = below[0].player
    if first.number is not None:
        return first.number not in {line.player.number for line in above} and first.place != 1
    return first.place != 1 and above[0].player.place is not None
