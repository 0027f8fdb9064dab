"""Cuts a list's games into the periods that its system rates at once."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import ListEvent, ListGame
from ratingpages.rules.period import Unit

LONG_EVENT_DAYS = 30
"""Under a monthly system, an event that lasts longer is split by calendar month."""


class Part(NamedTuple):
    """An event, or one month of a long one. Parts are rated in the order of the first three."""

    last_day: date
    first_day: date
    name: str
    games: list[ListGame]


def next_month(day: date) -> date:
    return date(day.year + day.month // 12, day.month % 12 + 1, 1)


def last_day(event: ListEvent, settings: ListSettings) -> date:
    """A file may name the last day without dating its games, and an event may still be going on."""
    days = [event.last_day]
    if settings.system.waits_for_the_end:
        if not event.complete:
            days.append(settings.as_of + timedelta(1))
        for file in event.files:
            first, last = file.tournament.first_day, file.tournament.last_day
            holds_no_other = file.results <= len(event.games) and not file.has_events_left_out
            if holds_no_other and first and last and first <= event.last_day:
                days.append(last)
    return max(days)


def _parts(event: ListEvent, settings: ListSettings) -> Iterator[Part]:
    whole = Part(last_day(event, settings), event.first_day, event.name, event.games)
    is_long = (whole.last_day - whole.first_day).days + 1 > LONG_EVENT_DAYS
    is_dated = len({game.first_day for game in event.games}) > 1 or not event.complete
    if settings.system.rules.unit is Unit.MONTH and is_long and is_dated:
        for _, month in groupby(event.games, lambda game: next_month(game.day)):
            games = list(month)
            yield Part(games[-1].day, games[0].day, event.name, games)
    else:
        yield whole


def periods(
    events: list[ListEvent], games: list[ListGame], settings: ListSettings
) -> list[tuple[date, list[Part]]]:
    """The day on which each period takes effect, and what it holds."""
    unit = settings.system.rules.unit
    if unit is Unit.GAME:
        return [(games[-1].day, [Part(games[-1].day, games[0].day, "", games)])] if games else []
    parts = sorted(
        (part for event in events for part in _parts(event, settings)), key=lambda p: p[:3]
    )
    if unit is Unit.EVENT:
        return [(part.last_day, [part]) for part in parts]
    return [(day, list(own)) for day, own in groupby(parts, lambda p: next_month(p.last_day))]
