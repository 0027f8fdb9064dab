"""Readers for a calculator's single values. Each takes what was typed, as text."""

import re
from collections.abc import Callable, Mapping
from datetime import date

from ratingpages.rules.games import KLimits, age_in
from ratingpages.text.catalogue import read_words
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import RATINGS, clean, decimal, excerpt, fold, whole_number

INDEXES = range(1, 10000)
GAME_COUNTS = range(100_000)
AGES = range(3, 121)
BIRTH_YEARS = range(1900, 2200)

_SCORES: Mapping[str, float] = {"win": 1, "draw": 0.5, "loss": 0}
_WORDS = read_words("typed")["result"]
_RESULTS = {word: score for name, score in _SCORES.items() for word in fold(_WORDS[name]).split()}
_RESULTS |= {"1": 1, "0.5": 0.5, "=": 0.5, "½-½": 0.5, "1/2-1/2": 0.5, "0": 0}

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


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
        return value if value % 1 else int(value)

    return read


def k_within(limits: KLimits) -> Callable[[str], float]:
    return (within if limits.whole else fractional)(range(1, limits.most + 1))


def flag(text: str) -> bool:
    word = fold(text)
    if word not in _FLAGS:
        raise InputError(msg("input.choice", value=excerpt(text), choices=["true", "false"]))
    return _FLAGS[word]


def day(text: str) -> date:
    from ratingpages.text.dates import parse_date  # its patterns would slow every start-up

    return parse_date(text)


def age_or_birth_year(text: str) -> int:
    number = decimal("".join(text.split()))
    if number is None or number % 1 or not (int(number) in AGES or int(number) in BIRTH_YEARS):
        raise InputError(msg("calc.error.age", value=excerpt(text)))
    return int(number)


def playing_age(when: date | None, birth_year: int, field: str) -> int:
    """The age that the rules count, or an error at `field` if nobody plays at that age."""
    age = age_in(when, birth_year)
    if age < AGES[0]:
        message = msg("calc.error.birth_year", value=birth_year, year=birth_year + age)
        raise InputError(Problem(message, field))
    return age


def score_of(text: str) -> float | None:
    """1, 0.5 or 0 in any usual spelling, else None. 1-0 is none: it needs the colour."""
    if text in _RESULTS:
        return _RESULTS[text]
    word = fold(text).replace(" ", "")
    score = _RESULTS.get(word, decimal(word))
    return score if score in _SCORES.values() else None


def result(text: str) -> float:
    score = score_of(text)
    if score is None:
        raise InputError(msg("calc.error.result", value=excerpt(text)))
    return score
