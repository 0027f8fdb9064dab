"""Splits a list of games, as a link spells it or as it was pasted, into opponents and results.

Nothing is judged here. What cannot be split becomes one cell, which its reader then refuses.
"""

import re

from ratingpages.text.typed import clean, decimal, fold
from ratingpages.tools.values import score_of

Cells = tuple[str, str]

FORFEITS = {"+": 1.0, "-": 0.0}
OPEN = ("", "?", "*")

_COLOURS = ("w", "b", "s", "c")
# Left to re's cache: compiling them here would slow every start-up in the browser.
_DECIMAL_COMMA = r"(?<![\d.,])([0-9]{1,2}),([05]0?)(?![\d:])|(?<=,)(0),(5)(?![\d:])"
_SPACED_INDEX = r"(?<=\d{3}) *- *(?=\d)"
_SPACE_BETWEEN_GAMES = r"(:[^\s:,;]+)\s+(?=[^\s:,;]+:)"
_RATING = r"[0-9]{3,4}(-[0-9]+)?"


def _is_result(token: str) -> bool:
    return token in FORFEITS or token in OPEN or score_of(token) is not None


def _link_spelling(line: str) -> list[Cells]:
    """1900:1,1850:0.5"""
    games = []
    for item in re.split("[,;]", re.sub(_SPACE_BETWEEN_GAMES, r"\1,", line)):
        opponent, colon, result = (part.strip() for part in item.partition(":"))
        if colon or re.fullmatch(_RATING, opponent) or opponent == "-":
            games.append((opponent, result))
        elif opponent:
            # Such as the 1 of 1,900:1. With its comma it cannot pass for a rating of 1.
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


def _table_row(tokens: list[str]) -> list[Cells] | None:
    """One rating among other columns, and the result last: 3 Name 1900 GER 4.5 w ½"""
    name = next((at for at, token in enumerate(tokens) if token[0].isalpha()), None)
    ratings = [at for at, token in enumerate(tokens) if re.fullmatch(_RATING, token)]
    if name is not None and ratings and ratings[-1] > name:
        ratings = [at for at in ratings if at > name]  # those before the name are start numbers
    if len(ratings) != 1:
        return None
    before, opponent, after = tokens[: ratings[0]], tokens[ratings[0]], tokens[ratings[0] + 1 :]
    if name is None and len(opponent) == 3 and before[-1:] in (["1"], ["2"], ["3"]):
        return None  # 1 900 may be a rating with a space in it
    numbers = [token for token in after if _is_result(token) or decimal(token) is not None]
    if not numbers:
        # A first 1 is a row number if a name follows. Any other score in front may be the result.
        leading = before[1:] if name is not None and before[:1] == ["1"] else before
        unclear = any(token != "1." and _is_result(token) for token in leading) or not before
        return None if unclear or any(not token.isupper() for token in after) else [(opponent, "")]
    coloured = len(after) > 1 and fold(after[-2]) in _COLOURS
    if _is_result(after[-1]) and (len(numbers) == 1 or coloured):
        return [(opponent, after[-1])]
    return None


def _tokens(line: str) -> list[str]:
    return re.findall(r"[^\s,;|\"]+", line)


def _split_line(line: str) -> list[Cells]:
    plain = re.sub(_DECIMAL_COMMA, lambda match: match[0].replace(",", "."), line)
    if ":" in plain:
        return _link_spelling(plain)
    tokens = _tokens(re.sub(_SPACED_INDEX, "-", plain))
    games = _bare_numbers(tokens)
    return games if games is not None else _table_row(tokens) or [(line, "?")]


def _below_header(lines: list[str]) -> list[str]:
    """Drops a header, which is a line with no digit and no result, and any title above it."""
    start = 0
    for at, line in enumerate(lines[:-1]):
        if _is_result(re.split(r"[\s,;:]", line.rstrip(":,;"))[-1]):
            break
        if not re.search("[0-9]", line):
            start = at + 1
        elif not any(letter.isalpha() for letter in line):
            break
    return lines[start:]


def split_games(text: str) -> list[Cells]:
    lines = [line.strip() for line in clean(text).splitlines() if _tokens(line)]
    return [game for line in _below_header(lines) for game in _split_line(line)]


_EVENT = r"(?s)(?:([^@]*)@([^/]*)|([^/]*))/(.*)"


def split_events(text: str) -> list[dict[str, str]]:
    """2025-11-07@2813/1787:1,2025:1;2025-11-21/2400:0 where `@RATING` is optional."""
    events = []
    for item in clean(text).split(";"):
        match = re.fullmatch(_EVENT, item)
        if match:
            day = match[1] or match[3] or ""
            events.append({"date": day, "rating": match[2] or "", "games": match[4]})
        elif item.strip():
            events.append({"date": item})
    return events
