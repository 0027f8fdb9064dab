"""The matches of a team event.

The readers keep no match points, and no mark of a team event. So it is known by
its pairings: in each round, a team's players all meet those of one other team.
"""

from datetime import date
from typing import NamedTuple

from ratingpages.lists.model import ListEvent, ListGame, ListPlayer
from ratingpages.text.typed import fold

_LEAST_SHARE = 0.9
"""So many of the games must fit into matches. The rest allows for a player under a wrong team."""
_LEAST_GAMES = 3
"""Two games between the players of two clubs are as likely to be chance."""

Round = int | date
"""The day stands in where the file gives no round."""


class Seat(NamedTuple):
    """One side of a game. A point that was given without an opponent has nobody on the other."""

    person: ListPlayer | None
    score: float | None
    moved_first: bool | None


class Match(NamedTuple):
    teams: tuple[str, str]
    boards: list[tuple[Seat, Seat, ListGame]]
    """With the seats in the order of `teams`. They go by board, or else in the file's order."""

    @property
    def results(self) -> int:
        return sum(
            left.score is not None or right.score is not None for left, right, _ in self.boards
        )


class Matches(NamedTuple):
    rounds: dict[Round, list[Match]]
    strays: int
    """How many games belong to no match."""


def _round(game: ListGame) -> Round:
    return game.round or game.day


def _by_teams(games: list[ListGame]) -> list[list[ListGame]]:
    """One round's games, for each two teams that met each other more often than anyone else."""
    between: dict[frozenset[str], list[ListGame]] = {}
    for game in games:
        teams = frozenset((fold(game.white_team), fold(game.black_team)))
        if len(teams) == 2 and "" not in teams:
            between.setdefault(teams, []).append(game)
    sizes: dict[str, list[int]] = {}
    for teams, own in between.items():
        for team in teams:
            sizes.setdefault(team, []).append(len(own))
    return [
        own
        for teams, own in between.items()
        if all(2 * len(own) > sum(sizes[team]) for team in teams)
    ]


def _board(game: ListGame, left_team: str) -> tuple[Seat, Seat, ListGame]:
    known = game.colours_known and game.black is not None
    white = Seat(game.white, game.white_score, True if known else None)
    black = Seat(game.black, game.black_score if game.black else None, False if known else None)
    return (white, black, game) if fold(game.white_team) == left_team else (black, white, game)


def _match(games: list[ListGame], unopposed: list[ListGame]) -> Match:
    """A file that goes by player has no order of games, but one of the first team's players."""
    games = sorted(games, key=lambda game: (game.file.name, game.row or 0))
    teams = games[0].white_team, games[0].black_team
    left, right = map(fold, teams)

    def row_of_left_player(game: ListGame) -> int:
        player = game.white_as if fold(game.white_team) == left else game.black_as
        return (player and player.row) or 0

    if all(game.board for game in games):
        games.sort(key=lambda game: game.board or 0)
    elif all(game.file.is_table for game in games):
        games.sort(key=row_of_left_player)
    games += [game for game in unopposed if fold(game.white_team) in (left, right)]
    return Match(teams, [_board(game, left) for game in games])


def _has_several_players(games: list[ListGame]) -> bool:
    """Two players who meet twice are no teams."""
    return len({person for game in games for person in (game.white, game.black)}) >= 4


def matches(event: ListEvent) -> Matches | None:
    """None for an individual event, whatever clubs its players have."""
    by_round: dict[Round, list[ListGame]] = {}
    for game in event.games:
        if game.black:
            by_round.setdefault(_round(game), []).append(game)
    total = sum(map(len, by_round.values()))
    found: dict[Round, list[list[ListGame]]] = {}
    strays = 0
    for round_, games in by_round.items():
        found[round_] = _by_teams(games)
        strays += len(games) - sum(map(len, found[round_]))
        if total - strays < _LEAST_SHARE * total:
            return None
    of_teams = sum(len(own) for all_ in found.values() for own in all_ if _has_several_players(own))
    if of_teams < _LEAST_GAMES or 2 * of_teams <= total:
        return None

    unopposed = [game for game in event.games if not game.black and game.white_score]
    rounds = {}
    for round_ in sorted(found, key=lambda round_: (isinstance(round_, date), round_)):
        points = [game for game in unopposed if _round(game) == round_]
        if found[round_]:
            rounds[round_] = [_match(games, points) for games in found[round_]]
    return Matches(rounds, strays)
