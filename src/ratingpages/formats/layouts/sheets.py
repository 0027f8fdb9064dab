"""One tournament from the tables of a file, which may have several sheets or groups."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, NoReturn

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
from ratingpages.formats.layouts.headings import (
    corrected,
    has_games,
    note_table,
    note_unread,
    with_guessed_header,
)
from ratingpages.formats.layouts.swiss import read_swiss
from ratingpages.formats.layouts.titles import read_titles
from ratingpages.formats.layouts.us_chess import on_single_lines
from ratingpages.formats.model import Tournament
from ratingpages.formats.notes import Notes, TooManyPlayersError
from ratingpages.text.messages import InputError
from ratingpages.text.typed import excerpt

_UNPACKING_SHARE = 0.8
"""About how much of the work on a workbook goes into unpacking its cells."""
_PREVIEW_CHARACTERS = 500_000
_TELLING_LETTERS = 15


class _Part(NamedTuple):
    tournament: Tournament
    file: str
    """With the sheet's name where there are several."""
    row: int | None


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
    named = {"": [where for _, where in notes.corrections.columns if not where.isdigit()]}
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
    """Read each sheet as one game a row if its header allows, and else as crosstables.

    A sheet that is neither is noted as skipped. If all are, the file is refused.
    """
    file = notes.file
    parts, game_sheets, unread = [], [], []
    for given in sheets:
        sheet = corrected(on_single_lines(given), notes)
        if find_game_header(sheet.rows):
            game_sheets.append(sheet)
            continue
        notes.file = f"{file} ({sheet.name})" if len(sheets) > 1 else file
        found = list(_crosstables(sheet, notes))
        notes.file = file
        if found:
            parts += found
        elif guessed := with_guessed_header(sheet, notes):
            game_sheets.append(guessed)
        else:
            unread.append(sheet)
            notes.skip("sheet", None, name=sheet.name)
            notes.account.unused_sheets.append(sheet.name)
    if game_sheets:
        parts.append(_Part(read_game_rows(game_sheets, notes), file, None))
    if not parts:
        _refuse(unread, notes)
    return _combine(parts, notes)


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


def _crosstables(sheet: Sheet, notes: Notes) -> Iterator[_Part]:
    rows = sheet.rows
    headers = find_cross_headers(rows, notes)
    if not headers:
        return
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
    for header, lines in tables:
        tournament = (read_grid if is_grid(lines, header) else read_swiss)(lines, header, notes)
        fill_tied_places(lines)
        tournament.name = titles.name
        if header.is_chinese and tournament.scale.win == 2:
            tournament.sport = "xiangqi"
        if days:
            tournament.first_day, tournament.last_day = days[0], days[-1]
        yield _Part(tournament, notes.file, rows[header.first].number)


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


def _fullest(events: list[Tournament]) -> set[int]:
    """Of tables with the same players only the fullest counts. Other tables are other groups."""
    # Tables of one page may cut a name at different lengths.
    players = [{p.name.casefold()[:_TELLING_LETTERS] for p in event.players} for event in events]
    games = [event.games_played for event in events]

    def choose(order: list[int]) -> set[int]:
        names: set[str] = set()
        kept = set()
        for index in order:
            if len(players[index] & names) * 2 < max(len(players[index]), 1):
                kept.add(index)
                names |= players[index]
        return kept

    order = sorted(range(len(events)), key=lambda index: -games[index])
    # The pairings of several groups may beat each group's table, and still lose to all together.
    tables_first = sorted(order, key=lambda index: not events[index].format.goes_by_player)
    return max(choose(tables_first), choose(order), key=lambda kept: sum(games[i] for i in kept))


def _combine(parts: list[_Part], notes: Notes) -> Tournament:
    file, kept = notes.file, _fullest([part.tournament for part in parts])
    whole = parts[min(kept)].tournament
    for index, (tournament, notes.file, row) in enumerate(parts):
        if index not in kept:
            notes.warn("same_players", row)
            notes.leave_out("other_table", len(tournament.games))
        elif tournament is not whole:
            notes.warn("group", row)
            same_days = tournament.first_day == whole.first_day
            offset = len(whole.players)
            whole.players += tournament.players
            whole.games += [
                game._replace(
                    white=game.white + offset,
                    black=None if game.black is None else game.black + offset,
                    event=game.event or ("" if tournament.name == whole.name else tournament.name),
                    date=game.date or (None if same_days else tournament.first_day),
                )
                for game in tournament.games
            ]
    notes.file = file
    return whole
