"""What the sending page knows of a list. `publishing` writes it at build time."""

import json
from datetime import date
from typing import Any, NamedTuple

from ratingpages.lists.folder.categories import read_categories
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.system import list_systems
from ratingpages.rules.games import StoredGames
from ratingpages.rules.period import Entrant
from ratingpages.text.settings import read_table


class Listed(NamedTuple):
    """A player whom the list shows."""

    full_name: str
    """With the label, so no two are alike."""
    name: str
    aliases: list[str]
    """The `alias_keys` of all, which recognise a former name without showing it."""
    has_row: bool
    starts_from_file: bool
    """Whether an event before their first one would decide where they start."""
    states: list[tuple[date, Entrant]]
    """Each with the day on which it takes effect. The last includes what is pending."""

    @property
    def has_label(self) -> bool:
        return self.full_name != self.name


class Unnamed(NamedTuple):
    """A hidden opponent in one game, of whom only the rating on the other's page is known."""

    rating: int | None


class KnownGame(NamedTuple):
    first_day: date
    day: date
    time: int | None
    round: int | None
    white: int | Unnamed
    """A position in `State.players`."""
    black: int | Unnamed
    white_score: float
    black_score: float
    colours_known: bool


class KnownEvent(NamedTuple):
    title: str
    first_day: date
    last_day: date
    has_table: bool
    """Whether a crosstable is among its files, of which round files may be copies."""
    games: list[KnownGame]
    """Empty for an event that ended before `State.known_from`."""


class State(NamedTuple):
    settings: ListSettings
    known_from: date
    """From this day on, all games and states are known."""
    players: list[Listed]
    events: list[KnownEvent]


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
    return day, Entrant(
        written.pop("rating", None), birth_year=birth_year, stored=stored, **written
    )


def _listed(written: dict[str, Any], settings: ListSettings) -> Listed:
    birth_year = _stand_in_year(written["age_class"], settings)
    return Listed(
        written["name"],
        written["plain_name"],
        written["aliases"],
        written["has_row"],
        written["starts_from_file"],
        [_state(state, birth_year) for state in written["states"]],
    )


def _side(written: int | dict[str, int | None]) -> int | Unnamed:
    return written if isinstance(written, int) else Unnamed(written["rating"])


def _event(written: dict[str, Any]) -> KnownEvent:
    games = [
        KnownGame(
            date.fromisoformat(first or day),
            date.fromisoformat(day),
            time,
            round_,
            _side(white),
            _side(black),
            *result,
        )
        for first, day, time, round_, white, black, *result in written["games"]
    ]
    first_day, last_day = map(date.fromisoformat, written["days"])
    return KnownEvent(written["title"], first_day, last_day, written["has_table"], games)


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
    return State(
        settings,
        date.fromisoformat(written["known_from"]),
        [_listed(player, settings) for player in written["players"]],
        list(map(_event, written["events"])),
    )
