"""Plain Elo over a period: after every game, or once for an event or a month."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from math import fsum, inf
from struct import Struct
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
from ratingpages.rules.records import maker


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
        by_game = ledger if self.unit is Unit.GAME else None
        return RatedPeriod(ledger.after, ledger.outcome, ledger.shares, by_game=by_game)


_share = maker(Share)
_ENTRY = Struct("4d2i")
"""For White and for Black: the rating before a game, its change, and the pairing before it."""
_NO_PAIRING = -1


@dataclass(slots=True, eq=False)
class _Running:
    """A player while the period is being rated."""

    start: float
    rating: float
    games: int
    """The rated ones so far."""
    k: float | None
    """None where it has to be looked up for each game."""
    plain_k: float | None
    """The same, but also None where a game's change may not follow from it."""
    birth_year: int | None
    newcomer: Entrant | None
    """For one who began the period as provisional: the state after the latest such game."""
    latest: int = _NO_PAIRING
    """The number of the player's latest pairing."""
    met_floor: bool = False
    provisional_states: tuple[Entrant, ...] = ()


_Side = tuple[_Running, int]
"""A player, and the number of one of their pairings."""


class _Ledger:
    """Keeps a period as packed numbers, which take a fraction of the time and memory of records."""

    def __init__(
        self, rules: EloRules, entrants: Mapping[Key, Entrant], events: Sequence[PeriodEvent]
    ) -> None:
        self._rules, self._entrants = rules, entrants
        self._each_game = rules.unit is Unit.GAME
        # One event may be a whole list, which is slow to copy.
        self._games = events[0].games if len(events) == 1 else [g for e in events for g in e.games]
        self._entries = bytearray()
        # Few sides have any of these three.
        self._provisional: set[_Side] = set()
        self._own_ratings: dict[_Side, float] = {}
        self._floored: set[_Side] = set()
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
                float(k) if k and not newcomer else None,
                entrant.birth_year,
                newcomer,
            )
        for event in events:
            self._enter(event.at_start)
            self._play(event.games)
            self._enter({key: entrants[key] for key in event.at_start})
        if not self._each_game:
            self._settle()
        self.after = {
            key: (player.newcomer or entrants[key]).with_rating(player.rating, player.games)
            for key, player in self._players.items()
        }
        self.idle = {key for key, player in self._players.items() if player.latest == _NO_PAIRING}

    def _enter(self, states: Mapping[Key, Entrant]) -> None:
        for key, state in states.items():
            player = self._players[key]
            player.rating = self._rules.start if state.rating is None else state.rating
            player.games = state.games or 0

    def _k(self, player: _Running, rating: float, game: Pairing) -> float:
        age = age_in(game.day, player.birth_year) if player.birth_year else None
        return formula.k_factor(self._rules.tiers, player.games, rating, age)

    def _play(self, games: Sequence[Pairing]) -> None:
        """This loop runs for every game of a list, so all that it uses is looked up beforehand."""
        players, entries, pack = self._players, self._entries, _ENTRY.pack
        floor, each_game, played = self._rules.floor, self._each_game, Kind.PLAYED
        expected, change = formula.expected, formula.change
        for number, game in enumerate(games, len(entries) // _ENTRY.size):
            if game.kind is not played or game.black is None:
                self._pass_over(number)
                continue
            white = players[game.white]
            black = players[game.black]
            white_rating = white.rating
            black_rating = black.rating
            share = expected(white_rating, black_rating)
            if white.plain_k is not None:
                white_change = change(white.plain_k, game.white_score or 0.0, share)
            else:
                white_change = self._change(white, number, game.white_score, share, black)
            if black.plain_k is not None:
                black_change = change(black.plain_k, game.black_score or 0.0, 1.0 - share)
            else:
                black_change = self._change(black, number, game.black_score, 1.0 - share, white)
            if each_game:
                white.rating = white_after = white_rating + white_change
                black.rating = black_after = black_rating + black_change
                white.games += 1
                black.games += 1
                if white_after < floor:
                    white_change = self._hold_at_floor(white, number) - white_rating
                if black_after < floor:
                    black_change = self._hold_at_floor(black, number) - black_rating
            entries += pack(
                white_rating, black_rating, white_change, black_change, white.latest, black.latest
            )
            white.latest = black.latest = number

    def _pass_over(self, number: int) -> None:
        """A bye, a forfeit or a game without a result changes nothing."""
        game = self._games[number]
        white = self._players[game.white]
        black = white if game.black is None else self._players[game.black]
        self._entries += _ENTRY.pack(white.rating, black.rating, 0, 0, white.latest, black.latest)
        white.latest = black.latest = number

    def _hold_at_floor(self, player: _Running, number: int) -> float:
        player.rating, player.met_floor = self._rules.floor, True
        self._floored.add((player, number))
        return player.rating

    def _change(
        self, player: _Running, number: int, score: float | None, share: float, opponent: _Running
    ) -> float:
        """For a player whose K goes by tiers, or who began the period as provisional."""
        rules, game, state, score = self._rules, self._games[number], player.newcomer, score or 0.0
        if not state or (self._each_game and not state.provisional):
            return formula.change(player.k or self._k(player, player.rating, game), score, share)
        rating = state.rating or 0.0
        if not state.provisional:
            # The rest of the period counts from the rating that the first games have given.
            self._own_ratings[player, number] = rating
            k = player.k or self._k(player, rating, game)
            return formula.change(k, score, formula.expected(rating, opponent.rating))
        state = provisional.after_game(state, opponent.rating, score, rules.provisional)
        mean = max(state.rating or 0.0, rules.floor)
        player.newcomer = state._replace(rating=mean)
        player.provisional_states += (player.newcomer,)
        self._provisional.add((player, number))
        return mean - rating

    def _settle(self) -> None:
        """Adds up the changes of a period that is rated at once."""
        for game, entry in zip(self._games, _ENTRY.iter_unpack(self._entries), strict=True):
            _, _, white_change, black_change, _, _ = entry
            if game.kind is Kind.PLAYED and game.black is not None:
                for key, change in ((game.white, white_change), (game.black, black_change)):
                    self._players[key].rating += change
                    self._players[key].games += 1
        for player in self._players.values():
            if player.rating < self._rules.floor:
                player.rating, player.met_floor = self._rules.floor, player.latest != _NO_PAIRING

    def ratings_after(self) -> Iterator[tuple[Pairing, float, float]]:
        for game, entry in zip(self._games, _ENTRY.iter_unpack(self._entries), strict=True):
            white_rating, black_rating, white_change, black_change, _, _ = entry
            yield game, white_rating + white_change, black_rating + black_change

    def shares(self, key: Key) -> list[Share]:
        return list(self.latest_shares(key))[::-1]

    def latest_shares(self, key: Key) -> Iterator[Share]:
        games, entries, unpack, size = self._games, self._entries, _ENTRY.unpack_from, _ENTRY.size
        player, played = self._players[key], Kind.PLAYED
        may_be_special = player.newcomer or player.met_floor
        number = player.latest
        while number != _NO_PAIRING:
            game = games[number]
            if white := game.white == key:
                opponent, score = game.black, game.white_score
                rating, other, change, _, earlier, _ = unpack(entries, number * size)
            else:
                opponent, score = game.white, game.black_score
                other, rating, _, change, _, earlier = unpack(entries, number * size)
            after = rating + change if self._each_game else None
            if counts := game.kind is played and opponent is not None:
                expected = formula.expected(rating, other)
            else:
                other, expected, change = None if opponent is None else other, None, None
            share = _share(
                (game, white, opponent, score, counts, rating, other, expected, change, after, None)
            )
            yield self._explained((player, number), share) if may_be_special else share
            number = earlier

    def _explained(self, side: _Side, share: Share) -> Share:
        """With what is special about it."""
        if side in self._provisional:
            return share._replace(remark=Remark("provisional"))
        if side in self._own_ratings:
            rating = self._own_ratings[side]
            expected = formula.expected(rating, share.opponent_rating or 0)
            return share._replace(rating=rating, expected=expected)
        if side in self._floored:
            return share._replace(remark=Remark("floor"))
        return share

    def latest_states(self, key: Key) -> Iterator[tuple[Share, Entrant]]:
        player, last, earlier = self._players[key], self.after[key], self._entrants[key].games or 0
        first_states = dict(enumerate(player.provisional_states, earlier + 1))
        counted = (share for share in self.latest_shares(key) if share.counts)
        for games, share in zip(range(player.games, earlier, -1), counted, strict=True):
            yield share, first_states.get(games, last).with_rating(share.after, games)

    def outcome(self, key: Key) -> Outcome:
        entrant, player = self._entrants[key], self._players[key]
        rated = [share for share in self.shares(key) if share.counts]
        applied = {
            "start_assumed": entrant.rating is None,
            "provisional": entrant.provisional and rated,
            "floor": player.met_floor,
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
