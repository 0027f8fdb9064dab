"""Names: when two spellings are the same, and how Chinese ones are read."""

from functools import lru_cache
from itertools import islice, product

from ratingpages.formats.words import CHINESE
from ratingpages.text.typed import clean, fold

# Readings in names and places that a dictionary does not give first.
_IN_NAMES = (
    "曾zeng 单shan 單shan 解xie 仇qiu 朴piao 查zha 区ou 區ou 卜bu 乐yue 樂yue 翟zhai 缪miao 繆miao "
    "覃qin/tan 盖ge 蓋ge 尉yu 种chong 秘bi 繁po 召shao 折she 黑he 员yun 句gou 柏bai/bo 长chang "
    "長chang 重chong 朝zhao/chao 都du 隗wei/kui 俟qi 谌chen/shen 郇huan 薄bo 藏zang 蔚wei/yu "
    "行xing/hang 厦xia 蚌beng 莞guan 阚kan 乜nie 宓mi/fu 祭zhai 粘nian 澹tan 茜qian/xi 沈shen"
)
_READINGS = {entry[0]: entry[1:].split("/") for entry in _IN_NAMES.split()}
_MOST_READINGS = 8


@lru_cache(maxsize=2**16)
def name_key(name: str) -> str:
    """Equal for spellings that differ only in case, spacing or full-width characters.

    Addresses are made from it, so it must never change.
    """
    return " ".join(clean(name).casefold().replace(",", ", ").split())


@lru_cache(maxsize=2**14)
def _syllables(letter: str) -> tuple[str, ...]:
    if not CHINESE.match(letter):
        return (fold(letter),)
    from pypinyin import lazy_pinyin  # slow to load, and a chess club has no use for it

    found = [*_READINGS.get(letter, ()), lazy_pinyin(letter)[0]]
    for syllable in found[:]:
        if "v" in syllable:  # ü, as keyboards, newspapers and passports write it
            found += [syllable.replace("v", "u"), syllable.replace("v", "yu")]
    return tuple(dict.fromkeys(found))


def pinyin(text: str) -> list[tuple[str, ...]]:
    """The ways to read `text`, by syllables, the likeliest first. Empty if it is not Chinese."""
    if not CHINESE.search(text):
        return []
    return list(islice(product(*map(_syllables, text)), _MOST_READINGS))


def alphabetical(name: str) -> tuple[str, str]:
    readings = pinyin(name)
    return " ".join(readings[0]) if readings else fold(name), name


@lru_cache(maxsize=2**14)
def search_words(text: str) -> tuple[str, ...]:
    """What a visitor may type to find `text`: folded, with ue for ü, in pinyin or its initials."""
    words = fold(text).replace(",", " ").split()
    words += fold(spell_umlauts(text)).replace(",", " ").split()
    for reading in pinyin(text):
        words += ["".join(reading), "".join(syllable[:1] for syllable in reading)]
    return tuple(dict.fromkeys(words))


def spell_umlauts(text: str) -> str:
    return text.lower().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
