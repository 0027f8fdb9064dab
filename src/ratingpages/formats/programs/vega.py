"""Vega's pages, where one cell holds a whole player and a class tells a game from a forfeit."""

import re

from ratingpages.formats.cells.player_cells import TITLES
from ratingpages.formats.containers.page.model import Marks, Page, PageRow, PageTable

_NUMBERS = ("idn", "idwhite", "idblack", "sort-num")
_TITLES = ("title", "title-box")
_NAME, _RATING, _SCORE, _NO_GAME = "player-name-box2", "rating", "res", "cf"
_COLOURS = {"cw": "w", "cb": "b"}
CLASSES = "|".join([*_NUMBERS, *_TITLES, _NAME, _RATING, _SCORE, _NO_GAME, *_COLOURS])

NAME_WIDTH = 20
"""That of its plain crosstable."""
_CARD = "playercard.html#"
_NO_RESULT = ("...", "…")
_GRID_FORFEITS = {"1F": "+", "0F": "-"}
_SCHEDULE_HEADER = ["N", "White", "NW", "result", "NB", "Black"]
_FEDERATION = re.compile("[A-Z]{2,3}")


def wrote(page: Page) -> bool:
    return any(
        row.cells == _SCHEDULE_HEADER
        or any(_is_player(marks) or _is_round(marks) for marks in row.marks.values())
        for table in page.tables
        for row in table.rows
    )


def _is_player(marks: Marks) -> bool:
    return _CARD in marks.get("href", "") or any(name in marks for name in (*_NUMBERS, _NAME))


def _is_round(marks: Marks) -> bool:
    return _SCORE in marks and any(name in marks for name in (*_COLOURS, _NO_GAME))


def simplify(page: Page) -> str:
    """Rewrite the tables so that their text says all, and return the event's name."""
    for table in page.tables:
        _rewrite(table)
    return next((line.text for line in page.lines if line.level == 1), page.title)


def _rewrite(table: PageTable) -> None:
    header, *body = table.rows
    marked = [(column, marks) for row in body for column, marks in row.marks.items()]
    if header.cells == _SCHEDULE_HEADER:
        header.cells[:] = ["Bo.", "White", "No.", "Result", "No.", "Black"]
    if any(_is_round(marks) for _, marks in marked):
        header.cells[:] = ["Pos" if text == "#" else text for text in header.cells]

    players = {column for column, marks in marked if _is_player(marks)}
    details = ["Title"]
    if any(marks.keys() & _NUMBERS for _, marks in marked):
        details.append("No.")
    if any(_RATING in marks for _, marks in marked):
        details.append("Rtg")
    for index, row in enumerate(table.rows):
        cells = []
        for column, text in enumerate(row.cells):
            marks = row.marks.get(column, {})
            if column not in players:
                cells.append(_cell(text, marks))
            elif row.cells == header.cells:
                cells += [text, *details]
            else:
                name, player = _player(text, marks)
                cells += [name, *(player[detail] for detail in details)]
        table.rows[index] = PageRow(cells, {})


def _player(text: str, marks: Marks) -> tuple[str, dict[str, str]]:
    """The name and the details. Unless it is boxed, the text is the number, title and name."""
    number = next((marks[name] for name in _NUMBERS if name in marks), "")
    title = next((marks[name] for name in _TITLES if name in marks), "")
    name = marks.get(_NAME, text.removeprefix(number).lstrip().removeprefix(title).lstrip())
    first, _, rest = name.partition(" ")
    if not title and first in TITLES and rest:  # A round robin has the title within the link.
        title, name = first, rest
    return name, {"No.": number, "Title": title, "Rtg": marks.get(_RATING, "")}


def _cell(text: str, marks: Marks) -> str:
    if _is_round(marks):
        score = "" if marks[_SCORE] in _NO_RESULT else marks[_SCORE]
        for name, colour in _COLOURS.items():
            if name in marks:
                return f"{marks[name]}{colour}{score}"
        opponent = marks[_NO_GAME]
        return f"{opponent} {score}F" if opponent.isdigit() and score else f"{opponent} {score}"
    if not text and _FEDERATION.fullmatch(marks.get("alt", "")):
        return marks["alt"]
    return "" if text in _NO_RESULT else _GRID_FORFEITS.get(text, text)
