"""One tournament from several files, such as a page for each round."""

from collections import Counter
from dataclasses import fields, replace
from typing import NamedTuple

from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.file_names import read_file_name
from ratingpages.formats.model import Format, Game, Player, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.people.identity import Identity, identify
from ratingpages.people.names import name_key
from ratingpages.rules.games import Kind

NEARLY_ALL = 0.9
"""Without rounds, equal games are copies only if one file has this share of the other's."""


class File(NamedTuple):
    name: str
    tournament: Tournament


def join(files: list[File], notes: Notes) -> Tournament:
    """A game that two files have counts once. The files' tournaments are used up."""
    parts = [file.tournament for file in files]
    players = _shared_players(parts)
    notes.check_players(len(players))
    for file in files:
        _complete_from_name(file, notes)
    _drop_copies(files, players, notes)

    names = Counter(part.name for part in parts if part.name)
    if len(names) > 1:
        notes.warn("other_events", None, names=list(names)[:10])
    games = [game._replace(row=None) for part in parts for game in part.games]
    if all(game.round for game in games):
        games.sort(key=lambda game: game.round or 0)
    fullest = max(parts, key=lambda part: len(part.games))
    days = [day for part in parts for day in (part.first_day, part.last_day) if day]
    controls = {part.time_control for part in parts} - {None}
    for part in parts:
        notes.warnings += part.warnings
        notes.skipped += part.skipped
        notes.date_problems += part.date_problems
        notes.account.include(part.account)
        notes.encoding = notes.encoding or part.encoding
    mixed = len({part.format for part in parts}) > 1 and len(fullest.games) < len(games)
    return Tournament(
        Format.GAMES if mixed else fullest.format,
        players,
        games,
        name=names.most_common(1)[0][0] if names else "",
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        time_control=controls.pop() if len(controls) == 1 else None,
        scale=max(part.scale for part in parts),
        xiangqi=any(part.xiangqi for part in parts),
    )


def _shared_players(parts: list[Tournament]) -> list[Player]:
    """Everyone once, with each detail from the first file that has it. Renumbers the games."""
    namesakes = set()
    for part in parts:
        counts = Counter(name_key(player.name) for player in part.players)
        namesakes |= {name for name, count in counts.items() if count > 1}

    def identity(player: Player) -> Identity:
        name = name_key(player.name)
        distinction = f"#{player.number or player.team}" if name in namesakes else ""
        return Identity(player.fide_id, name, distinction)

    identities = iter(identify([identity(p) for part in parts for p in part.players])[0])
    indices: dict[tuple[Identity, int], int] = {}
    players: list[Player] = []
    for part in parts:
        own: list[int] = []
        seen: Counter[Identity] = Counter()
        for player, who in zip(part.players, identities, strict=False):
            seen[who] += 1  # Those whom one file keeps apart stay apart.
            own.append(indices.setdefault((who, seen[who]), len(players)))
            if own[-1] == len(players):
                players.append(replace(player, row=None))
            for detail in fields(Player):
                if detail.name != "row" and not getattr(players[own[-1]], detail.name):
                    setattr(players[own[-1]], detail.name, getattr(player, detail.name))
        part.games = [
            game._replace(
                white=own[game.white], black=None if game.black is None else own[game.black]
            )
            for game in part.games
        ]
    return players


def _complete_from_name(file: File, notes: Notes) -> None:
    """A file without rounds or days takes them from its name, as in "2026-03-14 round 3.csv"."""
    part, named = file.tournament, read_file_name(file.name.replace("\\", "/").rpartition("/")[2])
    if part.format.goes_by_player:
        return
    if named.round and not part.rounds:
        part.games = [game._replace(round=named.round) for game in part.games]
    if named.date and not part.first_day and not part.date_problems:
        day = settle_dates({named.date: None}, notes).get(named.date)
        part.first_day = part.last_day = day
    if part.first_day == part.last_day:
        part.games = [game._replace(date=game.date or part.first_day) for game in part.games]


def _pair(game: Game) -> frozenset[int | None]:
    return frozenset(game[:2])


def _agree(game: Game, other: Game) -> bool:
    """A game that has no result yet agrees with any."""
    if game.black is None or Kind.OPEN in (game.kind, other.kind):
        return True
    scores = other[2:4] if game.white == other.white else other[3:1:-1]
    return game.kind is other.kind and game[2:4] == scores


def _may_be_one(game: Game, other: Game) -> bool:
    if game.event and other.event and name_key(game.event) != name_key(other.event):
        return False
    if game.colours_known and other.colours_known and game.white != other.white:
        return False
    if game.round and other.round:
        return game.round == other.round
    return _agree(game, other) and (game.date == other.date or not (game.date and other.date))


def _drop_copies(files: list[File], players: list[Player], notes: Notes) -> None:
    """The fullest file's games stay, and take what only their copies know."""
    kept: dict[object, list[tuple[list[Game], int]]] = {}
    for name, part in sorted(files, key=lambda file: -file.tournament.games_played):
        free = {pair: kept.get(pair, [])[::-1] for pair in set(map(_pair, part.games))}
        twins: dict[int, tuple[list[Game], int]] = {}
        for at, game in enumerate(part.games):
            places = free[_pair(game)]
            # Copies keep their order, so that looking a little way ahead is enough.
            for back, (games, other) in enumerate(places[:-200:-1], 1):
                if _may_be_one(game, games[other]):
                    twins[at] = places.pop(-back)
                    break
        paired = sum(game.black is not None for game in part.games)
        equal = sum(part.games[at].black is not None for at in twins)
        certain = {
            at: (games, other)
            for at, (games, other) in twins.items()
            if (part.games[at].round and games[other].round) or equal >= NEARLY_ALL * paired
        }
        whole, notes.file = notes.file, name
        if len(certain) < len(twins) and equal * 2 >= paired:
            notes.warn("overlap", None, number=equal)
        for at, (games, other) in certain.items():
            copy, game = part.games[at], games[other]
            if not _agree(copy, game):
                white, black = (players[side or 0].name for side in copy[:2])
                notes.warn("contradiction", copy.row, white=white, black=black)
            elif copy.kind is not Kind.OPEN and (game.kind is Kind.OPEN or not game.colours_known):
                copy, game = game, copy
            games[other] = game._replace(
                round=game.round or copy.round, date=game.date or copy.date
            )
        if certain:
            notes.warn("in_other_file", None, number=len(certain))
            notes.leave_out("duplicate", len(certain))
        notes.file = whole
        part.games = [game for at, game in enumerate(part.games) if at not in certain]
        for at, game in enumerate(part.games):
            kept.setdefault(_pair(game), []).append((part.games, at))
