"""What a list's pages that calculate know of it. `publishing` writes it at build time."""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from functools import lru_cache
from itertools import count, islice
from typing import Any, NamedTuple

from ratingpages.forecast.columns import Record, unpack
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

VERSION = 2
"""Raise it when the layout changes. A page that finds another asks to be loaded again."""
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


def _states(written: Iterable[Record], birth_year: int | None) -> Iterator[tuple[date, Entrant]]:
    games = None
    for state in written:
        day, more_games = date.fromisoformat(state.pop("day")), state.pop("more_games")
        games = None if more_games is None else (games or 0) + more_games
        stored = tuple(
            StoredGames(when and date.fromisoformat(when), tuple(map(tuple, results)))
            for when, results in state.pop("stored")
        )
        yield day, Entrant(games=games, birth_year=birth_year, stored=stored, **state)


def _listed(name: str, written: Record, states: Iterator[Record], settings: ListSettings) -> Listed:
    """The rules know only the age class, so the year in its middle stands in for the true one."""
    written["name"], written["plain_name"] = name, written["plain_name"] or name
    years = written["birth_years"] = _birth_years(written["age_class"], settings)
    birth_year = years[len(years) // 2] if years else None
    written["states"] = list(_states(islice(states, written["states"]), birth_year))
    if start := written["open_start"]:
        ratings = [(date.fromisoformat(day), rating) for day, rating in start["other_list"]]
        written["open_start"] = OpenStart(start["facts"], ratings)
    return Listed(*(written[field] for field in Listed._fields))


def _event(
    written: Record, names: list[str], games: Iterator[Record], stand_ins: Iterator[int]
) -> Tournament:
    """A side is a place among the event's players. A hidden one has its rating and a stand-in."""
    first = date.fromisoformat(written["first_day"])
    last = first + timedelta(written["days"])
    kind = Format.SWISS if written["has_table"] else Format.GAMES
    event = Tournament(kind, [], [], written["title"], written["title"], first, last)
    own_names = [names[at] for at in written["players"]]
    positions: dict[str, int] = {}

    def position(side: int | list[int | None]) -> int:
        name = own_names[side] if isinstance(side, int) else f"{UNNAMED}{next(stand_ins)}"
        if name not in positions:
            positions[name] = len(positions)
            event.players.append(Player(name, None if isinstance(side, int) else side[0]))
        return positions[name]

    for game in islice(games, written["games"]):
        white, black = position(game["white"]), position(game["black"])
        white_score, black_score = game["scores"]
        day = game["day"] and date.fromisoformat(game["day"])
        event.games.append(
            Game(
                white, black, white_score, black_score, Kind.PLAYED, game["round"], day,
                colours_known=game["has_colours"], time=game["time"],
            )
        )  # fmt: skip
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
    # Each player takes their states, and each event its games, from the front of these.
    states, games = unpack(written["states"]), unpack(written["games"])
    names, stand_ins = written["names"], count()
    named = zip(names, unpack(written["players"]), strict=True)
    players = [_listed(name, player, states, settings) for name, player in named]
    events = [_event(event, names, games, stand_ins) for event in unpack(written["events"])]
    return State(settings, date.fromisoformat(written["known_from"]), players, events)
