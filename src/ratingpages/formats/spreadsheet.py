"""Writing CSV that a spreadsheet opens correctly in the reader's language."""

import csv
import io
import re
from collections.abc import Callable, Iterable
from datetime import date
from fractions import Fraction
from functools import lru_cache, partial

from ratingpages.text.language import Language
from ratingpages.text.messages import Message

Cell = str | int | float | Fraction | date | Message | None

_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r\n]")


def unescaped(text: str) -> str:
    """A cell that `write_csv` wrote, without the apostrophe that it may have put in front."""
    return text[1:] if text[:1] == "'" and _FORMULA.match(text[1:]) else text


def _text(t: Language, cell: Cell) -> str:
    if cell is None:
        return ""
    if isinstance(cell, int | float | Fraction):
        digits = t.number(cell, 6).rstrip("0").rstrip(t("language.decimal_mark"))
        return digits.replace("−", "-")
    if isinstance(cell, date):
        return cell.isoformat()
    words = t.say(cell)
    return f"'{words}" if _FORMULA.match(words) else words


@lru_cache(maxsize=1)
def _remembering(t: Language) -> Callable[[Cell], str]:
    """A list's editions have millions of cells, and each repeats most of the one before."""
    return lru_cache(maxsize=2**17)(partial(_text, t))


def write_csv(rows: Iterable[Iterable[Cell]], t: Language) -> str:
    """The file's text, from its BOM on. Save it as UTF-8 and leave its line ends alone.

    Pass numbers as numbers, rounded as they should appear. Text that a spreadsheet would run as a
    formula gets an apostrophe in front, and that includes "-5".
    """
    out, text = io.StringIO(), _remembering(t)
    delimiter = ";" if t("language.decimal_mark") == "," else ","
    writer = csv.writer(out, delimiter=delimiter, lineterminator="\r\n")
    writer.writerows(
        [_text(t, cell) if type(cell) is Message else text(cell) for cell in row] for row in rows
    )
    return "\ufeff" + out.getvalue()
