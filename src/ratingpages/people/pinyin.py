"""How Chinese names are read. Nothing in the browser may import this: it has no dictionary."""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import islice, product

from ratingpages.formats.words import CHINESE
from ratingpages.people.names import transcriptions
from ratingpages.text.typed import fold

# Readings in names and places that a dictionary does not give first.
_IN_NAMES = (
    "曾zeng 单shan 單shan 解xie 仇qiu 朴piao 查zha 区ou 區ou 卜bu 乐yue 樂yue 翟zhai 缪miao 繆miao "
    "覃qin/tan 盖ge 蓋ge 尉yu 种chong 秘bi 繁po 召shao 折she 黑he 员yun 句gou 柏bai/bo 长chang "
    "長chang 重chong 朝zhao/chao 都du 隗wei/kui 俟qi 谌chen/shen 郇huan 薄bo 藏zang 蔚wei/yu "
    "行xing/hang 厦xia 蚌beng 莞guan 阚kan 乜nie 宓mi/fu 祭zhai 粘nian 澹tan 茜qian/xi 沈shen"
)
_READINGS = {entry[0]: entry[1:].split("/") for entry in _IN_NAMES.split()}
_MOST_READINGS = 16
_LONGEST_NAME = 4
_JOINT = re.compile(r"[-.'’·]+")


@cache
def _in_words() -> dict[str, list[str]]:
    """Each character's readings that several words have. A dictionary's list has obscure ones."""
    from pypinyin.contrib.tone_convert import to_normal
    from pypinyin.phrases_dict import phrases_dict

    counts = Counter(
        (letter, syllables[0])
        for word, reading in phrases_dict.items()
        for letter, syllables in zip(word, reading, strict=False)
    )
    readings: dict[str, list[str]] = {}
    for (letter, syllable), count in counts.most_common():
        if count > 2:
            readings.setdefault(letter, []).append(syllable)
    return {letter: [*map(to_normal, own)] for letter, own in readings.items() if len(own) > 1}


@lru_cache(maxsize=2**14)
def _syllables(letter: str, in_name: bool) -> tuple[str, ...]:
    if not CHINESE.match(letter):
        return (fold(letter),)
    from pypinyin import lazy_pinyin  # slow to load, and a chess club has no use for it

    found = [*_READINGS.get(letter, ()), lazy_pinyin(letter)[0]]
    if in_name:
        found += _in_words().get(letter, ())
    for syllable in found[:]:
        if "v" in syllable:  # ü, as keyboards, newspapers and passports write it
            found += [syllable.replace("v", "u"), syllable.replace("v", "yu")]
    return tuple(dict.fromkeys(found))


def pinyin(text: str) -> list[tuple[str, ...]]:
    """The ways to read `text`, by syllables, the likeliest first. Empty if it is not Chinese."""
    if not CHINESE.search(text):
        return []
    syllables = (_syllables(letter, len(text) <= _LONGEST_NAME) for letter in text)
    return list(islice(product(*syllables), _MOST_READINGS))


def alphabetical(name: str) -> tuple[str, str]:
    readings = pinyin(name)
    return " ".join(readings[0]) if readings else fold(name), name


@lru_cache(maxsize=2**16)
def search_words(text: str) -> tuple[str, ...]:
    """What a visitor may type to find `text`: folded, with ue for ü, in pinyin or its initials.

    A word such as Yi-Feng is also there in its parts and as one word.
    """
    words = " ".join(transcriptions(text)).replace(",", " ").split()
    for parts in [_JOINT.split(word) for word in words]:
        words += filter(None, (*parts, "".join(parts)))
    for reading in pinyin(text):
        words += ["".join(reading), "".join(syllable[:1] for syllable in reading)]
    return tuple(dict.fromkeys(words))
