"""An event's standings."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ratingpages.formats.model import Format, Kind, Player, Scale
from ratingpages.lists.model import Event, Person, RatingList

# Elsewhere a place or a total is the one before some round.
_WITH_STANDINGS = (Format.TRF, Format.SWISS, Format.ROUND_ROBIN)
_XIANGQI_SCALE = Scale(2, 1, 0)


@dataclass(slots=True, eq=False)
class Line:
    """A player in one event."""

    person: Person
    sides: list[int] = field(default_factory=list)
    team: str = ""
    points: float = 0
    change: float = 0
    games: int = 0
    """Rated ones."""
    place: int | None = None


class Crosstable(NamedTuple):
    lines: dict[Person, Line]
    """In order of place."""
    scale: Scale
    official: bool
    """Whether the places are the file's. If not, they are reference places."""


def crosstable(event: Event, rated: RatingList) -> Crosstable:
    history, scale = rated.history, max(sheet.tournament.scale for sheet in event.sheets)
    has_totals = any(sheet.tournament.format in _WITH_STANDINGS for sheet in event.sheets)
    if rated.settings.game == "xiangqi" and scale == Scale() and not has_totals:
        scale = _XIANGQI_SCALE  # a list of games writes 1-0 whatever a win is worth
    points = {1.0: scale.win, 0.5: scale.draw, 0.0: scale.loss, None: 0}
    lines: dict[Person, Line] = {}
    for game in event.games:
        for person, side, score, team in (
            (game.white, game.side, game.white_score, game.white_team),
            (game.black, game.side + 1, game.black_score, game.black_team),
        ):
            if person:
                line = lines.get(person) or lines.setdefault(person, Line(person))
                line.sides.append(side)
                line.team = team or line.team
                line.points += points[score]
                line.change += history.changes[side]
                line.games += game.kind is Kind.PLAYED

    given = _standings(event, lines)
    for person, player in given.items():
        if player.points is not None:
            lines[person].points = player.points
    official = any(player.place for player in given.values())
    if official:
        for person, player in given.items():
            lines[person].place = player.place
    else:
        _reference_places(event, lines)
    ordered = sorted(lines.values(), key=lambda line: (line.place is None, line.place or 0))
    return Crosstable({line.person: line for line in ordered}, scale, official)


def _standings(event: Event, lines: dict[Person, Line]) -> dict[Person, Player]:
    """The rows of a file that holds the whole event. One from an earlier round is out of date."""
    whole = [
        sheet
        for sheet in event.sheets
        if event.complete
        and sheet.tournament.format in _WITH_STANDINGS
        and sheet.results == len(event.games)
        and lines.keys() <= set(sheet.people.values())
    ]
    if not whole:
        return {}
    sheet = max(whole, key=lambda sheet: any(p.place for p in sheet.tournament.players))
    players = sheet.tournament.players
    return {person: players[at] for at, person in sheet.people.items() if person in lines}


def _reference_places(event: Event, lines: dict[Person, Line]) -> None:
    """By points, then by the sum of the opponents' points. Players level on both share a place."""
    opposition = dict.fromkeys(lines, 0.0)
    for game in event.games:
        if game.black and game.kind is not Kind.FORFEIT:
            opposition[game.white] += lines[game.black].points
            opposition[game.black] += lines[game.white].points
    merits = {person: (-line.points, -opposition[person]) for person, line in lines.items()}
    places: dict[tuple[float, float], int] = {}
    for place, person in enumerate(sorted(lines, key=merits.__getitem__), 1):
        lines[person].place = places.setdefault(merits[person], place)
