"""`dwz`: one player's DWZ after a tournament. Decides which case it is."""

from typing import NamedTuple

from ratingpages.render.report import Note, Report
from ratingpages.rules.dwz.change import Player
from ratingpages.rules.dwz.editions import EDITIONS, edition_on
from ratingpages.systems.dwz.calculators import established, newcomer
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, msg
from ratingpages.text.typed import RATINGS, clean, excerpt, whole_number
from ratingpages.tools import values
from ratingpages.tools.game_text import GameStyle
from ratingpages.tools.tool import TARGET, Field, Request, Tool, ask_for, games_field, refuse


class Dwz(NamedTuple):
    rating: int
    attached_index: int | None


def _read_dwz(text: str) -> Dwz:
    """1887, or 1887-44 with the index."""
    number, _, index = clean(text).partition("-")
    try:
        return Dwz(values.rating(number), whole_number(index, values.INDEXES) if index else None)
    except InputError:
        raise InputError(msg("calc.error.dwz", value=excerpt(text), most=RATINGS[-1])) from None


RATING = Field("rating", _read_dwz, "dwz")
INDEX = Field("index", values.within(values.INDEXES), "index")


def given_index(request: Request, t: Language) -> tuple[int | None, list[Note]]:
    """An index written with the DWZ, as in 1887-44, wins over the field of its own."""
    attached, typed = request["rating"].attached_index, request["index"]
    if attached and typed and attached != typed:
        return attached, [Note(t("dwz.two_indexes", used=attached, other=typed), warning=True)]
    return attached or typed, []


def run(request: Request, t: Language) -> Report:
    edition = edition_on(request["date"])
    if request["rating"]:
        rating = request["rating"].rating
        index, notes = given_index(request, t)
        if index is None:
            raise ask_for("index", "index")
        if request["fide_rating"]:
            notes.append(Note(t("dwz.fide_unused")))
    elif request["index"]:
        raise ask_for("rating", "dwz")
    elif edition is None:
        raise refuse("date", "dwz.old_needs_rating", date=EDITIONS[0].start)
    elif request["fide_rating"]:
        rating, index = request["fide_rating"], edition.fide_start_index
        notes = [Note(t("dwz.fide_start", rating=rating, index=index))]
    else:
        return newcomer.report(request, edition, t)

    age = request["age"]
    if age is None:
        raise ask_for("age", "age")
    if age in values.BIRTH_YEARS:
        age = values.playing_age(request["date"], age, "age")
    if request["stored"]:
        notes.append(Note(t("dwz.stored_unused")))
    return established.report(Player(rating, index, age), request, edition, notes, t)


# An opponent with no DWZ counts at their FIDE rating.
_STYLE = GameStyle(
    lambda text: _read_dwz(text).rating, ("dwz", "national_rating"), ("fide_rating",)
)

TOOL = Tool(
    "dwz",
    "dwz/calculator/",
    (
        RATING,
        INDEX,
        Field("age", values.age_or_birth_year, "age"),
        games_field("games", "dwz_games", _STYLE),
        Field("fide_rating", values.rating, "fide_rating", group="no_dwz"),
        games_field("stored", "stored", _STYLE, "no_dwz"),
        TARGET,
        Field("date", values.day, "last_day", "text", group="dwz_rules"),
    ),
    {
        "rating": "1745",
        "index": "18",
        "age": "34",
        "games": "1620:1,1890:0.5,1803:1,1955:0,1710:0.5",
    },
    run,
)
