"""One player's rating after a section, against opponents whose ratings are given (3 and 4)."""

from bisect import bisect_left
from collections.abc import Sequence
from enum import StrEnum
from math import fsum, sqrt
from typing import NamedTuple

from ratingpages.rules.elo.formula import expected
from ratingpages.rules.uschess.editions import RatingType

LOWEST = 100
"""Section 1 [T, F]: every pass lifts a lower result to this."""

MOST_EFFECTIVE = 50
FULL_WEIGHT_ABOVE = 2355
EFFECTIVE_BASE, EFFECTIVE_SLOPE, EFFECTIVE_PEAK = 0.662, 0.00000739, 2569

K_NUMERATOR = 800
DUAL_ABOVE, DUAL_LEAST_FROM, DUAL_LEAST_SHARE = 2200, 2500, 0.25
BONUS_LEAST_GAMES, BONUS_AS_IF_GAMES = 3, 4

SPECIAL_UNTIL = 8
SPECIAL_REACH = 400
SPECIAL_HIGHEST = 2700
_SOLVED = 1e-9


class History(StrEnum):
    """How a player's earlier rated games went."""

    MIXED = "mixed"
    WON = "won"
    LOST = "lost"


class Player(NamedTuple):
    rating: float
    games: int | None
    """N, the games behind the rating. None is for so many that they limit nothing."""
    history: History = History.MIXED

    @property
    def effective_games(self) -> float:
        """N′ (3, from 2013-05-08) [T, F]."""
        most = most_effective_games(self.rating)
        return most if self.games is None else min(self.games, most)

    @property
    def takes_special_formula(self) -> bool:
        """Section 4.1 [T, F]. The choice goes by N, and not by N′."""
        has_few_games = self.games is not None and self.games <= SPECIAL_UNTIL
        return has_few_games or self.history is not History.MIXED


class Section(NamedTuple):
    """What is the same for all of a section's players."""

    bonus_threshold: int
    rating_type: RatingType = RatingType.REGULAR


class Result(NamedTuple):
    """The special formula has no K, no expected score and no bonus."""

    rating: float
    """Before any floor."""
    k: float | None = None
    expected: float | None = None
    bonus: float = 0


def most_effective_games(rating: float) -> float:
    if rating > FULL_WEIGHT_ABOVE:
        return MOST_EFFECTIVE
    return MOST_EFFECTIVE / sqrt(EFFECTIVE_BASE + EFFECTIVE_SLOPE * (EFFECTIVE_PEAK - rating) ** 2)


def dual_share(rating: float, rating_type: RatingType) -> float:
    """Section 4.2 [T]: what is left of a strong player's K in a dual-rated event."""
    if rating_type is not RatingType.DUAL or rating <= DUAL_ABOVE:
        return 1
    return DUAL_LEAST_SHARE if rating >= DUAL_LEAST_FROM else 6.5 - 0.0025 * rating


def k_factor(player: Player, games: int, rating_type: RatingType = RatingType.REGULAR) -> float:
    """Section 4.2 [T, F]. `games` are those of this section."""
    return K_NUMERATOR / (player.effective_games + games) * dual_share(player.rating, rating_type)


def may_earn_bonus(games: int, most_met: int) -> bool:
    """Section 4.2 [T]. `most_met` is the most games against one opponent."""
    return games >= BONUS_LEAST_GAMES and most_met <= (1 if games == BONUS_LEAST_GAMES else 2)


def bonus_from(games: int, threshold: int) -> float:
    """Section 4.2 [T, F]: the gain beyond which every point counts twice."""
    return threshold * sqrt(max(games, BONUS_AS_IF_GAMES))


def special_anchor(player: Player) -> tuple[float, float]:
    """Section 4.1 [T, F]: the earlier games count as games against this rating, with this share."""
    if player.history is History.WON:
        return player.rating - SPECIAL_REACH, 1
    if player.history is History.LOST:
        return player.rating + SPECIAL_REACH, 0
    return player.rating, 0.5


def _straight_expected(rating: float, opponent: float) -> float:
    return min(1, max(0, 0.5 + (rating - opponent) / (2 * SPECIAL_REACH)))


def special(player: Player, opponents: Sequence[float], score: float) -> float:
    """Section 4.1 [T, F]: the rating that expects just the points scored, earlier ones included.

    Where a whole range does, it is the point nearest the anchor, at which the text's search starts.
    """
    weight, (anchor, share) = player.effective_games, special_anchor(player)

    def surplus(rating: float) -> float:
        earlier = weight * (_straight_expected(rating, anchor) - share)
        return earlier + fsum(_straight_expected(rating, other) for other in opponents) - score

    if abs(at_anchor := surplus(anchor)) <= _SOLVED:
        return min(anchor, SPECIAL_HIGHEST)
    # The surplus rises with the rating, along a straight line from each bend to the next.
    way = 1 if at_anchor < 0 else -1
    bends = {own + side for own in (anchor, *opponents) for side in (-SPECIAL_REACH, SPECIAL_REACH)}
    ahead = sorted((bend for bend in bends if way * (bend - anchor) > 0), reverse=way < 0)
    at = bisect_left(ahead, -_SOLVED, key=lambda bend: way * surplus(bend))
    near, far = ahead[at - 1] if at else anchor, ahead[at]
    solution = near + (far - near) * surplus(near) / (surplus(near) - surplus(far))
    return min(solution, SPECIAL_HIGHEST)


def rate(
    player: Player, opponents: Sequence[float], score: float, most_met: int, section: Section
) -> Result:
    """By the formula that the player's past calls for."""
    if player.takes_special_formula:
        return Result(special(player, opponents, score))
    games, bonus = len(opponents), 0.0
    k = k_factor(player, games, section.rating_type)
    points = fsum(expected(player.rating, other) for other in opponents)
    gain = k * (score - points)
    if may_earn_bonus(games, most_met):
        bonus = max(bonus, gain - bonus_from(games, section.bonus_threshold))
    return Result(player.rating + gain + bonus, k, points, bonus)
