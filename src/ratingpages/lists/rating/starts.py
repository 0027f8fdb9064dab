"""What the players table and the result files say of each player, beyond the games."""

from dataclasses import replace

from ratingpages.formats.model import Player
from ratingpages.lists.model import Event, Game, Person, Sheet
from ratingpages.lists.system import Arrival
from ratingpages.rules.games import Kind


def arrivals(people: list[Person], events: list[Event], games: list[Game]) -> dict[Person, Arrival]:
    """It also gives everyone a title and a year of birth: the table's, else the latest file's."""
    in_sheet: dict[Sheet, dict[Person, Player]] = {}
    for sheet in dict.fromkeys(sheet for event in events for sheet in event.sheets):
        in_sheet[sheet] = {
            person: sheet.tournament.players[at] for at, person in sheet.people.items()
        }
        for person, player in in_sheet[sheet].items():
            person.title = player.title or person.title
            person.birth_year = player.birth_year or person.birth_year
    first_games, ratings = _first_events(games)
    by_game = {game.sheet for game in games if game.white_rating or game.black_rating}
    found = {}
    for person in people:
        row = person.entry
        person.title, person.birth_year = (
            row.title or person.title,
            row.birth_year or person.birth_year,
        )
        found[person] = Arrival(row, person.birth_year)
        if (game := first_games.get(person)) and (in_file := in_sheet[game.sheet].get(person)):
            if game.sheet in by_game:
                in_file = _with_rating(in_file, ratings.get(person))
            found[person] = Arrival(row, person.birth_year, in_file, game.sheet.tournament.players)
    return found


def _first_events(games: list[Game]) -> tuple[dict[Person | None, Game], dict[Person | None, int]]:
    """Each player's first rated game, and the first rating that a game of that event gives."""
    firsts: dict[Person | None, Game] = {}
    ratings: dict[Person | None, int] = {}
    for game in games:
        if game.kind is Kind.PLAYED:
            for person, rating in (
                (game.white, game.white_rating),
                (game.black, game.black_rating),
            ):
                if firsts.setdefault(person, game).event is game.event and rating:
                    ratings.setdefault(person, rating)
    return firsts, ratings


def _with_rating(player: Player, rating: int | None) -> Player:
    """A file of many events has one rating for the player, which may be a later event's."""
    return replace(
        player, rating=rating, dwz=rating if player.rating_system == "dwz" else player.dwz
    )
