"""Plain Elo over a period: after every game, or once for an event or a month."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from math import fsum, inf
from typing import NamedTuple

from ratingpages.rules.elo import formula, provisional
from ratingpages.rules.elo.formula import Tier
from ratingpages.rules.games import Kind, age_in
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
    """With any other, an event's games are rated from the ratings and K before it."""
    floor: float = -inf
    provisional: int = 0
    """How many games a newcomer plays with a provisional rating."""

    def k_of(self, entrant: Entrant, day: date | None = None) -> float:
        rating = self.start if entrant.rating is None else entrant.rating
        age = age_in(day, entrant.birth_year) if entrant.birth_year else None
        return entrant.k or formula.k_factor(self.tiers, entrant.games or 0, rating, age)

    def rate_period(
        self, entrants: Mapping[Key, Entrant], events: Sequence[PeriodEvent]
    ) -> RatedPeriod:
        ledger = _Ledger(self, entrants, events)
        return RatedPeriod(ledger.after, ledger.outcome, ledger.shares, states=ledger.states)


@dataclass(slots=True)
class _Running:
    """A player while the period is being rated."""

    start: float
    rating: float
    games: int
    k: float | None
    """None where it has to be looked up for each game."""
    birth_year: int | None
    newcomer: Entrant | None
    """For one who began the period as provisional: the state after the latest such game."""
    sides: list[int] = field(default_factory=list)


class _Ledger:
    """Keeps a period in flat lists, which are filled several times as fast as records are made.

    Game n has the sides 2n for White and 2n + 1 for Black.
    """

    def __init__(
        self, rules: EloRules, entrants: Mapping[Key, Entrant], events: Sequence[PeriodEvent]
    ) -> None:
        self._rules, self._entrants = rules, entrants
        self._games = [game for event in events for game in event.games]
        self._each_game = rules.unit is Unit.GAME
        self._before: list[float | None] = []
        self._changes: list[float | None] = []
        # Few sides have any of these three.
        self._provisional: dict[int, Entrant] = {}
        self._own_ratings: dict[int, float] = {}
        self._floored: set[int] = set()
        one_k = rules.tiers[0].k if len(rules.tiers) == 1 else None
        self._players = {}
        for key, entrant in entrants.items():
            start = rules.start if entrant.rating is None else entrant.rating
            k, newcomer = entrant.k or one_k, entrant if entrant.provisional else None
            self._players[key] = _Running(
                start,
                float(start),
                entrant.games or 0,
                k and float(k),
                entrant.birth_year,
                newcomer,
            )
        for event in events:
            self._enter(event.at_start)
            self._play(event.games)
            self._enter({key: entrants[key] for key in event.at_start})
        if not self._each_game:
            self._settle(self._players.values())
        self.after = {
            key: (player.newcomer or entrants[key]).with_rating(player.rating, player.games)
            for key, player in self._players.items()
        }

    def _enter(self, states: Mapping[Key, Entrant]) -> None:
        for key, state in states.items():
            player = self._players[key]
            player.rating = self._rules.start if state.rating is None else state.rating
            player.games = state.games or 0

    def _k(self, player: _Running, rating: float, game: Pairing) -> float:
        age = age_in(game.day, player.birth_year) if player.birth_year else None
        return formula.k_factor(self._rules.tiers, player.games, rating, age)

    def _play(self, games: Iterable[Pairing]) -> None:
        """This loop runs for every game of a list, so all that it uses is looked up beforehand."""
        players, before, changes = self._players, self._before, self._changes
        floor, each_game, played = self._rules.floor, self._each_game, Kind.PLAYED
        k_of, expected, change = self._k, formula.expected, formula.change
        side = len(before)
        for game in games:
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
                    white_k = white.k or k_of(white, white_rating, game)
                    black_k = black.k or k_of(black, black_rating, game)
                    white_change = change(white_k, game.white_score or 0.0, share)
                    black_change = change(black_k, game.black_score or 0.0, 1.0 - share)
                    if white.newcomer:
                        white_change = self._of_newcomer(white, side, black_rating, white_change)
                    if black.newcomer:
                        black_change = self._of_newcomer(
                            black, side + 1, white_rating, black_change
                        )
                    if each_game:
                        white.rating = white_rating + white_change
                        black.rating = black_rating + black_change
                        white.games += 1
                        black.games += 1
                        if white.rating < floor:
                            white.rating, white_change = floor, floor - white_rating
                            self._floored.add(side)
                        if black.rating < floor:
                            black.rating, black_change = floor, floor - black_rating
                            self._floored.add(side + 1)
            before.append(white_rating)
            before.append(black_rating)
            changes.append(white_change)
            changes.append(black_change)
            side += 2

    def _of_newcomer(self, player: _Running, side: int, opponent: float, usual: float) -> float:
        """The change of a player who began the period as provisional, in place of `usual`."""
        rules, game, state = self._rules, self._games[side >> 1], player.newcomer
        if not state or (self._each_game and not state.provisional):
            return usual
        score = (game.black_score if side & 1 else game.white_score) or 0.0
        rating = state.rating or 0.0
        if not state.provisional:
            # The rest of the period counts from the rating that the first games have given.
            self._own_ratings[side] = rating
            k = player.k or self._k(player, rating, game)
            return formula.change(k, score, formula.expected(rating, opponent))
        state = provisional.after_game(state, opponent, score, rules.provisional)
        mean = max(state.rating or 0.0, rules.floor)
        player.newcomer = self._provisional[side] = state._replace(rating=mean)
        return mean - rating

    def _settle(self, players: Iterable[_Running]) -> None:
        for player in players:
            for side in player.sides:
                if (change := self._changes[side]) is not None:
                    player.rating += change
                    player.games += 1
            if player.rating < self._rules.floor:
                player.rating = self._rules.floor
                self._floored.update(player.sides[-1:])

    def shares(self, key: Key) -> list[Share]:
        games, before, changes, shares = self._games, self._before, self._changes, []
        player = self._players[key]
        for side in player.sides:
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
        if player.newcomer or self._floored:
            return list(map(self._explained, player.sides, shares))
        return shares

    def _explained(self, side: int, share: Share) -> Share:
        """With what is special about it."""
        if side in self._provisional:
            return share._replace(remark=Remark("provisional"))
        if side in self._own_ratings:
            rating = self._own_ratings[side]
            expected = formula.expected(rating, share.opponent_rating or 0)
            return share._replace(rating=rating, expected=expected)
        if side in self._floored and self._each_game:
            return share._replace(remark=Remark("floor"))
        return share

    def states(self, key: Key) -> list[Entrant]:
        last, games, states = self.after[key], self._entrants[key].games or 0, []
        for side, share in zip(self._players[key].sides, self.shares(key), strict=True):
            if share.counts:
                games += 1
                states.append(self._provisional.get(side, last).with_rating(share.after, games))
        return states

    def outcome(self, key: Key) -> Outcome:
        entrant, player = self._entrants[key], self._players[key]
        rated = [share for share in self.shares(key) if share.counts]
        applied = {
            "start_assumed": entrant.rating is None,
            "provisional": entrant.provisional and rated,
            "floor": not self._floored.isdisjoint(player.sides),
        }
        if player.birth_year and rated:
            ks = {self._rules.k_of(entrant, share.game.day) for share in (rated[0], rated[-1])}
        else:
            ks = {self._rules.k_of(entrant)}
        return Outcome(
            entrant._replace(rating=player.start),
            games=len(rated),
            score=sum(share.score or 0 for share in rated),
            expected=fsum(share.expected or 0 for share in rated),
            change=player.rating - player.start,
            k=ks.pop() if len(ks) == 1 and not entrant.provisional else None,
            remarks=[Remark(code) for code, applies in applied.items() if applies],
        )
