"""`dwz`: one player's DWZ after a tournament. Decides which case it is."""

from ratingpages.render.report import Note, Report
from ratingpages.rules.dwz.change import Player
from ratingpages.rules.dwz.editions import EDITIONS, Edition, edition_on
from ratingpages.text.language import Language
from ratingpages.tools import dwz_first, dwz_rated, values
from ratingpages.tools.game_lists import read_games
from ratingpages.tools.tool import TARGET, Field, Request, Tool, refuse

RATING = Field("rating", values.dwz, "dwz")
INDEX = Field("index", values.within(values.INDEXES), "index")


def given_index(request: Request, t: Language) -> tuple[int | None, list[Note]]:
    """An index written with the DWZ, as in 1887-44, wins over the field of its own."""
    attached, typed = request["rating"].attached_index, request["index"]
    if attached and typed and attached != typed:
        return attached, [Note(t("dwz.two_indexes", used=attached, other=typed), warning=True)]
    return attached or typed, []


def _start(request: Request, edition: Edition | None, t: Language) -> tuple[int, int, list[Note]]:
    if not request["rating"]:
        assert edition is not None
        rating, index = request["fide_rating"], edition.fide_start_index
        return rating, index, [Note(t("dwz.fide_start", rating=rating, index=index))]
    found, notes = given_index(request, t)
    if found is None:
        raise refuse("index", "calc.missing.index")
    if request["fide_rating"]:
        notes.append(Note(t("dwz.fide_unused")))
    return request["rating"].rating, found, notes


def run(request: Request, t: Language) -> Report:
    edition = edition_on(request["date"])
    if not request["rating"]:
        if request["index"]:
            raise refuse("rating", "calc.missing.dwz")
        if edition is None:
            raise refuse("date", "dwz.old_needs_rating", date=EDITIONS[0].start)
        if not request["fide_rating"]:
            return dwz_first.report(request, edition, t)

    rating, index, notes = _start(request, edition, t)
    age = request["age"]
    if age is None:
        raise refuse("age", "calc.missing.age")
    if age in values.BIRTH_YEARS:
        age = values.age_in(request["date"], age, "age")
    if request["stored"]:
        notes.append(Note(t("dwz.stored_unused")))
    return dwz_rated.report(Player(rating, index, age), request, edition, notes, t)


def _games(name: str, label: str, group: str = "") -> Field:
    def read(value: object) -> object:
        return read_games(value, lambda text: values.dwz(text).rating)

    return Field(name, read, label, "games", group=group)


TOOL = Tool(
    "dwz",
    "dwz/calculator/",
    (
        RATING,
        INDEX,
        Field("age", values.age_or_birth_year, "age"),
        _games("games", "dwz_games"),
        Field("fide_rating", values.rating, "fide_rating", group="no_dwz"),
        _games("stored", "stored", "no_dwz"),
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
