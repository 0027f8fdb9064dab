"""A column in which the players name each other is a round."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.by_cells.players import with_players
from ratingpages.formats.by_cells.table import Column, Proposal, Table, is_game_in_round, is_name
from ratingpages.formats.cells.round_cells import (
    EMPTY,
    RoundCell,
    has_letters_for_results,
    read_round_cell,
    with_digits_for_letters,
)
from ratingpages.formats.layouts.header_row import is_pair_of_scores
from ratingpages.formats.layouts.headings import IGNORED
from ratingpages.text.typed import decimal

_NUMBER = re.compile("[0-9]+")
_PART_OF_A_ROUND = re.compile(r"[^\W\d_]|[-+=½]|[0-3](?:[.,][05])?")
_MOST_NUMBERINGS = 8

_Numbering = dict[int, int]
"""Each number's row."""


class _Round(NamedTuple):
    columns: list[Column]
    """One, or the opponent's with those of the colour and the result behind it."""
    cells: list[RoundCell]

    def returned(self, numbering: _Numbering) -> list[tuple[int, int]]:
        """Each row whose opponent points back, with that opponent's row."""
        rows = [numbering.get(cell.opponent or 0) for cell in self.cells]
        met = ((at, row) for at, row in enumerate(rows) if row is not None and row != at)
        return [(at, row) for at, row in met if rows[row] == at]

    @property
    def opponents(self) -> int:
        return sum(cell.opponent is not None for cell in self.cells)

    @property
    def shapes(self) -> set[str]:
        """What its games look like without their figures."""
        games = zip(self.columns[0].cells, self.cells, strict=True)
        return {_NUMBER.sub("0", text) for text, cell in games if cell.opponent}


def propose_swiss(table: Table) -> Proposal | None:
    columns = table.columns(
        [row for row in table.rows if any(map(is_name, row.cells[: table.width]))]
    )
    usable = [column for column in columns if column.heading != IGNORED]
    numberings = dict(_numberings(usable))
    for find in (_in_one_column, _in_several_columns):
        candidates = list(find(usable))
        games = {
            column: [pair for own in candidates for pair in own.returned(numbering)]
            for column, numbering in numberings.items()
        }
        numbers = max(games, key=lambda column: len(games[column]))
        if rounds := _rounds(candidates, numberings[numbers]):
            break
    else:
        return None
    numbered = _numbered(rounds, usable)
    fields = {own.at: f"round_{number}" for number, span in numbered.items() for own in span}
    marks = [
        [cell.mark for cell in row] for row in zip(*(own.cells for own in rounds), strict=True)
    ]
    proposal = with_players(table, columns, fields, marks, numbers)
    # In a very small table two numberings may both lead back, and to different players.
    best = games[numbers]
    is_torn = any(len(own) == len(best) and own != best for own in games.values())
    return proposal._replace(doubt="numbers") if proposal and is_torn else proposal


def _numberings(columns: list[Column]) -> Iterator[tuple[Column | None, _Numbering]]:
    """Each column that gives every row a number of its own, and the rows' order."""
    size = len(columns[0].cells) if columns else 0
    distinct = (
        own for own in columns if len(set(own.numbers) - {None}) == size and not own.ratings
    )
    for column in list(distinct)[:_MOST_NUMBERINGS]:
        yield column, {number: at for at, number in enumerate(column.numbers) if number}
    yield None, {number: number - 1 for number in range(1, size + 1)}


def _round_of(columns: list[Column]) -> _Round:
    texts = [" ".join(row).strip() for row in zip(*(own.cells for own in columns), strict=True)]
    if has_letters_for_results(set(texts)):
        texts = list(map(with_digits_for_letters, texts))
    signs_first = any(text.startswith(("+", "=")) for text in texts)
    return _Round(columns, [read_round_cell(text, signs_first) or EMPTY for text in texts])


def _in_one_column(columns: list[Column]) -> Iterator[_Round]:
    for column in (own for own in columns if own.has_figures):
        are_figures = all(decimal(cell) is not None for cell in column.filled)
        if (
            not (are_figures or column.share(is_pair_of_scores) > 0.7)
            and (found := _round_of([column])).opponents
        ):
            yield found


def _in_several_columns(columns: list[Column]) -> Iterator[_Round]:
    for at, column in enumerate(columns):
        parts = []
        for part in columns[at + 1 : at + 3]:
            if part.share(_PART_OF_A_ROUND.fullmatch) < 0.9:
                break
            parts.append(part)
            if part.share(str.isalpha) < 0.5:  # It is the result, which ends the round.
                break
        if parts and column.share(_NUMBER.fullmatch) > 0.5:
            yield _round_of([column, *parts])


def _rounds(candidates: list[_Round], numbering: _Numbering) -> list[_Round]:
    """A round that looks like the others is one even if its sides disagree: the reader says so."""

    def is_certain(own: _Round) -> bool:
        # Bare numbers lead back by chance more easily, so most of the players must be paired.
        least = 0.6 * len(own.cells) if own.columns[1:] else own.opponents / 2
        leads_back = len(own.returned(numbering)) >= max(least, 1)
        return leads_back or own.columns[0].share(is_game_in_round) >= 0.25

    certain = [own for own in candidates if is_certain(own)]
    if not any(cell.opponent and cell.mark is not None for own in certain for cell in own.cells):
        return []
    shapes = {shape for own in certain for shape in own.shapes}
    used = {column.at for own in certain for column in own.columns}
    alike = [
        own
        for own in candidates
        if own.shapes <= shapes and used.isdisjoint(column.at for column in own.columns)
    ]
    return sorted(certain + alike, key=lambda own: own.columns[0].at)


def _numbered(rounds: list[_Round], columns: list[Column]) -> dict[int, list[Column]]:
    """By the numbers in their headings if those are alike, as 1.kolo and 2.kolo are, else in order.

    Another column with such a heading is a round too, in which nobody has been paired.
    """
    spans = {own.columns[0].at: own.columns for own in rounds}
    patterns = {_NUMBER.sub("0", words.key(span[0].heading)) for span in spans.values()}
    if len(patterns) == 1 and (pattern := patterns.pop()).count("0") == 1:
        alike = [own for own in columns if _NUMBER.sub("0", words.key(own.heading)) == pattern]
        numbers = [int(_NUMBER.findall(words.key(own.heading))[0]) for own in alike]
        if len(set(numbers)) == len(numbers) and min(numbers) > 0 and max(numbers) < 100:
            return {n: spans.get(own.at, [own]) for n, own in zip(numbers, alike, strict=True)}
    return dict(enumerate(spans.values(), 1))
