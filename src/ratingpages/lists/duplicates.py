"""The same game in two files counts once. Within one file, equal rows are rematches."""

from ratingpages.lists import parts
from ratingpages.lists.model import Event, Findings, Game, Sheet
from ratingpages.lists.near_copies import warn_of_near_copies
from ratingpages.lists.twins import Twins, colours_agree, outcome, pair, shared
from ratingpages.rules.games import Kind
from ratingpages.text.messages import msg


def without_duplicates(events: list[Event], found: Findings) -> None:
    """Takes the second copies out of the events."""
    by_files: dict[tuple[Sheet, Sheet], Twins] = {}
    for event in events:
        if len(event.sheets) > 1:
            for copy, kept in _take_out_copies(event, found):
                copy.sheet.passed_over["duplicate"] += copy.kind is Kind.PLAYED
                if copy.kind is not Kind.OPEN:
                    by_files.setdefault((copy.sheet, kept.sheet), []).append((copy, kept))
    for (sheet, _), twins in by_files.items():
        copy, kept = twins[0]
        found.warn("duplicate", sheet.file, copy.row, count=len(twins), other=_place(kept))
    warn_of_near_copies(events, found)


def _take_out_copies(event: Event, found: Findings) -> Twins:
    """First those that agree in day and round, and then those of files that know less."""
    groups = shared(event.games, lambda game: (game.day, game.round, pair(game)))
    twins = [twin for group in groups for twin in _copies(group, found)]
    _drop(twins, event)
    for find in (parts.repeated_on_one_day, parts.repeated_on_other_days):
        repeated = find(event.games)
        for copy, kept in repeated:
            if copy.kind is not Kind.OPEN and outcome(copy) != outcome(kept):
                file, other = copy.sheet.file, _place(kept)
                found.warn("other_result", file, copy.row, other=other, **_names(copy))
            parts.complete(kept, copy)
        _drop(repeated, event)
        twins += repeated
    return twins


def _drop(twins: Twins, event: Event) -> None:
    copies = {copy for copy, _ in twins}
    event.games = [game for game in event.games if game not in copies]


def _names(game: Game) -> dict[str, str]:
    return {"white": game.white.name, "black": game.black.name if game.black else ""}


def _place(game: Game) -> list[object]:
    return [game.sheet.file, *([msg("input.row", number=game.row)] if game.row else [])]


def _copies(group: list[Game], found: Findings) -> Twins:
    """The fullest file's games stay, in their order."""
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
    return colours_agree(game, other) and (not same_result or outcome(game) == outcome(other))


def _contradiction(game: Game, other: Game, found: Findings) -> None:
    found.error("contradiction", game.sheet.file, game.row, other=_place(other), **_names(game))
