"""The header of a table with one game a row: which column says what, and of whom."""

from functools import lru_cache
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.containers.table import HEADER_DEPTH, MAX_COLUMNS, Row

_OF_A_SIDE = {*words.PLAYER_COLUMNS, "result"} - {"place"}
_SIDE_WORDS = tuple(words.SIDE_WORDS)


class GameColumns(NamedTuple):
    white: dict[str, int]
    black: dict[str, int]
    game: dict[str, int]
    result: list[int]
    """One column, the empty-headed ones that it may spill into, or one for each side."""
    result_by_side: bool
    colours_known: bool
    win_may_count_two: bool
    """The header is that of xiangqi, or at least Chinese."""
    names_colours: bool
    is_pairings: bool
    """The header repeats for the two sides, or numbers the boards."""
    width: int

    def meanings(self) -> dict[int, str]:
        """What each column that is used holds, with the side in front where it has one."""
        found = {column: held for held, column in self.game.items()}
        for side, columns in (("white", self.white), ("black", self.black)):
            for held, column in columns.items():
                found[column] = side_field(side, held)
        return found | dict.fromkeys(self.result, "result")

    def result_text(self, cells: list[str]) -> str:
        """The result as one text, also where it is spread over cells as 1 | - | 0."""
        if len(self.result) == 1:
            return cells[self.result[0]]
        parts = [cells[column] for column in self.result]
        if self.result_by_side:
            return ":".join(parts) if any(parts) else ""
        if not all(part and len(part) <= 3 and not part.isalpha() for part in parts[:2]):
            return parts[0]
        return "".join(parts) if parts[2:] and parts[2] else ":".join(parts[:2])


class GameHeader(NamedTuple):
    first: int
    """The position of its first row. It may have two."""
    last: int
    columns: GameColumns
    row: Row
    """The header as one row."""


def side_field(side: str, held: str) -> str:
    """The field for what a column holds of "white" or "black"."""
    return side if held == "name" else f"{side}_{held}"


def find_game_header(rows: list[Row]) -> GameHeader | None:
    for position, row in enumerate(rows[:HEADER_DEPTH]):
        for below in rows[position + 1 : position + 2]:
            is_upper = _names_columns(below) and (_names_sides(row) or not game_columns(below))
            if is_upper and (columns := game_columns(joined := _joined(row, below))):
                return GameHeader(position, position + 1, columns, joined)
        if columns := game_columns(row):
            return GameHeader(position, position, columns, row)
    return None


def _names_sides(row: Row) -> bool:
    return any(words.key(cell) in words.SIDE_WORDS for cell in row.cells[:MAX_COLUMNS])


def _names_columns(row: Row) -> bool:
    return list(map(meaning, row.cells[:MAX_COLUMNS])).count(("", "name")) == 2


@lru_cache(maxsize=1024)
def meaning(cell: str) -> tuple[str, str]:
    """The side that a column's name mentions, if any, and what the column holds."""
    key = words.key(cell)
    if key in words.SIDE_WORDS:
        return words.SIDE_WORDS[key], "name"
    if key in words.COLUMNS:
        return "", words.COLUMNS[key]
    if not key.startswith(_SIDE_WORDS) and not key.endswith(_SIDE_WORDS):
        return "", ""
    for word, side in words.SIDE_WORDS.items():
        rest = key.removeprefix(word) if key.startswith(word) else key.removesuffix(word)
        if rest != key and words.COLUMNS.get(rest) in _OF_A_SIDE:
            return side, "result" if _is_game_score(rest) else words.COLUMNS[rest]
    return "", ""


def _is_game_score(heading: str) -> bool:
    return words.HINTS.get(words.key(heading)) == "game_score"


def _joined(upper: Row, lower: Row) -> Row:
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
    columns = _columns_of(tuple(row.cells)) if len(row.cells) >= 3 else None
    # A reader may take columns out of a side.
    return columns and columns._replace(white=dict(columns.white), black=dict(columns.black))


@lru_cache(maxsize=64)
def _columns_of(cells: tuple[str, ...]) -> GameColumns | None:
    row = Row(0, list(cells))
    sides: dict[str, dict[str, int]] = {side: {} for side in words.SIDES}
    unsided: dict[str, list[int]] = {}
    for column, cell in enumerate(row.cells[:MAX_COLUMNS]):
        side, held = meaning(cell)
        if side:
            sides[side].setdefault(held, column)
        elif held:
            unsided.setdefault(held, []).append(column)
    for column, cell in enumerate(row.cells[:MAX_COLUMNS]):
        if words.HINTS.get(words.key(cell)) == "both_sides" and not cell.isalpha():  # as 先:后
            unsided.setdefault("result", [column])
    scored = [at for at in unsided.get("points", []) if _is_game_score(row.cells[at])]
    if len(scored) == 2:  # points from this game, where 积分 are those before it
        unsided.setdefault("result", scored)
    white, black = sides["white"] | sides["first"], sides["black"] | sides["second"]
    black_first = white.get("name", 0) > black.get("name", 0)
    repeated = {held: found for held, found in unsided.items() if len(found) == 2}
    for held, found in repeated.items():
        if held in _OF_A_SIDE:
            white.setdefault(held, found[black_first])
            black.setdefault(held, found[not black_first])
    if not all("name" in side or "surname" in side for side in (white, black)):
        return None

    if len(unsided.get("name", [])) == 1 and unsided.keys() & {"points", "place"}:
        return None  # a 成绩表 that counts each player's games as 先手 and 后手

    # Beside a column for the result, each side's score is the one before the round.
    by_side = "result" in white and "result" in black and not _only(unsided.get("result", []))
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
        {held: found[0] for held, found in unsided.items() if held in words.GAME_COLUMNS},
        result,
        by_side,
        colours_known=not sides["first"],
        win_may_count_two=bool(words.CHINESE.search(row.text))
        or any(words.HINTS.get(words.key(cell)) == "xiangqi" for cell in row.cells),
        names_colours=bool(sides["white"].keys() & {"name", "surname"}),
        is_pairings=bool(repeated) or "board" in unsided,
        width=len(row.cells),
    )


def _only(columns: list[int]) -> list[int]:
    return columns if len(columns) == 1 else []
