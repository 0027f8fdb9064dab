"""A rating list and what it is made of."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from ratingpages.formats.model import Kind, Tournament
from ratingpages.lists.settings import FileSettings, ListSettings
from ratingpages.text.messages import Problem, msg


@dataclass
class Findings:
    """Everything that is wrong or doubtful, collected so that it can be said at once."""

    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def error(self, key: str, file: str, row: int | None = None, /, **values: object) -> None:
        self.errors.append(Problem(msg(f"lists.error.{key}", **values), file=file, row=row))

    def warn(self, key: str, file: str, row: int | None = None, /, **values: object) -> None:
        self.warnings.append(Problem(msg(f"lists.warning.{key}", **values), file=file, row=row))


class Source(NamedTuple):
    """A result file."""

    path: Path
    shown: str
    """Its path from the site's folder, for messages."""
    name: str
    """Its path within results/, which may tell the event, the date and the round."""
    settings: FileSettings


@dataclass(slots=True, eq=False)
class Entry:
    """A row of players.csv."""

    name: str
    row: int | None = None
    aliases: tuple[str, ...] = ()
    label: str = ""
    events: tuple[str, ...] = ()
    fide_id: str = ""
    birth_year: int | None = None
    teams: tuple[str, ...] = ()
    sex: str | None = None
    town: str = ""
    region: str = ""
    region_changes: tuple[tuple[date, str], ...] = ()
    died: date | None = None
    start: float | None = None
    hidden: bool | None = None

    @property
    def spellings(self) -> tuple[str, ...]:
        return self.name, *self.aliases


class Status(StrEnum):
    """Where a player stands on the list's date."""

    MAIN = "main"
    OUTSIDE = "outside"
    FEW_GAMES = "few_games"
    INACTIVE = "inactive"
    DIED = "died"
    HIDDEN = "hidden"


@dataclass(slots=True, eq=False)
class Person:
    """A player of the list. `entry` is empty apart from the name if players.csv has none."""

    entry: Entry
    start: float
    rating: float
    games: int = 0
    """Rated ones."""
    sides: list[int] = field(default_factory=list)
    """Every pairing in the order of rating, as an index into the `History`."""
    named: bool = False
    """Whether any result file names them."""
    hidden: bool = False
    team: str = ""
    sex: str | None = None
    fide_ids: set[str] = field(default_factory=set)
    region: str = ""
    last_played: date | None = None
    last_change: float | None = None
    """Over the event of the latest rated game."""
    status: Status = Status.FEW_GAMES
    rank: int | None = None

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def full_name(self) -> str:
        return f"{self.name} ({self.entry.label})" if self.entry.label else self.name

    @property
    def table(self) -> str | None:
        return self.status.value if self.status in (Status.MAIN, Status.OUTSIDE) else None


@dataclass(slots=True, eq=False)
class Sheet:
    """What is kept of a file once its games are taken out."""

    file: str
    tournament: Tournament
    people: dict[int, Person] = field(default_factory=dict)
    """Who its players are, by their index."""
    results: int = 0
    """How many of its pairings have a result."""


@dataclass(slots=True, eq=False)
class Event:
    name: str
    first_day: date
    last_day: date
    title: str = ""
    """The name as it may be published."""
    games: list["Game"] = field(default_factory=list)
    """In order of play."""
    sheets: dict[Sheet, None] = field(default_factory=dict)
    """Its files, as an ordered set."""
    complete: bool = True
    """False if some of its games are after the list's date."""


@dataclass(slots=True, eq=False)
class Game:
    white: Person
    black: Person | None
    white_score: float | None
    black_score: float | None
    kind: Kind
    day: date
    round: int | None
    colours_known: bool
    white_team: str
    black_team: str
    sheet: Sheet
    row: int | None
    event: Event
    side: int = -1
    """White's index into the `History`. Black's is the next."""


class History(NamedTuple):
    """Flat lists, which are quick to fill. Game n has the sides 2n (white) and 2n + 1 (black)."""

    games: list[Game]
    before: list[float]
    """The rating that a side's expected score was worked out from."""
    changes: list[float]


@dataclass(eq=False)
class RatingList:
    id: str
    settings: ListSettings
    people: list[Person]
    """Highest rating first."""
    events: list[Event]
    """Oldest first."""
    history: History
    files: int

    def title(self, lang: str) -> str:
        return self.settings.title.get(lang) or self.id

    @property
    def rated_games(self) -> int:
        return sum(person.games for person in self.people) // 2
