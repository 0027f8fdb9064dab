"""The columns that say what a player enters with. A system adds its own as FACTS in `facts.py`."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ratingpages.formats.cells.plain import is_blank, plain_number
from ratingpages.registry import parts
from ratingpages.text.messages import InputError, Message, msg
from ratingpages.text.typed import RATINGS, excerpt

_RATING = re.compile(
    r"([0-9]{1,4}|[0-9][., '][0-9]{3})(?:[.,]([0-9]{1,2}|(?<=[0-9]{3}[.,])[0-9]+))?"
    r"(?: ?[*FNE])?(?: ?- ?([0-9]{1,4}))?"
)


class Fact(NamedTuple):
    """A column of result files and players tables. Its headings are in `words/columns.toml`."""

    read: Callable[[str], Mapping[str, object]]
    """From a cell to facts by name, or InputError. One cell may give several."""
    rank: int | None = None
    """For a column of ratings. Of a file's columns, the lowest rank gives its main rating."""
    field: str | None = None
    """The heading by which a user may name such a column, under the message `formats.field.*`."""
    guess: Message | None = None
    """What to tell the user when it gives a file's main rating."""
    takes_zero: bool = False
    """Whether a 0 in a players table says something, as it always does in a column with a rank."""


@lru_cache(maxsize=2**13)
def rating_and_index(text: str) -> tuple[float, int | None]:
    """A rating, which is 0 for none, and the number behind it in 1850-23."""
    if is_blank(text):
        return 0, None
    if match := _RATING.fullmatch(plain_number(text)):
        rating = float(re.sub(r"\D", "", match[1]) + "." + (match[2] or "0"))
        if not rating or (10 if match[2] else RATINGS[0]) <= rating <= RATINGS[-1]:
            index = int(match[3] or 0) if rating else 0
            return rating if rating % 1 else int(rating), index or None
    raise InputError(msg("tournament.error.rating", value=excerpt(text), most=RATINGS[-1]))


def rating_as(name: str) -> Callable[[str], Mapping[str, object]]:
    return lambda text: {name: rating_and_index(text)[0]}


@lru_cache(maxsize=1)
def declared() -> dict[str, Fact]:
    """By column, the facts of all systems and the ratings of no named system."""
    facts = {name: fact for part in parts("facts").values() for name, fact in part.FACTS.items()}
    return facts | {
        "rating": Fact(rating_as("rating"), rank=2),
        "national_rating": Fact(rating_as("national_rating"), rank=4),
    }


@lru_cache(maxsize=1)
def rating_columns() -> tuple[str, ...]:
    """The best first."""
    ranks = {name: fact.rank for name, fact in declared().items() if fact.rank}
    return tuple(sorted(ranks, key=ranks.__getitem__))
