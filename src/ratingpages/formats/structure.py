"""Checks on who played whom, which catch what no list of words can."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Protocol, TypeVar

from ratingpages.formats.model import Game, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.people.names import name_key
from ratingpages.people.similar import similar_pairs
from ratingpages.rules.games import Kind

_SUSPECT_GAMES = 5
"""From so many games with one score, a name may stand for no opponent."""
_SUSPECT_GAMES_ON_ONE_SIDE = 3
_MOST_NAMED = 10

Side_co = TypeVar("Side_co", bound=Hashable, covariant=True)


def without_stand_ins(tournament: Tournament, notes: Notes) -> None:
    """Turn the games of a "player" such as `spielfrei` into byes, and take the name out."""
    real = [at for at, player in enumerate(tournament.players) if not notes.is_bye(player.name)]
    if len(real) == len(tournament.players):
        return
    indices: dict[int | None, int] = {old: new for new, old in enumerate(real)}
    games = []
    for game in tournament.games:
        white, black = indices.get(game.white), indices.get(game.black)
        if white is not None and (black is not None or game.black is None):
            games.append(game._replace(white=white, black=black))
        elif white is not None:
            games.append(Game(white, None, game.white_score, None, Kind.BYE, *game[5:8]))
        elif black is not None:
            games.append(Game(black, None, game.black_score, None, Kind.BYE, *game[5:8]))
        elif game.black is not None:
            notes.leave_out("no_names")
    tournament.players, tournament.games = [tournament.players[at] for at in real], games


def check_games(tournament: Tournament, notes: Notes) -> None:
    """A file that goes by player needs none of this: it has one entry a round, with two sides."""
    played = [game for game in tournament.games if game.kind is Kind.PLAYED]
    _check_rounds(tournament, played, notes)
    _check_repeats(tournament, played, notes)


def _check_rounds(tournament: Tournament, played: list[Game], notes: Notes) -> None:
    """Nobody has two opponents in one round. A return game with the colours changed is usual."""
    rounds: dict[tuple[object, ...], list[Game]] = {}
    for game in played:
        if game.round:
            rounds.setdefault((game.event, game.round, game.date, game.rapid), []).append(game)
    is_one_event = len({key[0] for key in rounds}) == 1
    reported = set()
    for games in rounds.values():
        if len({game[0] for game in games} | {game[1] for game in games}) == 2 * len(games):
            continue
        met: dict[int | None, Game] = {}
        for game in games:
            for at, other_at in (game[:2], game[1::-1]):
                first = met.setdefault(at, game)
                is_return = game.colours_known and first[:2] == game[1::-1]
                is_match = is_return or (other_at in first[:2] and not is_one_event)
                if first is game or is_match or at in reported or at is None:
                    continue
                reported.add(at)
                name = tournament.players[at].name
                opponent = tournament.players[
                    first.white if first.black == at else first.black or 0
                ]
                notes.warn("twice", game.row, name=name, round=game.round, other=opponent.name)
                if other_at not in first[:2]:
                    notes.account.suspected_byes.append(name)
                break


def _check_repeats(tournament: Tournament, played: list[Game], notes: Notes) -> None:
    """Without a round, nothing tells a rematch on the same day from a row that stands twice."""
    seen, repeats = set(), []
    for game in played:
        if not game.round:
            if game[:10] in seen:
                repeats.append(game)
            seen.add(game[:10])
    if repeats:
        white, black = (tournament.players[at or 0].name for at in repeats[0][:2])
        notes.warn("equal_games", repeats[0].row, number=len(repeats), white=white, black=black)


class Scored(Protocol[Side_co]):
    """A game of a file or of a list."""

    @property
    def white(self) -> Side_co: ...
    @property
    def black(self) -> Side_co | None: ...
    @property
    def white_score(self) -> float | None: ...
    @property
    def black_score(self) -> float | None: ...


def with_one_score(played: Sequence[Scored[Side_co]]) -> list[Side_co]:
    """Those who lose every game, or draw every game, as a name for no opponent would."""
    as_white = Counter((game.white, game.white_score) for game in played)
    as_black = Counter((game.black, game.black_score) for game in played if game.black is not None)
    scores = as_white + as_black
    different = Counter(side for side, _ in scores)
    suspects = []
    for (side, score), games in scores.items():
        on_one_side = games in (as_white[side, score], as_black[side, score])
        enough = _SUSPECT_GAMES_ON_ONE_SIDE if on_one_side else _SUSPECT_GAMES
        if different[side] == 1 and score != 1 and games >= enough:
            suspects.append(side)
    return suspects


def check_scores(tournament: Tournament, notes: Notes) -> None:
    """A rating or an id shows that a name is a real player's."""
    played = [game for game in tournament.games if game.kind is Kind.PLAYED]
    players = (tournament.players[at] for at in with_one_score(played))
    names = [p.name for p in players if not (p.rating or p.dwz or p.fide_id)]
    if names:
        notes.warn("one_score", None, names=some_of(names))
        suspects = notes.account.suspected_byes
        suspects[:] = dict.fromkeys([*suspects, *names])


def some_of(names: list[str]) -> list[str]:
    """As many as a message can name."""
    return [*names[:_MOST_NAMED], "…"] if len(names) > _MOST_NAMED else names


def check_names(tournament: Tournament, notes: Notes) -> None:
    """Near-identical names, unless the games or the FIDE ids show that they are two people."""
    players = tournament.players
    pairs = similar_pairs([[player.name] for player in players], [()] * len(players))
    engagements: dict[int | None, set[object]] = {at: set() for pair in pairs for at in pair}
    for number, game in enumerate(tournament.games if pairs else ()):
        for at in game[:2]:
            if at in engagements:
                engagements[at].add((game.event, game.round, game.date) if game.round else number)
    for first, second in pairs:
        one, other = players[first], players[second]
        are_namesakes = name_key(one.name) == name_key(other.name)
        if are_namesakes or (one.fide_id and other.fide_id):
            continue
        if engagements[first].isdisjoint(engagements[second]):
            notes.warn("similar", other.row, name=other.name, other=one.name)
            notes.account.similar_names.append((one.name, other.name))
