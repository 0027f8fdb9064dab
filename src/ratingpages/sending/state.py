"""What the sending page knows of a list. `publishing` writes it at build time."""

import json
from collections.abc import Iterator
from datetime import date
from itertools import count
from typing import Any, NamedTuple

from ratingpages.formats.model import Format, Game, Player, Tournament
from ratingpages.lists.folder.categories import read_categories
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.system import list_systems
from ratingpages.rules.games import Kind, StoredGames
from ratingpages.rules.period import Entrant
from ratingpages.text.settings import read_table

UNNAMED = "\ue000"
"""A character that is in no name. It starts those of the stand-ins for hidden opponents."""


class Listed(NamedTuple):
    """A player whom the list shows."""

    name: str
    """With the label, so no two are alike."""
    plain_name: str
    label: str
    aliases: list[str]
    """The `alias_keys` of all, which recognise a former name without showing it."""
    row: int | None
    """1 for anyone who has a row in the players table. Its number would tell of hidden ones."""
    starts_from_file: bool
    """Whether an event before their first one would decide where they start."""
    states: list[tuple[date, Entrant]]
    """Each with the day on which it takes effect. The last includes what is pending."""


class State(NamedTuple):
    settings: ListSettings
    known_from: date
    """From this day on, all games and states are known."""
    players: list[Listed]
    events: list[Tournament]
    """One that ended before `known_from` has no games."""


def _stand_in_year(age_class: int | None, settings: ListSettings) -> int | None:
    """A year of birth within the class, and away from its edges. The rules know only the class."""
    if age_class is None:
        return None
    limits = settings.system.age_limits
    age = limits[age_class] - 2 if age_class < len(limits) else limits[-1] * 2
    return settings.as_of.year - age


def _state(written: dict[str, Any], birth_year: int | None) -> tuple[date, Entrant]:
    day = date.fromisoformat(written.pop("day"))
    stored = tuple(
        StoredGames(when and date.fromisoformat(when), tuple(map(tuple, games)))
        for when, games in written.pop("stored", ())
    )
    rating = written.pop("rating", None)
    return day, Entrant(rating, birth_year=birth_year, stored=stored, **written)


def _listed(written: dict[str, Any], settings: ListSettings) -> Listed:
    birth_year = _stand_in_year(written["age_class"], settings)
    written["states"] = [_state(state, birth_year) for state in written["states"]]
    return Listed(*(written[field] for field in Listed._fields))


def _event(written: dict[str, Any], names: list[str], stand_ins: Iterator[int]) -> Tournament:
    """A side is a position among `names`. A hidden one has its rating and gets a stand-in."""
    first, last = map(date.fromisoformat, written["days"])
    kind = Format.SWISS if written["has_table"] else Format.GAMES
    event = Tournament(kind, [], [], written["title"], written["title"], first, last)
    positions: dict[str, int] = {}

    def position(side: int | list[int | None]) -> int:
        name = names[side] if isinstance(side, int) else f"{UNNAMED}{next(stand_ins)}"
        if name not in positions:
            positions[name] = len(positions)
            event.players.append(Player(name, None if isinstance(side, int) else side[0]))
        return positions[name]

    for day, time, round_, white, black, white_score, black_score, has_colours in written["games"]:
        game = Game(position(white), position(black), white_score, black_score, Kind.PLAYED, round_)
        played = day and date.fromisoformat(day)
        event.games.append(game._replace(date=played, time=time, colours_known=has_colours))
    return event


def read_state(text: str | bytes) -> State:
    written = json.loads(text)
    system = list_systems()[written["system"]]
    settings = ListSettings(
        system=system(read_table(written["system_settings"], system.readers)),
        as_of=date.fromisoformat(written["as_of"]),
        since=written["since"] and date.fromisoformat(written["since"]),
        skip_rapid=written["skip_rapid"],
        columns=tuple(written["columns"]),
        byes=tuple(written["byes"]),
        one_event=tuple(written["one_event"]),
        categories=read_categories(written["categories"]),
    )
    players = [_listed(player, settings) for player in written["players"]]
    names, stand_ins = [player.name for player in players], count()
    events = [_event(event, names, stand_ins) for event in written["events"]]
    return State(settings, date.fromisoformat(written["known_from"]), players, events)
