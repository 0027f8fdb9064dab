"""How the files of this package are recognised, apart from the readers that load on demand."""

import re

from ratingpages.formats.containers.source import MARKUP

SWI_RULER = re.compile(r"^ {0,8}t+\. r+ n{8}[a-z ]{0,200}", re.MULTILINE)

_ANY_TAG = re.compile(r"\s*<[a-z!]", re.IGNORECASE)
_TABLE_ON_ITS_LINE = re.compile(r"\n[ \t]*<table[\s>]", re.IGNORECASE)
_ROW = re.compile(r"<tr[\s>]", re.IGNORECASE)


def is_web_page(text: str) -> bool:
    """A whole page, or a piece of one with a table. Markup in a CSV file's cell is neither."""
    if MARKUP.match(text):
        return True
    is_markup = _ANY_TAG.match(text) or _TABLE_ON_ITS_LINE.search(text, 0, 200_000)
    return bool(is_markup and _ROW.search(text))


def is_swi(text: str) -> bool:
    return bool(SWI_RULER.search(text[:4000].replace("\r", "\n").replace("\u00a0", " ")))


def is_swt(data: bytes) -> bool:
    """An SWT file has no signature, so its rounds, system and version must be plausible."""
    if len(data) < 611:
        return False
    rounds = int.from_bytes(data[1:3], "little")
    version = int.from_bytes(data[609:611], "little")
    return rounds < 200 and data[596] <= 3 and data[606] in (0, 255) and 300 <= version < 2000
