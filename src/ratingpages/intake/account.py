"""How files were read, in words that the pages and the terminal share."""

from collections.abc import Mapping

from ratingpages.formats.account import guess_lines, table_account_lines
from ratingpages.formats.model import AMBIGUOUS_DATE, Tournament
from ratingpages.render.report import Figure
from ratingpages.text.language import Language
from ratingpages.text.messages import Message

Ways = Mapping[str, Message | str]
"""For each option that settles a guess, the control or flag that sets it.

A guess at any other option has no bearing, or has been overruled.
"""


def days_text(tournament: Tournament, t: Language) -> str:
    days = dict.fromkeys((tournament.first_day, tournament.last_day))
    return " – ".join(t.date(day) for day in days if day)


def read_figures(tournament: Tournament, t: Language) -> list[Figure]:
    control = tournament.time_control
    facts = {
        "format": t.say(tournament.format.label),
        "date": days_text(tournament, t) or t("tournament.read.unknown"),
        "players": len(tournament.players),
        "rounds": tournament.rounds,
        "games": tournament.games_played,
        "time_control": control and t(f"tournament.time_control.{control}"),
        "encoding": tournament.encoding,
    }
    return [
        Figure(name, value, t(f"tournament.read.{name}"), str(value))
        for name, value in facts.items()
        if value is not None
    ]


def account(tournament: Tournament, ways: Ways, t: Language) -> list[str]:
    """What the columns became, what went unused, and each guess that is not a warning."""
    guesses = guess_lines(tournament, ways, {None, *ways} - {"encoding"})
    return [*map(t.say, table_account_lines(tournament)), *dict.fromkeys(map(t.say, guesses))]


def file_warnings(tournament: Tournament, ways: Ways, t: Language) -> list[str]:
    encodings = map(t.say, guess_lines(tournament, ways, {"encoding"}))
    dates = [
        t("tournament.note.date_order", problem=t.problem(problem))
        if problem.message.key == AMBIGUOUS_DATE
        else t.problem(problem)
        for problem in tournament.date_problems
    ]
    return [*dict.fromkeys(encodings), *dates, *map(t.problem, tournament.warnings)]
