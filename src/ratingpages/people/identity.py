"""Who is who, in one file or in many.

1. One FIDE id is one player, however the name is spelt.
2. Otherwise one name is one player, as `name_key` compares names.
3. Namesakes are two players only where a file or the players table tells them apart.

A name that is merely like another is never taken for it: see `similar`.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ratingpages.formats.model import Player
from ratingpages.people.names import name_key
from ratingpages.people.row import PlayerRow


class Identity(NamedTuple):
    fide_id: str = ""
    name: str = ""
    """Its `name_key`."""
    distinction: str = ""
    """What tells this player from a namesake, such as a start number."""


def identify(mentions: Sequence[Identity]) -> tuple[list[Identity], set[Identity]]:
    """Whom each mention means, and those who could be any of several namesakes with an id."""
    ids: dict[str, set[str]] = defaultdict(set)
    for mention in mentions:
        if mention.fide_id:
            ids[mention.name].add(mention.fide_id)
    people, doubtful = [], set()
    for mention in mentions:
        possible = set() if mention.distinction else ids[mention.name]
        if mention.fide_id or len(possible) == 1:
            people.append(Identity(mention.fide_id or min(possible)))
        else:
            people.append(mention)
            if possible:
                doubtful.add(mention)
    return people, doubtful


def _among(text: str, choices: tuple[str, ...]) -> bool:
    return name_key(text) in map(name_key, choices)


def fitting_rows(rows: list[PlayerRow], player: Player, team: str, event: str) -> list[PlayerRow]:
    """Of namesakes' rows, those that fit the player. If none does, those that fit anyone."""
    strongest_first: list[Callable[[PlayerRow], object]] = [
        lambda row: _among(event, row.events),
        lambda row: row.fide_id and row.fide_id == player.fide_id,
        lambda row: row.birth_year and row.birth_year == player.birth_year,
        lambda row: _among(team, row.teams),
    ]
    fitting: list[PlayerRow] = []
    for fits in strongest_first:
        fitting = list(filter(fits, fitting or rows)) or fitting
    return fitting or [row for row in rows if row.fits_any_namesake]
