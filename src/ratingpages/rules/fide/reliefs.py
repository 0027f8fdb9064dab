"""The three reliefs by which a norm may rest on a part of an event (B.01 1.4.1).

They are known from a paraphrase of the clause, up to `editions.KNOWN_UNTIL`.
https://handbook.fide.com/
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ratingpages.rules.fide.performance import LEAST_GAMES, UNRATED_OPPONENT, Norm, Title, norm
from ratingpages.rules.games import Game

MOST_ROUNDS = 30
"""A longer list of games is no single event, and gets no relief."""


class Selection(NamedTuple):
    """The games on which a norm rests. Games are given by their positions in the event."""

    kept: list[int]
    later: list[int]
    """Ignored, since they come after the norm."""
    wins: list[int]
    """Ignored, although they were won."""


class Attempt(NamedTuple):
    selection: Selection
    norm: Norm
    """The games still to play count as lost."""
    to_play: int
    with_bye: bool
    """A win by forfeit or a bye stands in for the ninth game."""

    @property
    def enough_games(self) -> bool:
        return self.norm.games >= LEAST_GAMES or self.with_bye

    @property
    def short(self) -> float | None:
        """The points that are missing; None if no score is enough against these opponents."""
        needed = self.norm.needed
        return None if needed is None else max(0, needed - self.norm.score)


def _has_bye(games: Sequence[Game], round_robin: bool) -> bool:
    """In a 9-round event, 8 games and one win by forfeit or pairing-allocated bye count as 9."""
    unplayed = [game for game in games if game.forfeit]
    if len(games) != LEAST_GAMES or len(unplayed) != 1 or unplayed[0].result != 1:
        return False
    # Every player of a round robin has the same free round, which gives no point.
    return not round_robin or unplayed[0].opponent is not None


def _selections(games: Sequence[Game], round_robin: bool) -> Iterator[Selection]:
    """The whole event comes first. Every other selection keeps enough games for a norm."""
    played = [at for at, game in enumerate(games) if not game.forfeit]
    yield Selection(played, [], [])
    if len(games) > MOST_ROUNDS:
        return
    # Where the pairings were fixed beforehand, the later games may not be ignored.
    shortest = len(played) if round_robin else LEAST_GAMES
    for length in range(len(played), shortest - 1, -1):
        early = played[:length]
        # Of any number of wins, those against the lowest opponents are the best to ignore.
        wins = sorted(
            (at for at in early if games[at].result == 1), key=lambda at: games[at].opponent or 0
        )
        for count in range(min(len(wins), length - LEAST_GAMES) + 1):
            if count or length < len(played):
                ignored = sorted(wins[:count])
                yield Selection([at for at in early if at not in ignored], played[length:], ignored)


def _rank(attempt: Attempt) -> tuple[float, bool, int]:
    """The least is the best: few points missing, then nothing to play, then few games ignored."""
    return attempt.short or 0, attempt.to_play > 0, -attempt.norm.games


def best_attempt(title: Title, games: Sequence[Game], *, round_robin: bool) -> Attempt | None:
    """The selection that comes nearest to the norm, or the whole event if none can reach it.

    `games` are in the order of the rounds. With no game played or to play, there is no attempt.
    """
    if all(game.forfeit for game in games):
        return None
    with_bye, attempts = _has_bye(games, round_robin), []
    opponents = [game.opponent or UNRATED_OPPONENT for game in games]
    for selection in _selections(games, round_robin):
        results = [games[at].result for at in selection.kept]
        own = norm(title, [opponents[at] for at in selection.kept], sum(filter(None, results)))
        attempts.append(Attempt(selection, own, results.count(None), with_bye))
        if attempts[0].short == 0 and not attempts[0].to_play:
            break  # The whole event needs no relief.
    possible = [one for one in attempts if one.short is not None and one.short <= one.to_play]
    return min(possible, key=_rank, default=attempts[0])
