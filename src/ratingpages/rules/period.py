"""The contract by which every system rates a period. Tournaments and lists both call it."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple, Protocol

from ratingpages.rules.games import Kind, StoredGames
from ratingpages.rules.records import maker

Key = Any
"""Whatever the caller knows a player by. It only has to be hashable."""


class Unit(StrEnum):
    """How much a system rates at once, and so what a caller passes as one period."""

    GAME = "game"
    """Each game moves the ratings at once, so a period may be any run of games."""
    EVENT = "event"
    MONTH = "month"


class Entrant(NamedTuple):
    """A player's state between two periods. A system ignores what it has no use for."""

    rating: float | None
    games: int | None = None
    """The rated games so far, or None for a rated player whose past is unknown."""
    birth_year: int | None = None
    k: float | None = None
    """A K that was set for this player, in place of the system's rule."""
    stored: tuple[StoredGames, ...] = ()
    borrowed: bool = False
    """Whether the rating is another system's, which stands in until a game has counted."""
    own: Mapping[str, Any] = {}
    """What only this system keeps, by name. The values are numbers or text, and are published."""
    provisional: int = 0
    """How many more games the player has to play with a provisional rating."""

    @property
    def is_provisional(self) -> bool:
        return self.provisional > 0

    def with_rating(self, rating: float | None, games: int) -> "Entrant":
        """Much faster than `_replace`, which counts in a list with millions of states."""
        return _entrant((rating, games, *self[2:]))


_entrant = maker(Entrant)


class Pairing(Protocol):
    """What the rules need of a game. A bye has no `black`, and the scores need not add up to 1."""

    @property
    def white(self) -> Hashable: ...
    @property
    def black(self) -> Hashable | None: ...
    @property
    def white_score(self) -> float | None: ...
    @property
    def black_score(self) -> float | None: ...
    @property
    def kind(self) -> Kind: ...
    @property
    def day(self) -> date | None: ...


class PeriodEvent(NamedTuple):
    games: Sequence[Pairing]
    """In order of play."""
    first_day: date | None = None
    last_day: date | None = None
    at_start: Mapping[Key, Entrant] = {}
    """How players stood on the first day, if the event began before the period."""


class Remark(NamedTuple):
    """An assumption, or a special rule that applied. The codes are public in JSON."""

    code: str
    value: object = None


class Share(NamedTuple):
    """One pairing as one of its players sees it, with what it brought."""

    game: Any
    """The caller's own Pairing."""
    white: bool
    opponent: Key
    """None for a bye."""
    score: float | None
    counts: bool = False
    rating: float | None = None
    opponent_rating: float | None = None
    expected: float | None = None
    change: float | None = None
    after: float | None = None
    """The rating after this game, where the unit is the game."""
    remark: Remark | None = None


class Outcome(NamedTuple):
    """One player's totals. `games` and `score` are 0 for a player who stays unrated."""

    before: Entrant
    """As given, completed by what the rules had to assume."""
    games: int = 0
    score: float = 0
    expected: float | None = None
    change: float | None = None
    """Before rounding, and before a floor that follows it. It need not be the games' sum."""
    k: float | None = None
    performance: int | None = None
    pending: tuple[float, int] | None = None
    """The score and games of a player who stays unrated, which may count later."""
    remarks: Sequence[Remark] = ()


class GameByGame(Protocol):
    """What a period also tells where the unit is the game. Such a period may hold a whole list."""

    @property
    def idle(self) -> Collection[Key]:
        """The entrants who had no pairing."""

    def latest_shares(self, key: Key) -> Iterator[Share]:
        """The player's shares from the latest back, for a caller who needs only a few."""

    def latest_states(self, key: Key) -> Iterator[tuple[Share, Entrant]]:
        """Those of `latest_shares` that counted, each with the player's state after it."""

    def ratings_after(self) -> Iterator[tuple[Any, float, float]]:
        """Each pairing in order, with White's and Black's rating after it."""


class RatedPeriod(NamedTuple):
    after: Mapping[Key, Entrant]
    outcome: Callable[[Key], Outcome]
    shares: Callable[[Key], list[Share]]
    """One for each of the player's pairings, in order. They are made when asked for."""
    unsettled: Sequence[Key] = ()
    """Those who stay unrated because the rules give no number for their first rating."""
    by_game: GameByGame | None = None


class Rules(Protocol):
    @property
    def unit(self) -> Unit: ...

    def rate_period(
        self, entrants: Mapping[Key, Entrant], events: Sequence[PeriodEvent]
    ) -> RatedPeriod:
        """Rate one unit, which is one event unless it is a month."""


def blank_shares(games: Iterable[Pairing]) -> dict[Key, list[Share]]:
    """Each player's pairings in order, with nothing rated yet."""
    shares: dict[Key, list[Share]] = {}
    for game in games:
        white, black = game.white, game.black
        shares.setdefault(white, []).append(Share(game, True, black, game.white_score))
        if black is not None:
            shares.setdefault(black, []).append(Share(game, False, white, game.black_score))
    return shares
