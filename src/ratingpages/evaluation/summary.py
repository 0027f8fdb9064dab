"""What was read and what was assumed, in words that the page and the terminal share."""

from ratingpages.evaluation.evaluate import Evaluation
from ratingpages.evaluation.marks import ASSUMPTIONS, Mark
from ratingpages.formats.model import AMBIGUOUS_DATE, Tournament
from ratingpages.render.report import Figure, Note
from ratingpages.text.language import Language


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


def file_warnings(tournament: Tournament, t: Language) -> list[str]:
    dates = [
        t("tournament.note.date_order", problem=t.problem(problem))
        if problem.message.key == AMBIGUOUS_DATE
        else t.problem(problem)
        for problem in tournament.date_problems
    ]
    return [*dates, *map(t.problem, tournament.warnings)]


def notes(evaluation: Evaluation, t: Language) -> list[Note]:
    """Warnings first."""
    found = [Note(t.say(message), warning) for message, warning in evaluation.rated.notes]
    counts = evaluation.marks()
    if assumed := [counted_label(code, counts[code], t) for code in ASSUMPTIONS if counts[code]]:
        found.append(Note(t("tournament.note.assumed", marks=assumed), warning=True))
    return sorted(found, key=lambda note: not note.warning)


def counted_label(code: str, count: int, t: Language) -> str:
    return t("tournament.marked", label=Mark(code).label, count=count)


def legend(evaluation: Evaluation, t: Language) -> list[tuple[str, str]]:
    """Each mark that occurs, and what it means."""
    return [
        (counted_label(code, count, t), t.say(Mark(code).meaning))
        for code, count in evaluation.marks().items()
    ]
