"""A whole tournament (WO 3.4, 3.6.3 and Anhang 1.1), under the rules from 2026.

https://www.schachbund.de/
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from ratingpages.rules.dwz import change, curve, joint
from ratingpages.rules.dwz.change import Change, Player
from ratingpages.rules.dwz.editions import Edition
from ratingpages.rules.dwz.first_rating import first_dwz
from ratingpages.rules.games import rounded_mean
from ratingpages.rules.rounding import round_whole

_LEAST_SHARE = 0.005

Result = tuple[int, float]
"""The opponent's rating, and the player's own result."""
_Games = list[tuple[int, float]]
"""The opponent's position among the entrants, and the player's own result."""


class Unrated(NamedTuple):
    """A player with neither a DWZ nor a FIDE rating to stand in for it."""

    stored: Sequence[Result] = ()


class PlayedGame(NamedTuple):
    """A game played over the board. The results need not add up to 1."""

    first: int
    """A position among the entrants."""
    second: int
    first_result: float
    second_result: float


class Established(NamedTuple):
    opponents: list[int | None]
    """For each of the player's pairings in order: what the opponent counts as, if at all."""
    games: int
    score: float
    expected: float
    performance: int | None
    special: int | None
    """The Sonderwertung: what this player counts as for established opponents."""
    change: Change


class Newcomer(NamedTuple):
    """A player who earns a first DWZ. `games` and `score` leave out the stored games."""

    opponents: list[int | None]
    """As for `Established`. Fellow newcomers stand at their Ri."""
    games: int
    score: float
    stage: int
    start: int
    """Rp."""
    performance: int
    """Ri."""
    first_rating: int
    """R1."""


class Waiting(NamedTuple):
    """A player who stays unrated, and counts for nobody."""

    opponents: list[int | None]
    """As for `Established`, for the games that are stored."""
    stored: list[Result]
    """This tournament's Restpartien."""
    unsettled: bool
    """Whether the player has games enough, but the joint iteration gives no number."""


def still_stored(played: date, last_day: date, edition: Edition) -> bool:
    """Whether a game stored on the day `played` counts in a tournament ending on `last_day`."""
    expiry = (played.year + edition.stored_years, played.month, played.day)
    return expiry >= (last_day.year, last_day.month, last_day.day)


def _against(games: _Games, ratings: Mapping[int, int]) -> list[Result]:
    return [(ratings[other], result) for other, result in games if other in ratings]


def _totals(results: Sequence[Result]) -> tuple[list[int], float]:
    return [rating for rating, _ in results], sum(result for _, result in results)


@lru_cache(maxsize=1024)
def _gap(share: float) -> int:
    """D, the inverse of P."""
    return round_whole(curve.balance([0], min(max(share, _LEAST_SHARE), 1 - _LEAST_SHARE)))


def _start_values(
    stored: Mapping[int, Sequence[Result]],
    games: Sequence[_Games],
    ratings: Mapping[int, int],
    edition: Edition,
) -> dict[int, int]:
    """Rp for the unrated who have enough games, and half a point, against those in `ratings`."""
    starts = {}
    for at, earlier in stored.items():
        opponents, score = _totals([*earlier, *_against(games[at], ratings)])
        if at not in ratings and len(opponents) >= edition.least_games and score:
            starts[at] = rounded_mean(opponents) + _gap(score / len(opponents))
    return starts


def _equation(
    start: int, fixed: list[Result], games: _Games, starts: Mapping[int, int]
) -> joint.Equation:
    fellows = [game for game in games if game[0] in starts]
    opponents, score = _totals([*fixed, *_against(fellows, starts)])
    if score == len(opponents):
        fixed = [*fixed, (rounded_mean(opponents), 0.5)]
    return joint.Equation(start, fixed, fellows)


def _newcomers(
    stored: Mapping[int, Sequence[Result]],
    games: Sequence[_Games],
    old: dict[int, int],
    edition: Edition,
) -> tuple[dict[int, int], dict[int, int], dict[int, float]]:
    """Rp of stage 1, Rp of both stages, and Ri. There is no third stage (3.4)."""
    stage_one = _start_values(stored, games, old, edition)
    starts = stage_one | _start_values(stored, games, old | stage_one, edition)
    equations = {
        at: _equation(start, [*stored[at], *_against(games[at], old)], games[at], starts)
        for at, start in starts.items()
    }
    return stage_one, starts, joint.solve(equations)


def rate_tournament(
    entrants: Sequence[Player | Unrated], pairings: Iterable[PlayedGame], edition: Edition
) -> list[Established | Newcomer | Waiting]:
    """One outcome for each entrant."""
    games: list[_Games] = [[] for _ in entrants]
    for first, second, first_result, second_result in pairings:
        games[first].append((second, first_result))
        games[second].append((first, second_result))
    old = {at: e.rating for at, e in enumerate(entrants) if isinstance(e, Player)}
    stored = {at: e.stored for at, e in enumerate(entrants) if isinstance(e, Unrated)}

    while True:
        try:
            stage_one, starts, solved = _newcomers(stored, games, old, edition)
            break
        except joint.UnsettledError as error:
            # The WO does not cover this. We let them wait, like a player with too few games.
            for at in error.players:
                del stored[at]
    iterated = {at: max(0, round_whole(value)) for at, value in solved.items()}
    first_ratings = {at: first_dwz(value, edition) for at, value in iterated.items()}

    # 3.6.3: one pass, and the joint iteration is not repeated (this rests on the WO's example).
    plain = old | first_ratings
    performances = {
        at: curve.performance(*_totals(_against(games[at], plain)), edition) for at in old
    }
    special = {at: p for at, p in performances.items() if p and p - old[at] > edition.special_above}

    for_established = plain | special
    for_newcomers = old | iterated
    for_storing = old | {at: first_ratings[at] for at in stage_one}

    def outcome(at: int, entrant: Player | Unrated) -> Established | Newcomer | Waiting:
        ratings = for_established if at in old else for_newcomers if at in starts else for_storing
        listed = [ratings.get(other) for other, _ in games[at]]
        results = _against(games[at], ratings)
        opponents, score = _totals(results)
        count = len(results)
        if isinstance(entrant, Player):
            we = curve.expected(entrant.rating, opponents)
            new = change.rate(entrant, count, score, we, edition)
            return Established(listed, count, score, we, performances[at], special.get(at), new)
        if at not in starts:
            return Waiting(listed, results, unsettled=at not in stored)
        stage = 1 if at in stage_one else 2
        return Newcomer(listed, count, score, stage, starts[at], iterated[at], first_ratings[at])

    return [outcome(at, entrant) for at, entrant in enumerate(entrants)]
