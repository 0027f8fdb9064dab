"""The ratings below which a player cannot fall (5). They apply only after the last pass."""

from typing import NamedTuple

from ratingpages.rules.rounding import round_whole
from ratingpages.rules.uschess.editions import RatingType
from ratingpages.rules.uschess.formulas import LOWEST, Player

ESTABLISHED_FROM = 26
"""Section 7 [T]: with fewer games a rating is provisional."""

PER_WIN, PER_EVENT, EVENT_GAMES = 4, 1, 3
PER_DRAW = PER_WIN // 2
HIGHEST_ABSOLUTE = 150
BELOW_PEAK = 200
EARNED = range(1200, 2101, 100)
LIFE_MASTER = 2200


class Floors(NamedTuple):
    absolute: int = LOWEST
    """It grows with every win, draw and event."""
    personal: int = 0
    """From the best rating, a prize or a title. 0 is none."""

    @classmethod
    def given(cls, floor: int | None) -> "Floors":
        """From the one floor that a player knows of."""
        return cls(personal=floor) if floor and floor > HIGHEST_ABSOLUTE else cls(floor or LOWEST)

    @property
    def highest(self) -> int:
        return max(self)

    def with_peak(self, player: Player) -> "Floors":
        """[T] An established rating earns a floor, whether or not there was a higher one before."""
        if not is_established(player.games):
            return self
        reached = round_whole(player.rating) - BELOW_PEAK
        earned = max((floor for floor in EARNED if floor <= reached), default=0)
        return Floors(self.absolute, max(self.personal, earned))

    def for_section(
        self, player: Player, games: int, score: float, rating_type: RatingType
    ) -> "Floors":
        """[T, F] The section that is being rated counts already."""
        absolute = self.absolute
        if rating_type is not RatingType.ONLINE:
            absolute += int(PER_WIN * score) + PER_EVENT * (games >= EVENT_GAMES)
        return Floors(min(absolute, HIGHEST_ABSOLUTE), self.personal).with_peak(player)


def is_established(games: int | None) -> bool:
    return games is None or games >= ESTABLISHED_FROM


def may_have_a_floor(before: Player, after: float) -> bool:
    """Whether a floor from the player's past, were it known, could have stopped this fall."""
    if before.games != 0 and after < min(before.rating, HIGHEST_ABSOLUTE):
        return True
    passed = (after < floor <= before.rating for floor in (*EARNED, LIFE_MASTER))
    return is_established(before.games) and any(passed)
