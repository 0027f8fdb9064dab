"""How files were read, in words that the pages and the terminal share."""

from collections.abc import Iterator, Mapping

from ratingpages.formats.account import guess_lines, table_account_lines
from ratingpages.formats.model import AMBIGUOUS_DATE, Tournament
from ratingpages.render.report import Figure
from ratingpages.text.language import Language
from ratingpages.text.messages import Message, Problem

Ways = Mapping[str, Message | str]
"""For each option that settles a guess, the control or flag that sets it."""


def read_figures(tournament: Tournament, t: Language) -> list[Figure]:
    first, last = tournament.first_day, tournament.last_day
    dates = " – ".join(t.date(day) for day in dict.fromkeys((first, last)) if day)
    control = tournament.time_control
    facts = {
        "format": t.say(tournament.format.label),
        "date": dates or t("tournament.read.unknown"),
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


def _guesses(tournament: Tournament, ways: Ways, t: Language) -> Iterator[tuple[Problem, str]]:
    """A guess at an option that is not in `ways` has no bearing, or has been overruled."""
    for guess, line in zip(tournament.account.guesses, guess_lines(tournament, ways), strict=True):
        if not guess.field or guess.field in ways:
            yield guess, t.say(line)


def account(tournament: Tournament, ways: Ways, t: Language) -> list[str]:
    """What the columns became, what went unused, and each guess that is not a warning."""
    guesses = (text for guess, text in _guesses(tournament, ways, t) if guess.field != "encoding")
    return [*map(t.say, table_account_lines(tournament)), *dict.fromkeys(guesses)]


def file_warnings(tournament: Tournament, ways: Ways, t: Language) -> list[str]:
    encodings = (text for guess, text in _guesses(tournament, ways, t) if guess.field == "encoding")
    dates = [
        t("tournament.note.date_order", problem=t.problem(problem))
        if problem.message.key == AMBIGUOUS_DATE
        else t.problem(problem)
        for problem in tournament.date_problems
    ]
    return [*dict.fromkeys(encodings), *dates, *map(t.problem, tournament.warnings)]
