"""What each system is given, and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ratingpages.evaluation.facts import Known
from ratingpages.evaluation.marks import Mark
from ratingpages.evaluation.options import Options
from ratingpages.formats.model import Game, Kind, Tournament
from ratingpages.text.messages import Message, Problem, msg
from ratingpages.tools.game_lists import MOST_GAMES
from ratingpages.tools.link import address


class Side(NamedTuple):
    """A pairing as one of its players sees it."""

    game: Game
    opponent: int | None
    result: float | None
    white: bool

    @property
    def played(self) -> bool:
        return self.game.kind is Kind.PLAYED


def sides_of(games: Sequence[Game], players: int) -> list[list[Side]]:
    sides: list[list[Side]] = [[] for _ in range(players)]
    for game in games:
        sides[game.white].append(Side(game, game.black, game.white_score, True))
        if game.black is not None:
            sides[game.black].append(Side(game, game.white, game.black_score, False))
    return sides


class Case(NamedTuple):
    tournament: Tournament
    known: Sequence[Known]
    """For each of the tournament's players."""
    options: Options
    progress: Callable[[float], None]


@dataclass(slots=True)
class Entry:
    """One player's figures. What the player does not have, or the system lacks, is None."""

    rating: int | None
    index: int | None = None
    age: int | None = None
    k: float | None = None
    games: int = 0
    score: float = 0
    expected: float | None = None
    performance: int | None = None
    change: float | None = None
    """Before rounding and any floor."""
    new_rating: float | None = None
    new_index: int | None = None
    pending: tuple[float, int] | None = None
    """The score and games of a player who stays unrated, which may count later."""
    stored: str = ""
    """All Restpartien after this tournament."""
    marks: list[Mark] = field(default_factory=list)


class Line(NamedTuple):
    """One of a player's games. A stored game has no `side`."""

    side: Side | None
    opponent_rating: float | None
    result: float | None
    expected: float | None = None
    change: float | None = None
    remark: Message | None = None
    counts: bool = True
    link: str | None = None


def uncounted(side: Side, opponent_rating: float | None = None, why: str = "unrated") -> Line:
    remark = msg(f"tournament.game.{why}") if side.played else side.game.kind.label
    return Line(side, opponent_rating, side.result, remark=remark, counts=False)


class Detail(NamedTuple):
    lines: Sequence[Line]
    link: str | None = None
    """The same case in a calculator, from the root of the site's language."""
    remark: Message | None = None


def link(tool: str, games: Sequence[object], **fields: object) -> str | None:
    """None where there is nothing to calculate, or more than a calculator takes."""
    return address(tool, **fields, games=games) if 0 < len(games) <= MOST_GAMES else None


class Note(NamedTuple):
    message: Message
    warning: bool = False


def note(key: str, /, *, warning: bool = False, **values: object) -> Note:
    return Note(msg(f"tournament.note.{key}", **values), warning)


class Rated(NamedTuple):
    entries: list[Entry]
    detail: Callable[[int], Detail]
    """Worked out only for the players who are opened."""
    rules: Message
    notes: list[Note]
    problems: Sequence[Problem] = ()
    """Why the entries hold no results."""


def few(names: Sequence[str], most: int = 12) -> Message:
    """Names for a message. They may hold commas, so each is quoted."""
    quoted = [msg("tournament.quoted", name=name) for name in names[:most]]
    rest = len(names) - most
    return msg(
        "tournament.names_and_more" if rest > 0 else "tournament.names", names=quoted, rest=rest
    )
