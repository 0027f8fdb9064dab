"""One tournament from the tables of a file, which may have several sheets or groups."""

from collections.abc import Iterator
from typing import NamedTuple

from ratingpages.formats.crosstable import (
    Line,
    fill_tied_places,
    find_layouts,
    name_column,
    names_opponent,
    read_lines,
)
from ratingpages.formats.days import settle_dates
from ratingpages.formats.game_columns import find_game_header
from ratingpages.formats.game_rows import read_game_rows
from ratingpages.formats.grid import is_grid, read_grid
from ratingpages.formats.model import Tournament
from ratingpages.formats.notes import Notes
from ratingpages.formats.swiss import read_swiss
from ratingpages.formats.table import HEADER_DEPTH, Sheet
from ratingpages.formats.titles import read_titles
from ratingpages.text.typed import excerpt


class _Part(NamedTuple):
    tournament: Tournament
    file: str
    """With the sheet's name where there are several."""
    row: int | None


def read_sheets(sheets: list[Sheet], notes: Notes) -> Tournament:
    file = notes.file
    parts, game_sheets = [], []
    for sheet in sheets:
        if find_game_header(sheet.rows):
            game_sheets.append(sheet)
            continue
        notes.file = f"{file} ({sheet.name})" if len(sheets) > 1 else file
        found = list(_crosstables(sheet, notes))
        notes.file = file
        parts += found
        if not found:
            notes.skip("sheet", None, name=sheet.name)
    if game_sheets:
        parts.append(_Part(read_game_rows(game_sheets, notes), file, None))
    if not parts:
        if any(find_layouts(sheet.rows, notes) for sheet in sheets):
            notes.refuse("file.no_games")
        listed = any(
            name_column(row) is not None and not names_opponent(row)
            for sheet in sheets
            for row in sheet.rows[:HEADER_DEPTH]
        )
        notes.refuse("instead.places" if listed else "instead.unknown")
    return _combine(parts, notes)


def _crosstables(sheet: Sheet, notes: Notes) -> Iterator[_Part]:
    rows = sheet.rows
    layouts = find_layouts(rows, notes)
    if not layouts:
        return
    above = rows[: layouts[0].first]
    for row in above:
        notes.skip("title", row.number, text=excerpt(row.text))
    titles = read_titles(above)
    days = sorted(settle_dates(titles.dates, notes, list(titles.dates)[:2]).values())

    tables: list[tuple[int, list[Line]]] = []
    for index, end in enumerate([*(layout.first for layout in layouts[1:]), len(rows)]):
        lines = read_lines(rows[layouts[index].last + 1 : end], layouts[index], notes)
        if tables and lines and _continues(tables[-1][1], lines):
            tables[-1][1].extend(lines)
            notes.check_players(len(tables[-1][1]))
        elif lines:
            tables.append((index, lines))
    notes.stop_at_errors()
    for index, lines in tables:
        layout = layouts[index]
        tournament = (read_grid if is_grid(lines, layout) else read_swiss)(lines, layout, notes)
        fill_tied_places(lines)
        tournament.name = titles.name
        if days:
            tournament.first_day, tournament.last_day = days[0], days[-1]
        yield _Part(tournament, notes.file, rows[layout.first].number)


def _continues(above: list[Line], below: list[Line]) -> bool:
    """Whether a second header only follows a page break: the numbers do not start again."""
    if above[0].cells.keys() != below[0].cells.keys():
        return False
    first = below[0].player
    if first.number is not None:
        return first.number not in {line.player.number for line in above} and first.place != 1
    return first.place != 1 and above[0].player.place is not None


def _combine(parts: list[_Part], notes: Notes) -> Tournament:
    """Of tables with the same players only the fullest counts. Other tables are other groups."""
    file = notes.file
    names: set[str] = set()
    kept = set()
    for index in sorted(range(len(parts)), key=lambda i: -parts[i].tournament.games_played):
        own = {player.name.casefold() for player in parts[index].tournament.players}
        if len(own & names) * 2 < max(len(own), 1):
            kept.add(index)
            names |= own
    whole = parts[min(kept)].tournament
    for index, (tournament, notes.file, row) in enumerate(parts):
        if index not in kept:
            notes.warn("same_players", row)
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
    notes.check_players(len(whole.players))
    return whole
