"""The words by which files are recognised, from every language's `words/` folder."""

import re
from functools import lru_cache

from ratingpages.text.catalogue import read_words
from ratingpages.text.dates import ORDINAL
from ratingpages.text.spellings import any_of
from ratingpages.text.spellings import key as key
from ratingpages.text.spellings import lookup as lookup
from ratingpages.text.spellings import plain as plain

_HEADINGS, OF_TABLES = read_words("columns"), read_words("tables")
PLAYER_COLUMNS, GAME_COLUMNS, SIDES = _HEADINGS["player"], _HEADINGS["game"], _HEADINGS["side"]
COLUMNS = lookup(PLAYER_COLUMNS | GAME_COLUMNS)
SIDE_WORDS = lookup(SIDES)
ROUND_PARTS = lookup(_HEADINGS["in_round"])
"""The headings of the columns into which a crosstable's round may be divided."""
HINTS = lookup(_HEADINGS["hint"])
"""What some headings say beyond their column's meaning."""
BYES = lookup(_HEADINGS["no_opponent"])
"""What stands in place of an opponent's name."""
PATTERNS = {name: any_of(patterns) for name, patterns in OF_TABLES["pattern"].items()}
ROUND = PATTERNS["round"]
CHINESE = re.compile(r"[\u3400-\u9fff]")
SLASHED_DAY = "[0-9]{4}/[0-9]{2}/[0-9]{2}"

_NUMERALS = "一二三四五六七八九"
_NUMBER = f"([0-9]{{1,3}}|[{_NUMERALS}]?十[{_NUMERALS}]?|[{_NUMERALS}])"
_ROUND_NAME = re.compile(
    rf"(?:{ROUND}|r|轮次?){_NUMBER}|{_NUMBER}{ORDINAL}?(?:{ROUND}|r)|第?{_NUMBER}轮"
)
_ROUND_IN_TEXT = re.compile(
    rf"\b{ROUND}[.: ]{{0,2}}{_NUMBER}(?![0-9]|[-./][0-9])"
    rf"|\b{_NUMBER}(?:\.|{ORDINAL})? ?(?!rd){ROUND}\b|第 ?{_NUMBER} ?轮"
)
_AFTER_ROUND = re.compile(rf"\b{PATTERNS['after']} (?:{_ROUND_IN_TEXT.pattern})")
_DATED_ROUND = re.compile(
    rf"(?:([0-9]{{1,2}})\. ?[^\d ]+|[^\d ]+ ([0-9]{{1,2}})) [^\d ]+ {SLASHED_DAY}"
)
"""Swiss-Manager's "Round 1 on 2026/03/14", in any language."""
_ROUNDS_IN_A_MENU = 3


@lru_cache(maxsize=2**16)
def stand_in(name: str) -> str | None:
    """ "bye" or "absent" if a name's cell says so, even with a number or a score beside it."""
    return BYES.get(key(name).strip("0123456789½"))


def names_xiangqi(title: str) -> bool:
    return bool(re.search(PATTERNS["xiangqi"], plain(title[:300])))


def names_red(heading: str) -> bool:
    """Whether a heading calls the first side Red, as only xiangqi does."""
    return bool(re.match(PATTERNS["red"], plain(heading[:80])))


def _number(match: re.Match[str] | None) -> int | None:
    if not match:
        return None
    text = match[match.lastindex or 0]
    if text.isascii():
        return int(text) or None
    tens, ten, ones = text.rpartition("十")
    units = _NUMERALS.index(ones) + 1 if ones else 0
    return units + (10 * (_NUMERALS.index(tens) + 1) if ten else 0)


def round_named(text: str) -> int | None:
    """The round that a whole cell names, as 1.Rd, Runda 1 and 第一轮 do."""
    return _number(_ROUND_NAME.fullmatch(key(text)))


@lru_cache(maxsize=1024)
def round_number(text: str) -> int | None:
    """The value in a column of rounds. Round 3 is also 3.1 (its first board) and 第三轮."""
    match = re.fullmatch(r"([0-9]{1,3})(?:[.,][0-9]{0,3}){0,2}", plain(text[:80]))
    return (int(match[1]) if match else round_named(text)) or None


def round_mentioned(text: str) -> int | None:
    """The round in a heading such as "Round 3 on 2026/03/14", but not in "after round 3"."""
    text = _AFTER_ROUND.sub("", plain(text[:200]))
    found = list(_ROUND_IN_TEXT.finditer(text))
    if len(found) >= _ROUNDS_IN_A_MENU and len(set(map(_number, found))) >= _ROUNDS_IN_A_MENU:
        return None
    return _number(found[0] if found else _DATED_ROUND.match(text))
