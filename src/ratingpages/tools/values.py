"""Readers for a calculator's single values. Each takes what was typed, as text."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import NamedTuple

from ratingpages.rules.fide.editions import TimeControl
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import RATINGS, clean, decimal, excerpt, fold, whole_number

INDEXES = range(1, 10000)
AGES = range(3, 121)
BIRTH_YEARS = range(1900, 2200)

_RESULT_WORDS: Mapping[float, str] = {
    1: "win won sieg wygrana 胜 勝",
    0.5: "= ½-½ 1/2-1/2 draw remis 和",
    0: "loss lost niederlage porazka przegrana 负 負",
}
_RESULTS = {word: score for score, words in _RESULT_WORDS.items() for word in words.split()}
_RESULTS |= {"1": 1, "0.5": 0.5, "0": 0}


def within(allowed: range) -> Callable[[str], int]:
    return lambda text: whole_number(text, allowed)


rating = within(RATINGS)


def fractional(allowed: range) -> Callable[[str], float]:
    """Up to two decimals: with three, 1,800 would be read as 1.8."""

    def read(text: str) -> float:
        digits = "".join(clean(text).split())
        value = decimal(digits) if re.fullmatch(r"[0-9]+([.,][0-9]{1,2})?", digits) else None
        least, most = allowed[0], allowed[-1]
        if value is None or not least <= value <= most:
            raise InputError(msg("calc.error.number", value=excerpt(text), least=least, most=most))
        return value

    return read


class Dwz(NamedTuple):
    rating: int
    attached_index: int | None


def dwz(text: str) -> Dwz:
    """1887, or 1887-44 with the index."""
    number, _, index = clean(text).partition("-")
    try:
        return Dwz(rating(number), whole_number(index, INDEXES) if index else None)
    except InputError:
        raise InputError(msg("calc.error.dwz", value=excerpt(text), most=RATINGS[-1])) from None


def day(text: str) -> date:
    from ratingpages.text.dates import parse_date  # its patterns would slow every start-up

    return parse_date(text)


def age_or_birth_year(text: str) -> int:
    number = decimal("".join(text.split()))
    if number is None or number % 1 or not (int(number) in AGES or int(number) in BIRTH_YEARS):
        raise InputError(msg("calc.error.age", value=excerpt(text)))
    return int(number)


def age_in(when: date | None, birth_year: int, field: str) -> int:
    """Both federations count the age that is reached in the calendar year. No day is today."""
    year = (when or date.today()).year
    if year - birth_year < AGES[0]:
        raise InputError(Problem(msg("calc.error.birth_year", value=birth_year, year=year), field))
    return year - birth_year


def score_of(text: str) -> float | None:
    """1, 0.5 or 0 in any usual spelling, else None. 1-0 is none: it needs the colour."""
    if text in _RESULTS:
        return _RESULTS[text]
    word = fold(text).replace(" ", "")
    score = _RESULTS.get(word, decimal(word))
    return score if score in _RESULT_WORDS else None


def result(text: str) -> float:
    score = score_of(text)
    if score is None:
        raise InputError(msg("calc.error.result", value=excerpt(text)))
    return score


def time_control(text: str) -> TimeControl:
    try:
        return TimeControl(fold(text))
    except ValueError:
        choices = list(TimeControl)
        raise InputError(msg("input.choice", value=excerpt(text), choices=choices)) from None
