"""A list needs a day for every game, and never guesses one."""

from ratingpages.formats.model import AMBIGUOUS_DATE
from ratingpages.intake.days import is_ambiguous
from ratingpages.intake.model import UNDATED
from ratingpages.lists.model import ListFile, Source
from ratingpages.text.messages import InputError, Problem, msg


def explain_date(problem: Problem) -> Problem:
    """Adds the setting that settles an ambiguous date."""
    if problem.message.key != AMBIGUOUS_DATE:
        return problem
    return problem._replace(message=msg("lists.error.date_order", problem=problem.message))


def check_dates(file: ListFile, source: Source) -> list[Problem]:
    """Raises InputError if a game's day is in doubt. Returns the doubts that decide no day."""
    doubts, is_dated = file.tournament.date_problems, [bool(g.date) for g in file.tournament.games]
    if all(is_dated) or source.settings.date:
        return doubts if any(is_dated) else []
    if is_ambiguous(file.tournament) or (doubts and any(is_dated)):
        raise InputError(*map(explain_date, doubts))
    rows = {game.event_name: game.row for game in reversed(file.games) if game.day == UNDATED}
    if rows and any(is_dated):
        error = msg("lists.error.no_date_in_row", name=source.name)
        raise InputError(*(Problem(error, file=file.name, row=row) for row in rows.values()))
    if rows:
        error = msg("lists.error.no_date", name=source.name)
        raise InputError(*doubts, Problem(error, file=file.name))
    return doubts
