"""Whether the list seems to have an event already, under this name and date or another."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from ratingpages.formats.model import Tournament
from ratingpages.formats.order import EVENT_GAP_DAYS
from ratingpages.people.names import name_key
from ratingpages.rules.games import Kind
from ratingpages.sending.state import KnownEvent, State

_LEAST_BY_CHANCE = 3
"""Fewer equal games than this are no sign of a copy, unless the date is the same too."""

Result = frozenset[tuple[str, float | None]]


class Repeat(NamedTuple):
    event: KnownEvent
    equal_games: int
    """0 unless there are enough to suggest a copy."""
    is_continued: bool
    """The list will take both for one event."""
    same_day: bool


def _known_results(event: KnownEvent, state: State) -> Counter[Result]:
    return Counter(
        frozenset(
            {(state.players[white].full_name, first), (state.players[black].full_name, second)}
        )
        for _, _, white, black, first, second, _ in event.games
        if isinstance(white, int) and isinstance(black, int)
    )


def repeats(tournament: Tournament, state: State) -> Iterator[Repeat]:
    """`tournament` has the list's spellings, and each of its games an event and a date."""
    names = [player.name for player in tournament.players]
    results = Counter(
        frozenset({(names[game.white], game.white_score), (names[game.black], game.black_score)})
        for game in tournament.games
        if game.kind is Kind.PLAYED and game.black is not None
    )
    days: dict[str, set[date]] = {}
    for game in tournament.games:
        days.setdefault(name_key(game.event), set()).add(game.date or date.min)
    all_days = set().union(*days.values())
    for event in state.events:
        is_continued = any(
            max(event.first_day - day, day - event.last_day).days <= EVENT_GAP_DAYS
            for day in days.get(name_key(event.title), ())
        )
        same_day = not all_days.isdisjoint([event.first_day, *(game.day for game in event.games)])
        known = _known_results(event, state)
        equal = (known & results).total()
        is_most = equal * 4 >= min(known.total(), results.total()) * 3
        if not (is_most and (same_day or equal >= _LEAST_BY_CHANCE)):
            equal = 0
        if equal or is_continued or (same_day and not event.games):
            yield Repeat(event, equal, is_continued, same_day)
