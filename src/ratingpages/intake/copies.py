"""The same game in two files counts once. Within one file, equal rows are rematches."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from itertools import chain, islice, pairwise
from operator import attrgetter
from typing import Any, NamedTuple

from ratingpages.intake.events import SERIES_GAP
from ratingpages.intake.model import UNDATED, EventGame, ResultFile, played_among
from ratingpages.rules.games import Kind
from ratingpages.text.names import name_key

Game = EventGame[Any]
File = ResultFile[Any]
Twins = list[tuple[Game, Game]]
"""Each copy, with the game that stays."""

_LOOK_AHEAD = 200
"""Copies keep their order, so a twin is among the next few games of the same two players."""
_LEAST_ALIKE, _SHARE_ALIKE = 3, 0.75


def _pair(game: Game) -> int:
    """The same for two players whatever their colours. One number takes less room than two."""
    white, black = id(game.white), id(game.black)
    return white << 64 | black if white < black else black << 64 | white


def _outcome(game: Game) -> object:
    if game.black is None:
        return game.kind  # Files differ on what a bye is worth, and no rating depends on it.
    scores = game.white_score, game.black_score
    return game.kind, scores if id(game.white) < id(game.black) else scores[::-1]


def contradicts(copy: Game, kept: Game) -> bool:
    return Kind.OPEN not in (copy.kind, kept.kind) and _outcome(copy) != _outcome(kept)


def _same_name(game: Game, other: Game) -> bool:
    return name_key(game.event_name) == name_key(other.event_name)


def _same_days(game: Game, other: Game) -> bool:
    overlap = game.first_day <= other.day and other.first_day <= game.day
    return overlap or UNDATED in (game.day, other.day)


def _may_be_one(game: Game, other: Game) -> bool:
    """Nothing that both files give differs: the colours, the round, the clock or the minute."""
    if game.white is not other.white and game.colours_known and other.colours_known:
        return False
    minutes = (None if own.time is None else own.time // 60 for own in (game, other))
    given = (game.round, other.round), (game.control, other.control), tuple(minutes)
    return all(None in pair or pair[0] == pair[1] for pair in given)


def _is_certain(game: Game, other: Game) -> bool:
    if not (_same_name(game, other) and game.round == other.round and _same_days(game, other)):
        return False
    return bool(game.round) or (
        game.first_day == other.first_day and game.day == other.day != UNDATED
    )


def _is_of_own_round_file(game: Game, other: Game) -> bool:
    """A table may be dated otherwise than its rounds. Each of its games has only one day."""
    table, single = (other, game) if other.file.is_table else (game, other)
    if single.file.is_table or not all(own.file.is_table for own in (table, *table.copies)):
        return False
    return _same_name(game, other) and abs(game.day - other.day) <= SERIES_GAP


class _Rule(NamedTuple):
    """Games that fit are copies if so many, and such a share of their files' games, are equal."""

    fits: Callable[[Game, Game], bool]
    least: int
    share: float


# One equal game proves little, since a weekly series has the same players under the same name.
_RULES = (
    _Rule(_is_certain, 0, 0),
    _Rule(lambda game, other: _same_name(game, other) and _same_days(game, other), 2, 0.9),
    _Rule(_same_days, 2, 1),
    _Rule(_is_of_own_round_file, 3, 0.9),
)


def _shared(games: Iterable[Game], key: Callable[[Game], object]) -> list[list[Game]]:
    """The groups of games that have one key and come from more than one file."""
    firsts: dict[object, Game] = {}
    groups: dict[Game, list[Game]] = {}
    for game in games:
        first = firsts.setdefault(key(game), game)
        if first is not game:
            groups.setdefault(first, [first]).append(game)
    return [group for group in groups.values() if any(g.file is not group[0].file for g in group)]


def _neighbours(group: list[Game]) -> Iterator[tuple[Game, Game]]:
    """Of the games of two players, those in different files that are close enough in time."""
    group = sorted({(g.file, g.day, g.event_name): g for g in group}.values(), key=lambda g: g.day)
    has_table = any(game.file.is_table for game in group)
    undated = [game for game in group if game.day == UNDATED][:_LOOK_AHEAD]
    for at, game in enumerate(group):
        yield from ((game, other) for other in undated)
        for other in reversed(group[max(at - _LOOK_AHEAD, 0) : at]):
            if _same_days(game, other) or _is_of_own_round_file(game, other):
                yield game, other
            elif not has_table or game.first_day - other.day > SERIES_GAP:
                break


def _twins(part: File, whole: File, rule: _Rule, dropped: set[Game]) -> Twins:
    """Equal results are paired first, so that a rematch is not taken for a contradiction."""
    games = [game for game in part.games if game not in dropped]
    by_day = part.dates_every_game and whole.dates_every_game
    free: dict[object, dict[Game, None]] = {(_pair(g), by_day and g.day): {} for g in games}
    for other in whole.games:
        if other not in dropped and all(copy.file is not part for copy in other.copies):
            free.get((_pair(other), by_day and other.day), {})[other] = None
    found: dict[Game, Game] = {}
    for must_agree in (True, False):
        for game in (game for game in games if game not in found):
            candidates = free[_pair(game), by_day and game.day]
            for other in islice(candidates, _LOOK_AHEAD):
                agrees = not must_agree or _outcome(game) == _outcome(other)
                if agrees and _may_be_one(game, other) and rule.fits(game, other):
                    found[game] = other
                    del candidates[other]
                    break
    return list(found.items())


def _convincing(twins: Twins, rule: _Rule, dropped: set[Game]) -> Twins:
    """All twins if their files are nearly all found. Else those of the days on which they are."""
    games = (game for file in {copy.file for copy, _ in twins} for game in file.games)
    played = Counter(g.day for g in played_among(games) if g not in dropped)
    equal: dict[date | None, list[Game]] = {}
    for copy, kept in twins:
        if copy.kind is Kind.PLAYED and not contradicts(copy, kept):
            equal.setdefault(copy.day, []).append(kept)
            equal.setdefault(None, []).append(kept)

    def is_enough(day: date | None) -> bool:
        found, of = equal.get(day, []), played[day] if day else played.total()
        return len(set(found)) >= rule.least and len(found) >= rule.share * of

    days = set(filter(is_enough, {None, *(copy.day for copy, _ in twins)}))
    return [(copy, kept) for copy, kept in twins if None in days or copy.day in days]


def _complete(kept: Game, copy: Game) -> None:
    """The game that stays takes what only its copy knows."""
    kept.copies += (copy, *copy.copies)
    kept.round, kept.control = kept.round or copy.round, kept.control or copy.control
    kept.board = kept.board or copy.board
    kept.time = copy.time if kept.time is None else kept.time
    is_vague = kept.first_day != kept.day or kept.day == UNDATED
    is_vague |= kept.file.is_table and not copy.file.is_table
    if is_vague and copy.first_day == copy.day != UNDATED:
        # The copy remembers the days that the event had, from which its address was made.
        kept.first_day, kept.day, copy.first_day = copy.day, copy.day, kept.first_day
    if copy.colours_known and not kept.colours_known and kept.black and kept.black_as:
        kept.colours_known = True
        if kept.white is not copy.white:
            kept.white, kept.black = kept.black, kept.white
            kept.white_as, kept.black_as = kept.black_as, kept.white_as
            kept.white_score, kept.black_score = kept.black_score, kept.white_score
            kept.white_team, kept.black_team = kept.black_team, kept.white_team


def repeated_pairings(games: Iterable[Game]) -> list[list[Game]]:
    """The games of each two players who meet in more than one file. Only these can be copies."""
    return _shared(games, _pair)


def find_copies(files: list[File], repeated: list[list[Game]]) -> Twins:
    """The fullest file's games stay. Of two that are as full, those of the earlier one do."""
    ranked = sorted(files, key=lambda file: (-file.results, not file.is_table))
    ranks = {file: rank for rank, file in enumerate(ranked)}
    parts: dict[int, set[int]] = {}
    for game, other in chain.from_iterable(map(_neighbours, repeated)):
        whole, part = sorted((ranks[game.file], ranks[other.file]))
        if whole != part:
            parts.setdefault(whole, set()).add(part)
    found, dropped = Twins(), set[Game]()
    for rule in _RULES:
        for whole in sorted(parts):
            own = [ranked[at] for at in sorted(parts[whole])]
            twins = [pair for part in own for pair in _twins(part, ranked[whole], rule, dropped)]
            for copy, kept in _convincing(twins, rule, dropped):
                if kept.kind is Kind.OPEN and copy.kind is not Kind.OPEN:
                    copy, kept = kept, copy
                if dropped.isdisjoint((copy, kept)) and rule.fits(copy, kept):
                    dropped.add(copy)
                    found.append((copy, kept))
                    _complete(kept, copy)
    return found


def find_lookalikes(games: list[Game], repeated: list[list[Game]]) -> list[tuple[Game, Game, int]]:
    """Events, or files of one event, whose results are mostly another's and that both count."""
    played, twice = played_among(games), set(chain(*repeated))
    equal: dict[tuple[object, object], Twins] = {}
    for group in _shared(
        filter(twice.__contains__, played), lambda game: (_pair(game), _outcome(game))
    ):
        for other, game in pairwise(group):
            if game.file is not other.file and _may_be_one(game, other):
                by_files = game.event is other.event
                units = (game.file, other.file) if by_files else (game.event, other.event)
                equal.setdefault(units, []).append((game, other))
    found, sizes = [], Counter[object](map(attrgetter("event"), played))
    sizes.update(map(attrgetter("file"), played))
    for compared, ((game, other), *further) in equal.items():
        smaller, larger = sorted(sizes[unit] for unit in compared)
        size = smaller if _same_name(game, other) or _same_days(game, other) else larger
        if (count := 1 + len(further)) >= max(_LEAST_ALIKE, _SHARE_ALIKE * size):
            found.append((game, other, count))
    return found
