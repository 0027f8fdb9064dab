"""What is known of a player before the first game, and who said so."""

from collections.abc import Mapping, Sequence, Set
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from ratingpages.formats.cells.plain import plain_number
from ratingpages.formats.facts import declared
from ratingpages.formats.model import Player
from ratingpages.rules.games import KLimits, age_in
from ratingpages.text.messages import InputError, Problem
from ratingpages.text.typed import clean, whole_number
from ratingpages.tools.values import AGES, BIRTH_YEARS, GAME_COUNTS, age_or_birth_year, k_within

ANY_K = KLimits(200, whole=False)
"""The widest limits that any system has."""
FAR_APART = 300
"""One player's rating rarely differs by more between two sources."""

Facts = Mapping[str, Any]
"""A fact that nobody gave is absent. A rating of 0 says that the player has none.

All systems share `start`, `rating`, `games`, `k`, `age` and `birth_year`. `file_rating` is a result
file's main rating. The others are a system's own: see `formats.facts`.
"""


class Origin(StrEnum):
    EDIT = "edit"
    PLAYERS = "players"
    OTHER_LIST = "other_list"
    FILE = "file"


class Known(NamedTuple):
    value: Any = None
    name: str | None = None
    origin: Origin | None = None


_UNKNOWN = Known()


class PlayerFacts(NamedTuple):
    """An edit wins over a players file, and that over the result files."""

    layers: Sequence[tuple[Origin, Facts]]
    in_files: Set[str] = frozenset()
    """The facts that the result files give for anyone."""

    def first(self, *names: str, beyond_file: bool = False) -> Known:
        """The one of these facts that has the strongest origin. There, a 0 comes last."""
        for origin, facts in self.layers:
            if not facts or (beyond_file and origin is Origin.FILE):
                continue
            if given := [name for name in names if name in facts]:
                name = next((name for name in given if facts[name]), given[0])
                return Known(facts[name], name, origin)
        return _UNKNOWN

    def birth_year(self, day: date | None) -> int | None:
        """As given, or from the age on `day`. None where no player can be of that age."""
        value, name, _ = self.first("birth_year", "age")
        # The year minus the age is the year of birth, just as the reverse holds.
        born = age_in(day, value) if name == "age" else value
        return born if born and age_in(day, born) in AGES else None


def file_facts(player: Player) -> Facts:
    shared = {"file_rating": player.rating, "birth_year": player.birth_year}
    return player.facts | {name: value for name, value in shared.items() if value}


def _age(text: str) -> Facts:
    number = age_or_birth_year(text)
    return {"birth_year" if number in BIRTH_YEARS else "age": number}


_READERS = {name: fact.read for name, fact in declared().items() if name != "national_rating"} | {
    "age": _age,
    "birth_year": lambda text: {"birth_year": whole_number(text, BIRTH_YEARS)},
    "games": lambda text: {"games": whole_number(plain_number(text), GAME_COUNTS)},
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
                problems += error.placed(field=field)
    return facts, problems
