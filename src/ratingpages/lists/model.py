"""A rating list and what it is made of."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple, overload

from ratingpages.intake.model import Event, EventGame, Intake, ResultFile, played_among
from ratingpages.lists.folder.settings import FileSettings, ListSettings
from ratingpages.people.person import Person
from ratingpages.people.players_file import PlayersFile
from ratingpages.rules.clock import TimeControl
from ratingpages.rules.period import Entrant, RatedPeriod, Unit
from ratingpages.rules.records import maker
from ratingpages.text.messages import MINOR, MOVES_RATINGS, PRIVACY, InputError, Problem, msg

_UNRATED = Entrant(None)
_WEIGHTS = {
    **dict.fromkeys(("like_hidden", "hidden_elsewhere", "unread_wish", "slipped_yes"), PRIVACY),
    **dict.fromkeys(("namesakes", "which_row", "far_start", "far_starts", "unused"), MOVES_RATINGS),
    **dict.fromkeys(("own_table", "start_by_number", "no_list_of_kind"), MOVES_RATINGS),
    **dict.fromkeys(
        ("absent", "unused_alias", "late", "no_such_event", "above_header", "other_sheet"), MINOR
    ),
}


@dataclass
class Findings:
    """Everything that is wrong or doubtful, collected so that it can be said at once."""

    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def error(self, key: str, file: str, row: int | None = None, /, **values: object) -> None:
        self.errors.append(Problem(msg(f"lists.error.{key}", **values), file=file, row=row))

    def warn(self, key: str, file: str, row: int | None = None, /, **values: object) -> None:
        message = msg(f"lists.warning.{key}", **values)
        self.warnings.append(Problem(message, file=file, row=row, weight=_WEIGHTS.get(key, 0)))

    def include(self, other: "Findings | Intake[ListPlayer]") -> None:
        self.errors += other.errors
        self.warnings += other.warnings

    @contextmanager
    def noting(self, file: str) -> Iterator[None]:
        """One bad file must not hide the errors of the next."""
        try:
            yield
        except InputError as error:
            self.errors += error.problems
        except OSError as error:
            reason = msg("input.file", reason=error.strerror or error)
            self.errors.append(Problem(reason, file=file))


class Source(NamedTuple):
    """A result file."""

    path: Path
    shown: str
    """Its path from the site's folder, for messages."""
    name: str
    """Its path within results/, which may tell the event, the date and the round."""
    settings: FileSettings
    real: Path
    """Its path without links, which tells whether two are one file."""


class Status(StrEnum):
    """Where a player stands on the list's date."""

    MAIN = "main"
    OUTSIDE = "outside"
    UNRATED = "unrated"
    FEW_GAMES = "few_games"
    INACTIVE = "inactive"
    DIED = "died"
    HIDDEN = "hidden"


def own_rating(state: Entrant) -> float | None:
    return None if state.borrowed else state.rating


@dataclass(slots=True, eq=False)
class ListPlayer(Person):
    """A person with a history and a standing on one list."""

    start: Entrant = _UNRATED
    state: Entrant = _UNRATED
    """After the latest period that has taken effect."""
    periods: list["Period"] = field(default_factory=list)
    """Those in which the player has a pairing, oldest first. The last may still be pending."""
    games: int = 0
    """The rated games that have taken effect, with those carried over from an earlier list."""
    birth_year: int | None = None
    """It is never published."""
    title: str = ""
    club: str = ""
    """From the players table, or else the latest team."""
    hidden: bool = False
    team: str = ""
    sex: str | None = None
    region: str = ""
    last_played: date | None = None
    last_change: float | None = None
    """Over the event of the latest rated game."""
    status: Status = Status.FEW_GAMES
    rank: int | None = None
    on_lists: dict[str, "ListPlayer"] = field(default_factory=dict)
    """The same person on each list, by its ID, with this one. Some may be `absent` there."""

    @property
    def rating(self) -> float | None:
        """None while unrated."""
        return own_rating(self.state)

    @property
    def carried_games(self) -> int:
        """Those from before this list: as its system counts them, or else as the table does."""
        in_table: int = self.entry.facts.get("games", 0)
        return in_table if self.start.games is None else self.start.games

    @property
    def is_provisional(self) -> bool:
        return self.state.is_provisional

    @property
    def table(self) -> str | None:
        return self.status.value if self.status in (Status.MAIN, Status.OUTSIDE) else None


ListEvent = Event[ListPlayer]
ListGame = EventGame[ListPlayer]
ListFile = ResultFile[ListPlayer]


class Period(NamedTuple):
    """One step of the list's history, which holds the state of each of its players after it."""

    day: date
    """When it takes effect. After the list's date, it is pending."""
    rated: RatedPeriod
    unit: Unit


class EditionRow(NamedTuple):
    person: ListPlayer | None
    """None for a name in a frozen edition that nobody on the list has any more."""
    name: str
    label: str
    rating: float
    index: int | None  # type: ignore[assignment]  # Nobody needs tuple.index here.
    games: int
    last_played: date | None
    status: Status
    rank: int | None
    recomputed: float | None = None
    """In a frozen edition: the rating that today's files give, if a reader would see it differ."""
    change: int | None = None
    """What was played since the edition of `ListEdition.since`."""

    @property
    def full_name(self) -> str:
        return f"{self.name} ({self.label})" if self.label else self.name


_edition_row = maker(EditionRow)
_LASTING = EditionRow._fields.index("rank")


@dataclass(frozen=True, slots=True)
class EditionRows(Sequence[EditionRow]):
    """An edition's rows. They are put together when asked for, since a list has millions."""

    lasting: list[EditionRow]
    """Without rank and change, so that editions share a player's row until the next game."""
    ranks: list[int | None]
    changes: list[int | None]

    def __len__(self) -> int:
        return len(self.lasting)

    def __iter__(self) -> Iterator[EditionRow]:
        for row, rank, change in zip(self.lasting, self.ranks, self.changes, strict=True):
            yield _edition_row((*row[:_LASTING], rank, row.recomputed, change))

    @overload
    def __getitem__(self, at: int) -> EditionRow: ...
    @overload
    def __getitem__(self, at: slice) -> "EditionRows": ...
    def __getitem__(self, at: int | slice) -> "EditionRow | EditionRows":
        if isinstance(at, slice):
            return EditionRows(self.lasting[at], self.ranks[at], self.changes[at])
        return self.lasting[at]._replace(rank=self.ranks[at], change=self.changes[at])

    def add(self, lasting: EditionRow, rank: int | None, change: int | None) -> None:
        self.lasting.append(lasting)
        self.ranks.append(rank)
        self.changes.append(change)


class ListEdition(NamedTuple):
    """The list as it was published on one day. It has no hidden and no unrated player."""

    day: date
    rows: Sequence[EditionRow]
    """Highest rating first."""
    recomputed: Sequence[EditionRow]
    """The rows that today's files give. They are `rows`, unless the edition is frozen."""
    since: date | None = None
    """The day of the edition before."""
    frozen: bool = False


@dataclass(eq=False)
class RatingList:
    id: str
    settings: ListSettings
    table: PlayersFile = field(default_factory=lambda: PlayersFile(""))
    table_path: Path | None = None
    """The real path of its players table. Lists with the same one have one set of people."""
    start_list: "RatingList | None" = None
    """The one that `start_from` names."""
    found: Findings = field(default_factory=Findings)
    """What is wrong or doubtful on the whole site."""
    people: list[ListPlayer] = field(default_factory=list)
    """Highest rating first, and the unrated last."""
    events: list[ListEvent] = field(default_factory=list)
    """Oldest first."""
    games: list[ListGame] = field(default_factory=list)
    """In order of play."""
    files: list[ListFile] = field(default_factory=list)
    assumed_kinds: dict[str, TimeControl] = field(default_factory=dict)
    """The files that do not say their time control, with the one that they are taken for."""
    left_out: int = 0
    """How many more files there are, which have errors."""
    editions: list[ListEdition] = field(default_factory=list)
    """Oldest first."""
    absent: set[ListPlayer] = field(default_factory=set)
    """Those who have a row in the players table, but neither a game nor a rating here."""

    @property
    def folder(self) -> str:
        return f"lists/{self.id}"

    @property
    def everyone(self) -> list[ListPlayer]:
        return [*self.people, *sorted(self.absent, key=lambda person: person.entry.row or 0)]

    def shares_people_with(self, other: "RatingList") -> bool:
        return self.table_path is not None and self.table_path == other.table_path

    def title(self, lang: str) -> str:
        return self.settings.title.get(lang) or self.id

    @property
    def rated_games(self) -> int:
        return len(played_among(self.games))
