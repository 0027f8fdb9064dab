"""Replays a list under other settings, to see which would have predicted its games best."""

from collections.abc import Mapping
from dataclasses import replace
from math import log, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from ratingpages.intake.model import played_among
from ratingpages.lists.model import ListGame, ListPlayer, RatingList
from ratingpages.lists.rating.history import history
from ratingpages.lists.rating.replay import rate
from ratingpages.lists.rating.starts import Start, find_starts
from ratingpages.lists.system import ListSystem
from ratingpages.text.settings import read_table

LEAST_GAMES = 200
CHOOSING_SHARE = 0.7
"""The earlier games choose the settings, and the rest judge the choice."""
LEAST_GAIN = 0.002
"""A smaller gain in log loss is of no use, however certain it is."""
_SUREST = 1e-9


class Trial(NamedTuple):
    settings: Mapping[str, Any]
    """As list.toml has them. Empty for the present ones."""
    earlier: float
    """The mean log loss of the games that choose."""
    later: float
    overall: float


class Tuning(NamedTuple):
    chosen_on: int
    judged_on: int
    present: Trial
    trials: list[Trial]
    """The best on the earlier games first."""
    matters: bool
    """Whether the first beats the present settings on the later games, by more than chance."""


def _losses(
    rated: RatingList, system: ListSystem, arrived: Mapping[ListPlayer, Start]
) -> list[float]:
    """The log loss of White's expectation in each rated game, in order of play."""
    rate(replace(rated, settings=replace(rated.settings, system=system)), arrived)
    losses: dict[ListGame, float] = {}
    for person in rated.people:
        for _, shares in history(person):
            for share in shares:
                if share.white and share.expected is not None:
                    p, score = min(max(share.expected, _SUREST), 1 - _SUREST), share.score or 0
                    losses[share.game] = -score * log(p) - (1 - score) * log(1 - p)
    return [losses[game] for game in played_among(rated.games)]


def tune(rated: RatingList) -> Tuning | None:
    """None if the system has nothing to try. The last replay restores the list."""
    present, arrived = rated.settings.system, find_starts(rated)
    alternatives = present.alternatives([own.facts for own in arrived.values()])
    if not alternatives:
        return None
    cut = round(rated.rated_games * CHOOSING_SHARE)

    def replay(settings: Mapping[str, Any]) -> list[float]:
        system = type(present)({**present.settings, **read_table(settings, present.readers)})
        return _losses(rated, system, arrived)

    def trial(settings: Mapping[str, Any]) -> Trial:
        losses = replay(settings)
        return Trial(settings, fmean(losses[:cut]), fmean(losses[cut:]), fmean(losses))

    trials = sorted(map(trial, alternatives), key=lambda tried: tried.earlier)
    old, new = replay({})[cut:], replay(trials[0].settings)[cut:]
    gains = [before - after for before, after in zip(old, new, strict=True)]
    matters = fmean(gains) >= max(LEAST_GAIN, 2 * stdev(gains) / sqrt(len(gains)))
    return Tuning(cut, len(gains), trial({}), trials, matters)
