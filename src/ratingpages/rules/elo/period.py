"""Plain Elo over a period: after every game, or once for an event."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum
from typing import NamedTuple

from ratingpages.rules.elo import formula
from ratingpages.rules.elo.formula import Tier
from ratingpages.rules.games import Kind
from ratingpages.rules.period import (
    Entrant,
    Key,
    Outcome,
    Pairing,
    PeriodEvent,
    RatedPeriod,
    Remark,
    Share,
    Unit,
)


class EloRules(NamedTuple):
    tiers: Sequence[Tier] = (Tier(formula.DEFAULT_K),)
    start: float = formula.DEFAULT_START
    unit: Unit = Unit.GAME
    """With EVENT, all games are rated from the ratings and K before the period."""

    def k_of(self, entrant: Entrant) -> float:
        rating = self.start if entrant.rating is None else entrant.rating
        return entrant.k or formula.k_factor(self.tiers, entrant.games or 0, rating)

    def rate_period(
        self, entrants: Mapping[Key, Entrant], events: Sequence[PeriodEvent]
    ) -> RatedPeriod:
        ledger = _Ledger(self, entrants, [game for event in events for game in event.games])
        return RatedPeriod(ledger.after, ledger.outcome, ledger.shares)


@dataclass(slots=True)
class _Running:
    """A player while the period is being rated."""

    start: float
    rating: float
    games: int
    k: float | None
    """None where it has to be looked up for each game."""
    sides: list[int] = field(default_factory=list)


class _Ledger:
    """Keeps a period in flat lists, which are filled several times as fast as records are made.

    Game n has the sides 2n for White and 2n + 1 for Black.
    """

    def __init__(
        self, rules: EloRules, entrants: Mapping[Key, Entrant], games: list[Pairing]
    ) -> None:
        self._rules, self._entrants, self._games = rules, entrants, games
        self._each_game = rules.unit is Unit.GAME
        self._before: list[float | None] = []
        self._changes: list[float | None] = []
        k_moves = self._each_game and len(rules.tiers) > 1
        self._players = {}
        for key, entrant in entrants.items():
            start = rules.start if entrant.rating is None else entrant.rating
            k = entrant.k if k_moves else rules.k_of(entrant)
            self._players[key] = _Running(start, float(start), entrant.games or 0, k and float(k))
        self._play()
        if not self._each_game:
            self._settle(self._players.values())
        self.after = {
            key: entrants[key].with_rating(player.rating, player.games)
            for key, player in self._players.items()
        }

    def _play(self) -> None:
        """This loop runs for every game of a list, so all that it uses is looked up beforehand."""
        players, before, changes = self._players, self._before, self._changes
        tiers, each_game, played = self._rules.tiers, self._each_game, Kind.PLAYED
        k_factor, expected, change = formula.k_factor, formula.expected, formula.change
        side = 0
        for game in self._games:
            white = players[game.white]
            white.sides.append(side)
            white_rating = white.rating
            black_rating = white_change = black_change = None
            if game.black is not None:
                black = players[game.black]
                black.sides.append(side + 1)
                black_rating = black.rating
                if game.kind is played:
                    share = expected(white_rating, black_rating)
                    white_k = white.k or k_factor(tiers, white.games, white_rating)
                    black_k = black.k or k_factor(tiers, black.games, black_rating)
                    white_change = change(white_k, game.white_score or 0.0, share)
                    black_change = change(black_k, game.black_score or 0.0, 1.0 - share)
                    if each_game:
                        white.rating = white_rating + white_change
                        black.rating = black_rating + black_change
                        white.games += 1
                        black.games += 1
            before.append(white_rating)
            before.append(black_rating)
            changes.append(white_change)
            changes.append(black_change)
            side += 2

    def _settle(self, players: Iterable[_Running]) -> None:
        for player in players:
            for side in player.sides:
                if (change := self._changes[side]) is not None:
                    player.rating += change
                    player.games += 1

    def shares(self, key: Key) -> list[Share]:
        games, before, changes, shares = self._games, self._before, self._changes, []
        for side in self._players[key].sides:
            game, white = games[side >> 1], not side & 1
            opponent, score = (
                (game.black, game.white_score) if white else (game.white, game.black_score)
            )
            rating, other, change = before[side] or 0, before[side ^ 1], changes[side]
            counts = change is not None
            expected = formula.expected(rating, other or 0) if counts else None
            after = rating + (change or 0) if self._each_game else None
            shares.append(
                Share(game, white, opponent, score, counts, rating, other, expected, change, after)
            )
        return shares

    def outcome(self, key: Key) -> Outcome:
        entrant, player = self._entrants[key], self._players[key]
        rated = [share for share in self.shares(key) if share.counts]
        return Outcome(
            entrant._replace(rating=player.start),
            games=len(rated),
            score=sum(share.score or 0 for share in rated),
            expected=fsum(share.expected or 0 for share in rated),
            change=player.rating - player.start,
            k=self._rules.k_of(entrant),
            remarks=[Remark("start_assumed")] if entrant.rating is None else [],
        )
