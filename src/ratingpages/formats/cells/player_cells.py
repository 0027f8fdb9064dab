"""A player's details from the cells that hold them, in any format."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Literal

from ratingpages.formats import words
from ratingpages.formats.model import Player
from ratingpages.formats.notes import Notes
from ratingpages.text.typed import RATINGS, clean, decimal, excerpt

MAX_NAME = 200
TITLES = {"GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM", "AGM", "AIM", "AFM", "ACM"}

_OLD_TITLES = {"G": "GM", "M": "IM", "F": "FM", "C": "CM"}
_OLD_TITLES |= {f"W{letter}": f"W{title}" for letter, title in _OLD_TITLES.items()}
_NOTHING = words.lookup({"": "? 0 00 000 0000 " + words.OF_TABLES["cell"]["blank"]})
_SEXES = words.lookup(words.OF_TABLES["sex"])
_RATING = re.compile(
    r"([0-9]{1,4}|[0-9][., '][0-9]{3})(?:[.,]([0-9]{1,2}|(?<=[0-9]{3}[.,])[0-9]+))?"
    r"(?: ?[*FNE])?(?: ?- ?([0-9]{1,4}))?"
)
_WHOLE = re.compile(r"[=(]?([0-9]{1,9})(?:[.,]0*|[=)])?")
_EXPONENT = re.compile(r"[0-9](?:[.,][0-9]{1,15})?[eE][-+][0-9]{2}")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[., '](?!000$)[0-9]{3})+|[12][., ']000")
_YEAR = re.compile(r"(?<![0-9])((?:19|20)[0-9]{2})(?:[01][0-9][0-3][0-9])?(?![0-9])")
_PADDING = re.compile(r"(?<=[\u3400-\u9fff]) (?=[\u3400-\u9fff])")
_FORMULA_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/?[AV]")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u00ad"))


@lru_cache(maxsize=2**14)
def tidy_name(text: str) -> str:
    """With single spaces, and none where a two-character Chinese name was padded to three."""
    if not text.isprintable():
        text = text.translate(_INVISIBLE)
    name = " ".join(unicodedata.normalize("NFC", text).split())
    return _PADDING.sub("", name) if len(name) <= 5 else name


def is_blank(text: str) -> bool:
    """Whether a cell only says that there is no value."""
    return not words.key(text) or words.key(text) in _NOTHING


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


@lru_cache(maxsize=2**13)
def rating_and_index(text: str) -> tuple[int | None, int | None]:
    """A rating, and the index of a DWZ written as 1850-23. Raises ValueError for other text."""
    if is_blank(text):
        return None, None
    match = _RATING.fullmatch(plain_number(text))
    if not match:
        raise ValueError(text)
    rating = int(re.sub(r"\D", "", match[1])) + ((match[2] or "0") >= "5")
    if rating and (rating not in RATINGS or (match[2] and rating < 10)):
        raise ValueError(text)
    return rating or None, int(match[3]) if rating and match[3] else None


def birth_year(text: str) -> int | None:
    """The year in a year or a date of birth. Two digits leave the century open."""
    years = _YEAR.findall(plain_number(text))
    return int(years[0]) if len(years) == 1 else None


def sex(text: str) -> Literal["m", "f"] | None:
    found = _SEXES.get(words.key(text))
    return "f" if found == "f" else "m" if found else None


def fide_id(text: str) -> str:
    return str(whole(text) or "")


def full_name(cells: Mapping[str, str]) -> str:
    """The name, from one column or from a surname and a given name."""
    name, given = cells.get("name", ""), cells.get("given_name", "")
    if "," in name or (name and "surname" in cells):
        return tidy_name(name)
    return tidy_name(", ".join(filter(None, (name or cells.get("surname", ""), given))))


_RATINGS: dict[str, Literal["fide", "dwz"] | None] = {
    "fide_rating": "fide",
    "rating": None,
    "twz": None,
    "national_rating": None,
    "dwz": "dwz",
}
"""The columns that may give the main rating, the best first, each with its system."""


def settle_ratings(columns: dict[str, int], notes: Notes) -> None:
    """Take out the columns of ratings that `read_player` passes over, and note what it guesses."""
    present = [column for column in _RATINGS if column in columns]
    for column in present[1:]:
        if column == "national_rating" and "dwz" not in columns:
            notes.guess("national_rating", "column")
        elif column != "dwz":
            del columns[column]
    if present[:1] == ["twz"]:
        notes.guess("twz", "column")


def read_player(cells: Mapping[str, str], row: int | None, notes: Notes) -> Player:
    """A player from cells under the keys of `words.PLAYER_COLUMNS`."""
    player = Player(full_name(cells), row=row)
    if len(player.name) > MAX_NAME:
        notes.refuse("limit.name", row, name=excerpt(player.name), most=MAX_NAME)
    player.name = notes.preferred(player.name)
    if _FORMULA_ERROR.fullmatch(player.name):
        notes.error("cell.formula", row, value=player.name)

    def rating(column: str) -> tuple[int | None, int | None]:
        try:
            return rating_and_index(cells[column])
        except ValueError:
            notes.error("cell.rating", row, name=player.name, value=excerpt(cells[column]))
            return None, None

    main = next((column for column in _RATINGS if column in cells), None)
    if "dwz" in cells:
        player.dwz, player.dwz_index = rating("dwz")
    elif "national_rating" in cells and main != "national_rating":
        player.dwz, player.dwz_index = rating("national_rating")
    if main:
        player.rating = player.dwz if main == "dwz" else rating(main)[0]
        player.rating_system = _RATINGS[main]

    for column, text in cells.items():
        if text and column in _DETAILS:
            value = _DETAILS[column](text[:MAX_NAME])
            if value is not None:
                setattr(player, column, value)
            elif column in _NEEDED and not is_blank(text):
                notes.warn("detail", row, name=player.name, value=excerpt(text))
    return player


def _title(text: str) -> str:
    title = words.key(text).upper()
    return title if title in TITLES else _OLD_TITLES.get(title, "" if is_blank(text) else text)


def _k(text: str) -> int | None:
    k = whole(text)
    return k if k and k <= 100 else None


_DETAILS: dict[str, Callable[[str], object]] = {
    "number": whole,
    "place": lambda text: whole(clean(text).partition("-")[0]) or None,
    "points": lambda text: decimal(plain_number(text) if "E" in text.upper() else text),
    "dwz_index": whole,
    "k": _k,
    "birth_year": birth_year,
    "sex": sex,
    "title": _title,
    "fide_id": fide_id,
    "federation": lambda text: clean(text).upper() if len(text) <= 3 else text,
    "team": tidy_name,
}
_NEEDED = {"points", "dwz_index", "k", "birth_year"}
"""Details that a check or a rating depends on, so that losing one is worth a warning."""
