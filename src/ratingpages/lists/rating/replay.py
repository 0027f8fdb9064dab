"""Rates a list's games, period by period, under any system."""

from collections.abc import Iterable, Mapping
from datetime import date

from ratingpages.lists.model import ListPlayer, Period, RatingList
from ratingpages.lists.rating.periods import Part, periods
from ratingpages.lists.rating.starts import Start
from ratingpages.rules.period import Entrant, PeriodEvent, Unit


def state_on(person: ListPlayer, day: date) -> Entrant:
    """After the periods that have taken effect by that day."""
    for period in reversed(person.periods):
        if period.day <= day:
            state: Entrant = period.rated.after[person]
            return state
    return person.start


def _players(parts: Iterable[Part]) -> list[ListPlayer]:
    players: dict[ListPlayer | None, None] = {}
    for part in parts:
        for game in part.games:
            players[game.white] = players[game.black] = None
    return [person for person in players if person]


def add_period(rated: RatingList, day: date, parts: list[Part]) -> None:
    """Rates the period that follows its players' latest ones."""
    rules, events = rated.settings.system.rules, []
    # Such a period has all of the list's games, and the rules see anyway who plays in them.
    players = rated.people if rules.unit is Unit.GAME else _players(parts)
    entrants = {person: state_on(person, date.max) for person in players}
    for part in parts:
        at_start = {}
        if rules.unit is Unit.MONTH and part.first_day < part.last_day.replace(day=1):
            at_start = {person: state_on(person, part.first_day) for person in _players([part])}
        events.append(PeriodEvent(part.games, part.first_day, part.last_day, at_start))
    period = Period(day, rules.rate_period(entrants, events), rules.unit)
    idle = period.rated.by_game.idle if period.rated.by_game else ()
    for person in period.rated.after:
        if person not in idle:
            person.periods.append(period)
    if names := [person.name for person in period.rated.unsettled]:
        rated.found.warn("unsettled", parts[0].games[0].file.name, event=parts[0].name, names=names)


def rate(rated: RatingList, starts: Mapping[ListPlayer, Start]) -> None:
    """From everyone's start to a history and a state."""
    for person, (facts, day, _) in starts.items():
        person.start, person.periods = rated.settings.system.entrant(facts, day), []
    for day, parts in periods(rated.events, rated.games, rated.settings):
        add_period(rated, day, parts)
    for person in starts:
        person.state = state_on(person, rated.settings.as_of)
