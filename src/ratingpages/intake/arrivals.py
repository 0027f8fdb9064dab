"""What the result files say of each person, beyond the games."""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Generic, NamedTuple

from ratingpages.formats.model import Player
from ratingpages.intake.model import Event, EventGame, played_among
from ratingpages.people.person import P

_FROM_FIRST = ("sex", "id", "fide_id", "federation", "team", "number", "points", "place")
_FROM_LATEST = ("title", "birth_year")


class Arrival(NamedTuple, Generic[P]):
    player: Player
    """All mentions in one. Its rating and facts are those of the first rated event."""
    first_game: EventGame[P] | None
    mentions: list[Player]
    """In order of play."""


def arrivals(people: Sequence[P], games: Sequence[EventGame[P]]) -> dict[P, Arrival[P]]:
    """`games` are in order of play. Of an event's ratings for a player, the earliest counts."""
    first_games: dict[P | None, EventGame[P]] = {}
    events: dict[Player | None, Event[P]] = {}
    for game in played_among(games):
        first_games.setdefault(game.white, game)
        first_games.setdefault(game.black, game)
        if game.white_as not in events or game.black_as not in events or game.copies:
            for own in (game, *game.copies):
                events.setdefault(own.white_as, game.event)
                events.setdefault(own.black_as, game.event)
    order = {player: position for position, player in enumerate(events)}
    found = {}
    for person in people:
        mentions = sorted(person.mentions, key=lambda player: order.get(player, len(order)))
        first_game = first_games.get(person)
        starting = [p for p in mentions if not first_game or events.get(p) is first_game.event]
        name = next(iter(person.names), person.name)
        player = replace(mentions[0], name=name) if mentions else Player(name)
        for details, ordered in ((_FROM_FIRST, mentions), (_FROM_LATEST, mentions[::-1])):
            for detail in details if mentions[1:] else ():
                values = map(attrgetter(detail), ordered)
                setattr(player, detail, next(filter(None, values), getattr(player, detail)))
        player.rating = next((own.rating for own in starting if own.rating), None)
        player.facts = {name: value for own in starting[::-1] for name, value in own.facts.items()}
        found[person] = Arrival(player, first_game, mentions)
    return found
