"""The header of a table with one game a row: which column says what, and of whom."""

from functools import lru_cache
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.table import Row

_OF_A_SIDE = {*words.PLAYER_COLUMNS, "result"} - {"place"}


class GameColumns(NamedTuple):
    white: dict[str, int]
    black: dict[str, int]
    game: dict[str, int]
    result: list[int]
    """One column, the empty-headed ones that it may spill into, or one for each side."""
    result_by_side: bool
    colours_known: bool
    is_xiangqi: bool
    is_pairings: bool
    """The header repeats for the two sides, or numbers the boards."""
    width: int


@lru_cache(maxsize=1024)
def _meaning(cell: str) -> tuple[str, str]:
    """The side that a column's name mentions, if any, and what the column holds."""
    key = words.key(cell)
    if key in words.SIDE_WORDS:
        return words.SIDE_WORDS[key], "name"
    if key in words.COLUMNS:
        return "", words.COLUMNS[key]
    for word, side in words.SIDE_WORDS.items():
        rest = key.removeprefix(word) if key.startswith(word) else key.removesuffix(word)
        if rest != key and words.COLUMNS.get(rest) in _OF_A_SIDE:
            return side, "result" if rest in ("score", "得分") else words.COLUMNS[rest]
    return "", ""


def joined_header(upper: Row, lower: Row) -> Row:
    """A header of two rows, where 红方 and 黑方 each span several columns, as one row."""
    cells, side = [], ""
    for column in range(max(len(upper.cells), len(lower.cells))):
        above, below = upper.cell(column), lower.cell(column)
        if above:
            side = above if words.key(above) in words.SIDE_WORDS else ""
        cells.append(side + below if side and below else above or below)
    return Row(lower.number, cells)


def game_columns(row: Row) -> GameColumns | None:
    """The columns, if the row is a header with two players and a result."""
    sides: dict[str, dict[str, int]] = {side: {} for side in words.SIDES}
    unsided: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells[:200]):
        side, meaning = _meaning(cell)
        if side:
            sides[side].setdefault(meaning, column)
        elif meaning:
            unsided.setdefault(meaning, []).append(column)
    white, black = sides["white"] | sides["first"], sides["black"] | sides["second"]
    black_first = white.get("name", 0) > black.get("name", 0)
    repeated = {meaning: found for meaning, found in unsided.items() if len(found) == 2}
    for meaning, found in repeated.items():
        if meaning in _OF_A_SIDE:
            white.setdefault(meaning, found[black_first])
            black.setdefault(meaning, found[not black_first])
    if not all("name" in side or "surname" in side for side in (white, black)):
        return None

    by_side = "result" in white and "result" in black
    if by_side:
        result = [white["result"], black["result"]]
    elif found := unsided.get("result", []) or _only(unsided.get("points", [])):
        result = found[:1]
        while len(result) < 3 and result[-1] + 1 < len(row.cells) and not row.cell(result[-1] + 1):
            result.append(result[-1] + 1)
    else:
        return None
    for side_columns in (white, black):
        side_columns.pop("result", None)
        side_columns.pop("points", None)  # those before the round
    return GameColumns(
        white,
        black,
        {meaning: found[0] for meaning, found in unsided.items() if meaning in words.GAME_COLUMNS},
        result,
        by_side,
        colours_known=not sides["first"],
        is_xiangqi=bool(words.CHINESE.search(row.text)) or "red" in map(words.key, row.cells),
        is_pairings=bool(repeated) or "board" in unsided,
        width=len(row.cells),
    )


def _only(columns: list[int]) -> list[int]:
    return columns if len(columns) == 1 else []
