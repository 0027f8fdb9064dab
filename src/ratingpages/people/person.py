"""One human being, with all that names them: rows of players files, and results."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from ratingpages.formats.cells.player_cells import member_number
from ratingpages.formats.model import Player
from ratingpages.people.names import plainest
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow
from ratingpages.text.names import name_key


@dataclass(slots=True, eq=False)
class Person:
    entry: PlayerRow
    """Their row. Without one it has only the name to show, and a label for a namesake."""
    mentions: list[Player] = field(default_factory=list)
    names: dict[str, None] = field(default_factory=dict)
    """Their spellings in the result files, after the user's merges, as an ordered set."""
    rows: dict[PlayersFile, PlayerRow] = field(default_factory=dict)
    candidates: dict[PlayersFile, list[PlayerRow]] = field(default_factory=dict)
    """Where it is in doubt which row is theirs."""
    is_twin: bool = False
    """Whether a result file itself tells them apart from someone of the very same name."""
    only_one: dict[object, object] = field(default_factory=dict)
    """What nobody has two of: a member number, a row in a table, an opponent in a round.

    Whoever has another value under the same key is someone else.
    """

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def full_name(self) -> str:
        return self.entry.full_name

    @property
    def spellings(self) -> list[str]:
        """Every name that they go by, with the marks that programs have added."""
        of_rows = (name for row in self.rows.values() for name in row.spellings)
        marked = (player.marked for player in self.mentions)
        return list(dict.fromkeys(filter(None, (self.name, *of_rows, *self.names, *marked))))

    @property
    def distinct_names(self) -> list[str]:
        """Their spellings in the result files that differ in more than letter case and spacing."""
        return list({name_key(name): name for name in reversed(self.names)}.values())[::-1]

    @property
    def fide_ids(self) -> set[str]:
        return {self.entry.fide_id, *(player.fide_id for player in self.mentions)} - {""}

    @property
    def number(self) -> str:
        """The member number, or else the FIDE ID."""
        return str(self.only_one.get("id") or self.only_one.get("fide_id") or "")

    @property
    def member_id(self) -> str:
        """The member number that they were matched by, with the zeros and the case as given."""
        number = str(self.only_one.get("id", ""))
        given = (self.entry.id, *(mention.id for mention in self.mentions)) if number else ()
        return next((text for text in given if text.upper().lstrip("0") == number), number)

    def choose_name(self) -> None:
        """Puts the plainest spelling first. One that was cut short is shown for want of another."""
        cut = {player.name for player in self.mentions if player.may_be_cut}
        whole = sorted(self.names.keys() - cut, key=plainest)
        short = sorted(self.names.keys() & cut, key=lambda name: (-len(name), name))
        self.names = dict.fromkeys([*whole, *short])
        if not (self.rows and self.name):
            self.entry.name = next(iter(self.names), self.name)


P = TypeVar("P", bound=Person)
"""A list's players are persons with a history."""


def numbers_of(named: Player | PlayerRow, with_id: bool = True) -> dict[object, object]:
    numbers = {"id": with_id and named.id and member_number(named.id), "fide_id": named.fide_id}
    return {kind: number for kind, number in numbers.items() if number}


def may_be_one(people: Iterable[Person]) -> bool:
    values: dict[object, object] = {}
    return all(
        values.setdefault(key, value) == value
        for person in people
        for key, value in person.only_one.items()
    )


def joined_spellings(people: Iterable[Person]) -> list[str]:
    return [" = ".join(names) for person in people if len(names := person.distinct_names) > 1]
