"""A table seen as columns, and what kind of cells each column has."""

import re
from collections.abc import Callable
from datetime import date
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from ratingpages.formats.cells.plain import is_blank, whole
from ratingpages.formats.cells.player_cells import TITLES
from ratingpages.formats.cells.round_cells import read_round_cell
from ratingpages.formats.containers.table import MAX_COLUMNS, Row
from ratingpages.formats.facts import rating_and_index, rating_columns
from ratingpages.formats.layouts.game_columns import meaning
from ratingpages.formats.layouts.header_row import filled, is_pair_of_scores
from ratingpages.formats.layouts.headings import IGNORED
from ratingpages.formats.notes import MAX_PLAYERS
from ratingpages.text.dates import readings
from ratingpages.text.messages import InputError

_MOST_CELLS = 200_000
"""Columns are judged on so many of a table's cells, from its top."""
_LOWEST_RATING = 400
_FIRST_BIRTH_YEAR = 1910
_NO_NAME = re.compile(r"://|.@.+\.")
_FIGURE = re.compile(r"[\d½+]")
_CODE = re.compile("[A-Z]{3}")

Fields = dict[int, str]
"""By column, its meaning in the words of `corrections.FIELDS`."""


class Proposal(NamedTuple):
    fields: Fields
    doubt: str | None = None
    """Why it is only offered, as the end of a message's key under `formats.doubt`."""
    ratings: tuple[int, ...] = ()
    """The columns that may hold ratings, where the cells do not show which one does."""


class Column:
    def __init__(self, at: int, heading: str, cells: list[str]) -> None:
        self.at, self.heading, self.cells = at, heading, cells
        self.side, self.known = meaning(heading)
        self.filled = [cell for cell in cells if cell]

    def share(self, fits: Callable[[str], object]) -> float:
        """Of the cells that are not empty."""
        return sum(1 for cell in self.filled if fits(cell)) / max(len(self.filled), 1)

    def may_be(self, *meanings: str) -> bool:
        """A heading that is known keeps its meaning."""
        return self.heading != IGNORED and (not self.known or self.known in meanings)

    @property
    def has_figures(self) -> bool:
        """Without any, it is neither a round nor a column of results."""
        return bool(_FIGURE.search("".join(self.filled)))

    @cached_property
    def is_text(self) -> bool:
        """Whether it could hold names. Titles and federations' codes are none."""
        is_full = len(self.filled) >= 0.7 * len(self.cells)
        is_code = self.share(_CODE.fullmatch) == 1 or self.share(TITLES.__contains__) > 0.5
        return is_full and not is_code and self.share(is_name) >= 0.7

    @cached_property
    def numbers(self) -> list[int | None]:
        """Empty unless all of its cells are whole numbers or empty."""
        is_whole = self.filled and all(whole(cell) is not None for cell in self.filled)
        return list(map(whole, self.cells)) if is_whole else []

    @cached_property
    def ratings(self) -> list[float]:
        """Empty unless all of its cells could be ratings, or say that there is none."""
        try:
            found = [rating_and_index(cell)[0] for cell in self.filled if not is_blank(cell)]
        except InputError:
            return []
        return found if self.may_be() and min(found, default=0) >= _LOWEST_RATING else []

    @property
    def may_be_years(self) -> bool:
        return all(_FIRST_BIRTH_YEAR <= value <= date.today().year for value in self.ratings)


class Table:
    """The rows below a header, up to where it repeats, without those that have a single cell."""

    def __init__(self, header: Row, below: list[Row]) -> None:
        own = takewhile(lambda row: row.cells != header.cells, below[: 2 * MAX_PLAYERS])
        self.header, self.rows = header, [row for row in own if filled(row) > 1]
        self.width = min(max((len(row.cells) for row in self.rows), default=1), MAX_COLUMNS)
        del self.rows[_MOST_CELLS // self.width :]

    def columns(self, rows: list[Row]) -> list[Column]:
        return [
            Column(at, self.header.cell(at), [row.cell(at)[:200] for row in rows])
            for at in range(self.width)
        ]

    @property
    def has_header(self) -> bool:
        return bool(self.header.number)

    @property
    def names_ratings(self) -> bool:
        return any(meaning(cell)[1] in rating_columns() for cell in self.header.cells[:MAX_COLUMNS])


@lru_cache(maxsize=2**14)
def is_name(text: str) -> bool:
    letters, digits = (sum(map(kind, text[:60])) for kind in (str.isalpha, str.isdigit))
    if not letters or digits > letters + 1 or _NO_NAME.search(text[:60]):
        return False
    return not digits or not (is_game_in_round(text) or is_pair_of_scores(text) or readings(text))


def is_game_in_round(text: str) -> bool:
    """An opponent, a colour and a result together can be nothing else."""
    cell = read_round_cell(text)
    return bool(cell and cell.opponent and cell.colour and cell.mark is not None)
