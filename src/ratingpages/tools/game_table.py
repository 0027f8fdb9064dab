"""Pasted lines with words in them: a table that is read by its header, byes, and other text."""

import csv
import re
from functools import cache
from typing import NamedTuple

from ratingpages.text import spellings
from ratingpages.text.catalogue import read_words
from ratingpages.text.messages import Message, msg
from ratingpages.text.typed import excerpt
from ratingpages.tools import game_text
from ratingpages.tools.game_text import BYE, UNRATED, Cells, GameStyle

_RATINGS = ("rating", "fide_rating", "national_rating", "dwz")
# On a player's card the points are the opponent's, and the result has a column of its own.
_RESULTS = ("result", "points")
_WORDS = read_words("columns")
_SPELLINGS = _WORDS["in_round"] | _WORDS["player"] | _WORDS["game"]
_HEADED = (*_RATINGS, *_RESULTS, "name", "opponent", "round")
_NO_OPPONENT = spellings.lookup(_WORDS["no_opponent"])
_REQUESTED = _WORDS["bye"]["requested"].split()
_NO_RATING = ("", "0", "0.0", "0,0", "-")
_MOST_QUOTED = 3


def _split(line: str, separator: str) -> list[str]:
    cells = line.split("\t") if separator == "\t" else next(csv.reader([line], delimiter=separator))
    return [cell.strip() for cell in cells]


class _Header(NamedTuple):
    separator: str | None
    """None where only spaces stand between the columns, as they do within a name."""
    titles: list[str]
    columns: dict[str, int]

    def first_of(self, *names: str) -> int | None:
        return next((self.columns[name] for name in names if name in self.columns), None)

    def cells(self, line: str) -> list[str] | None:
        """One for each column, or None if the line does not fit under this header."""
        if not self.separator or self.separator not in line:
            return None
        cells, width = _split(line, self.separator), len(self.titles)
        if any(cells[width:]):
            return None
        cells += [""] * (width - len(cells))
        # A row with a number under "Name" has slipped by a column.
        name = self.name(cells)
        return None if name and not game_text.has_words(name) else cells

    def name(self, cells: list[str]) -> str:
        return cells[self.columns["name"]] if "name" in self.columns else ""

    def read(self, line: str, style: GameStyle) -> tuple[Cells, Message] | None:
        """The line's game, and a remark that names the columns which were used."""
        rating_at, result_at = self.first_of(*style.columns, *_RATINGS), self.first_of(*_RESULTS)
        cells = self.cells(line)
        if cells is None or rating_at is None or result_at is None:
            return None
        stand_in_at = self.first_of(*style.stand_ins)
        if cells[rating_at] in _NO_RATING and stand_in_at is not None:
            rating_at = stand_in_at
        opponent = UNRATED if cells[rating_at] in _NO_RATING else cells[rating_at]
        result = game_text.result_of(cells[result_at])
        if opponent == UNRATED and not result and not self.name(cells):
            return None  # An empty cell or two are no sign of a game.
        remark = msg(
            "calc.paste.columns", rating=self.titles[rating_at], result=self.titles[result_at]
        )
        return (opponent, result), remark


@cache
def _meanings(own_columns: tuple[str, ...]) -> dict[str, str]:
    return spellings.lookup({name: _SPELLINGS[name] for name in (*_HEADED, *own_columns)})


def _header(line: str, style: GameStyle) -> _Header | None:
    """A header names at least two of a game's columns, and holds no number."""
    if re.search(r"\b[0-9]", line):
        return None
    separator = next((sign for sign in "\t;|," if sign in line), None)
    titles = _split(line, separator) if separator else line.split()
    columns: dict[str, int] = {}
    for at, title in enumerate(titles):
        if meaning := _meanings(style.columns).get(spellings.key(title)):
            columns.setdefault(meaning, at)
    return _Header(separator, titles, columns) if len(columns) > 1 else None


def _bye(line: str) -> Cells | None:
    """A round with no opponent, with the points that the line gives or that its words imply."""
    tokens = game_text.tokens(game_text.spaced(line))
    words = spellings.key("".join(token for token in tokens if token[0].isalpha()))
    if words not in _NO_OPPONENT or re.search("[0-9]{4}", line):
        return None
    if not tokens[-1][0].isalpha():
        return BYE, tokens[-1]
    if words in _REQUESTED:
        return UNRATED, game_text.REQUESTED_BYE
    return UNRATED, "+" if _NO_OPPONENT[words] == "bye" else "-"


def _left_out(lines: list[str]) -> Message:
    quoted = [msg("calc.paste.quoted", text=excerpt(" ".join(line.split()))) for line in lines]
    if len(quoted) > _MOST_QUOTED:
        quoted[_MOST_QUOTED:] = [msg("calc.paste.more", number=len(quoted) - _MOST_QUOTED)]
    return msg("calc.paste.left_out", lines=quoted)


def read_lines(lines: list[str], style: GameStyle) -> tuple[list[list[Cells]], list[Message]]:
    """The games of each line, and remarks on the columns used and on the lines left out.

    A line is left out only where a page has other text: above a header if it is no finished game,
    below the last row of a table if it is no game at all, and at the top if it has no digit.
    Any other line that cannot be read stays, so that it gets an error.
    """
    headers = [_header(line, style) for line in lines]
    top = next((at for at, header in enumerate(headers) if header), 0)
    bottom = max((at for at, line in enumerate(lines) if "\t" in line), default=len(lines))
    found: list[list[Cells]] = []
    remarks, left_out, header = [], [], None
    for at, line in enumerate(lines):
        header = headers[at] or header
        if headers[at]:
            games = []
        elif bye := _bye(line):
            games = [bye]
        elif header and (row := header.read(line, style)):
            game, remark = row
            games = [game]
            if remark not in remarks:
                remarks.append(remark)
        else:
            games = game_text.split_line(line)
            readable, has_result = all(map(game_text.is_game, games)), game_text.has_result(line)
            if at < top:
                is_text = not readable or (game_text.has_words(line) and not has_result)
            elif header:
                is_text = at > bottom and not readable and not has_result
            else:
                is_title = not any(found) and at + 1 < len(lines)
                is_text = is_title and not has_result and not re.search("[0-9]", line)
            if is_text:
                games = []
                left_out.append(line)
        found.append(games)
    if left_out:
        remarks.append(_left_out(left_out))
    return found, remarks
