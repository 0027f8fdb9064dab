"""What makes a game in one file the twin of a game in another."""

from collections.abc import Callable, Iterable

from ratingpages.lists.model import Game

Twins = list[tuple[Game, Game]]
"""Each copy, with the game that stays."""

LEAST_OVERLAP = 3
"""Fewer equal games than this are no sign that one file repeats another."""


def pair(game: Game) -> tuple[int, int]:
    white, black = id(game.white), id(game.black)
    return (white, black) if white < black else (black, white)


def outcome(game: Game) -> object:
    scores = game.white_score, game.black_score
    if game.black is None:
        return game.kind  # Files differ on what a bye is worth, and no rating depends on it.
    return game.kind, scores if id(game.white) < id(game.black) else scores[::-1]


def colours_agree(game: Game, other: Game) -> bool:
    return game.white is other.white or not (game.colours_known and other.colours_known)


def shared(games: Iterable[Game], key: Callable[[Game], object]) -> list[list[Game]]:
    """The groups of games that have one key and come from more than one file."""
    firsts: dict[object, Game] = {}
    groups: dict[Game, list[Game]] = {}
    for game in games:
        first = firsts.setdefault(key(game), game)
        if first is not game:
            groups.setdefault(first, [first]).append(game)
    return [group for group in groups.values() if group[0].sheet is not group[-1].sheet]
