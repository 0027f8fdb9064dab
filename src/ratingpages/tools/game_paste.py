"""Reads a list of games of any number of lines, and says what it guessed or left out."""

import re
from functools import lru_cache
from typing import NamedTuple

from ratingpages.text.messages import Message, msg
from ratingpages.text.typed import clean, decimal
from ratingpages.tools import game_text
from ratingpages.tools.game_text import BYE, UNRATED, Cells, GameStyle
from ratingpages.tools.values import score_of

# A browser that copies a card from chess-results breaks each row around its result, which stands
# in a little table of its own beside a square for the colour. The figures after it are not needed.
_RESULT_LINE = r"\t *\n[ \t]*([01½]K?)[ \t]*$"
_FIGURES_LINE = r"\n(?:[ \t]*(?:[-+]?[0-9]{1,2}(?:[.,][0-9]+)?|PGN)(?!\S))+[ \t]*$"
_DECIMAL_COMMA = r"(?<![0-9.])([0-9]{3,4}),([0-9]{2})(?![0-9])"


class Reading(NamedTuple):
    games: list[Cells]
    remarks: list[Message]
    other: "Reading | None" = None
    """The same text with 2 points for a win, where it may mean that."""


def _lines(text: str, style: GameStyle) -> list[str]:
    """Tabs at the ends of a line stay, since they stand for empty cells."""
    text = "\n".join("\t".join(map(clean, line.split("\t"))) for line in text.splitlines())
    if "\t" in text:
        mended = rf"\t{game_text.COLOUR_SQUARE} \1"
        text = re.sub(f"(?m){_RESULT_LINE}(?:{_FIGURES_LINE})?", mended, text)
    if style.decimals:
        text = re.sub(_DECIMAL_COMMA, r"\1.\2", text)
    return [line for line in text.split("\n") if game_text.tokens(line)]


def _with_scoring(reading: Reading, points: list[float | None]) -> Reading:
    """Tells 2/1/0 from 1/½/0. `points` are the games' results, where they are plain numbers."""
    if 0.5 in points or not {1, 2} & set(points):
        return reading
    halved = [
        (opponent, f"{score / 2:g}" if score in (1, 2) else result)
        for (opponent, result), score in zip(reading.games, points, strict=True)
    ]
    two_points = Reading(halved, [*reading.remarks, msg("calc.paste.two_points")])
    if 2 in points:
        return two_points
    return Reading(reading.games, [*reading.remarks, msg("calc.paste.one_point")], two_points)


def _with_byes(reading: Reading) -> Reading:
    """A bye counts as won only if it gave the full point."""
    games = [
        (UNRATED, result if result == "+" else game_text.unplayed(score_of(result)))
        if opponent == BYE
        else (opponent, result)
        for opponent, result in reading.games
    ]
    return Reading(games, reading.remarks, reading.other and _with_byes(reading.other))


@lru_cache(maxsize=16)
def split_games(text: str, style: GameStyle) -> Reading:
    """Every answer needs this three times, so callers share the reading and must not change it."""
    lines = _lines(text, style)
    remarks: list[Message] = []
    if any(map(game_text.has_words, lines)):
        from ratingpages.tools.game_table import read_lines  # A link never needs its words.

        found, remarks = read_lines(lines, style)
    else:
        found = [game_text.split_line(line) for line in lines]
    reading = Reading([game for games in found for game in games], remarks)
    if not style.two_points:
        return _with_byes(reading)
    # In a link's spelling a win is always 1.
    points = [
        None if ":" in line else decimal(result)
        for line, games in zip(lines, found, strict=True)
        for _, result in games
    ]
    return _with_byes(_with_scoring(reading, points))
