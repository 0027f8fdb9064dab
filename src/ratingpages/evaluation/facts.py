"""What is known of a player before the tournament, and who said so."""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from ratingpages.evaluation.stored import parse_stored
from ratingpages.formats.model import Player
from ratingpages.formats.people import rating_and_index
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import RATINGS, clean, excerpt, whole_number
from ratingpages.tools.values import AGES, BIRTH_YEARS, INDEXES, age_or_birth_year

K_FACTORS = range(1, 101)

Facts = Mapping[str, Any]
"""A fact that is not stated is absent. A rating of 0 states that the player has none.

`rating` is of no named system, unlike `fide_rating` and `dwz`. `listed_elo` is the FIDE rating in
a DWZ list, which need not be that of the event's day. The others are `index`, `k`, `age`,
`birth_year` and `stored`.
"""


class Source(StrEnum):
    EDIT = "edit"
    PLAYERS = "players"
    FILE = "file"


class Fact(NamedTuple):
    value: Any = None
    name: str | None = None
    source: Source | None = None


_UNKNOWN = Fact()


class Known(NamedTuple):
    """An edit wins over a players file, and that over the tournament's file."""

    layers: Sequence[tuple[Source, Facts]]

    def first(self, *names: str, beyond_file: bool = False) -> Fact:
        for source, facts in self.layers:
            for name in names:
                if name in facts and not (beyond_file and source is Source.FILE):
                    return Fact(facts[name], name, source)
        return _UNKNOWN

    def age(self, year: int) -> int | None:
        """Both FIDE and the DWZ count the event's year minus the year of birth."""
        value, name, _ = self.first("age", "birth_year")
        age = year - value if name == "birth_year" else value
        return int(age) if age in AGES else None


def stated(**facts: object) -> dict[str, object]:
    return {name: value for name, value in facts.items() if value is not None}


def file_facts(player: Player) -> Facts:
    return stated(
        rating=player.rating if player.rating_system is None else None,
        fide_rating=player.rating if player.rating_system == "fide" else None,
        dwz=player.dwz,
        index=player.dwz_index or None,
        k=player.k,
        birth_year=player.birth_year,
    )


def _rating(text: str) -> tuple[int, int | None]:
    try:
        rating, index = rating_and_index(text)
    except ValueError:
        problem = msg("tournament.error.rating", value=excerpt(text), most=RATINGS[-1])
        raise InputError(problem) from None
    return rating or 0, index or None


def _dwz(text: str) -> Facts:
    rating, index = _rating(text)
    return stated(dwz=rating, index=index)


def _age(text: str) -> Facts:
    number = age_or_birth_year(text)
    return {"birth_year" if number in BIRTH_YEARS else "age": number}


FIELDS: dict[str, Callable[[str], Facts]] = {
    "rating": lambda text: {"rating": _rating(text)[0]},
    "fide_rating": lambda text: {"fide_rating": _rating(text)[0]},
    "dwz": _dwz,
    "index": lambda text: {"index": whole_number(text, INDEXES)},
    "k": lambda text: {"k": whole_number(text, K_FACTORS)},
    "age": _age,
    "birth_year": lambda text: {"birth_year": whole_number(text, BIRTH_YEARS)},
    "stored": lambda text: {"stored": parse_stored(text)},
}
"""How each is read, from an edit or from a cell of a players file."""


def parse_facts(texts: Mapping[str, str]) -> tuple[Facts, list[Problem]]:
    """The facts in the texts that are not empty, and a problem for each that cannot be read."""
    facts: dict[str, Any] = {}
    problems = []
    for field, read in FIELDS.items():
        if text := clean(texts.get(field, "")):
            try:
                facts |= read(text)
            except InputError as error:
                problems.append(error.problems[0]._replace(field=field))
    return facts, problems
