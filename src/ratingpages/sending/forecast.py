"""What a clean file will do to a list, worked out by the steps of a build.

The list's recent games and the new ones are collected together. Periods before the new games
keep their published states, and the others are rated again.
"""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ratingpages.formats import model
from ratingpages.formats.model import Format, Player, Tournament
from ratingpages.lists.collection import Collection
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.identity import Register
from ratingpages.lists.model import Event, Findings, Game, Period, Person
from ratingpages.lists.rating.periods import next_month, periods
from ratingpages.lists.rating.replay import add_period, state_on
from ratingpages.lists.rating.starts import arrivals
from ratingpages.lists.sources import Results
from ratingpages.people.row import PlayerRow
from ratingpages.rules.games import Kind
from ratingpages.rules.period import Entrant, Outcome, RatedPeriod, Remark, Unit
from ratingpages.sending.state import KnownEvent, Listed, State, Unnamed
from ratingpages.text.messages import Problem

_UNNAMED = "\ue000"
"""A character that is in no name. It starts those of the stand-ins for hidden opponents."""


class PlayerForecast(NamedTuple):
    name: str
    is_new: bool
    games: int
    score: float
    on_list: Entrant
    """As the list shows the player today."""
    before: Entrant
    """Without this event, but with all that is pending."""
    after: Entrant
    remarks: list[Remark]


class Forecast(NamedTuple):
    changes: list[PlayerForecast]
    day: date
    """When the last of the new games takes effect."""
    games: list[Game]
    """The new ones that were played and that the list will take."""
    events: list[Event]
    """The list's recent ones, with the new games in them."""
    alongside: int
    """How many of the list's games are rated in one period with new ones."""
    later: int
    """How many others come after a new one, and are rated again."""
    errors: list[Problem]


def _results(tournament: Tournament) -> Results:
    games = tournament.games
    days = [game.date or date.min for game in games]
    return Results(tournament, [g.event for g in games], days, [g.round for g in games])


def _known_results(event: KnownEvent, state: State, unnamed: dict[str, Entrant]) -> Results:
    """Each hidden opponent gets a stand-in of its own, which is added to `unnamed`."""
    tournament = Tournament(Format.GAMES, first_day=event.first_day, last_day=event.last_day)
    positions: dict[str, int] = {}

    def position(side: int | Unnamed) -> int:
        if isinstance(side, Unnamed):
            name = f"{_UNNAMED}{len(unnamed)}"
            unnamed[name] = Entrant(side.rating)
        else:
            name = state.players[side].full_name
        return positions.setdefault(name, len(positions))

    for game in event.games:
        sides = position(game.white), position(game.black)
        played = model.Game(*sides, game.white_score, game.black_score, event=event.title)
        tournament.games.append(
            played._replace(round=game.round, date=game.day, colours_known=game.colours_known)
        )
    tournament.players = list(map(Player, positions))
    return _results(tournament)


def _published(person: Person, day: date, state: Entrant) -> Period:
    rated = RatedPeriod({person: state}, lambda _: Outcome(state), lambda _: [])
    return Period(day, rated, Unit.EVENT)


def _first_day_to_rate(new: list[Game], state: State) -> date:
    """New games that continue an event change all of it, unless each game counts on its own."""
    unit = state.settings.system.rules.unit
    days = [game.day if unit is Unit.GAME else game.event.first_day for game in new]
    day = max(min(days), state.known_from)
    return next_month(day) if unit is Unit.MONTH else day


def _enter(person: Person, listed: Listed, arriving: Entrant | None, first_day: date) -> None:
    """`arriving` is the start that the new file gives, if it has the player's first game."""
    (_, start), *later = listed.states
    if arriving and listed.starts_from_file:
        person.start = start._replace(
            rating=arriving.rating, own=arriving.own, borrowed=arriving.borrowed
        )
    else:
        person.start = start
        person.periods = [_published(person, *own) for own in later if own[0] < first_day]


def _change(
    person: Person, listed: Listed | None, games: list[Game], as_of: date
) -> PlayerForecast:
    states = listed.states if listed else [(date.min, person.start)]
    on_list = [state for day, state in states if day <= as_of][-1]
    score = sum((g.white_score if g.white is person else g.black_score) or 0 for g in games)
    own = set(games)
    remarks = [
        remark
        for period in person.periods
        if any(share.game in own for share in period.rated.shares(person))
        for remark in period.rated.outcome(person).remarks
    ]
    after = state_on(person, date.max)
    return PlayerForecast(
        person.name, not listed, len(games), score, on_list, states[-1][1], after, remarks
    )


def _rate(
    events: list[Event],
    games: list[Game],
    new: list[Game],
    first_day: date,
    settings: ListSettings,
    found: Findings,
) -> tuple[date, int, int]:
    """Returns the forecast's `day`, `alongside` and `later`."""
    each_game, is_new = settings.system.rules.unit is Unit.GAME, set(new)
    games = [game for game in games if game.day >= first_day or game in is_new]
    takes_effect, alongside, later = None, 0, 0
    for day, parts in periods(events, games, settings):
        own = [game for part in parts for game in part.games if game.kind is Kind.PLAYED]
        count = len(is_new.intersection(own))
        # New games from before all known states are rated from the oldest of those.
        if day < first_day and not count:
            continue
        add_period(day, parts, settings, found)
        if each_game:
            takes_effect, later = new[-1].day, len(own) - own.index(new[0]) - count
        elif count:
            takes_effect, alongside = day, alongside + len(own) - count
        elif takes_effect:
            later += len(own)
    return takes_effect or new[-1].day, alongside, later


def forecast(tournament: Tournament, file: str, state: State) -> Forecast:
    """`tournament` was read from the clean file. It loses its games."""
    as_of, found = state.settings.as_of, Findings()
    settings = replace(state.settings, as_of=max(as_of, tournament.last_day or as_of))
    rows = [PlayerRow(own.full_name, row) for row, own in enumerate(state.players, 1)]
    register = Register(rows, found)
    listed = dict(zip(register.people, state.players, strict=True))
    collection, unnamed = Collection(settings, register, found), dict[str, Entrant]()
    for event in state.events:
        if event.games:
            collection.add(event.title, _known_results(event, state, unnamed))
    collection.add(file, _results(tournament))
    events, games = collection.finish(file)
    new = [g for g in games if g.sheet.tournament is tournament and g.kind is Kind.PLAYED]
    if not new or found.errors:
        return Forecast([], settings.as_of, new, events, 0, 0, found.errors)

    first_day = _first_day_to_rate(new, state)
    for person, arrival in arrivals(register.people, events, games).items():
        is_first = arrival.file_players is tournament.players
        if person in listed:
            arriving = settings.system.entrant(arrival) if is_first else None
            _enter(person, listed[person], arriving, first_day)
        else:
            person.start = unnamed.get(person.name) or settings.system.entrant(arrival)
    day, alongside, later = _rate(events, games, new, first_day, settings, found)

    by_player: dict[Person, list[Game]] = {}
    for game in new:
        for side in filter(None, (game.white, game.black)):
            by_player.setdefault(side, []).append(game)
    changes = [_change(p, listed.get(p), own, as_of) for p, own in by_player.items()]
    return Forecast(
        [] if found.errors else changes, day, new, events, alongside, later, found.errors
    )
