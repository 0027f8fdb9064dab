"""A cell's text or number, without what a spreadsheet or a web page has added to it."""

import re
import unicodedata
from functools import lru_cache

from ratingpages.formats import words
from ratingpages.text.typed import clean

_NOTHING = words.lookup({"": "? " + words.OF_TABLES["cell"]["blank"]})
_WHOLE = re.compile(r"[=(]?([0-9]{1,9})(?:[.,]0*|[=)])?")
_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE][-+][0-9]{2}")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[., '](?!000$)[0-9]{3})+|[12][., ']000")
_PADDING = re.compile(r"(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u00ad"))


@lru_cache(maxsize=2**16)
def tidy_name(text: str) -> str:
    """With single spaces, and none where a two-character Chinese name was padded to three."""
    if not text.isprintable():
        text = text.translate(_INVISIBLE)
    name = " ".join(unicodedata.normalize("NFC", text).split())
    return _PADDING.sub("", name) if len(name) <= 5 else name


def is_blank(text: str) -> bool:
    """Whether a cell only says that there is no value."""
    return not words.key(text).strip("0") or words.key(text) in _NOTHING


def plain_number(text: str) -> str:
    """A whole number that a spreadsheet's format turned into 1,985 or 1.985E+03, as digits."""
    text = clean(text)
    if _EXPONENT.fullmatch(text):
        return f"{float(text.replace(',', '.')):.12g}"
    return re.sub(r"\D", "", text) if _THOUSANDS.fullmatch(text) else text


@lru_cache(maxsize=2**13)
def whole(text: str) -> int | None:
    """A number as tables write start numbers and places: 7, 7. or 7.0."""
    match = _WHOLE.fullmatch(plain_number(text))
    return int(match[1]) if match else None
