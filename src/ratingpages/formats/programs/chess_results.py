"""Swiss-Manager's pages on chess-results, where flags and colours are only in the markup."""

import re

from ratingpages.formats import words
from ratingpages.formats.cells.plain import whole
from ratingpages.formats.cells.player_cells import TITLES
from ratingpages.formats.containers.page.model import Line, Marks, Page, PageRow, PageTable
from ratingpages.formats.containers.table import Row
from ratingpages.formats.layouts.titles import read_titles
from ratingpages.text.typed import clean

CLASSES = "Farbe[ws]T|tn_[A-Z]{3}"

_WHITE, _BLACK = "FarbewT", "FarbesT"
_FLAG = "tn_"
_RESULTS_TABLE = "CRs1"
_SITE = "Chess-results.com - "
_DAYS = re.compile(rf"[^\d :]+ ({words.SLASHED_DAY}(?: \S+ {words.SLASHED_DAY})?)")
_ROUND = re.compile(r"([0-9]{1,2})\. ?[^\d ]+|[^\d ]+ ([0-9]{1,2})")
_START_NUMBER = re.compile(r"[?&]snr=([0-9]{1,4})\b")
_TWO_SCORES = re.compile(r"(\S{1,4}?) ?([-:]) ?(\S{1,4})")


def wrote(page: Page) -> bool:
    return any(map(_holds_results, page.tables))


def _holds_results(table: PageTable) -> bool:
    return _RESULTS_TABLE in table.classes or _shows_colours(table)


def _shows_colours(table: PageTable) -> bool:
    return any(_WHITE in marks for row in table.rows for marks in row.marks.values())


def simplify(page: Page) -> str:
    """Rewrite the tables so that their text says all, and return the event's name."""
    for table in page.tables:
        _drop_game_links(table)
        if not _rewrite_boards(table):
            _name_blank_columns(table)
    page.blocks = [_in_our_words(own) if isinstance(own, Line) else own for own in page.blocks]
    headings = [Row(0, [line.text]) for line in page.lines if line.level == 2]
    return page.title.partition(_SITE)[2] or read_titles(headings[:1]).name


def _in_our_words(line: Line) -> Line:
    """The event's days and a round's heading, in any of the site's languages."""
    if not line.level and (days := _DAYS.fullmatch(line.text)):
        return Line(f"Date: {days[1]}")
    if line.level == 3 and (round_ := _ROUND.fullmatch(line.text)):
        return Line(f"Round {round_[1] or round_[2]}", 3)
    return line


def _drop_game_links(table: PageTable) -> None:
    """A row may end in a link to the game's moves, under a heading or under none."""
    for row in table.rows:
        if row.cells[-1:] == ["PGN"]:
            row.cells.pop()


def _name_blank_columns(table: PageTable) -> None:
    """Head the columns of titles, and those of flags unless the federations have their own."""
    header = next((row.cells.copy() for row in table.rows if any(row.cells[1:])), [])
    has_federations = any(words.COLUMNS.get(words.key(cell)) == "federation" for cell in header)
    blank = {column for column, cell in enumerate(header) if not cell}
    before_names = {column - 1 for column, cell in enumerate(header) if _heads_names(cell)} & blank
    headings: dict[int, str] = {}
    for row in table.rows:
        for column, text in enumerate(row.cells):
            if column not in blank:
                continue
            flag = next((name for name in row.marks.get(column, ()) if name.startswith(_FLAG)), "")
            if text in TITLES:
                headings |= dict.fromkeys({column, *before_names}, "Title")
            elif flag and not text and not has_federations:
                headings[column], row.cells[column] = "FED", flag.removeprefix(_FLAG)
    for row in table.rows:
        if row.cells == header:
            row.cells[:] = [headings.get(column, cell) for column, cell in enumerate(header)]


def _heads_names(heading: str) -> bool:
    return words.key(heading) in words.SIDE_WORDS or words.COLUMNS.get(words.key(heading)) == "name"


def _match_dash(cells: list[str]) -> int | None:
    """The column between the teams, if the row opens a match: Bo., 13, A, -, 1, B, 0 : 4."""
    if len(cells) < 7 or not cells[0][:1].isalpha() or "-" not in cells[3:-3]:
        return None
    dash = cells.index("-", 3)
    is_numbered = whole(cells[1]) is not None or whole(cells[dash + 1]) is not None
    return dash if is_numbered and len(cells) > 2 * dash else None


def _rewrite_boards(table: PageTable) -> bool:
    """Turn a team event's boards into pairings with White on the left. False for other tables.

    The page keeps each team on its side and reads the result from left to right.
    """
    if not any(_match_dash(row.cells) for row in table.rows):
        return False
    sides = ("White", "Black") if _shows_colours(table) else ("Player 1", "Player 2")
    match: list[str] = []
    for index, row in enumerate(table.rows):
        if dash := _match_dash(row.cells):
            match = row.cells[: 2 * dash + 1]
            left, right = (["Title", side, *match[3:dash], "Team", "No."] for side in sides)
            table.rows[index] = PageRow([match[0], *left, "Result", *right], {})
        elif match and any(row.cells[1:]):
            table.rows[index] = PageRow(_board(row, match), {})
    return True


def _board(row: PageRow, match: list[str]) -> list[str]:
    dash = len(match) // 2
    cells = row.cells + [""] * (len(match) - len(row.cells))
    halves, marks = [], []
    for start, end in ((1, dash), (dash + 1, len(match) - 1)):
        marks.append(row.marks.get(start + 1, {}))
        halves.append([*cells[start:end], match[start + 1], _start_number(marks[-1])])
    result = clean(cells[2 * dash])
    scores = _TWO_SCORES.fullmatch(result)
    if (_BLACK in marks[0] or _WHITE in marks[1]) and (scores or not result):
        halves.reverse()
        result = " ".join(reversed(scores.groups())) if scores else ""
    return [cells[0], *halves[0], result, *halves[1], *cells[len(match) :]]


def _start_number(marks: Marks) -> str:
    """Only the link to a player's own page has it, and it keeps namesakes apart."""
    found = _START_NUMBER.search(marks.get("href", ""))
    return found[1] if found else ""
