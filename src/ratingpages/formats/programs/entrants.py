"""The players of Swiss-Chess's files, among whom a dummy may stand for the bye."""

from typing import NamedTuple

from ratingpages.formats.cells.plain import is_blank
from ratingpages.formats.cells.player_cells import read_player
from ratingpages.formats.model import Player
from ratingpages.formats.notes import Notes


class Card(NamedTuple):
    key: int
    """The number by which opponents refer to them."""
    cells: dict[str, str]
    """As `read_player` takes them."""
    row: int | None


def seat(entrants: list[Card], notes: Notes) -> tuple[list[Player], dict[int, int | None]]:
    """The players, and each key's index among them. A dummy has None.

    Every player has a field for an Elo. Where all are empty, the DWZ is the file's rating.
    """
    has_elo = not all(is_blank(entrant.cells.get("fide_rating", "")) for entrant in entrants)
    players: list[Player] = []
    seats: dict[int, int | None] = {}
    names: dict[int, str] = {}
    for key, cells, row in entrants:
        name = cells["name"]
        if key in names:
            notes.error("cell.same_number", row, name=name, number=key, other=names[key])
        names[key] = name
        if notes.is_bye(name):
            seats[key] = None
            continue
        if not name:
            notes.error("cell.no_name", row)
        seats[key] = len(players)
        used = {field: text for field, text in cells.items() if has_elo or field != "fide_rating"}
        players.append(read_player(used, row, notes))
    notes.stop_at_errors()
    return players, seats
