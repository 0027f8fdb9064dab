"""A game as one player sees it, and the reasons for which it may not count."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from ratingpages.rules.rounding import round_ratio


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


def rounded_mean(ratings: list[int]) -> int:
    return round_ratio(sum(ratings), len(ratings))
