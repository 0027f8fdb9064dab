"""A text in the characters that a format can hold."""

import re
from functools import lru_cache

from ratingpages.formats.spreadsheet import unescaped
from ratingpages.formats.words import CHINESE
from ratingpages.people.names import transcriptions
from ratingpages.people.pinyin import pinyin

_CHINESE_WORD = re.compile(f"{CHINESE.pattern}+")
_PLAINER = {
    "æ": "ae",
    "œ": "oe",
    "ð": "d",
    "þ": "th",
    "ħ": "h",
    "ə": "a",
    "…": "...",
    "·": " ",
    **dict.fromkeys("‘’‚´ʻʼ", "'"),
    **dict.fromkeys("“”„«»", '"'),
}
"""What is more than a letter with an accent."""
_NO_SEPARATORS = str.maketrans(';"', ",'")


def _holds(text: str, encoding: str) -> bool:
    return text.encode(encoding, "ignore").decode(encoding) == text


def _in_pinyin(word: re.Match[str]) -> str:
    """By syllables, since nothing says where the surname ends."""
    return f" {' '.join(map(str.capitalize, pinyin(word[0])[0]))} "


def _plainer(letter: str, word: str) -> str:
    plain = "".join(_PLAINER.get(own, own) for own in transcriptions(letter)[-1])
    return plain.upper() if word.isupper() else plain.capitalize() if letter.isupper() else plain


def _transcribed(text: str, encoding: str) -> str:
    words = (
        "".join(own if _holds(own, encoding) else _plainer(own, word) for own in word)
        for word in _CHINESE_WORD.sub(_in_pinyin, text).split()
    )
    return " ".join(words).replace("( ", "(").replace(" )", ")")


@lru_cache(maxsize=2**16)
def spelt(text: str, encoding: str, is_csv: bool) -> str | None:
    """None if the encoding has nothing like its letters, as for Cyrillic in ASCII.

    In CSV, a program may know no quoting, and a spreadsheet must find no formula.
    """
    if not text.isprintable():
        text = "".join(filter(str.isprintable, text))
    if not _holds(text, encoding) and not _holds(text := _transcribed(text, encoding), encoding):
        return None
    if is_csv:
        text = text.translate(_NO_SEPARATORS)
        if unescaped(f"'{text}") == text:
            return f"'{text}"
    return text
