"""A tournament as every reader gives it, whatever the file's format."""

import datetime
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from ratingpages.rules.games import Kind
from ratingpages.text.messages import InputError, Message, Problem, msg

TimeControl = Literal["standard", "rapid", "blitz"]
RAPID_OR_FASTER = ("rapid", "blitz")


class Format(StrEnum):
    TRF = "trf"
    PGN = "pgn"
    SWI = "swi"
    SWT = "swt"
    DSB_REPORT = "dsb_report"
    UBB = "ubb"
    SWISS = "swiss"
    ROUND_ROBIN = "round_robin"
    PAIRINGS = "pairings"
    GAMES = "games"

    @property
    def label(self) -> Message:
        return msg(f"formats.format.{self.value}")

    @property
    def goes_by_player(self) -> bool:
        """Such a file is one whole event, and lists each of its players once."""
        return self not in (Format.PGN, Format.UBB, Format.PAIRINGS, Format.GAMES)


@dataclass(slots=True, eq=False)
class Player:
    """One way in which a file names a player. What it does not say is None, or "" for text.

    A crosstable has one for each row. A list of games may have many for one person.
    """

    name: str
    rating: float | None = None
    """From the file's main column of ratings, whatever its system."""
    facts: dict[str, Any] = field(default_factory=dict)
    """What its columns give for the systems, as `formats.facts` reads them."""
    birth_year: int | None = None
    sex: Literal["m", "f"] | None = None
    title: str = ""
    id: str = ""
    """The member number."""
    fide_id: str = ""
    federation: str = ""
    team: str = ""
    number: int | None = None
    """The start number."""
    points: float | None = None
    """As the file gives them, on the tournament's `scale`."""
    place: int | None = None
    file: str = ""
    row: int | None = None
    """The line or row where it first appears, counted from 1."""
    event: str = ""
    seat: object = None
    """What tells the players of this file and event apart, if anything but the name does."""
    marked: str = ""
    """The name as written, if a program's mark such as (W) was taken from it."""
    may_be_cut: bool = False
    """The name fills a column at whose width its program cuts names."""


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
    row: int | None = None
    control: TimeControl | None = None
    minutes: float | None = None
    """Each player's time for 60 moves, where the file gives it."""
    time: int | None = None
    """When it began, in seconds from the start of its day."""
    board: int | None = None

    @property
    def day(self) -> datetime.date | None:
        """Its date, under the name by which the rules ask for it."""
        return self.date

    @property
    def rapid(self) -> bool:
        """Whether the file marks this game as rapid or faster."""
        return self.control in RAPID_OR_FASTER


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
    layout: str
    """What a correction by number is tied to: tables with this header, or with none this file."""
    offer: Mapping[int, str] = {}
    """By column number, the fields that its cells suggest and do not prove."""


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
    spare_sheets: list[str] = field(default_factory=list)
    """Those that hold games of their own and were not read. The user can add them."""
    unused_records: list[str] = field(default_factory=list)
    """The codes of TRF records."""
    suspected_byes: list[str] = field(default_factory=list)
    similar_names: list[tuple[str, str]] = field(default_factory=list)
    applied: set[tuple[str, str]] = field(default_factory=set)
    """The corrections that have fitted: a field, "bye", "merge" or "sheet", and the user's text."""
    date_orders: set[str] = field(default_factory=set)
    """The orders of day and month that its dates have shown."""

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
        self.spare_sheets += other.spare_sheets
        self.unused_records += other.unused_records
        self.applied |= other.applied


AMBIGUOUS_DATE = "formats.date.ambiguous"
"""The message key of the date problem that `date_order` settles."""


@dataclass(slots=True, eq=False)
class Tournament:
    """One file's players and games. A list of games may hold many events."""

    format: Format
    players: list[Player] = field(default_factory=list)
    """In the file's order."""
    games: list[Game] = field(default_factory=list)
    """Each pairing once: in the file's order, or by round where the file goes by player."""
    name: str = ""
    file: str = ""
    """As messages show it."""
    first_day: datetime.date | None = None
    last_day: datetime.date | None = None
    time_control: TimeControl | None = None
    """Only where the file really says so."""
    encoding: str | None = None
    """None for pasted text and for workbooks."""
    scale: Scale = field(default_factory=Scale)
    warnings: list[Problem] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    """Rows that were not read, and why."""
    date_problems: list[Problem] = field(default_factory=list)
    """Dates that are unreadable, incomplete or ambiguous. They are None in the model."""
    account: Account = field(default_factory=Account)
    sport: str = ""
    """As in a list's setting `game`, where the file's own words or scores show it."""

    @property
    def rounds(self) -> int | None:
        """The highest round that has a pairing. None where the file has no rounds."""
        return max((g.round for g in self.games if g.round and g.black is not None), default=None)

    @property
    def games_played(self) -> int:
        """The games played over the board."""
        return sum(game.kind is Kind.PLAYED for game in self.games)
