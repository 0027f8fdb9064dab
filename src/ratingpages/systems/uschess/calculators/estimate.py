"""`uschess`: an estimate of one player's rating after a section. Reads the form into a case."""

from collections import Counter
from datetime import date

from ratingpages.render.report import Note, Report
from ratingpages.rules.games import Game
from ratingpages.rules.uschess import editions, formulas, starting
from ratingpages.rules.uschess.editions import RatingType
from ratingpages.rules.uschess.floors import ESTABLISHED_FROM, Floors
from ratingpages.rules.uschess.formulas import History, Player, Section
from ratingpages.systems.uschess.calculators.report import Case, report
from ratingpages.systems.uschess.notation import FLOORS, RATINGS, Written, read_written
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import excerpt, one_of
from ratingpages.tools import values
from ratingpages.tools.game_lists import MOST_GAMES
from ratingpages.tools.game_text import GameStyle
from ratingpages.tools.tool import TARGET, Field, Request, Tool, ask_for, games_field, refuse

_OF_A_NEWCOMER = ("age", "fide_rating", "cfc_rating", "rated_on")


def _read_rating(text: str) -> Written:
    written, *others = read_written(text)
    if others or written.after:
        raise InputError(msg("uschess.error.rating", value=excerpt(text)))
    return written


def _rated(request: Request, rating: float, t: Language) -> tuple[Player, list[Note]]:
    attached, typed = request["rating"].games, request["games_played"]
    if None not in (attached, typed) and attached != typed:
        raise refuse("games_played", "uschess.error.two_counts", attached=attached)
    games = typed if attached is None else attached
    history = History(request["history"])
    if games == 0 and history is not History.MIXED:
        raise refuse("history", "uschess.error.no_history")
    notes = [Note(t("uschess.established", games=ESTABLISHED_FROM))] if games is None else []
    if any(request[name] for name in _OF_A_NEWCOMER):
        notes.append(Note(t("uschess.start_unused")))
    return Player(rating, games, history), notes


def _age(request: Request) -> float | None:
    age = request["age"]
    if age in values.BIRTH_YEARS:
        values.playing_age(request["date"], age, "age")
        return starting.age_on(request["date"], age)
    return None if age is None else float(age)


def _newcomer(request: Request, t: Language) -> tuple[Player, list[Note]]:
    conversions = {"fide_rating": starting.from_fide, "cfc_rating": starting.from_canada}
    others = [convert(request[name]) for name, convert in conversions.items() if request[name]]
    if request["games_played"] or not (others or request["age"]):
        raise ask_for("rating", "uschess")
    if request["history"] != History.MIXED:
        raise refuse("history", "uschess.error.no_history")
    day = request["date"] or date.today()
    days_old = (day - (request["rated_on"] or day)).days
    if days_old < 0:
        raise refuse("rated_on", "uschess.error.rated_later")
    player = starting.newcomer([own._replace(days_old=days_old) for own in others], _age(request))
    key = "uschess.start_from_ratings" if others else "uschess.start_from_age"
    return player, [Note(t(key, rating=t.number(player.rating), games=player.games))]


def _most_met(request: Request, t: Language) -> tuple[int, list[Note]]:
    """Equal ratings are one opponent's, unless the form says how often one was met."""
    opponents = [game.opponent for game in request["games"] if not game.forfeit]
    if typed := request["most_met"]:
        if opponents and typed > len(opponents):
            raise refuse("most_met", "uschess.error.most_met", games=len(opponents))
        return typed, []
    most = max(Counter(opponents).values(), default=1)
    matters = formulas.may_earn_bonus(len(opponents), 1) != formulas.may_earn_bonus(
        len(opponents), most
    )
    return most, [Note(t("uschess.same_opponent"), warning=True)] if matters else []


def _check_opponents(games: list[Game]) -> None:
    unrated = (row for row, game in enumerate(games, 1) if not (game.opponent or game.forfeit))
    if problems := [Problem(msg("uschess.error.unrated"), "games", row=row) for row in unrated]:
        raise InputError(*problems)


def run(request: Request, t: Language) -> Report:
    rating, day = request["rating"] and request["rating"].rating, request["date"]
    player, notes = _rated(request, rating, t) if rating else _newcomer(request, t)
    _check_opponents(request["games"])
    most_met, doubts = _most_met(request, t)
    if day and day < editions.FRACTIONS_FROM:
        doubts.append(Note(t("tournament.note.uschess_old", start=editions.FRACTIONS_FROM), True))
    if rating and (request["floor"] or 0) > rating:
        doubts.append(Note(t("uschess.floor_above"), warning=True))
    section = Section(editions.bonus_threshold(day), RatingType(request["rating_type"]))
    floors, knows_floor = Floors.given(request["floor"]), bool(request["floor"])
    case = Case(player, bool(rating), floors, knows_floor, most_met, section)
    return report(case, request["games"], request["target"], [*doubts, *notes], t)


def _choice(name: str, choices: tuple[str, ...]) -> Field:
    label, default = f"uschess_{name}", choices[0]
    return Field(name, one_of(choices), label, "choice", False, choices, default, "uschess_more")


_STYLE = GameStyle(values.fractional(RATINGS), ("uschess", "national_rating"), decimals=True)
_MEETINGS = values.within(range(1, MOST_GAMES + 1))

TOOL = Tool(
    "uschess",
    "uschess/calculator/",
    (
        Field("rating", _read_rating, "uschess_rating", "decimal"),
        Field("games_played", values.within(values.GAME_COUNTS), "uschess_games_played"),
        games_field("games", "uschess_games", _STYLE),
        Field("age", values.age_or_birth_year, "uschess_age", group="uschess_new"),
        Field("fide_rating", values.rating, "uschess_fide", group="uschess_new"),
        Field("cfc_rating", values.rating, "uschess_cfc", group="uschess_new"),
        Field("rated_on", values.day, "uschess_rated_on", "text", group="uschess_new"),
        TARGET,
        Field("floor", values.within(FLOORS), "uschess_floor", group="uschess_more"),
        Field("most_met", _MEETINGS, "uschess_most_met", group="uschess_more"),
        Field("date", values.day, "uschess_date", "text", group="uschess_more"),
        _choice("history", tuple(History)),
        _choice("rating_type", tuple(RatingType)),
    ),
    {"rating": "1549", "games_played": "40", "games": "1325:1,1465:1,1791:1,1653:0.5"},
    run,
)
