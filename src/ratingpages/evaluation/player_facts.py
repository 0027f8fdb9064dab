"""What is known of a player before the tournament, and who said so."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from ratingpages.people.facts import Facts
from ratingpages.rules.games import age_in
from ratingpages.tools.values import AGES


class Origin(StrEnum):
    EDIT = "edit"
    PLAYERS = "players"
    FILE = "file"


class Fact(NamedTuple):
    value: Any = None
    name: str | None = None
    origin: Origin | None = None


class PlayerFacts(NamedTuple):
    """An edit wins over a players file, and that over the tournament's file."""

    layers: Sequence[tuple[Origin, Facts]]

    def first(self, *names: str, beyond_file: bool = False) -> Fact:
        """The one of these facts that has the strongest origin."""
        for origin, facts in self.layers:
            for name in names:
                if name in facts and not (beyond_file and origin is Origin.FILE):
                    return Fact(facts[name], name, origin)
        return Fact()

    def birth_year(self, day: date | None) -> int | None:
        """As given, or from the age on `day`. None where no player can be of that age."""
        value, name, _ = self.first("age", "birth_year")
        # The year minus the age is the year of birth, just as the reverse holds.
        born = age_in(day, value) if name == "age" else value
        return born if born and age_in(day, born) in AGES else None
