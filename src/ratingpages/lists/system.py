"""What a system adds to a rating list. Its module `lists` has LIST_SYSTEM."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, ClassVar

from ratingpages.people.facts import ANY_K, PlayerFacts
from ratingpages.people.row import PlayerRow
from ratingpages.registry import parts
from ratingpages.rules.games import KLimits
from ratingpages.rules.period import Entrant, Rules
from ratingpages.text.messages import Message, msg
from ratingpages.text.settings import Reader


class ListSystem(ABC):
    """A system with one list's settings."""

    name: ClassVar[str]
    readers: ClassVar[Mapping[str, Reader]] = {}
    """Its own settings in list.toml."""
    k_limits: ClassVar[KLimits] = ANY_K
    ratings: ClassVar[tuple[str, ...]] = ("start", "rating")
    """The facts of a players table that give a starting rating."""
    min_games: ClassVar[int] = 0
    """The default of that setting."""
    waits_for_the_end: bool = True
    """Whether an event takes effect only once the last day that its file names has come."""
    needs_ages: bool = False
    age_limits: tuple[int, ...] = ()
    """The highest age of each class that the rules tell apart, but for the oldest class."""
    starts_by_age: ClassVar[bool] = False
    """Whether a newcomer's age counts. It is asked for and passed on, but never published."""
    needs_rated_players: ClassVar[bool] = True
    """Whether a first rating is earned only against players who have one."""
    columns: ClassVar[tuple[str, ...]] = ()
    """Those of `Entrant.own` that a list shows, each under the message `lists.head.NAME`."""
    provisional_games: int = 0
    """A rating that rests on fewer games is provisional."""
    one_player_doubt: ClassVar[Message | None] = None
    """What the list's calculator says if the opponents' other games move a player's rating."""
    rules: Rules

    def __init__(self, settings: Mapping[str, Any]) -> None:
        """`settings` holds those of `readers` that the list has set."""
        self.settings = settings

    def table_rating(self, row: PlayerRow) -> float | None:
        """The rating that the players table gives."""
        return next(filter(None, map(row.facts.get, self.ratings)), None)

    @abstractmethod
    def entrant(self, facts: PlayerFacts, day: date) -> Entrant:
        """Where a player starts. `day` is that of their first event, as the rules date it."""

    def next_k(self, state: Entrant, day: date) -> float | None:
        """The K of a player's next game, if that is known beforehand."""
        return None

    def lacks(self, state: Entrant, day: date) -> Message:
        """What an unrated player still needs for a rating."""
        return msg("lists.reason.unrated")

    def alternatives(self, players: Sequence[PlayerFacts]) -> list[dict[str, Any]]:
        """Settings for `tune` to try, as list.toml would have them."""
        return []

    @abstractmethod
    def method(self, starts: Sequence[Entrant]) -> list[Message]:
        """Sentences on how the ratings are computed, given where the players started."""


def list_systems() -> dict[str, type[ListSystem]]:
    return {name: module.LIST_SYSTEM for name, module in parts("lists").items()}


def lacking(games: int, least: int, score: float) -> Message | None:
    """Why games against rated players are not yet enough, as far as all systems agree."""
    if games < least:
        return msg("lists.reason.lacks_games", games=games, count=least)
    return None if score else msg("lists.reason.lacks_points")
