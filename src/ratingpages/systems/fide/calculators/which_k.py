"""`fide-k`: which K a player has."""

from datetime import date

from ratingpages.render.report import Note, Report
from ratingpages.rules.fide.editions import Edition
from ratingpages.rules.fide.k_factor import KFactor, KReason, UnknownFactError, k_factor
from ratingpages.systems.fide.calculators import common as fide
from ratingpages.text.language import Language
from ratingpages.tools import values
from ratingpages.tools.tool import Field, Request, Tool, ask_for
from ratingpages.tools.working import whole_figure

FACTS = (
    Field("birth_year", values.within(values.BIRTH_YEARS), "birth_year"),
    Field("games_played", values.within(values.GAME_COUNTS), "games_played"),
    Field("peak", values.rating, "peak"),
)


def find_k(
    request: Request, rating: int, day: date | None, edition: Edition, t: Language
) -> tuple[KFactor, list[Note]]:
    """K from the `FACTS`, and why it is that one."""
    born = request["birth_year"]
    age = values.playing_age(day, born, "birth_year") if born else None
    try:
        found = k_factor(edition, max(rating, request["peak"] or 0), age, request["games_played"])
    except UnknownFactError as error:
        field = "birth_year" if error.fact == "age" else error.fact
        raise ask_for(field, "for_k") from None
    why = t(f"fide.k.{found.reason}", k=found.k, **edition.k._asdict())
    notes = [Note(why, warning=found.reason is KReason.FORMER_JUNIOR)]
    if not request["peak"] and found.reason not in (KReason.FLAT, KReason.TOP):
        notes.append(Note(t("fide.no_peak", rating=rating)))
    return found, notes


def run(request: Request, t: Language) -> Report:
    control = request["time_control"]
    edition = fide.edition_of(fide.main_event(request), control)
    found, notes = find_k(request, request["rating"], request["date"], edition, t)
    limit = edition.k.month_limit
    notes.append(Note(t("fide.k_limit_ahead", limit=limit, games=limit // found.k)))
    return Report(
        [whole_figure("k", found.k, t)._replace(main=True)],
        notes,
        {"rule": found.reason.value, "edition": edition.start.isoformat()},
        fide.edition_text([edition.start], control, t),
    )


TOOL = Tool(
    "fide-k",
    "fide/k-factor/",
    (Field("rating", values.rating, "rating", required=True), *FACTS, fide.TIME_CONTROL, fide.DATE),
    {"rating": "1800", "birth_year": "1990", "games_played": "85", "peak": "1860"},
    run,
)
