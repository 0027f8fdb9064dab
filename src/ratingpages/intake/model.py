"""Result files, events and games, once it is known who is who."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Generic

from ratingpages.formats.account import GameCount
from ratingpages.formats.model import Player, TimeControl, Tournament
from ratingpages.people.person import P
from ratingpages.rules.games import Kind
from ratingpages.text.messages import MINOR, MOVES_RATINGS, Problem, msg

UNDATED = date.min
"""The day of a game for which nothing gives one. Only a single tournament can do with that."""
_WEIGHTS = dict.fromkeys(
    ("near_copy", "other_name", "renumbered", "missing_rounds"), MOVES_RATINGS
) | {"duplicate": MINOR}
_NO_GAMES = GameCount(0, 0, [])


@dataclass(eq=False)
class ResultFile(Generic[P]):
    tournament: Tournament
    """As it was read. A list, which has the games below, may have emptied it of its own."""
    players: list[Player]
    games: list["EventGame[P]"] = field(default_factory=list)
    """All of them, copies too."""
    passed_over: Counter[str] = field(default_factory=Counter)
    """The games that were played and that a list leaves out, by reason."""
    has_events_left_out: bool = False
    """Whether a list leaves out whole events of it, so that its days are not those of the rest."""
    as_read: GameCount = _NO_GAMES
    """On a list: the games that the reader found."""
    has_unmarked: bool = False
    """On a list: whether it has a played game and does not give its time control."""

    @property
    def name(self) -> str:
        return self.tournament.file

    @property
    def is_table(self) -> bool:
        return self.tournament.format.goes_by_player

    @cached_property
    def results(self) -> int:
        return len(self.games) - [game.kind for game in self.games].count(Kind.OPEN)

    @cached_property
    def dates_every_game(self) -> bool:
        return not self.is_table and all(g.first_day == g.day != UNDATED for g in self.games)

    @cached_property
    def fact_names(self) -> frozenset[str]:
        """The facts that it gives for anyone."""
        return frozenset(name for player in self.players for name in player.facts)


@dataclass(slots=True, eq=False)
class Event(Generic[P]):
    name: str
    first_day: date
    last_day: date
    games: list["EventGame[P]"]
    """In order of play."""
    files: dict[ResultFile[P], None]
    """As an ordered set, with those that hold only copies of its games."""
    follows: "Event[P] | None" = None
    """The first of the series that it continues, as one club evening follows another."""
    title: str = ""
    """The name as a list may publish it."""
    complete: bool = True
    """False if some of its games are after a list's date."""


@dataclass(slots=True, eq=False)
class EventGame(Generic[P]):
    white_as: Player
    """As its file names the player."""
    black_as: Player | None
    white: P = field(init=False)
    black: P | None = field(init=False)
    white_score: float | None
    black_score: float | None
    kind: Kind
    event_name: str
    first_day: date
    """The earliest day on which it can have been played."""
    day: date
    """The latest such day, from which it counts."""
    time: int | None
    round: int | None
    colours_known: bool
    control: TimeControl | None
    minutes: float | None
    white_team: str
    black_team: str
    file: ResultFile[P]
    row: int | None
    board: int | None = None
    copies: tuple["EventGame[P]", ...] = ()
    """The same game in other files."""
    event: Event[P] = field(init=False)


@dataclass
class Intake(Generic[P]):
    files: list[ResultFile[P]]
    people: list[P]
    """With those who only have a row."""
    events: list[Event[P]] = field(default_factory=list)
    """Oldest first."""
    games: list[EventGame[P]] = field(default_factory=list)
    """Each once, in order of play."""
    lookalikes: list[tuple[EventGame[P], EventGame[P], int]] = field(default_factory=list)
    """For two files that look like copies and both count: an equal game in each, and how many."""
    suspected_byes: list[P] = field(default_factory=list)
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def error(self, key: str, file: str, row: int | None, /, **values: object) -> None:
        self.errors.append(Problem(msg(f"formats.game.{key}", **values), None, file, row))

    def warn(self, key: str, file: str, row: int | None, /, **values: object) -> None:
        message = msg(f"formats.warning.{key}", **values)
        self.warnings.append(Problem(message, None, file, row, weight=_WEIGHTS.get(key, 0)))


def played_among(games: Iterable[EventGame[P]]) -> list[EventGame[P]]:
    played = Kind.PLAYED  # Python 3.11 is slow to look it up.
    return [game for game in games if game.kind is played]


def where(file: str, row: int | None) -> list[object]:
    """A second place, within a message."""
    return [file, msg("input.row", number=row)] if row else [file]
