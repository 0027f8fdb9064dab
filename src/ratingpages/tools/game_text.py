"""Splits one line of games, as a link spells it or as it was pasted, into opponents and results.

Nothing is judged here. What cannot be split becomes one cell, which its reader then refuses.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ratingpages.text.typed import clean, decimal, fold
from ratingpages.tools import values
from ratingpages.tools.values import score_of

Cells = tuple[str, str]

UNRATED = "-"
BYE = "bye"
"""Stands for the opponent of a pasted bye, until it is known how the list counts its points."""
FORFEITS = {"+": 1.0, "-": 0.0}
REQUESTED_BYE = "H"
"""As TRF spells a half-point bye. Unlike a win by forfeit, it never stands in for a game."""
OPEN = ("", "?", "*")
COLOUR_SQUARE = "□"

_COLOURS = ("w", "b", "s", "c", COLOUR_SQUARE)
# chess-results marks a game that was not played with a K.
_UNPLAYED = {"1K": "+", "0K": "-"}
# These patterns are left to re's cache, since compiling them here would slow every start-up.
_DECIMAL_COMMA = r"(?<![\d.,])([0-9]{1,2}),([05]0?)(?![\d:])|(?<=,)(0),(5)(?![\d:])"
_SPACED_INDEX = r"(?<=\d{3}) *- *(?=\d)"
_SPACE_BETWEEN_GAMES = r"(:[^\s:,;]+)\s+(?=[^\s:,;]+:)"
_RATING = r"[0-9]{3,4}(-[0-9]+|\.[0-9]{1,2})?"
# Chinese puts no spaces between a name, a rating and a result.
_UNSPACED = r"(?<=[0-9])(?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff])(?=[0-9])|(?<=[0-9]{3})(?=[½=])"


class GameStyle(NamedTuple):
    """How the games of one rating system are written."""

    read_rating: Callable[[str], Any] = values.rating
    columns: tuple[str, ...] = ()
    """The rating columns of a pasted table that suit the system, the best first."""
    stand_ins: tuple[str, ...] = ()
    """The columns to fall back on for an opponent who has no rating there."""
    decimals: bool = False
    two_points: bool = False
    """The game's own tables give 2 points for a win and 1 for a draw."""


def _is_result(token: str) -> bool:
    # A 2 is a win in xiangqi. Elsewhere its reader refuses it.
    return token in (*FORFEITS, *OPEN, *_UNPLAYED, "2") or score_of(token) is not None


def unplayed(score: float | None) -> str:
    """The result of a round that was not played, by the points that it gave."""
    return "+" if score == 1 else REQUESTED_BYE if score == 0.5 else "-"


def spell_result(score: float | None, forfeit: bool) -> str:
    """As a link and the form's buttons spell it. A game still to play has no result."""
    if forfeit:
        return unplayed(score)
    return "" if score is None else f"{score:g}"


def is_game(cells: Cells) -> bool:
    opponent, result = cells
    if result == REQUESTED_BYE:
        return opponent == UNRATED
    return (opponent == UNRATED or bool(re.fullmatch(_RATING, opponent))) and _is_result(result)


def has_words(line: str) -> bool:
    return any(map(str.isalpha, line))


def has_result(line: str) -> bool:
    """Whether the line ends in one."""
    return _is_result(re.split(r"[\s,;:]", spaced(line).rstrip(":,; \t"))[-1])


def result_of(cell: str) -> str:
    """A table's result without the colour before it. An unplayed game has a dash for its colour."""
    colour, _, result = cell.rpartition(" ")
    if colour in FORFEITS and result not in _UNPLAYED and score_of(result) is not None:
        return unplayed(score_of(result))
    if colour and colour not in FORFEITS and fold(colour) not in _COLOURS:
        return cell
    if result in _UNPLAYED:
        return _UNPLAYED[result]
    return cell if colour in FORFEITS else "" if fold(result) in _COLOURS else result


def _link_spelling(line: str) -> list[Cells]:
    """1900:1,1850:0.5"""
    games = []
    for item in re.split("[,;]", re.sub(_SPACE_BETWEEN_GAMES, r"\1,", line)):
        opponent, colon, result = (part.strip() for part in item.partition(":"))
        if colon or re.fullmatch(_RATING, opponent) or opponent == "-":
            games.append((opponent, result))
        elif opponent:
            # The comma in `1,900:1` leaves a stray 1. It keeps that comma, so that the reader
            # refuses it and does not take it for an opponent rated 1.
            games.append((f"{opponent},", ""))
    return games


def _bare_numbers(tokens: list[str]) -> list[Cells] | None:
    """Ratings, each with a result or none: 1900 1 1850 ½ 2000"""
    games: list[Cells] = []
    for token in tokens:
        if re.fullmatch(_RATING, token) or (token == "-" and not games):
            games.append((token, ""))
        elif games and not games[-1][1] and _is_result(token):
            games[-1] = games[-1][0], token
        else:
            return None
    return games


def _rating_among(tokens: list[str]) -> int | None:
    """Where the opponent's rating stands in a row that has no header. None if that is unclear."""
    words = (at for at, token in enumerate(tokens) if token[0].isalpha())
    name = next((at for at in words if tokens[at].lower() not in _COLOURS), None)
    ratings = [at for at, token in enumerate(tokens) if re.fullmatch(_RATING, token)]
    if name is None:
        return ratings[0] if len(ratings) == 1 else None
    if after_name := [at for at in ratings if at > name]:
        return after_name[0] if len(after_name) == 1 else None
    # A 0 between the name and further columns is the rating of an unrated opponent.
    number = next((at for at in range(name, len(tokens)) if not tokens[at][0].isalpha()), None)
    if number is not None and tokens[number] == "0" and len(tokens) - number > 2:
        return None if len(tokens[0]) == 4 and 0 in ratings else number
    # Before the name, three digits that follow another number are a start number.
    if len(ratings) == 1 and (ratings == [0] or len(tokens[ratings[0]]) > 3):
        return ratings[0]
    return None


def _table_row(tokens: list[str]) -> list[Cells] | None:
    """One rating among other columns, and the result last: 3 Name 1900 GER 4.5 w ½"""
    at = _rating_among(tokens)
    if at is None:
        return None
    before, opponent, after = tokens[:at], tokens[at], tokens[at + 1 :]
    named = any(token[0].isalpha() for token in tokens)
    if not named and len(opponent) == 3 and before[-1:] in (["1"], ["2"], ["3"]):
        return None  # 1 900 may be a rating with a space in it.
    if opponent == "0":
        opponent = UNRATED
    numbers = [token for token in after if _is_result(token) or decimal(token) is not None]
    if not numbers:
        # A first 1 is a row number if a name follows. Any other score in front may be the result.
        leading = before[1:] if named and before[:1] == ["1"] else before
        scores = [token for token in leading if token not in ("1.", "2") and _is_result(token)]
        unclear = scores or not before
        return None if unclear or any(not token.isupper() for token in after) else [(opponent, "")]
    coloured = len(after) > 1 and fold(after[-2]) in _COLOURS
    if after[-1] in _UNPLAYED or (_is_result(after[-1]) and (len(numbers) == 1 or coloured)):
        return [(opponent, _UNPLAYED.get(after[-1], after[-1]))]
    return None


def spaced(line: str) -> str:
    return line if line.isascii() and "=" not in line else re.sub(_UNSPACED, " ", line)


def tokens(line: str) -> list[str]:
    return re.findall(r"[^\s,;|\"]+", line)


def split_line(line: str) -> list[Cells]:
    line = line.strip()
    plain = re.sub(_DECIMAL_COMMA, lambda match: match[0].replace(",", "."), line)
    if ":" in plain:
        return _link_spelling(plain)
    parts = tokens(spaced(re.sub(_SPACED_INDEX, "-", plain)))
    games = _bare_numbers(parts)
    return games if games is not None else _table_row(parts) or [(line, "?")]


def with_own_result(opponent: str) -> Cells:
    """The box for the opponent may hold the result too, as in 1700胜 or 1850 ½."""
    match = re.fullmatch(r"([0-9]{4}) (\S+)", spaced(clean(opponent)))
    return (match[1], match[2]) if match and score_of(match[2]) is not None else (opponent, "")


_EVENT = r"(?s)(?:([^@]*)@([^/kK]*)(?:[kK]([^/]*))?|([^/]*))/(.*)"


def split_events(text: str) -> list[dict[str, str]]:
    """2025-11-07@2813k10/1787:1,2025:1;2025-11-21/2400:0 where the rating and K are optional."""
    events = []
    for item in clean(text).split(";"):
        match = re.fullmatch(_EVENT, item)
        if match:
            day, rating, k, day_alone, games = match.groups("")
            events.append({"date": day or day_alone, "rating": rating, "k": k, "games": games})
        elif item.strip():
            events.append({"date": item})
    return events
