"""Files that look like copies under another event's name or another date. Both count."""

from collections import Counter
from itertools import pairwise

from ratingpages.formats.joining import NEARLY_ALL
from ratingpages.lists.model import Event, Findings, Game, Sheet
from ratingpages.lists.twins import LEAST_OVERLAP, outcome, pair, shared
from ratingpages.rules.games import Kind

_LEAST_OF_EVENTS = 10
"""With neither the name nor a date in common, it takes this many equal games."""
_ANY_ROUND = 0


def warn_of_near_copies(events: list[Event], found: Findings) -> None:
    games = [game for event in events for game in event.games if game.kind is Kind.PLAYED]
    sizes = Counter(game.sheet for game in games)
    if len(sizes) < 2:
        return
    groups = shared(games, lambda game: (pair(game), outcome(game)))
    warned = set()
    for (sheet, earlier), count in _overlaps_of_files(groups).items():
        if count >= LEAST_OVERLAP and count * 4 >= min(sizes[sheet], sizes[earlier]) * 3:
            found.warn("near_copy", sheet.file, count=count, other=earlier.file)
            warned.add(sheet)
    lengths = Counter(game.event for game in games)
    for (event, other), count in _overlaps_of_events(groups).items():
        enough = max(_LEAST_OF_EVENTS, NEARLY_ALL * max(lengths[event], lengths[other]))
        if count >= enough and warned.isdisjoint(event.sheets):
            file, other_file = (next(iter(own.sheets)).file for own in (event, other))
            found.warn("near_copy", file, count=count, other=other_file)


def _overlaps_of_files(groups: list[list[Game]]) -> Counter[tuple[Sheet, Sheet]]:
    """Equal games on one day or in one event, and in one round unless a file has none."""
    overlaps: Counter[tuple[Sheet, Sheet]] = Counter()
    for group in groups:
        latest: dict[tuple[object, int | None], Game] = {}
        for game in group:
            rounds = (game.round, None) if game.round else (_ANY_ROUND,)
            keys = ((place, own) for place in (game.day, game.event) for own in rounds)
            other = next(filter(None, map(latest.get, keys)), None)
            if other and other.sheet is not game.sheet:
                overlaps[game.sheet, other.sheet] += 1
            for place in (game.day, game.event):
                latest[place, game.round] = latest[place, _ANY_ROUND] = game
    return overlaps


def _overlaps_of_events(groups: list[list[Game]]) -> Counter[tuple[Event, Event]]:
    return Counter(
        (game.event, other.event)
        for group in groups
        for other, game in pairwise(group)
        if game.event is not other.event and game.sheet is not other.sheet
    )
