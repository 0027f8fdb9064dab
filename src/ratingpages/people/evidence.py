"""What shows that two who are named alike are two people, or which of them a name means."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Protocol

from ratingpages.formats.model import Player
from ratingpages.people.names import in_any_order, initials
from ratingpages.people.person import P, Person, may_be_one
from ratingpages.people.row import PlayerRow
from ratingpages.text.names import name_key


class Meeting(Protocol):
    """A pairing, with its sides as the file names them."""

    white_as: Player
    black_as: Player | None
    day: date
    round: int | None


def observe(people: Iterable[Person], games: Sequence[Meeting]) -> None:
    """Those who meet are two people, and so are those who play different opponents in one round."""
    watched = {player: person for person in people for player in person.mentions}
    for player, person in watched.items():
        if player.seat is not None:
            person.only_one.setdefault((player.file, player.event), player.seat)
    for number, game in enumerate(games if watched else ()):
        white, black = game.white_as, game.black_as
        if white not in watched and black not in watched:
            continue
        for side, opponent in ((white, black), (black, white)):
            if side is None or side not in watched:
                continue
            values = watched[side].only_one
            values[number] = side is white
            if game.round:
                when = name_key(side.event), game.day, game.round
                values.setdefault((side.file, when), opponent and in_any_order(opponent.name))
                # Another file may hold the same game, with a typo in the opponent's name.
                if opponent:
                    values.setdefault(when, initials(opponent.name))


def _traits(person: Person) -> set[tuple[str, object]]:
    """A row says what its keeper wrote, whatever mentions it has gained."""
    traits: set[tuple[str, object]] = set()
    for row in person.rows.values():
        traits |= {("event", name_key(event)) for event in row.events}
        traits |= {("born", row.birth_year), *(("team", name_key(team)) for team in row.teams)}
    for player in () if person.rows else person.mentions:
        traits |= {("event", name_key(player.event)), ("born", player.birth_year)}
        start = player.number and (player.event, player.number)
        traits |= {("team", name_key(player.team)), ("start", start)}
    return {(kind, value) for kind, value in traits if value}


def _takes_the_rest(row: PlayerRow, rivals: list[PlayerRow]) -> bool:
    """Only in a table that was written to tell its namesakes apart."""
    return row.fits_any_namesake and any(own.label or own.aliases for own in rivals)


def fitting(person: P, candidates: list[P]) -> list[P]:
    """Of namesakes, those whom the event, the year of birth, the team or the start number fits.

    It is empty unless they can all be one person.
    """
    candidates = [other for other in candidates if other.rows] or candidates
    own, traits, found = _traits(person), {other: _traits(other) for other in candidates}, list[P]()
    has_row = person.rows or candidates[0].rows
    for kind in ("event", "born", "team") if has_row else ("born", "team", "start"):
        wanted = {trait for trait in own if trait[0] == kind}
        found = [other for other in found or candidates if wanted & traits[other]] or found
    if not found and not person.rows:
        rows = [other.entry for other in candidates if other.rows]
        found = [other for other in candidates if other.rows and _takes_the_rest(other.entry, rows)]
    return found if may_be_one(found) else []
