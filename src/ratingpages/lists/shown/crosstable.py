"""An event's standings."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from ratingpages.formats.model import Format, Player, Scale
from ratingpages.lists.model import ListEvent, ListGame, ListPlayer, Period, RatingList
from ratingpages.lists.rating.history import appearances, history
from ratingpages.rules.games import Kind
from ratingpages.rules.period import Outcome, Unit

# Elsewhere a place or a total is the one before some round.
_WITH_STANDINGS = (Format.TRF, Format.SWI, Format.SWT, Format.SWISS, Format.ROUND_ROBIN)
_XIANGQI_SCALE = Scale(2, 1, 0)


@dataclass(slots=True, eq=False)
class Participant:
    """A player in one event."""

    person: ListPlayer
    pairings: list[ListGame] = field(default_factory=list)
    team: str = ""
    points: float = 0
    before: float | None = None
    change: float | None = None
    games: int = 0
    """Rated ones."""
    place: int | None = None
    outcome: Outcome | None = None
    """Only where the event is rated as a whole."""


class Crosstable(NamedTuple):
    players: dict[ListPlayer, Participant]
    """In order of place."""
    scale: Scale
    official: bool
    """Whether the places are the file's. If not, they are reference places."""
    periods: dict[date, Period]
    """Those that rate the event, by the day on which they take effect."""

    def points_for(self, score: float | None) -> float:
        return _points(self.scale)[score]


def _points(scale: Scale) -> dict[float | None, float]:
    return {1.0: scale.win, 0.5: scale.draw, 0.0: scale.loss, None: 0}


def crosstables(rated: RatingList) -> dict[ListEvent, Crosstable]:
    tables = {event: _crosstable(event, rated) for event in rated.events}
    as_a_whole = rated.settings.system.rules.unit is Unit.EVENT
    for person in rated.people:
        for appearance in reversed(appearances(person, history(person))):
            table, period = tables[appearance.event], appearance.period
            table.periods[period.day] = period
            player = table.players[person]
            player.before = appearance.shares[0].rating
            if (change := appearance.change) is not None:
                player.change = (player.change or 0) + change
            if as_a_whole:
                player.outcome = period.rated.outcome(person)
    return tables


def _crosstable(event: ListEvent, rated: RatingList) -> Crosstable:
    scale = max(file.tournament.scale for file in event.files)
    has_totals = any(file.tournament.format in _WITH_STANDINGS for file in event.files)
    if rated.settings.game == "xiangqi" and scale == Scale() and not has_totals:
        scale = _XIANGQI_SCALE  # a list of games writes 1-0 whatever a win is worth
    points = _points(scale)
    players: dict[ListPlayer, Participant] = {}
    for game in event.games:
        for person, score, team in (
            (game.white, game.white_score, game.white_team),
            (game.black, game.black_score, game.black_team),
        ):
            if person:
                player = players.get(person) or players.setdefault(person, Participant(person))
                player.pairings.append(game)
                player.team = team or player.team
                player.points += points[score]
                player.games += game.kind is Kind.PLAYED

    given = _standings(event, players)
    for person, row in given.items():
        if row.points is not None:
            players[person].points = row.points
    official = any(row.place for row in given.values())
    if official:
        for person, row in given.items():
            players[person].place = row.place
    else:
        _reference_places(event, players)
    ordered = sorted(players.values(), key=lambda player: (player.place is None, player.place or 0))
    return Crosstable({player.person: player for player in ordered}, scale, official, {})


def _standings(
    event: ListEvent, players: dict[ListPlayer, Participant]
) -> dict[ListPlayer, Player]:
    """The rows of a file that holds the whole event. One from an earlier round is out of date."""
    whole = [
        file
        for file in event.files
        if event.complete
        and file.tournament.format in _WITH_STANDINGS
        and file.results == len(event.games)
    ]
    if not whole:
        return {}
    file = max(whole, key=lambda file: any(row.place for row in file.players))
    in_file = set(file.players)
    rows = {person: row for person in players for row in person.mentions if row in in_file}
    return rows if len(rows) == len(players) else {}


def _reference_places(event: ListEvent, players: dict[ListPlayer, Participant]) -> None:
    """By points, then by the sum of the opponents' points. Players level on both share a place."""
    opposition = dict.fromkeys(players, 0.0)
    for game in event.games:
        if game.black and game.kind is not Kind.FORFEIT:
            opposition[game.white] += players[game.black].points
            opposition[game.black] += players[game.white].points
    merits = {person: (-player.points, -opposition[person]) for person, player in players.items()}
    places: dict[tuple[float, float], int] = {}
    for place, person in enumerate(sorted(players, key=merits.__getitem__), 1):
        players[person].place = places.setdefault(merits[person], place)
