"""How the files of this package are recognised, apart from the readers that load on demand."""

import re

from ratingpages.formats import words
from ratingpages.formats.containers.source import MARKUP

SWI_RULER = re.compile(r"^ {0,8}t+\. r+ n{8}[a-z ]{0,200}", re.MULTILINE)

_ANY_TAG = re.compile(r"\s*<[a-z!]", re.IGNORECASE)
_TABLE_ON_ITS_LINE = re.compile(r"\n[ \t]*<table[\s>]", re.IGNORECASE)
_ROW = re.compile(r"<tr[\s>]", re.IGNORECASE)
_DSB_REPORT = re.compile(r"<(?:\w{1,20}:)?DSB_DWZ_TournamentReport\b")
_UBB = re.compile(r"\[DhtmlXQ_(?:red|black)(?:name)?\]", re.IGNORECASE)
_NAME = r"[^\W\d_][^,;|\t\"]{0,60}?(?:, ?[^\W\d_][^,;|\t\"]{0,60}?)?"
_SCORE = r"(?:[-+0-9½.,/]{1,3}|def)"
_RESULT = rf"({_SCORE} ?[-:] ?{_SCORE}(?: ?\(?(?:ff?|kl)\.?\)?)?|tb[acd]|\*)$"
_RESULT_AT_END = re.compile(_RESULT, re.IGNORECASE)
_GAME_LINE = re.compile(
    rf"(?:[0-9]{{1,3}}[.)]? |[-*•] )?({_NAME}) (?:-|vs?\.?) ({_NAME}):?[\t ]{_RESULT}",
    re.IGNORECASE,
)
_LINES_SAMPLED = 20


def is_dsb_report(text: str) -> bool:
    return text[:4000].lstrip().startswith("<") and bool(_DSB_REPORT.search(text, 0, 4000))


def is_ubb(text: str) -> bool:
    return bool(_UBB.search(text, 0, 100_000))


def game_in_line(line: str) -> list[str] | None:
    """Both names and the result in `Ann - Bo 1-0`."""
    if " " not in line:
        return None
    line = re.sub(" +", " ", line[:300]).replace("–", "-").replace("—", "-")
    match = _RESULT_AT_END.search(line[-20:]) and _GAME_LINE.fullmatch(line)
    return list(match.groups()) if match and " - " not in match[2] else None


def is_game_lines(text: str) -> bool:
    """A good part of its first lines are games, and none is the header of a table."""
    lines = list(filter(None, map(str.strip, text[:4000].split("\n"))))[:_LINES_SAMPLED]
    if sum(map(bool, map(game_in_line, lines))) * 3 < max(len(lines), 1):
        return False
    others = (line.split() for line in lines if not game_in_line(line))
    return all(sum(words.key(word) in words.SIDE_WORDS for word in own) < 2 for own in others)


def is_web_page(text: str) -> bool:
    """A whole page, or a piece of one with a table. Markup in a CSV file's cell is neither."""
    if MARKUP.match(text):
        return True
    is_markup = _ANY_TAG.match(text) or _TABLE_ON_ITS_LINE.search(text, 0, 200_000)
    return bool(is_markup and _ROW.search(text))


def is_swi(text: str) -> bool:
    start = text[:4000].replace("\r", "\n").replace("\u00a0", " ")
    return "nnnnnnnn" in start and bool(SWI_RULER.search(start))


def is_swt(data: bytes) -> bool:
    """An SWT file has no signature, so its rounds, system and version must be plausible."""
    if len(data) < 611:
        return False
    rounds = int.from_bytes(data[1:3], "little")
    version = int.from_bytes(data[609:611], "little")
    return rounds < 200 and data[596] <= 3 and data[606] in (0, 255) and 300 <= version < 2000
