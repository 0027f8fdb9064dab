"""A game's result in one cell: 1-0, ½:½, 2 + 0, + - -, 红胜."""

import re
from functools import lru_cache
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.rules.games import Kind
from ratingpages.text.dates import MONTHS, readings
from ratingpages.text.typed import decimal


class Result(NamedTuple):
    white: float | None
    black: float | None
    kind: Kind = Kind.PLAYED
    win: int | None = None
    """The points for a win, where the cell shows them. A bare 1-1 has 0: more than 1."""
    one_sided: bool = False
    """The cell has only the first player's points."""

    @property
    def scores(self) -> tuple[float | None, float | None]:
        return self.white, self.black


NO_RESULT = Result(None, None, Kind.OPEN)

_NAMED = {
    "white": Result(1.0, 0.0),
    "draw": Result(0.5, 0.5),
    "black": Result(0.0, 1.0),
    "open": NO_RESULT,
    "black_absent": Result(1.0, 0.0, Kind.FORFEIT),
    "white_absent": Result(0.0, 1.0, Kind.FORFEIT),
    "both_absent": Result(0.0, 0.0, Kind.FORFEIT),
}
_WORDS = words.lookup(words.OF_TABLES["result"])
_FORFEITS = {"+-": "black_absent", "-+": "white_absent", "--": "both_absent"}
_FORFEIT_MARK = re.compile(words.PATTERNS["forfeit_mark"])
_DEFAULT = re.compile(
    rf"(?:^{words.PATTERNS['default']}(?=[-:])|(?<=[-:]){words.PATTERNS['default']}$)"
)
"""It stands in place of the score of the side that stayed away, as in def-1."""
_POINTS = r"(1/2|[0-9]?½|[0-9]{1,2}(?:[.,][05]0?)?|[.,]5)"
_PAIR = re.compile(rf"{_POINTS}([-:+=比胜和负]){_POINTS}(?::00(?:am)?)?")
_SIGNED = re.compile(r"[0-3]?([-+])[-:/]?[0-3]?([-+])")


@lru_cache(maxsize=1024)
def read_result(text: str) -> Result | None:
    """The result from the first player's side, or None if the text is not one."""
    text = words.plain(text[:60]).replace(" ", "").lstrip("'")
    if text in ("", "*", "-", ":"):
        return NO_RESULT
    if word := _WORDS.get(words.key(text)):
        return _NAMED[word]
    if (match := _SIGNED.fullmatch(text)) and match[1] + match[2] in _FORFEITS:
        return _NAMED[_FORFEITS[match[1] + match[2]]]
    text, defaults = _DEFAULT.subn("0", text)
    text, marks = _FORFEIT_MARK.subn("", text)
    result = _points(text.strip("()").replace("(", ""))
    return result._replace(kind=Kind.FORFEIT) if result and (marks or defaults) else result


def _points(text: str) -> Result | None:
    if text in ("=", "=-=", "=:="):
        return Result(0.5, 0.5)
    if text == "+":
        return Result(1.0, 0.0, Kind.FORFEIT, one_sided=True)
    if (alone := decimal(text)) is not None:
        return Result(alone, 1 - alone, one_sided=True) if alone in (0, 0.5, 1) else None
    match = _PAIR.fullmatch(text.replace("12:", "0:", 1) if text.endswith("am") else text)
    if not match:
        return None
    white, black = decimal(match[1]) or 0.0, decimal(match[3]) or 0.0
    high, low = max(white, black), min(white, black)
    if match[2] in "=和":  # says draw even where the points favour Black
        return Result(0.5, 0.5) if low > 0 and high <= 2 else None
    if match[2] in "+胜" and white <= black:
        return None
    if high == low and high in (0.5, 1):
        return Result(0.5, 0.5, win=1 if high == 0.5 else 0)
    if low == 0 and high in (1, 2, 3):
        return Result(white / high, black / high, win=int(high))
    if low == 0 and high == 0.5:
        return Result(white, black, win=1)
    return Result(0.0, 0.0, Kind.FORFEIT) if high == 0 else None


def looks_like_date(text: str) -> bool:
    """Whether a spreadsheet may have made this out of a result such as 1-0 or 1/2."""
    plain = words.plain(text[:60])
    if readings(plain) or re.fullmatch(r"[0-9]+月[0-9]+日|[34][0-9]{4}", plain):
        return True
    match = re.fullmatch(r"[0-9]{1,2}[-. ]+([a-z]{3,})|([a-z]{3,})[-. ]+[0-9]{1,4}", plain)
    return bool(match and (match[1] or match[2]) in MONTHS)
