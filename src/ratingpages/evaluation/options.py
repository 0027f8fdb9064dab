"""What is set by hand for a whole evaluation."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from ratingpages.evaluation.facts import K_FACTORS
from ratingpages.rules.fide.editions import TimeControl
from ratingpages.text.dates import parse_date
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import clean, excerpt, whole_number

RATING_KINDS = ("dwz", "fide")


class Options(NamedTuple):
    k: int | None = None
    """For everyone who has none from an edit or a players file."""
    date: datetime.date | None = None
    """The first day under FIDE, and the last under the DWZ."""
    time_control: TimeControl | None = None
    ratings: str | None = None
    """Under the DWZ: what the file's ratings are, one of RATING_KINDS."""


def choice(text: str, choices: Sequence[str]) -> str:
    if text.lower() not in choices:
        raise InputError(msg("input.choice", value=excerpt(text), choices=tuple(choices)))
    return text.lower()


_READERS: dict[str, Callable[[str], object]] = {
    "k": lambda text: whole_number(text, K_FACTORS),
    "date": parse_date,
    "time_control": lambda text: TimeControl(choice(text, tuple(TimeControl))),
    "ratings": lambda text: choice(text, RATING_KINDS),
}


def parse_options(given: Mapping[str, object]) -> tuple[Options, list[Problem]]:
    """The options that can be read, and a problem for each of the others."""
    values: dict[str, Any] = {}
    problems = []
    for field, read in _READERS.items():
        if given.get(field) is not None and (text := clean(str(given[field]))):
            try:
                values[field] = read(text)
            except InputError as error:
                problems.append(error.problems[0]._replace(field=field))
    return Options(**values), problems
