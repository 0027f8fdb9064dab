"""Rates a list's games."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from ratingpages.formats.model import Kind
from ratingpages.lists.model import Game, History, Person
from ratingpages.rules.elo import Tier, change, expected, k_factor


def rate_by_game(games: list[Game], tiers: Sequence[Tier]) -> History:
    """Each game moves both ratings at once. `games` are in order of play."""
    return _rate(games, tiers, update=True)


def rate_by_event(games: list[Game], tiers: Sequence[Tier]) -> History:
    """An event is rated on its last day, all of it from the ratings and K before it."""
    games = sorted(games, key=attrgetter("event.last_day", "event.first_day", "event.name"))
    history = History(games, [], [])
    for _, group in groupby(games, attrgetter("event")):
        part = _rate(list(group), tiers, update=False, side=len(history.before))
        history.before.extend(part.before)
        history.changes.extend(part.changes)
        for game in part.games:
            if game.kind is Kind.PLAYED and game.black:
                _apply(game.white, history.changes[game.side])
                _apply(game.black, history.changes[game.side + 1])
    return history


def _apply(person: Person, amount: float) -> None:
    person.rating += amount
    person.games += 1


def _rate(games: list[Game], tiers: Sequence[Tier], *, update: bool, side: int = 0) -> History:
    # The hot loop: everything that can be looked up beforehand is a local.
    before: list[float] = []
    changes: list[float] = []
    played, tiered = Kind.PLAYED, len(tiers) > 1
    white_k = black_k = float(tiers[0].k)
    for game in games:
        white, black = game.white, game.black
        white_score, black_score = game.white_score, game.black_score
        white_rating, black_rating = white.rating, 0.0
        white_change = black_change = 0.0
        game.side = side
        white.sides.append(side)
        if black is not None:
            black.sides.append(side + 1)
            black_rating = black.rating
            if game.kind is played and white_score is not None and black_score is not None:
                if tiered:
                    white_k = k_factor(tiers, white.games, white_rating)
                    black_k = k_factor(tiers, black.games, black_rating)
                share = expected(white_rating, black_rating)
                white_change = change(white_k, white_score, share)
                black_change = change(black_k, black_score, 1.0 - share)
                if update:
                    white.rating = white_rating + white_change
                    black.rating = black_rating + black_change
                    white.games += 1
                    black.games += 1
        before.append(white_rating)
        before.append(black_rating)
        changes.append(white_change)
        changes.append(black_change)
        side += 2
    return History(games, before, changes)
