"""Reading numbers, scores and names as people type them.

A short list of characters is mapped and the rest is parsed strictly. Blanket NFKC would turn
4½ into 41⁄2, and int() accepts 1_800.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence

from ratingpages.text.messages import InputError, msg

RATINGS = range(1, 3501)

_PLAIN = str.maketrans(
    {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width ASCII
    | dict.fromkeys("−–—‐‑‒", "-")
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200e\u200f\ufeff", "")
    | {"。": ".", "、": ",", "⁄": "/"}
)
# Letters that have no decomposition to drop an accent from.
_UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i"})
_DECIMAL = re.compile(r"([0-9]{0,9})(?:[.,]([0-9]{1,9})|( ?½| 1/2))?")


def clean(text: str) -> str:
    """Full-width and typographic characters as ASCII, without spaces at the ends."""
    return (text if text.isascii() else text.translate(_PLAIN)).strip()


def fold(text: str) -> str:
    """A key that ignores case, accents and repeated spaces."""
    letters = unicodedata.normalize("NFD", clean(text).casefold()).translate(_UNACCENTED)
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).split())


def excerpt(value: object) -> str:
    """A value, short enough to quote in a message."""
    text = str(value).strip()
    return text if len(text) <= 40 else text[:39] + "…"


def one_of(choices: Sequence[str]) -> Callable[[object], str]:
    """A reader of a word among `choices`, in any letter case."""

    def read(value: object) -> str:
        chosen = str(value).strip().lower()
        if chosen not in choices:
            raise InputError(msg("input.choice", value=excerpt(value), choices=choices))
        return chosen

    return read


def decimal(text: str) -> float | None:
    """A number from 0 up, such as 4, 4.5, 4,5, 4½ or 1/2. None for anything else."""
    text = clean(text)
    if text == "1/2":
        return 0.5
    match = _DECIMAL.fullmatch(text)
    if not text or not match:
        return None
    whole, digits, half = match.groups()
    return float(f"{whole or 0}.{5 if half else digits or 0}")


def whole_number(text: str, allowed: range) -> int:
    """A whole number within `allowed`. Spaces are ignored, and so is a spreadsheet's `.0`."""
    match = re.fullmatch(r"([0-9]{1,9})(?:[.,]00?)?", "".join(clean(text).split()))
    if not match or int(match[1]) not in allowed:
        least, most = allowed[0], allowed[-1]
        raise InputError(msg("input.whole", value=excerpt(text), least=least, most=most))
    return int(match[1])
