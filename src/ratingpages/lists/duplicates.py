"""The same game in two files counts once. Within one file, equal rows are rematches."""

from collections import Counter
from collections.abc import Callable, Iterable

from ratingpages.formats.model import Kind
from ratingpages.lists.model import Event, Findings, Game, Sheet
from ratingpages.text.messages import msg

_LEAST_OVERLAP = 3


def without_duplicates(events: list[Event], found: Findings) -> None:
    """Takes the second copies out of the events."""
    copies: dict[tuple[Sheet, Sheet], list[tuple[Game, Game]]] = {}
    for event in events:
        if len(event.sheets) > 1:
            dropped = set()
            for group in _shared(event.games, lambda game: (game.day, game.round, _pair(game))):
                for copy, kept in _copies(group, found):
                    dropped.add(copy)
                    if copy.kind is not Kind.OPEN:
                        copies.setdefault((copy.sheet, kept.sheet), []).append((copy, kept))
            event.games = [game for game in event.games if game not in dropped]
    for (sheet, _), pairs in copies.items():
        copy, kept = pairs[0]
        found.warn("duplicate", sheet.file, copy.row, count=len(pairs), other=_place(kept))
    _warn_of_near_copies(events, found)


def _place(game: Game) -> list[object]:
    return [game.sheet.file, *([msg("input.row", number=game.row)] if game.row else [])]


def _pair(game: Game) -> tuple[int, int]:
    white, black = id(game.white), id(game.black)
    return (white, black) if white < black else (black, white)


def _outcome(game: Game) -> object:
    scores = game.white_score, game.black_score
    if game.black is None:
        return game.kind  # files differ on what a bye is worth, and no rating depends on it
    return game.kind, scores if id(game.white) < id(game.black) else scores[::-1]


def _shared(games: Iterable[Game], key: Callable[[Game], object]) -> list[list[Game]]:
    """The groups of games that have one key and come from more than one file."""
    firsts: dict[object, Game] = {}
    groups: dict[Game, list[Game]] = {}
    for game in games:
        first = firsts.setdefault(key(game), game)
        if first is not game:
            groups.setdefault(first, [first]).append(game)
    return [group for group in groups.values() if group[0].sheet is not group[-1].sheet]


def _copies(group: list[Game], found: Findings) -> list[tuple[Game, Game]]:
    """Each copy with the game that stays. The fullest file's games stay, in their order."""
    by_file: dict[Sheet, list[Game]] = {}
    for game in group:
        by_file.setdefault(game.sheet, []).append(game)

    def fullness(games: list[Game]) -> tuple[int, bool, int]:
        results = sum(game.kind is not Kind.OPEN for game in games)
        return -results, not games[0].colours_known, -games[0].sheet.results

    kept: list[Game] = []
    copies = []
    for games in sorted(by_file.values(), key=fullness):
        free, unmatched = kept[:], games
        for same_result in (True, False):
            rest = []
            for game in unmatched:
                twin = next((other for other in free if _is_twin(game, other, same_result)), None)
                if twin is None:
                    rest.append(game)
                    continue
                free.remove(twin)
                if twin.kind is Kind.OPEN and not same_result:
                    kept[kept.index(twin)] = game
                    game, twin = twin, game
                elif game.kind is not Kind.OPEN and not same_result:
                    _contradiction(game, twin, found)
                copies.append((game, twin))
            unmatched = rest
        kept += unmatched
    return copies


def _is_twin(game: Game, other: Game, same_result: bool) -> bool:
    colours_agree = game.white is other.white or not (game.colours_known and other.colours_known)
    return colours_agree and (not same_result or _outcome(game) == _outcome(other))


def _contradiction(game: Game, other: Game, found: Findings) -> None:
    names = {"white": game.white.name, "black": game.black.name if game.black else ""}
    found.error("contradiction", game.sheet.file, game.row, other=_place(other), **names)


def _warn_of_near_copies(events: list[Event], found: Findings) -> None:
    """A file that is mostly another one, under another event's name or another date."""
    games = [game for event in events for game in event.games if game.kind is Kind.PLAYED]
    sizes = Counter(game.sheet for game in games)
    if len(sizes) < 2:
        return
    overlaps: Counter[tuple[Sheet, Sheet]] = Counter()
    for group in _shared(games, lambda game: (game.round, _pair(game))):
        latest: dict[object, Game] = {}
        for game in group:
            outcome = _outcome(game)
            other = latest.get((outcome, game.day)) or latest.get((outcome, game.event))
            if other and other.sheet is not game.sheet:
                overlaps[game.sheet, other.sheet] += 1
            latest[outcome, game.day] = latest[outcome, game.event] = game
    for (sheet, earlier), count in overlaps.items():
        if count >= _LEAST_OVERLAP and count * 4 >= min(sizes[sheet], sizes[earlier]) * 3:
            found.warn("near_copy", sheet.file, count=count, other=earlier.file)
