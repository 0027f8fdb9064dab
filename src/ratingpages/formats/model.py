"""A tournament as every reader gives it, whatever the file's format."""

import datetime
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from ratingpages.rules.games import Kind
from ratingpages.text.messages import InputError, Message, Problem, msg

TimeControl = Literal["standard", "rapid", "blitz"]


class Format(StrEnum):
    TRF = "trf"
    PGN = "pgn"
    SWI = "swi"
    SWT = "swt"
    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"
    PAIRINGS = "pairings"
    GAMES = "games"

    @property
    def label(self) -> Message:
        return msg(f"formats.format.{self.value}")

    @property
    def goes_by_player(self) -> bool:
        """Such a file is one whole event, with each game in the rows of both its players."""
        return self not in (Format.PGN, Format.PAIRINGS, Format.GAMES)


@dataclass(slots=True)
class Player:
    """What the file says of a player. What it does not say is None, or "" for text."""

    name: str
    rating: int | None = None
    """The file's main rating: its FIDE Elo if it has one, else a plain rating, else the DWZ."""
    rating_system: Literal["fide", "dwz"] | None = None
    """What `rating` is, where the file says so. A column called "Rtg" does not."""
    dwz: int | None = None
    dwz_index: int | None = None
    k: int | None = None
    birth_year: int | None = None
    sex: Literal["m", "f"] | None = None
    title: str = ""
    fide_id: str = ""
    federation: str = ""
    team: str = ""
    number: int | None = None
    """The start number."""
    points: float | None = None
    """As the file gives them, on the tournament's `scale`."""
    place: int | None = None
    row: int | None = None
    """The line or row where the player first appears, counted from 1."""
    other_names: tuple[str, ...] = ()
    """Other spellings that the file gives under the same FIDE id."""


class Game(NamedTuple):
    """One pairing. Red in xiangqi is `white`: the side that moves first."""

    white: int
    """An index into `Tournament.players`."""
    black: int | None
    """None for a bye."""
    white_score: float | None
    """1, 0.5 or 0 whatever the file's scale. None where the file gives no score."""
    black_score: float | None
    """The two scores need not add up to 1: an arbiter can rule ½:0 or 0:0."""
    kind: Kind = Kind.PLAYED
    round: int | None = None
    date: datetime.date | None = None
    event: str = ""
    """The event's name where the game has its own. Else `Tournament.name` applies."""
    colours_known: bool = True
    rapid: bool = False
    """The file marks this game as rapid or faster."""
    white_team: str = ""
    black_team: str = ""
    white_rating: int | None = None
    """Only where the file gives a rating with each game."""
    black_rating: int | None = None
    row: int | None = None
    control: TimeControl | None = None
    minutes: float | None = None
    """Each player's time for 60 moves, where the file gives it."""


class Scale(NamedTuple):
    """The points that the file gives for a result."""

    win: float = 1
    draw: float = 0.5
    loss: float = 0


class Column(NamedTuple):
    number: int
    """Counted from 1."""
    heading: str
    field: str
    """What it was read as, in the words of `corrections.FIELDS`, or "" if it went unused."""


class TableAccount(NamedTuple):
    file: str
    """With the sheet's name where there are several."""
    row: int | None
    """That of the header."""
    columns: list[Column]
    rows: list[list[str]]
    """The first few below the header."""


class TableError(InputError):
    """A table is refused. Saying what its columns mean may help, so they come with the error."""

    tables: list[TableAccount]


@dataclass(slots=True)
class Account:
    """How a file was understood. `account.py` puts it into words."""

    tables: list[TableAccount] = field(default_factory=list)
    guesses: list[Problem] = field(default_factory=list)
    """A guess's `field` is the option that settles it, if there is one."""
    left_out: Counter[str] = field(default_factory=Counter)
    """The games that were found and are not in the tournament, by reason."""
    unused_rows: int = 0
    unused_sheets: list[str] = field(default_factory=list)
    unused_records: list[str] = field(default_factory=list)
    """The codes of TRF records."""
    suspected_byes: list[str] = field(default_factory=list)
    similar_names: list[tuple[str, str]] = field(default_factory=list)
    applied: set[tuple[str, str]] = field(default_factory=set)
    """The corrections that have fitted, as in `Notes`."""

    @property
    def fields(self) -> set[str]:
        """What the columns were read as, whichever side they belong to."""
        found = {column.field for table in self.tables for column in table.columns}
        return {name.removeprefix("white_").removeprefix("black_") for name in found}

    @property
    def knows_every_column(self) -> bool:
        is_guessed = any(guess.field == "column" for guess in self.guesses)
        return not is_guessed and all(c.field for table in self.tables for c in table.columns)

    def include(self, other: "Account") -> None:
        self.tables += other.tables
        self.guesses += other.guesses
        self.left_out += other.left_out
        self.unused_rows += other.unused_rows
        self.unused_sheets += other.unused_sheets
        self.unused_records += other.unused_records


AMBIGUOUS_DATE = "formats.date.ambiguous"
"""The message key of the date problem that `date_order` settles."""


@dataclass(slots=True)
class Tournament:
    """One file's players and games. A list of games may hold many events."""

    format: Format
    players: list[Player] = field(default_factory=list)
    """In the file's order."""
    games: list[Game] = field(default_factory=list)
    """Each pairing once: in the file's order, or by round where the file goes by player."""
    name: str = ""
    first_day: datetime.date | None = None
    last_day: datetime.date | None = None
    time_control: TimeControl | None = None
    """Only where the file really says so."""
    encoding: str | None = None
    """None for pasted text and for workbooks."""
    rounds: int | None = None
    """The highest round that has a pairing. None where the file has no rounds."""
    scale: Scale = field(default_factory=Scale)
    warnings: list[Problem] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    """Rows that were not read, and why."""
    date_problems: list[Problem] = field(default_factory=list)
    """Dates that are unreadable, incomplete or ambiguous. They are None in the model."""
    account: Account = field(default_factory=Account)
    xiangqi: bool = False
    """The file's own words or scores show that it is not about chess."""

    @property
    def games_played(self) -> int:
        """The games played over the board."""
        return sum(game.kind is Kind.PLAYED for game in self.games)
