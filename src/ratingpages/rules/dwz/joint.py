"""The joint iteration (WO Anhang 1.1): We = W for all newcomers at once.

The WO moves one player after another until nobody moves. The equations have at most one solution,
so any method ends there. Newton's is used because the WO's creeps, and seems to have stopped,
when a large group hangs on a few games against rated players.
https://www.schachbund.de/
"""

from collections.abc import Mapping, Sequence
from math import exp, fsum, pi, sqrt
from operator import mul
from typing import NamedTuple

from ratingpages.rules.dwz.curve import expected

_MOST_ROUNDS = 200
_LONGEST_STEP = 400
_SETTLED = 1e-4
_FLAT = 2000


class UnsettledError(ValueError):
    """The equations with the keys in `players` have no finite solution."""

    def __init__(self, players: Sequence[int]) -> None:
        super().__init__(players)
        self.players = players


class Equation(NamedTuple):
    """One newcomer. A game between two newcomers stands in the equations of both."""

    start: int
    fixed: Sequence[tuple[int, float]]
    """The opponent's rating and the result."""
    fellows: Sequence[tuple[int, float]]
    """The key of the opponent's equation, and the result."""


def _unbounded(equations: Mapping[int, Equation]) -> list[int]:
    """Those who dropped points only to each other. The WO's added draw is for 100% alone."""
    holds: dict[int, list[int]] = {key: [] for key in equations}
    held = set()
    for key, (_, fixed, fellows) in equations.items():
        if any(result < 1 for _, result in fixed):
            held.add(key)
        for fellow, result in fellows:
            if result < 1:
                holds[fellow].append(key)
    waiting = list(held)
    while waiting:
        for key in holds[waiting.pop()]:
            if key not in held:
                held.add(key)
                waiting.append(key)
    return [key for key in equations if key not in held]


def _slope(gap: float) -> float:
    """The derivative of `curve.probability`, kept above zero so that it can divide."""
    return max(exp(-((gap / 400) ** 2)) / (400 * sqrt(pi)), 1e-18)


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return fsum(map(mul, first, second))


class _System:
    def __init__(self, equations: Mapping[int, Equation]) -> None:
        position = {key: at for at, key in enumerate(equations)}
        rows = equations.values()
        self.fixed = [[rating for rating, _ in row.fixed] for row in rows]
        self.fellows = [[position[key] for key, _ in row.fellows] for row in rows]
        self.scores = [sum(result for _, result in (*row.fixed, *row.fellows)) for row in rows]

    def surplus(self, ratings: list[float]) -> list[float]:
        """W − We for everyone."""
        rows = zip(ratings, self.scores, self.fixed, self.fellows, strict=True)
        return [
            score - expected(own, [*fixed, *[ratings[at] for at in fellows]])
            for own, score, fixed, fellows in rows
        ]

    def step(self, ratings: list[float], surplus: list[float]) -> list[float]:
        """Newton's step, by conjugate gradients: each pass costs one look at every game."""
        links = [
            [_slope(own - ratings[at]) for at in fellows]
            for own, fellows in zip(ratings, self.fellows, strict=True)
        ]
        weights = [
            fsum(slopes) + fsum(_slope(own - other) for other in fixed)
            for own, fixed, slopes in zip(ratings, self.fixed, links, strict=True)
        ]
        step, rest = [0.0] * len(ratings), surplus
        direction = [r / w for r, w in zip(rest, weights, strict=True)]
        size = first_size = _dot(rest, direction)
        for _ in range(_MOST_ROUNDS):
            rows = zip(direction, weights, links, self.fellows, strict=True)
            effect = [
                own * weight - _dot(slopes, [direction[at] for at in fellows])
                for own, weight, slopes, fellows in rows
            ]
            curvature = _dot(direction, effect)
            if size <= first_size * 1e-8 or curvature <= 0:
                break
            length = size / curvature
            step = [s + length * d for s, d in zip(step, direction, strict=True)]
            rest = [r - length * e for r, e in zip(rest, effect, strict=True)]
            scaled = [r / w for r, w in zip(rest, weights, strict=True)]
            size, before = _dot(rest, scaled), size
            direction = [s + size / before * d for s, d in zip(scaled, direction, strict=True)]
        return step


def solve(equations: Mapping[int, Equation]) -> dict[int, float]:
    """Everyone's rating. Each must have scored against a fixed rating, or a fellow who has."""
    if unbounded := _unbounded(equations):
        raise UnsettledError(unbounded)
    system = _System(equations)
    ratings = [float(equation.start) for equation in equations.values()]
    surplus = system.surplus(ratings)
    for _ in range(_MOST_ROUNDS):
        step = system.step(ratings, surplus)
        longest = max(map(abs, step), default=0)
        if longest < _SETTLED:
            break
        share, before = _LONGEST_STEP / max(longest, _LONGEST_STEP), _dot(surplus, surplus)
        while True:
            moved = [r + share * s for r, s in zip(ratings, step, strict=True)]
            surplus = system.surplus(moved)
            if _dot(surplus, surplus) < before or share * longest < 1:
                break
            share /= 2
        ratings = moved

    # Results such as 1:1 can send a pair up the curve until it is flat to the last digit.
    rows = zip(equations, ratings, step, surplus, system.fixed, strict=True)
    if unsettled := [
        key
        for key, rating, move, rest, fixed in rows
        if max(abs(move), abs(rest)) >= _SETTLED or rating - max(fixed, default=rating) > _FLAT
    ]:
        raise UnsettledError(unsettled)
    # Dropping the search's own error lets an exact half round as a half.
    return {key: round(r + s, 4) for key, r, s in zip(equations, ratings, step, strict=True)}
