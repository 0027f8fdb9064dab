"""A player's details from the cells that hold them, in any format."""

import re
from collections.abc import Callable, Mapping
from typing import Literal

from ratingpages.formats import words
from ratingpages.formats.cells.plain import is_blank, plain_number, tidy_name, whole
from ratingpages.formats.facts import declared, rating_and_index, rating_columns
from ratingpages.formats.model import Player
from ratingpages.formats.notes import Notes
from ratingpages.text.messages import InputError
from ratingpages.text.typed import RATINGS, clean, decimal, excerpt

MAX_NAME = 200
TITLES = {"GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM", "AGM", "AIM", "AFM", "ACM"}

_OLD_TITLES = {"G": "GM", "M": "IM", "F": "FM", "C": "CM"}
_OLD_TITLES |= {f"W{letter}": f"W{title}" for letter, title in _OLD_TITLES.items()}
_SEXES = words.lookup(words.OF_TABLES["sex"])
_YEAR = re.compile(r"(?<![0-9])((?:19|20)[0-9]{2})(?:[01][0-9][0-3][0-9])?(?![0-9])")
# Vega marks a withdrawn player with (W), and may cut that off too.
_MARK = re.compile(r"(.+)[(（](?:W?|W[)）]|([4-9][0-9]{2}|[0-9]{4})[)）])")
_NOT_OFFICIAL = ("N", "E")
"""Papi marks a rating so if it is national or estimated, whatever heads the column."""
_FORMULA_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/?[AV]")


def birth_year(text: str) -> int | None:
    """The year in a year or a date of birth. Two digits leave the century open."""
    years = _YEAR.findall(plain_number(text))
    return int(years[0]) if len(years) == 1 else None


def sex(text: str) -> Literal["m", "f"] | None:
    found = _SEXES.get(words.key(text))
    return "f" if found == "f" else "m" if found else None


def fide_id(text: str) -> str:
    return str(whole(text) or "")


def member_number(text: str) -> str:
    """In a form to compare, since spreadsheets drop leading zeros. A word such as "new" is none."""
    number = re.sub(r"[.,]0$", "", plain_number(text)).replace(" ", "").upper()
    return number.lstrip("0") if re.search("[1-9]", number) else ""


def full_name(cells: Mapping[str, str]) -> str:
    """The name, from one column or from a surname and a given name."""
    name, given = cells.get("name", ""), cells.get("given_name", "")
    if "," in name or (name and ("surname" in cells or not given)):
        return tidy_name(name)
    return tidy_name(", ".join(filter(None, (name or cells.get("surname", ""), given))))


def settle_ratings(columns: dict[str, int], notes: Notes) -> None:
    """Take out the columns of ratings that have no use beside the main one, and note any guess."""
    present = [column for column in rating_columns() if column in columns]
    for column in present[1:]:
        if column == "national_rating" == present[-1]:
            notes.guess("national_rating", "column")
        elif not declared()[column].field:
            del columns[column]
    if present and (guess := declared()[present[0]].guess):
        notes.guess(guess, "column")


def _take_mark(player: Player, notes: Notes) -> None:
    """A rating that stands behind the name serves where no column gives one."""
    if mark := _MARK.fullmatch(player.name):
        player.marked, player.name = player.name, mark[1].rstrip()
        if mark[2] and not player.rating and int(mark[2]) in RATINGS:
            player.rating = player.facts["rating"] = int(mark[2])
            notes.guess("rating_in_name", None)


def read_player(cells: Mapping[str, str], row: int | None, notes: Notes) -> Player:
    """A player from cells under the keys of `words.PLAYER_COLUMNS`."""
    player, facts = Player(full_name(cells), file=notes.file, row=row), declared()
    if len(player.name) > MAX_NAME:
        notes.refuse("limit.name", row, name=excerpt(player.name), most=MAX_NAME)
    if _FORMULA_ERROR.fullmatch(player.name):
        notes.error("cell.formula", row, value=player.name)
    main = next(filter(cells.__contains__, rating_columns()), None)
    for column, text in cells.items():
        if text and column in _DETAILS:
            value = _DETAILS[column](text[:MAX_NAME])
            if value is None and column in _NEEDED and not is_blank(text):
                notes.warn("detail", row, name=player.name, value=excerpt(text))
            elif value is not None and column == "k":
                player.facts[column] = value
            elif value is not None:
                setattr(player, column, value)
        elif column in facts and not is_blank(text):
            try:
                read = facts["rating" if column == main == "national_rating" else column].read(text)
            except InputError:
                note = notes.error if facts[column].rank else notes.warn
                key = "cell.rating" if facts[column].rank else "detail"
                note(key, row, name=player.name, value=excerpt(text))
                continue
            if not (facts[column].rank and text.endswith(_NOT_OFFICIAL)):
                player.facts |= {name: value for name, value in read.items() if value}
            if column == main:
                player.rating = rating_and_index(text)[0] or None
    if "(" in player.name or "（" in player.name:
        _take_mark(player, notes)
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
    "k": _k,
    "birth_year": birth_year,
    "sex": sex,
    "title": _title,
    "id": lambda text: tidy_name(text) if member_number(text) else None,
    "fide_id": fide_id,
    "federation": lambda text: clean(text).upper() if len(text) <= 3 else text,
    "team": tidy_name,
}
_NEEDED = {"points", "id", "k", "birth_year"}
"""Details that a check or a rating depends on, so that losing one is worth a warning."""
