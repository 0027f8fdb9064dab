"""What all systems share: a game as one player sees it, why it may not count, and ages."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from ratingpages.rules.rounding import round_ratio


class Kind(StrEnum):
    """What became of a pairing. Only a PLAYED game can be rated."""

    PLAYED = "played"
    FORFEIT = "forfeit"
    BYE = "bye"
    NOT_RATED = "not_rated"
    """It has a result that the file excludes from rating, as TRF's W, D and L do."""
    OPEN = "open"
    """No result yet."""


class KLimits(NamedTuple):
    """The values that a system takes for K, from 1 up."""

    most: int
    whole: bool


class StoredGames(NamedTuple):
    """An unrated player's games of one event, which may count towards a first rating."""

    day: date | None
    games: tuple[tuple[int, float], ...]
    """The opponent's rating, and the result."""


class Skip(StrEnum):
    """Why a game is not rated."""

    FORFEIT = "forfeit"
    UNRATED = "unrated"
    OPEN = "open"
    GAP = "gap"
    SCORELESS_EVENT = "scoreless_event"
    EXPIRED = "expired"


class Game(NamedTuple):
    opponent: int | None
    """The opponent's rating, or None for an unrated opponent."""
    result: float | None
    """1, 0.5 or 0, or None for a game still to play."""
    forfeit: bool = False

    @property
    def skip(self) -> Skip | None:
        """The reasons that all systems share (FIDE B.02 5.1 and 8.3.1; the WO likewise)."""
        if self.forfeit:
            return Skip.FORFEIT
        if self.opponent is None:
            return Skip.UNRATED
        return Skip.OPEN if self.result is None else None


def counted(games: Iterable[Game]) -> tuple[list[int], float]:
    """The opponents' ratings and the score, over the games played against rated opponents."""
    opponents, score = [], 0.0
    for opponent, result, forfeit in games:
        if opponent is not None and result is not None and not forfeit:
            opponents.append(opponent)
            score += result
    return opponents, score


def age_in(day: date | None, birth_year: int) -> int:
    """FIDE (B.02 8.3.3) and the WO both count the age reached in the day's year, or this year."""
    return (day or date.today()).year - birth_year


def rounded_mean(ratings: list[int]) -> int:
    return round_ratio(sum(ratings), len(ratings))
