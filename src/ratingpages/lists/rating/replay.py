"""Rates a list's games, period by period, under any system."""

from collections.abc import Iterable
from datetime import date

from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import Findings, ListEvent, ListGame, ListPlayer, Period
from ratingpages.lists.rating.periods import Part, periods
from ratingpages.rules.period import Entrant, PeriodEvent, RatedPeriod, Unit


def state_on(person: ListPlayer, day: date) -> Entrant:
    """After the periods that have taken effect by that day."""
    latest = next((period for period in reversed(person.periods) if period.day <= day), None)
    return latest.rated.after[person] if latest else person.start


def _players(parts: Iterable[Part]) -> list[ListPlayer]:
    players: dict[ListPlayer | None, None] = {}
    for game in (game for part in parts for game in part.games):
        players[game.white] = players[game.black] = None
    return [person for person in players if person]


def _rate_period(parts: list[Part], settings: ListSettings, found: Findings) -> RatedPeriod:
    rules, events = settings.system.rules, []
    entrants = {person: state_on(person, date.max) for person in _players(parts)}
    for part in parts:
        at_start = {}
        if rules.unit is Unit.MONTH and part.first_day < part.last_day.replace(day=1):
            at_start = {person: state_on(person, part.first_day) for person in _players([part])}
        events.append(PeriodEvent(part.games, part.first_day, part.last_day, at_start))
    rated = rules.rate_period(entrants, events)
    if names := [person.name for person in rated.unsettled]:
        found.warn("unsettled", parts[0].games[0].file.name, event=parts[0].name, names=names)
    return rated


def add_period(day: date, parts: list[Part], settings: ListSettings, found: Findings) -> None:
    """Rates the period that follows its players' latest ones."""
    period = Period(day, _rate_period(parts, settings, found), settings.system.rules.unit)
    for person in period.rated.after:
        person.periods.append(period)


def rate(
    people: list[ListPlayer],
    events: list[ListEvent],
    games: list[ListGame],
    settings: ListSettings,
    found: Findings,
) -> None:
    """From everyone's `start` to a history and a state. `games` are in order of play."""
    for person in people:
        person.periods = []
    for day, parts in periods(events, games, settings):
        add_period(day, parts, settings, found)
    for person in people:
        person.state = state_on(person, settings.as_of)
