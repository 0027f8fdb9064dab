"""Matching what a file says against the words of `catalogue.read_words`."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from ratingpages.text.typed import fold

_SIMPLIFIED = str.maketrans(
    "編號單團體隊輪積結對紅後勝負棄權賽組別級員選備註臺檯枱時間項稱績總場陣區棋雙計國際齡協會籤",
    "编号单团体队轮积结对红后胜负弃权赛组别级员选备注台台台时间项称绩总场阵区棋双计国际龄协会签",
)
_PUNCTUATION = re.compile(r"[\s._,:;/\\()\[\]'\"*-]")


def any_of(patterns: str) -> str:
    """One regular expression for folded text, from several between spaces. `_` is a space."""
    longest_first = sorted(fold(patterns).split(), key=len, reverse=True)
    return "(?:" + "|".join(longest_first).replace("_", " ") + ")"


def plain(text: str) -> str:
    """In lower case, without accents, and in simplified characters as far as our words go."""
    return " ".join(text.lower().split()) if text.isascii() else fold(text).translate(_SIMPLIFIED)


@lru_cache(maxsize=2**14)
def key(text: str) -> str:
    """A column's name without what varies: case, accents, spaces and punctuation."""
    return _PUNCTUATION.sub("", plain(text[:80]))


def lookup(names: Mapping[str, Iterable[str]]) -> dict[str, str]:
    """What each spelling means, by its `key`. A string holds spellings between spaces."""
    return {
        key(spelling): meaning
        for meaning, spellings in names.items()
        for spelling in (spellings.split() if isinstance(spellings, str) else spellings)
    }
