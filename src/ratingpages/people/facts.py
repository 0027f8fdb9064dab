"""What is known of a player before the tournament, and who said so."""

from collections.abc import Callable, Mapping
from typing import Any

from ratingpages.formats.cells.player_cells import rating_and_index
from ratingpages.formats.model import Player
from ratingpages.people.stored import parse_stored
from ratingpages.rules.games import KLimits
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import RATINGS, clean, excerpt, whole_number
from ratingpages.tools.values import BIRTH_YEARS, INDEXES, age_or_birth_year, k_within

ANY_K = KLimits(200, whole=False)
"""The widest limits that any system has."""
RATING_FIELDS = ("rating", "fide_rating", "dwz")

Facts = Mapping[str, Any]
"""A fact that nobody gave is absent. A rating of 0 says that the player has none.

`rating` is of no named system, unlike `fide_rating` and `dwz`. `listed_elo` is the FIDE rating in
a DWZ list, which need not be that of the event's day. The others are `index`, `k`, `age`,
`birth_year` and `stored`.
"""


def without_none(**facts: object) -> dict[str, object]:
    return {name: value for name, value in facts.items() if value is not None}


def file_facts(player: Player) -> Facts:
    return without_none(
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
    return without_none(dwz=rating, index=index)


def _age(text: str) -> Facts:
    number = age_or_birth_year(text)
    return {"birth_year" if number in BIRTH_YEARS else "age": number}


_READERS: dict[str, Callable[[str], Facts]] = {
    "rating": lambda text: {"rating": _rating(text)[0]},
    "fide_rating": lambda text: {"fide_rating": _rating(text)[0]},
    "dwz": _dwz,
    "index": lambda text: {"index": whole_number(text, INDEXES)},
    "age": _age,
    "birth_year": lambda text: {"birth_year": whole_number(text, BIRTH_YEARS)},
    "stored": lambda text: {"stored": parse_stored(text)},
}
FIELDS = (*_READERS, "k")
"""What an edit or a cell of the players table can give."""


def parse_facts(
    texts: Mapping[str, str], *, k_limits: KLimits = ANY_K
) -> tuple[dict[str, Any], list[Problem]]:
    """The facts in the texts that are not empty, and a problem for each that cannot be read."""
    facts: dict[str, Any] = {}
    problems = []
    readers = _READERS | {"k": lambda text: {"k": k_within(k_limits)(text)}}
    for field, read in readers.items():
        if text := clean(texts.get(field, "")):
            try:
                facts |= read(text)
            except InputError as error:
                problems.append(error.problems[0]._replace(field=field))
    return facts, problems
