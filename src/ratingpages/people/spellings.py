"""Two spellings of one player within a tournament: finding them, and joining them."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace

from ratingpages.formats.model import Format, Player, Tournament
from ratingpages.formats.words import CHINESE
from ratingpages.people.names import name_key
from ratingpages.people.similar import similar_pairs
from ratingpages.text.messages import InputError, Message, Problem, msg
from ratingpages.text.typed import excerpt

_NAMED_IN_EACH_GAME = (Format.PGN, Format.PAIRINGS, Format.GAMES)
"""Any other file has one row for each player, so it cannot spell anybody in two ways."""


def alike_players(tournament: Tournament) -> Iterator[tuple[int, int, Message]]:
    """Each two who may be one player, by position, and the warning that says so."""
    players = tournament.players
    if tournament.format not in _NAMED_IN_EACH_GAME:
        return
    pairs = similar_pairs([[p.name] for p in players], [()] * len(players))
    met = {(game.white, game.black) for game in tournament.games} if pairs else set()
    events: dict[int | None, set[str]] = {at: set() for pair in pairs for at in pair}
    rounds: dict[int | None, set[object]] = {at: set() for at in events}
    for game in tournament.games:
        for at in events.keys() & {game.white, game.black}:
            events[at].add(game.event)
            if game.round:
                rounds[at].add((game.event, game.date, game.round))
    for a, b in pairs:
        first, second = players[a], players[b]
        details = ((first.fide_id, second.fide_id), (first.birth_year, second.birth_year))
        differ = any(ours and theirs and ours != theirs for ours, theirs in details)
        together = (a, b) in met or (b, a) in met or rounds[a] & rounds[b]
        if CHINESE.search(first.name) and events[a].isdisjoint(events[b]):
            continue  # In an archive, many names differ in one character.
        if not (differ or together or name_key(first.name) == name_key(second.name)):
            yield a, b, msg("people.alike", name=first.name, other=second.name)


def find_player(players: list[Player], name: str, field: str) -> int:
    """The position of the one player whom a user means by a name or a start number."""
    found = [at for at, player in enumerate(players) if name_key(player.name) == name_key(name)]
    found = found or [at for at, p in enumerate(players) if p.number and str(p.number) == name]
    if len(found) != 1:
        key = "people.error.several" if found else "people.error.nobody"
        raise InputError(Problem(msg(key, name=excerpt(name)), field))
    return found[0]


def join_spellings(tournament: Tournament, pairs: Iterable[tuple[str, str]]) -> Tournament:
    """A copy in which each pair is one player, under the first name and with its details first."""
    players = [replace(player) for player in tournament.players]
    becomes = list(range(len(players)))
    for names in pairs:
        kept, other = (becomes[find_player(tournament.players, name, "merge")] for name in names)
        becomes = [kept if at == other else at for at in becomes]
        for detail in fields(Player):
            if not getattr(players[kept], detail.name):
                setattr(players[kept], detail.name, getattr(players[other], detail.name))
    positions = {at: position for position, at in enumerate(sorted(set(becomes)))}
    games = []
    for game in tournament.games:
        white = positions[becomes[game.white]]
        black = None if game.black is None else positions[becomes[game.black]]
        if white == black:
            names = tournament.players[game.white].name, tournament.players[game.black or 0].name
            raise InputError(
                Problem(msg("people.error.met", name=names[0], other=names[1]), "merge")
            )
        games.append(game._replace(white=white, black=black))
    return replace(tournament, players=[players[at] for at in positions], games=games)
