"""A saved or pasted web page: each table becomes a sheet, under the headings that apply to it."""

import re
from collections.abc import Iterator

from ratingpages.formats import words
from ratingpages.formats.containers.page.model import Line, Page, PageTable
from ratingpages.formats.containers.page.parser import read_page
from ratingpages.formats.containers.table import Row, Sheet
from ratingpages.formats.layouts import us_chess
from ratingpages.formats.layouts.sheets import read_sheets, read_table_text
from ratingpages.formats.layouts.titles import (
    dates_in,
    is_about_the_file,
    labelled_control,
    read_titles,
)
from ratingpages.formats.model import Tournament
from ratingpages.formats.notes import Notes, TooManyPlayersError
from ratingpages.formats.programs import chess_results, dongping, sevilla, swiss_chess, vega
from ratingpages.formats.programs.signs import is_web_page
from ratingpages.formats.readers import TEXT_READERS
from ratingpages.text.messages import InputError, msg
from ratingpages.text.typed import excerpt

_MARKED = re.compile(f"{chess_results.CLASSES}|{vega.CLASSES}")
_LONGEST_ROUND_LINE = 60
"""A longer line that mentions a round is a sentence, and not a heading in all but its markup."""


def read(text: str, notes: Notes) -> Tournament:
    page = read_page(text, notes.file, _MARKED)
    if not page.is_cut:
        return _read_tables(page, notes)
    notes.warn(msg("programs.page.cut"), None)
    try:
        return _read_tables(page, notes)
    except TooManyPlayersError:
        raise
    except InputError:
        notes.cut_off("file", None)


def _read_tables(page: Page, notes: Notes) -> Tournament:
    if us_chess.is_crosstable(page.preformatted):
        return read_table_text(page.text.replace("\u00a0", " "), notes)
    name, width = None, 0
    if chess_results.wrote(page):
        name = chess_results.simplify(page)
    elif vega.wrote(page):
        name, width = vega.simplify(page), vega.NAME_WIDTH
    elif sevilla.wrote(page):
        name = sevilla.simplify(page, notes)
    elif dongping.wrote(page):
        name = dongping.simplify(page, notes)
    elif swiss_chess.simplify(page):
        width = swiss_chess.NAME_WIDTH
    sheets = list(_sheets(page, name))
    if not sheets:
        return _read_preformatted(page, notes)
    tournament = read_sheets(sheets, notes)
    tournament.name = (tournament.name or page.title) if name is None else name
    controls = (labelled_control(line.text) for line in page.lines)
    tournament.time_control = tournament.time_control or next(filter(None, controls), None)
    if all(len(player.name) <= width for player in tournament.players):
        for player in tournament.players:
            # The last character that fitted may have been a space.
            player.may_be_cut = len(player.name) >= width - 1 and not player.marked
    return tournament


def _read_preformatted(page: Page, notes: Notes) -> Tournament:
    """Older programs put the text of their report into a page."""
    text = page.preformatted.replace("\u00a0", " ").strip("\n")
    if not text.strip() or is_web_page(text):
        notes.refuse(msg("programs.page.no_table"))
    return next(reader for reader in TEXT_READERS if reader.recognises(text)).read(text, notes)


def _sheets(page: Page, name: str | None) -> Iterator[Sheet]:
    headings = _Headings(name)
    number = 0
    for block in page.blocks:
        if isinstance(block, Line):
            headings.follow(block)
        else:
            number += 1
            rows = [*headings.rows(), *_rows(block)]
            yield Sheet(f"#{number} {excerpt(headings.last)}".strip(), rows, block.merged)


def _rows(table: PageTable) -> list[Row]:
    return [Row(number, row.cells) for number, row in enumerate(table.rows, 1) if any(row.cells)]


class _Headings:
    """The event, the days and the round that the lines so far give to the next table.

    `name` is the event's where the program has a place for it. Else the nearest heading names it.
    """

    def __init__(self, name: str | None) -> None:
        self.last = ""
        self._is_name_fixed = name is not None
        self._name = name or ""
        self._days: list[str] = []
        self._round = Line("")
        self._round_days: list[str] = []

    def follow(self, line: Line) -> None:
        if is_about_the_file(line.text):
            return
        if line.level:
            self.last = line.text
            if not self._round.level or line.level <= self._round.level:
                self._round, self._round_days = Line(""), []
        is_heading = line.level or (not self._round.level and len(line.text) <= _LONGEST_ROUND_LINE)
        if is_heading and words.round_mentioned(line.text):
            self._round, self._round_days = line, []

        titles = read_titles([Row(0, [line.text])])
        days = dates_in(line.text)
        is_only_days = bool(days) and not any(map(str.isalpha, line.text))
        if titles.dates or (line.level and is_only_days):
            if self._round.text:
                self._round_days = days
            else:
                self._days = days
        elif 1 <= line.level <= 3 and titles.name and not self._is_name_fixed:
            self._name, self._days = titles.name, dates_in(titles.name)

    def rows(self) -> list[Row]:
        """They have no number, so that a table's rows are counted from its top."""
        days = " – ".join(self._round_days or self._days)
        texts = (self._name, days and f"Date: {days}", self._round.text)
        return [Row(0, [text]) for text in texts if text]
