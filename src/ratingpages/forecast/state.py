"""What a list's pages that calculate know of it. `publishing` writes it at build time."""

import json
from collections.abc import Iterator, Mapping
from datetime import date
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from ratingpages.formats.model import Format, Game, Player, Tournament
from ratingpages.lists.folder.categories import read_categories
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.shown.addresses import digest
from ratingpages.lists.system import list_systems
from ratingpages.people.names import orders
from ratingpages.rules.clock import TimeControl
from ratingpages.rules.games import Kind, StoredGames
from ratingpages.rules.period import Entrant
from ratingpages.text.settings import read_table
from ratingpages.tools.values import AGES

UNNAMED = "\ue000"
"""A character that is in no name. It starts those of the stand-ins for hidden opponents."""


class OpenStart(NamedTuple):
    """What decides a player's start, besides the file and the day of the first game."""

    facts: dict[str, Any]
    """Those of the players table that go with a rating. It gives no rating itself."""
    other_list: list[tuple[date, float | None]]
    """The ratings on the list of `start_from`, each with the day from which it holds."""

    def rating_to_take(self, day: date) -> float | None:
        return next((rating for since, rating in self.other_list[::-1] if since <= day), None)


class Listed(NamedTuple):
    """A player whom the list shows, or a newcomer whom it knows."""

    name: str
    """With the label, so no two are alike."""
    plain_name: str
    label: str
    aliases: list[str]
    """The `alias_keys` of all, which recognise a former name without showing it."""
    row: int | None
    """1 for anyone who has a row in the players table. Its number would tell of hidden ones."""
    is_newcomer: bool
    """Whether they have neither a game nor a rating on this list."""
    open_start: OpenStart | None
    """None if no event before their first one could change where they start."""
    states: list[tuple[date, Entrant]]
    """Each with the day on which it takes effect. The last includes what is pending."""
    birth_years: range
    """Those of their age class. It is empty where the list knows no age, or needs none."""

    def state_on(self, day: date) -> Entrant:
        return [state for since, state in self.states if since <= day][-1]

    def born_in(self, year: int) -> "Listed":
        states = [(day, state._replace(birth_year=year)) for day, state in self.states]
        return self._replace(states=states)


class State(NamedTuple):
    settings: ListSettings
    known_from: date
    """From this day on, all games and states are known."""
    players: list[Listed]
    events: list[Tournament]
    """One that ended before `known_from` has no games."""

    def with_birth_years(self, years: Mapping[str, int]) -> "State":
        """By name, in place of those that stand in."""
        players = [
            own.born_in(years[own.name]) if own.name in years else own for own in self.players
        ]
        return self._replace(players=players)


def alias_keys(name: str) -> list[str]:
    """The same for a name in other dress, and no way back to the name."""
    return [digest(key) for key in orders(name) if key]


def _birth_years(age_class: int | None, settings: ListSettings) -> range:
    if age_class is None:
        return range(0)
    limits, year = settings.system.age_limits, settings.as_of.year
    youngest = limits[age_class - 1] + 1 if age_class else min(AGES[0], *limits)
    oldest = limits[age_class] if age_class < len(limits) else max(AGES[-1], youngest)
    return range(year - oldest, year - youngest + 1)


def _state(written: dict[str, Any], birth_year: int | None) -> tuple[date, Entrant]:
    day = date.fromisoformat(written.pop("day"))
    stored = tuple(
        StoredGames(when and date.fromisoformat(when), tuple(map(tuple, games)))
        for when, games in written.pop("stored", ())
    )
    rating = written.pop("rating", None)
    return day, Entrant(rating, birth_year=birth_year, stored=stored, **written)


def _listed(written: dict[str, Any], settings: ListSettings) -> Listed:
    """The rules know only the age class, so the year in its middle stands in for the true one."""
    years = written["birth_years"] = _birth_years(written["age_class"], settings)
    birth_year = years[len(years) // 2] if years else None
    written["states"] = [_state(state, birth_year) for state in written["states"]]
    if start := written["open_start"]:
        ratings = [(date.fromisoformat(day), rating) for day, rating in start["other_list"]]
        written["open_start"] = OpenStart(start["facts"], ratings)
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


@lru_cache(maxsize=1)
def read_state(text: str | bytes) -> State:
    written = json.loads(text)
    system = list_systems()[written["system"]]
    settings = ListSettings(
        system=system(read_table(written["system_settings"], system.readers)),
        as_of=date.fromisoformat(written["as_of"]),
        since=written["since"] and date.fromisoformat(written["since"]),
        time_control=written["time_control"] and TimeControl(written["time_control"]),
        columns=tuple(written["columns"]),
        byes=tuple(written["byes"]),
        one_event=tuple(written["one_event"]),
        categories=read_categories(written["categories"]),
    )
    players = [_listed(player, settings) for player in written["players"]]
    names, stand_ins = [player.name for player in players], count()
    events = [_event(event, names, stand_ins) for event in written["events"]]
    return State(settings, date.fromisoformat(written["known_from"]), players, events)
