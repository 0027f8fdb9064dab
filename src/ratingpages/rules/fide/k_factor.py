"""Which K a player has (B.02 8.3.3).

https://handbook.fide.com/chapter/B022024
"""

from enum import StrEnum
from typing import NamedTuple

from ratingpages.rules.fide.editions import Edition
from ratingpages.rules.games import KLimits

K_LIMITS = KLimits(100, whole=True)
"""Ours, and wide: the limit on a month's K can make it any whole number."""


class KReason(StrEnum):
    FLAT = "flat"
    TOP = "top"
    JUNIOR = "junior"
    NEW = "new"
    FORMER_JUNIOR = "former_junior"
    """A junior who reached 2300 and fell back. FIDE's lists show 20; the wording is silent."""
    OTHER = "other"


class KFactor(NamedTuple):
    k: int
    reason: KReason


class UnknownFactError(ValueError):
    """K depends on `fact`, "age" or "games_played", which was not given."""

    def __init__(self, fact: str) -> None:
        super().__init__(fact)
        self.fact = fact


def k_factor(edition: Edition, peak: int, age: int | None, games_played: int | None) -> KFactor:
    """The first line that applies decides, so a fact is needed only once its line is reached.

    `peak` is the highest published rating, today's included. `age` is the event's year minus
    the year of birth: a junior stays one to the end of the year of the 18th birthday.
    """
    rule = edition.k
    if edition.flat_k is not None:
        return KFactor(edition.flat_k, KReason.FLAT)
    if peak >= rule.top_rating:
        return KFactor(rule.top_k, KReason.TOP)
    junior = age is not None and age <= rule.junior_age
    if junior and peak < rule.junior_below:
        return KFactor(rule.junior_k, KReason.JUNIOR)
    if games_played is not None and games_played < rule.new_games:
        return KFactor(rule.new_k, KReason.NEW)
    if age is None and peak < rule.junior_below:
        raise UnknownFactError("age")
    if games_played is None:
        raise UnknownFactError("games_played")
    return KFactor(rule.other_k, KReason.FORMER_JUNIOR if junior else KReason.OTHER)
